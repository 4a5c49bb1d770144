package attempt

import (
	"bytes"
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sabreandbullet/rules/document"
)

func TestEveryCampaignMissionGoesIntoALinkAndComesOutWhole(t *testing.T) {
	names, _ := filepath.Glob("../../assets/campaign/missions/*.toml")
	longest := 0
	for _, name := range names {
		file, _ := os.ReadFile(name)
		code, err := MissionCode(file)
		got, found, readErr := ReadMissionCode("https://example.org/#" + code[:40] + "\r\n" + code[40:] + " Try it!")
		if err != nil || readErr != nil || !found || !bytes.Equal(got, file) {
			t.Errorf("%s: %v, %v", name, err, readErr)
		}
		longest = max(longest, len(code))
	}
	if t.Logf("the longest of %d codes has %d characters", len(names), longest); longest == 0 {
		t.Error("there are no missions")
	}
}

func TestAStoredMissionCodeOpensAndABrokenOneIsRefused(t *testing.T) {
	stored, _ := os.ReadFile("testdata/mission-1.txt")
	code := strings.TrimSpace(string(stored))
	if file, _, err := ReadMissionCode(code); err != nil || !bytes.Contains(file, []byte(`game = "dogfight"`)) {
		t.Fatalf("%v: %s", err, file)
	}
	for text, want := range map[string]error{
		code[:len(code)/2]:                         missionCodes.cutShort,
		"https://example.org/#mission.":            missionCodes.cutShort,
		code[:len(code)-6] + "AAAAAA":              document.ErrDamaged,
		strings.Replace(code, ".1.", ".2.", 1):     document.ErrNewer,
		"mission.1." + strings.Repeat("A", 20_000): document.ErrTooLarge,
	} {
		if _, found, err := ReadMissionCode(text); !found || !errors.Is(err, want) {
			t.Errorf("%.40s: got %v, want %v", text, err, want)
		}
	}
	if _, found, _ := ReadMissionCode("What a mission. challenge.1.AAAA"); found {
		t.Error("a challenge is taken for a mission")
	}
	noise := make([]byte, mostCharacters)
	rand.Read(noise)
	if _, err := MissionCode(noise); !errors.Is(err, document.ErrTooLarge) {
		t.Errorf("a file too long for a link: %v", err)
	}
}
