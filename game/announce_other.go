//go:build !js

package game

import "sabreandbullet/scenes"

// announce has nobody to tell outside a browser.
func announce(*scenes.Director) {}
