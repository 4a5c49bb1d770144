package mission

import (
	"cmp"
	"fmt"

	"sabreandbullet/rules/contact"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/reason"
)

// CloudCover is how cloudy a skirmish is.
type CloudCover string

// The amounts of cloud.
const (
	NoCloud    CloudCover = "none"
	LightCloud CloudCover = "light"
	HeavyCloud CloudCover = "heavy"
)

// UnmarshalText reads an amount of cloud in any letter case.
func (c *CloudCover) UnmarshalText(text []byte) error {
	return datafile.ReadWord(c, text, NoCloud, LightCloud, HeavyCloud)
}

// Flyer is one aircraft of a skirmish: ids in the catalogue, and a typed name if any.
type Flyer struct {
	Type  string `json:"type"`
	Pilot string `json:"pilot"`
	Name  string `json:"name,omitempty"`
}

// SkySetup is what a player chooses for a skirmish in the air. Its arrays are by Side.
type SkySetup struct {
	Commanders [2]Commander `json:"commanders"`
	Flights    [2][]Flyer   `json:"flights"`
	Cloud      CloudCover   `json:"cloud"`
	SteadyAim  bool         `json:"steady_aim"`
	Seed       int64        `json:"seed"`
	// Tactics turns on all the options of A12. With neither it nor SteadyAim, the rules are the tabletop game's.
	Tactics bool `json:"tactics,omitempty"`
}

// steadyAimByDefault is the setting in which skill counts for more: see docs/sky-balance.md.
const steadyAimByDefault = true

// MaxFlight is the most aircraft that a side can bring to a skirmish.
const MaxFlight = 12

// DefaultSkySetup is a player against the veteran, with so many aircraft a side:
// the first type in the catalogue, flown by each side's line-up.
func (c *Catalogue) DefaultSkySetup(size int) SkySetup {
	setup := SkySetup{
		Commanders: [2]Commander{Human, Veteran}, Cloud: LightCloud, SteadyAim: steadyAimByDefault, Tactics: true, Seed: 1,
	}
	for _, side := range []Side{Blue, Red} {
		people := c.LineUp(side)
		for i := range size {
			setup.Flights[side] = append(setup.Flights[side], Flyer{Type: c.Aircraft[0].Type, Pilot: people[i%len(people)].ID})
		}
	}
	return setup
}

// The lay-out of a skirmish, in cells.
const (
	startGap    = 34 // the first to move cannot yet fire; the second usually can
	wingSpacing = 4
	leadOffset  = 5
)

// layoutStream keeps the lay-out's numbers apart from the battle's dice.
const layoutStream = 0x736b79

// SkySkirmish builds the mission for a set-up. Its aircraft are blue1, blue2, ...
// red1, ..., and each side's places are the other's turned half round.
func (c *Catalogue) SkySkirmish(setup SkySetup) (*Mission, error) {
	size := max(len(setup.Flights[Blue]), len(setup.Flights[Red]))
	if size > MaxFlight {
		return nil, reason.Errorf("a side has at most %d aircraft, not %d", MaxFlight, size)
	}
	growth := min((size-1)/2, 2)
	sky := &Sky{Size: [2]int{64 + 8*growth, 44 + 6*growth}, SteadyAim: setup.SteadyAim, Rounds: drawRounds}
	r := dice.New(uint64(setup.Seed), layoutStream)
	lead := [2]int{(sky.Size[0] - startGap) / 2, sky.Size[1]/2 - leadOffset + r.IntN(2*leadOffset)}
	for _, side := range []Side{Blue, Red} {
		for i, flyer := range setup.Flights[side] {
			machine, _ := c.AircraftType(flyer.Type)
			u := SkyUnit{
				ID: dogfight.ID(fmt.Sprintf("%v%d", side, i+1)), Side: side, Type: flyer.Type, Pilot: flyer.Pilot, Name: flyer.Name,
				At: inFormation(lead, i), Heading: dogfight.East, Speed: machine.TopSpeed * 3 / 4,
			}
			if side == Red {
				u.At, u.Heading = [2]int{sky.Size[0] - 1 - u.At[0], sky.Size[1] - 1 - u.At[1]}, dogfight.West
			}
			sky.Aircraft = append(sky.Aircraft, u)
		}
	}
	sky.ScatterClouds(&r, setup.Cloud)
	m := &Mission{
		Version: missionVersion, Game: Dogfight, Seed: setup.Seed, Sky: sky, catalogue: c,
		Blue: cmp.Or(setup.Commanders[Blue], Human), Red: cmp.Or(setup.Commanders[Red], Human),
	}
	if setup.Tactics {
		m.useTactics()
	}
	if err := m.check(); err != nil {
		return nil, err
	}
	return m, nil
}

// inFormation is a place in a V behind the leader, or in a second V behind that.
func inFormation(lead [2]int, i int) [2]int {
	const inOneV = 7
	rank, wing := (i%inOneV+1)/2, 1-2*(i%inOneV%2)
	return [2]int{lead[0] - 2*rank - 7*(i/inOneV), lead[1] + wing*rank*wingSpacing}
}

// ScatterClouds places clouds clear of one another, and of the aircraft, targets and places.
func (s *Sky) ScatterClouds(r *dice.Rand, cover CloudCover) {
	cellsEach := map[CloudCover]int{LightCloud: 700, HeavyCloud: 260}[cover]
	if cellsEach == 0 {
		return
	}
	var taken []contact.Cloud
	for _, u := range s.Aircraft {
		taken = append(taken, contact.Cloud{At: u.At, Size: [2]int{1, 1}})
	}
	for _, t := range s.Targets {
		taken = append(taken, contact.Cloud{At: t.At, Size: [2]int{1, 1}})
	}
	for _, p := range s.Places {
		taken = append(taken, contact.Cloud{At: p.At, Size: [2]int{1, 1}})
	}
	const tries, gap = 200, 2
	for try := 0; try < tries && len(s.Clouds) < s.Size[0]*s.Size[1]/cellsEach; try++ {
		width := 6 + r.IntN(5)
		cloud := contact.Cloud{Size: [2]int{width, width/2 + r.IntN(2)}}
		for axis := range cloud.At {
			cloud.At[axis] = gap + r.IntN(s.Size[axis]-cloud.Size[axis]-2*gap)
		}
		near := func(other contact.Cloud) bool {
			overlaps := func(axis int) bool {
				return cloud.At[axis] < other.At[axis]+other.Size[axis]+gap && other.At[axis] < cloud.At[axis]+cloud.Size[axis]+gap
			}
			return overlaps(0) && overlaps(1)
		}
		if _, crowded := find(taken, near); !crowded {
			taken, s.Clouds = append(taken, cloud), append(s.Clouds, cloud)
		}
	}
}
