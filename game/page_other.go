//go:build !js

package game

import "sabreandbullet/game/lang"

// Outside a browser there is no page between the game and its window.

func setPageLanguage(lang.Language) {}

func pageDensity() float64 { return 1 }
