// Package assets embeds everything the game needs at run time: art, fonts,
// catalogues, missions and translations. It holds no logic.
package assets
