package land

import (
	"math"

	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

// SiteKind is something that a map must show at a given spot.
type SiteKind uint8

// The kinds of site.
const (
	NoSite SiteKind = iota
	SiteTown
	SiteVillage
	SiteChurch
	SiteMill
	SiteFarm
	SiteBridge
	SiteLanding
	SiteAerodrome
	SiteBattery
	SiteWood
	SiteHill
	// SiteCrossing is a river and two roads, for a bridge that is drawn by somebody else.
	SiteCrossing
	// SiteMarket is a paved square along a road, with room for stalls.
	SiteMarket
)

// landmark draws a site that needs no water and no road. Its frame is as long as the site's radius, and points to the
// way in; house is the length of a cottage.
func (s *surveyor) landmark(kind SiteKind, frame geom.Pose, house float64) {
	radius := frame.Ahead.Length()
	switch kind {
	case SiteChurch:
		s.churchyard(frame)
	case SiteMill:
		s.windmill(frame)
	case SiteFarm:
		s.farmyard(frame)
	case SiteAerodrome:
		s.aerodrome(frame, house)
	case SiteBattery:
		s.battery(frame)
	case SiteWood:
		s.wood(frame.At, radius)
	case SiteHill:
		s.cairn(s.contours(disc{frame.At, 1.2 * radius}), 0.7*house)
	default:
	}
}

// building stands a roof in a frame: so far ahead and to the right, and of a length across the frame and a depth.
func (s *surveyor) building(frame geom.Pose, ahead, right, length, depth float64, colours shades) {
	k := frame.Ahead.Length()
	s.roof(geom.Pose{At: frame.Offset(ahead, right), Ahead: frame.Ahead.Unit().Right()}, k*length, k*depth, colours)
}

func quarterTurned(frame geom.Pose) geom.Pose {
	return geom.Pose{At: frame.At, Ahead: frame.Ahead.Right()}
}

func circle(at geom.Point, radius float64) geom.Line {
	return geom.Radial(at, 32, func(float64) float64 { return radius })
}

// path is a track that is no part of a course.
func (s *surveyor) path(line geom.Line, width float64) {
	s.stroke(shoulders, 1.5*width, s.palette.lane.dark, line)
	s.stroke(banks, width, s.palette.lane.light, line)
}

func (s *surveyor) churchyard(frame geom.Pose) {
	radius, east := frame.Ahead.Length(), geom.Pose{At: frame.At, Ahead: geom.Polar(1, -0.12)}
	yard := geom.Radial(frame.At, 9, func(float64) float64 { return radius * s.between(0.76, 0.86) })
	s.fill(shoulders, yard, s.palette.verge)
	s.path(frame.Place(0, 0, 1, 0), 0.06*radius)
	s.wall(yard.Closed(), 0.028*radius)
	for i := range 12 {
		at := east.Offset(radius*(0.13*float64(i%6)-0.4), radius*(0.42+0.14*float64(i/6)))
		grave := geom.Pose{At: at, Ahead: geom.Pt(0, -0.045*radius)}
		s.hair(structures, 0.9, stone.dark, grave.Place(-1, 0, 1, 0), grave.Place(0.3, -0.6, 0.3, 0.6))
	}
	s.nave(east, 1.1*radius)
	s.row(east.Place(-0.45*radius, -0.5*radius, 0.5*radius, -0.52*radius), 0.1*radius, 0.28*radius, 1)
}

func (s *surveyor) windmill(frame geom.Pose) {
	radius, p := frame.Ahead.Length(), s.palette
	s.shape(shoulders, circle(frame.At, 0.72*radius), p.meadow, p.contour.Alpha(0.6))
	s.shape(shoulders, circle(frame.At, 0.46*radius), p.verge, p.contour.Alpha(0.6))
	s.path(frame.Place(0, 0, 1, 0), 0.06*radius)
	s.building(frame, 0.78, 0.42, 0.4, 0.22, p.roofs[0])
	tower := circle(frame.At, 0.2*radius)
	s.fill(markings, swept(tower, p.shade(0.16*radius)), p.shadow.Alpha(0.24))
	s.shape(structures, tower, stone.light, stone.dark)
	s.shape(structures, circle(frame.At, 0.14*radius), p.roofs[0].main, p.roofs[0].dark)
	for i := range 4 {
		arm := geom.Pose{At: frame.At, Ahead: geom.Polar(0.7*radius, 0.6+float64(i)*math.Pi/2)}
		sail, bars := arm.Place(0.26, 0, 1, 0, 1, 0.25, 0.26, 0.2), []geom.Line{arm.Place(0.26, 0.1, 1, 0.125)}
		for along := 0.38; along < 0.95; along += 0.125 {
			bars = append(bars, arm.Place(along, 0, along, 0.2+0.05*along))
		}
		s.fill(markings, sail.Moved(sunward.Mul(-0.13*radius)), p.shadow.Alpha(0.2))
		s.shape(structures, sail, paperWhite, timber.dark)
		s.hair(structures, 0.7, timber.dark, bars...)
		s.stroke(structures, 0.03*radius, timber.dark, arm.Place(0, 0, 1.04, 0))
	}
}

func (s *surveyor) farmyard(frame geom.Pose) {
	radius, p := frame.Ahead.Length(), s.palette
	s.shape(shoulders, frame.Box(1.4, 1.4), p.meadow, p.boundary)
	s.fill(shoulders, frame.Box(0.9, 0.9), p.dirt.light.Mix(p.baulk, 0.5))
	s.path(frame.Place(0.4, 0, 1, 0), 0.07*radius)
	s.building(frame, -0.42, 0, 0.95, 0.3, p.roofs[0])
	s.building(quarterTurned(frame), 0.42, -0.12, 0.62, 0.26, p.roofs[1])
	s.building(quarterTurned(frame), -0.42, -0.08, 0.5, 0.24, slate)
	s.shape(structures, circle(frame.Offset(0, 0.05), 0.05*radius), p.water.main, stone.dark)
	s.row(frame.Place(0.7, -0.78, -0.78, -0.78, -0.78, 0.7), 0.1*radius, 0.24*radius, 0.85)
}

// battery is a line of guns in earthworks, in the map's own ink so that they are not taken for units.
func (s *surveyor) battery(frame geom.Pose) {
	radius, p := frame.Ahead.Length(), s.palette
	wave := s.wave()
	s.fill(shoulders, geom.Radial(frame.At, 40, func(a float64) float64 { return radius * (0.95 + 0.1*wave(a)) }), p.mud)
	s.path(frame.Place(1, 0, 0.2, 0), 0.05*radius)
	s.path(frame.Place(0.05, -0.7, 0.2, -0.25, 0.2, 0.25, 0.05, 0.7), 0.05*radius)
	for _, right := range []float64{-0.66, -0.22, 0.22, 0.66} {
		pit := geom.Pose{At: frame.Offset(0.25*right*right-0.3, right), Ahead: frame.Ahead.Mul(-0.17)}
		bank := pit.Place(-0.9, -0.85, 0.1, -1, 0.85, -0.55, 0.85, 0.55, 0.1, 1, -0.9, 0.85).Smooth(4)
		s.stroke(markings, 0.1*radius, p.shadow.Alpha(0.2), bank.Moved(sunward.Mul(-0.03*radius)))
		s.stroke(markings, 0.09*radius, trenchInk, bank)
		s.stroke(markings, 0.06*radius, spoil, bank)
		s.stroke(structures, 0.035*radius, stone.dark,
			pit.Place(-0.9, 0, 1.6, 0), pit.Place(-0.3, -0.42, 0.3, -0.42), pit.Place(-0.3, 0.42, 0.3, 0.42))
		s.shape(structures, pit.Box(0.4, 0.6), slate.main, stone.dark)
	}
	s.building(frame, 0.55, -0.35, 0.3, 0.17, timber)
	s.building(frame, 0.58, 0.33, 0.24, 0.17, timber)
}

// aerodrome is a mown field with its landing circle, and a row of hangars by the way in.
func (s *surveyor) aerodrome(frame geom.Pose, house float64) {
	radius, p := frame.Ahead.Length(), s.palette
	field := frame.Place(-0.95, -0.75, -0.75, -0.95, 0.8, -0.95, 0.95, -0.8,
		0.95, 0.8, 0.8, 0.95, -0.75, 0.95, -0.95, 0.75)
	s.fill(shoulders, field, p.meadow)
	for right := -0.75; right < 0.7; right += 0.2 {
		s.fill(shoulders, frame.Place(-0.9, right, 0.5, right, 0.5, right+0.1, -0.9, right+0.1), p.baulk.Alpha(0.5))
	}
	s.hair(shoulders, 1.2, sepia.Alpha(0.7), field.Closed().Dashes(0.7*house, 0.4*house)...)
	s.fill(shoulders, frame.Place(0.48, -0.8, 0.72, -0.8, 0.72, 0.8, 0.48, 0.8), p.dirt.light.Mix(p.baulk, 0.45))
	s.path(frame.Place(0.7, 0, 1, 0), 0.3*house)
	signs := []geom.Line{
		circle(frame.Offset(-0.2, 0), 0.3*radius).Closed(),
		frame.Place(-0.04, 0, -0.34, 0), frame.Place(-0.34, -0.13, -0.34, 0.13),
	}
	s.stroke(banks, 0.06*radius, sepia.Alpha(0.45), signs...)
	s.stroke(banks, 0.042*radius, paperWhite, signs...)
	width := min(0.27, 3*house/radius)
	for right := 0.06 + width/2; right < 0.82-width/2; right += 1.25 * width {
		for _, side := range []float64{-1, 1} {
			s.hangar(geom.Pose{At: frame.Offset(0.62+width/2, side*right), Ahead: frame.Ahead.Mul(width)})
		}
	}
	sock := geom.Pose{At: frame.Offset(0.3, -0.82), Ahead: geom.Polar(1.5*house, 0.4)}
	s.shape(structures, sock.Place(0, -0.16, 1, -0.07, 1, 0.07, 0, 0.16), paperWhite, sepia)
	s.fill(structures, sock.Place(0.33, -0.13, 0.66, -0.1, 0.66, 0.1, 0.33, 0.13), tiledRoofs[2].main)
}

// hangar is a ribbed vault of canvas that fills a frame.
func (s *surveyor) hangar(frame geom.Pose) {
	eaves := frame.Box(1.1, 1)
	s.fill(markings, swept(eaves, s.palette.shade(0.16*frame.Ahead.Length())), s.palette.shadow.Alpha(0.26))
	s.shape(structures, eaves, slate.main, slate.dark)
	s.fill(structures, frame.Box(1.06, 0.66), slate.light)
	s.fill(structures, frame.Box(1.06, 0.26), stone.light)
	for _, ahead := range []float64{-0.33, -0.11, 0.11, 0.33} {
		s.hair(structures, 0.7, slate.dark.Alpha(0.7), frame.Place(ahead, -0.5, ahead, 0.5))
	}
}

// cairn is the surveyor's mark on a summit.
func (s *surveyor) cairn(at geom.Point, size float64) {
	mark := geom.Pose{At: at, Ahead: geom.Pt(0, -size)}.Place(1, 0, -0.5, 0.87, -0.5, -0.87)
	s.fill(structures, mark, paperWhite)
	s.hair(structures, 1.3, sepia, mark.Closed())
	s.fill(structures, circle(at, 0.16*size), sepia)
}

// jetty runs from a bank along its frame, with boats beside it and a hut and nets behind.
func (s *surveyor) jetty(frame geom.Pose) {
	deck := frame.Place(-0.4, -0.16, 0.7, -0.16, 0.7, -0.6, 1, -0.6, 1, 0.6, 0.7, 0.6, 0.7, 0.16, -0.4, 0.16)
	s.fill(markings, deck.Moved(sunward.Mul(-0.1*frame.Ahead.Length())), s.palette.shadow.Alpha(0.24))
	s.shape(structures, deck, timber.light, timber.dark)
	for ahead := -0.25; ahead < 0.7; ahead += 0.15 {
		s.hair(structures, 0.7, timber.main, frame.Place(ahead, -0.15, ahead, 0.15))
	}
	for _, right := range []float64{-0.85, 0.9} {
		boat := geom.Pose{At: frame.Offset(0.5, right), Ahead: frame.Offset(0.4, 0.12*right).Sub(frame.At)}
		s.shape(structures, boat.Place(1, 0, 0.4, 0.32, -0.8, 0.28, -0.8, -0.28, 0.4, -0.32), timber.main, timber.dark)
		s.hair(structures, 1, timber.light, boat.Place(0.2, -0.25, 0.2, 0.25), boat.Place(-0.35, -0.25, -0.35, 0.25))
	}
	s.building(frame, -0.95, 0.5, 1, 0.62, s.palette.roofs[0])
	net, across := frame.Place(-1.1, -1.2, -0.5, -1.2, -0.5, -0.4, -1.1, -0.4), frame.Ahead.Mul(0.13)
	s.layers[structures].Add(net.Bounds(), func(c *paint.Canvas) { c.Hatch(net, stone.light, timber.dark, across) })
	s.hair(structures, 0.9, timber.dark, net.Closed())
	s.taken.claim(frame.Offset(-0.6, 0), 1.2*frame.Ahead.Length())
}
