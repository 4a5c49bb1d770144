package draft

import "sabreandbullet/rules/mission"

// game is all that tells the editing of a dogfight from that of a pursuit.
type game struct {
	blank func(c *mission.Catalogue, seed int64) (*mission.Mission, error)
	// open readies a mission that has been read, and reports whether it has a map to edit on.
	open func(m *mission.Mission) bool
	// settle ends every edit, and written is the mission as its file has it.
	settle  func(m *mission.Mission)
	written func(m *mission.Mission) *mission.Mission
	// ground is a mission that can be played and has the same land; nil if there is none.
	ground func(v *Version) *mission.Mission

	units func(m *mission.Mission) []Unit
	sites func(m *mission.Mission) []Site
	// somewhere is where a place goes that an objective needs.
	somewhere func(v *Version) Point

	tools   []Tool
	handles func(v *Version, picked Path, arm float64) []Handle
	// under is what covers a point, though its handle is elsewhere.
	under func(v *Version, at Point, reach float64) Path
	// add, move and remove change a copy of a version's mission, and return what is then to be picked.
	add    func(v *Version, m *mission.Mission, tool Tool, at Point, picked Path) (Path, error)
	move   func(v *Version, m *mission.Mission, handle Path, to Point) Path
	remove func(m *mission.Mission, thing Path)

	forms func(Thing) []entry
}

var games mission.PerGame[*game]

// The table is filled here, since its functions look their game up in it.
func init() {
	games.Dogfight = &game{
		blank: blankSky, open: func(*mission.Mission) bool { return true }, settle: func(*mission.Mission) {},
		written: func(m *mission.Mission) *mission.Mission { return m }, ground: skyGround,
		units: skyUnits, sites: skySites, somewhere: farSide,
		tools:   []Tool{AddBlue, AddRed, AddTarget, AddCloud, AddPlace, AddFront},
		handles: skyHandles, under: underSky, add: addToSky, move: moveInSky, remove: erase, forms: skyForm,
	}
	games.Pursuit = &game{
		blank: blankRoad, open: openRoad, settle: settleRoad, written: writtenRoad, ground: roadGround,
		units: roadUnits, sites: roadSites, somewhere: wellAlong,
		tools:   []Tool{AddBlue, AddRed, AddRoad, AddSideRoad, AddHazard, AddSetPiece, AddPlace},
		handles: roadHandles, under: underRoad, add: addToRoad, move: moveOnRoad, remove: removeFromRoad,
		forms: roadForm,
	}
}
