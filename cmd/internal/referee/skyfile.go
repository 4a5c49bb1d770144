package referee

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sabreandbullet/rules/contact"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
)

// Limits of a dogfight file, beside those in the range tags.
const (
	skyFileVersion = 1
	maxSkyTurns    = 2000
	maxSkyClouds   = 100
)

type skyFile struct {
	Version   int             `toml:"version" range:"1..999"`
	Game      string          `toml:"game"`
	Size      [2]int          `toml:"size" range:"1..2000"`
	SteadyAim bool            `toml:"steady_aim"`
	Clouds    []contact.Cloud `toml:"cloud"`
	Aircraft  []skyAircraft   `toml:"aircraft" data:"required"`
	Turns     []skyTurn       `toml:"turn"`

	EngineHeat bool `toml:"engine_heat"`

	source *datafile.File
	state  dogfight.State
}

type skyAircraft struct {
	ID       string           `toml:"id" data:"required"`
	At       [2]int           `toml:"at" data:"required"`
	Heading  dogfight.Heading `toml:"heading" data:"required"`
	Speed    dogfight.Speed   `toml:"speed" data:"required" range:"0..20"`
	Side     string           `toml:"side" data:"word"`
	Straight int              `toml:"straight" range:"0..9999"`
	Wounds   int              `toml:"wounds" range:"0..3"`
	Ammo     int              `toml:"ammo" range:"0..999"`
	Shaken   bool             `toml:"shaken"`
	Ace      bool             `toml:"ace"`
	Piloting dice.Die         `toml:"piloting"`
	Gunner   bool             `toml:"gunner"`
	Bound    bool             `toml:"bound"`
	Champion bool             `toml:"champion"`
}

func (a *skyAircraft) SetDefaults() {
	reference := dogfight.NewAircraft(dogfight.Reference(), dogfight.Cell{}, dogfight.North, 0)
	pilot := reference.Traits[dogfight.Pilot]
	a.Straight, a.Ammo, a.Ace, a.Piloting = reference.Straight, reference.Machine.Gun.Ammo, pilot.Ace, pilot.Piloting
}

type skyTurn struct {
	By    string        `toml:"by" data:"required,word"`
	Plan  dogfight.Plan `toml:"plan" data:"required"`
	Rolls []int         `toml:"rolls"`
}

func readSkyFile(f *datafile.File) (*skyFile, error) {
	file := &skyFile{Size: [2]int{200, 200}, source: f}
	if err := f.CheckVersion(skyFileVersion); err != nil {
		return nil, err
	}
	if err := f.Decode(file); err != nil {
		return nil, err
	}
	switch {
	case len(file.Aircraft) == 0 || len(file.Aircraft) > dogfight.MaxAircraft:
		return nil, f.Errorf("aircraft", "a file has 1 to %d aircraft, not %d", dogfight.MaxAircraft, len(file.Aircraft))
	case len(file.Turns) > maxSkyTurns:
		return nil, f.Errorf("turn", "more turns than the limit of %d", maxSkyTurns)
	case len(file.Clouds) > maxSkyClouds:
		return nil, f.Errorf("cloud", "more clouds than the limit of %d", maxSkyClouds)
	}
	width, height := file.Size[0], file.Size[1]
	file.state.Sky = dogfight.Sky{Width: width, Height: height, SteadyAim: file.SteadyAim, Clouds: contact.NewClouds(width, height, file.Clouds)}
	file.state.Sky.EngineHeat = file.EngineHeat
	var sides []string
	for i, entry := range file.Aircraft {
		side := cmp.Or(entry.Side, datafile.Fold(entry.ID))
		if !slices.Contains(sides, side) {
			sides = append(sides, side)
		}
		if err := file.place(fmt.Sprintf("aircraft.%d.", i), entry.build(dogfight.Side(slices.Index(sides, side)))); err != nil {
			return nil, err
		}
	}
	file.state = file.state.WithFirstMarks()
	return file, file.checkNames()
}

func (a *skyAircraft) build(side dogfight.Side) dogfight.Aircraft {
	profile := dogfight.Reference()
	profile.ID, profile.Side = dogfight.ID(strings.TrimSpace(a.ID)), side
	profile.Traits[dogfight.Pilot].Ace, profile.Traits[dogfight.Pilot].Piloting = a.Ace, a.Piloting
	profile.Bound, profile.Champion = a.Bound, a.Champion
	if a.Gunner {
		profile.Machine.RearGun = profile.Machine.Gun
	}
	built := dogfight.NewAircraft(profile, dogfight.Cell{X: a.At[0], Y: a.At[1]}, a.Heading, a.Speed)
	built.Straight, built.Wounds = min(a.Straight, built.Straight), a.Wounds
	built.Crew[dogfight.Pilot].Ammo, built.Crew[dogfight.Pilot].Shaken = a.Ammo, a.Shaken
	return built
}

func (file *skyFile) place(path string, a dogfight.Aircraft) error {
	f, state := file.source, &file.state
	switch die := a.Traits[dogfight.Pilot].Piloting; {
	case !a.ID.Valid():
		return f.Errorf(path+"id", "an id is one word of letters, digits, _ and -, up to 40 of them")
	case state.Index(a.ID) >= 0:
		return f.Errorf(path+"id", "there is already an aircraft %q", a.ID)
	case !die.IsTrait():
		return f.Errorf(path+"piloting", "piloting must be 4, 6, 8, 10 or 12, not %d", die)
	case !state.Sky.Contains(a.At):
		return f.Errorf(path+"at", "[%d, %d] is off the map", a.At.X, a.At.Y)
	}
	for _, earlier := range state.Aircraft {
		if earlier.At == a.At {
			return f.Errorf(path+"at", "%q is already in this cell", earlier.ID)
		}
	}
	state.Aircraft = append(state.Aircraft, a)
	return nil
}

// checkNames finds turns that name an aircraft which the file does not have.
func (file *skyFile) checkNames() error {
	var ids []string
	for _, a := range file.state.Aircraft {
		ids = append(ids, string(a.ID))
	}
	check := func(turn int, key string, id dogfight.ID) error {
		if file.state.Index(id) >= 0 {
			return nil
		}
		return file.source.Errorf(turnPath(turn, key), "there is no aircraft %.40q; the file has %s", id, strings.Join(ids, ", "))
	}
	for i, turn := range file.Turns {
		if err := check(i, "by", dogfight.ID(turn.By)); err != nil {
			return err
		}
		for _, step := range turn.Plan.Steps {
			if step.Target == "" {
				continue
			}
			if err := check(i, "plan", step.Target); err != nil {
				return err
			}
		}
	}
	return nil
}

func turnPath(turn int, key string) string { return fmt.Sprintf("turn.%d.%s", turn, key) }
