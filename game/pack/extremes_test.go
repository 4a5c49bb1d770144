package pack

import (
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/rules/replay"
)

// extremes gives some of a type's numbers and switches, each at one end of what a file may say.
func extremes[T any](r *rand.Rand, but ...string) (keys string) {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[T]()) {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		ends := strings.Split(field.Tag.Get("range"), "..")
		if field.Type.Kind() == reflect.Bool {
			ends = []string{"false", "true"}
		}
		if key != "" && len(ends) == 2 && !slices.Contains(but, key) && r.IntN(2) == 0 {
			keys += fmt.Sprintf(", %s = %s", key, ends[r.IntN(2)])
		}
	}
	return keys
}

func oneOf(r *rand.Rand, options ...string) string { return options[r.IntN(len(options))] }

func extremeSky(r *rand.Rand) files {
	gun := func() string {
		return fmt.Sprintf("{ range = %s, damage = %s, ammo = %s }",
			oneOf(r, "[1, 2, 3]", "[14, 15, 16]"), oneOf(r, "1", "8"), oneOf(r, "1", "99"))
	}
	arms := oneOf(r, "", ", gun = "+gun(), ", rear_gun = "+gun(), ", cables = { radius = 4, damage = 8 }",
		", flak = { radius = 0, damage = 1 }", ", flak = { range = 40, radius = 4, damage = 8 }")
	return files{
		aircraftFile: fmt.Sprintf(`version = 1
			aircraft = [{ id = "odd", top_speed = %s, acceleration = %s, toughness = %s, gun = %s%s%s }]
			target = [{ id = "thing", class = "%s", toughness = 4%s%s }]`,
			oneOf(r, "10", "30"), oneOf(r, "1", "10"), oneOf(r, "4", "30"), gun(), oneOf(r, "", ", rear_gun = "+gun()),
			extremes[dogfight.Machine](r, "top_speed", "acceleration", "toughness", "hull", "length", "span"),
			oneOf(r, "heavy", "balloon", "ground"), arms, extremes[dogfight.Machine](r, "toughness")),
		"data/talents.toml": fmt.Sprintf(
			"version = 1\ntalent = [{ id = 'knack', maneuvers = ['loop', 'steep_turn'], checks = 4%s }]",
			extremes[dogfight.Talent](r, "checks")),
		"missions/m.toml": `version = 1
			game = "dogfight"
			red = "rookie"
			[sky]
			size = [60, 40]
			rounds = 2
			bound = ["red"]
			engine_heat = true
			target = [{ id = "t", side = "red", type = "thing", at = [30, 28] }]
			aircraft = [
			  { id = "a", side = "blue", type = "odd", talents = ["knack"], at = [22, 20], heading = "E", speed = 10 },
			  { id = "b", side = "red", type = "odd", talents = ["knack"], at = [38, 20], heading = "W", speed = 10 },
			]`,
	}
}

func extremeRoad(r *rand.Rand) files {
	weapon := fmt.Sprintf(", weapons = [{ kind = '%s'%s }]",
		oneOf(r, "guns", "bombs", "missiles", "torpedoes", "artillery"), extremes[pursuit.Weapon](r))
	return files{
		"data/vehicles.toml": fmt.Sprintf("version = 1\nvehicle = [{ id = 'odd', top_speed = %s%s%s }]",
			oneOf(r, "50", "400"), oneOf(r, "", weapon, ", gun = { force = 60, reach = 0 }"), extremes[mission.Vehicle](r)),
		"data/driver_talents.toml": fmt.Sprintf("version = 1\ntalent = [{ id = 'knack'%s }]", extremes[pursuit.Talent](r)),
		"missions/m.toml": `version = 1
			game = "pursuit"
			red = "rookie"
			[road]
			course = "town"
			rounds = 4
			quarry = "a"
			vehicle = [
			  { id = "a", side = "blue", type = "odd", talents = ["knack"], at = 20, speed = 50 },
			  { id = "b", side = "red", type = "odd", talents = ["knack"], at = 0, speed = 50 },
			]`,
	}
}

func TestWhatAPackMayMakeOfAMachineCanBePlayedAndSaved(t *testing.T) {
	tries, r, played := 16, rand.New(rand.NewPCG(3, 4)), 0
	if os.Getenv("SABRE_FULL") != "" {
		tries = 400
	}
	for i := range tries {
		made := []func(*rand.Rand) files{extremeSky, extremeRoad}[i%2](r).with("pack.toml", garage()["pack.toml"])
		p := made.check()
		if !p.Sound() {
			t.Log(lines(p.Mistakes))
			continue
		}
		played++
		file := must(fought(p.Missions[0].Mission).Saving(time.Time{})())
		if _, err := replay.Read("battle", file, base().War.Catalogue); err != nil {
			t.Errorf("%v, with\n%v", err, made)
		}
		if c := base().Lay(p).Catalogue; i%2 == 1 {
			setup := c.DefaultRoadSetup(2)
			setup.Teams[mission.Blue][0].Type = "odd"
			must(c.RoadSkirmish(setup))
		}
	}
	if played < tries/2 {
		t.Errorf("only %d of %d were played", played, tries)
	}
}
