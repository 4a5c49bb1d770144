package assets

import "embed"

// Art holds the SVG drawings, in a folder for each kind under art/.
//
//go:embed art
var Art embed.FS
