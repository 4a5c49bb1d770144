package assets

import "embed"

// Fonts holds the typefaces under fonts/. Their licences lie beside them.
//
//go:embed fonts/*.ttf
var Fonts embed.FS

// Languages holds the translations under lang/, one folder for each language.
//
//go:embed lang
var Languages embed.FS
