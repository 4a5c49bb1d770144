package assets

import "embed"

// Content is all that the game itself reads: art/, campaign/, data/, fonts/ and lang/. The game hands it down as one
// file system, so that another can take its place. A program that needs only a part links less by naming that part.
//
//go:embed art campaign data fonts/*.ttf lang
var Content embed.FS
