package assets

import "embed"

// Data holds the catalogues of machines and people, under data/.
//
//go:embed data
var Data embed.FS
