package lang

import "sabreandbullet/assets"

// All is [List] of the embedded catalogues.
func All() []Language { return List(assets.Languages) }

// System is [Preferred] among the embedded catalogues.
func System() Language { return Preferred(All()) }

// Load is [Read] from the embedded catalogues.
func Load(l Language) (*Catalog, error) { return Read(assets.Languages, l) }
