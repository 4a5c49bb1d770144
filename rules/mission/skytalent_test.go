package mission

import (
	"fmt"
	"strings"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/dogfight"
)

func readPilot(t *testing.T, keys string) (*Mission, error) {
	t.Helper()
	c, err := ReadCatalogue(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	return Read("pilot.toml", fmt.Appendf(nil, `version = 1
game = "dogfight"
[sky]
size = [40, 40]
aircraft = [
  { id = "a", side = "blue", type = "kestrel", at = [10, 20], heading = "E", speed = 10, %s },
  { id = "b", side = "red", type = "kestrel", at = [30, 20], heading = "W", speed = 10 },
]`, keys), c)
}

func TestAPilotsGiftIsRefusedToAnybodyElse(t *testing.T) {
	if _, err := readPilot(t, `pilot = "oriel", talents = ["skid"]`); err != nil {
		t.Error(err)
	}
	_, err := readPilot(t, `pilot = "tarn", talents = ["skid"]`)
	if err == nil || !strings.Contains(err.Error(), `only the pilot "oriel"`) {
		t.Errorf("Tarn has Oriel's gift: %v", err)
	}
}

func TestRefitsAndTalentsChangeTheGunAndTheEngine(t *testing.T) {
	m, err := readPilot(t, `talents = ["long_reach", "mechanic"], refit = { damage = 1, reach = -1, size = -1 }`)
	if err != nil {
		t.Fatal(err)
	}
	got, gun := m.SkyState().Aircraft[0].Machine, dogfight.Gun{Range: [3]int{4, 7, 13}, Damage: 4, Ammo: 18}
	if got.Gun != gun || got.Size != -1 || got.Acceleration != 9 || got.Cruising() != got.TopSpeed {
		t.Errorf("the machine is %+v", got)
	}
}
