package review

import (
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/review"
)

// pictures lays out the picture of a turning point. That takes tens of milliseconds, on any goroutine.
var pictures = mission.PerGame[func(m *mission.Mission, point review.Point) (picture, error)]{
	Dogfight: newSkyPicture,
	Pursuit:  newRoadPicture,
}
