package mission

import (
	"reflect"
	"strings"
	"testing"

	"sabreandbullet/rules/pursuit"
)

const kitted = `version = 1
game = "pursuit"
[road]
course = "valley"
[[road.vehicle]]
id = "car"
side = "blue"
type = "tourer"
driver = "halka"
speed = 300
talents = ["poacher", "apex"]
refit = { top_speed = 1, hull = -6, lamps = 3 }
[[road.vehicle]]
id = "foe"
side = "red"
type = "truck"
at = 50
`

func TestAFileGivesADriverTalentsAndACarARefit(t *testing.T) {
	c := roadCatalogue(t)
	m, err := Read("kit.toml", []byte(kitted), c)
	if err != nil {
		t.Fatal(err)
	}
	e := m.RoadState().Entrants[0]
	if e.Machine.Top.Metres() != 300 || e.Machine.Hull != 14 || e.Machine.Lamps != 3 || e.Knack.Turns == 0 ||
		e.Machine.Gun.Arc != pursuit.AllRound {
		t.Errorf("got %+v", e)
	}
	text, _ := m.Write()
	if again, err := Read("again.toml", text, c); err != nil || !reflect.DeepEqual(again.RoadState().Entrants[0], e) {
		t.Errorf("%v, reading\n%s", err, text)
	}
	for want, edit := range map[string][2]string{
		"kit.toml:11": {`"apex"`, `"marksman"`}, "named twice": {`"apex"`, `"poacher"`}, "a gift": {"halka", "brezk"},
		"only a car": {"tourer", "scout"}, "top speed": {"top_speed = 1", "top_speed = 0"},
	} {
		_, err := Read("kit.toml", []byte(strings.Replace(kitted, edit[0], edit[1], 1)), c)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", edit[1], err)
		}
	}
}

func TestHalfOfTheDriversTalentsChangeWhatCanBeDone(t *testing.T) {
	var common, opening int
	for _, talent := range roadCatalogue(t).DriverTalents {
		if talent.Gift != "" {
			continue
		}
		common++
		if talent.Tricks != (pursuit.Tricks{}) {
			opening++
		}
	}
	if common < 12 || 2*opening < common {
		t.Errorf("%d talents, of which %d open something", common, opening)
	}
}
