package skymap

import "sabreandbullet/rules/dogfight"

// Put shows an aircraft in a pose at once, for a picture in which nothing is played.
func (c *Craft) Put(p dogfight.Pose) { c.attitude, c.trail = level(p), nil }
