package battle

import (
	"bytes"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/mission"
)

func TestACheckpointKeepsMarksAndRefusesAStrangePrey(t *testing.T) {
	c, err := mission.ReadCatalogue(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	m, _ := c.SkySkirmish(c.DefaultSkySetup(1))
	b, _ := NewSky(m)
	stored, _ := b.Checkpoint()
	if restored, err := Restore(m, nil, stored); err != nil || restored.Hash() != b.Hash() {
		t.Fatalf("a true checkpoint gave another battle, or %v", err)
	}
	for _, prey := range []string{"nobody", "red1", "BLUE1"} {
		damaged := bytes.Replace(stored, []byte(`"prey":"blue1"`), []byte(`"prey":"`+prey+`"`), 1)
		if _, err := Restore(m, nil, damaged); err == nil {
			t.Errorf("the prey %q is accepted", prey)
		}
	}
}
