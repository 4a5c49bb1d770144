package dogfight

import (
	"testing"

	"sabreandbullet/rules/contact"
)

func TestCloudStopsAShotAtTheLongestReach(t *testing.T) {
	gun := Gun{Range: [3]int{6, 10, 16}}.Lengthened(99)
	sky := Sky{Clouds: contact.NewClouds(40, 40, []contact.Cloud{{At: [2]int{8, 0}, Size: [2]int{5, 5}}})}
	for row, want := range map[int]Band{2: NoBand, 20: Long} {
		if got := sky.bandOf(&gun, Cell{0, row}, Cell{longestReach, row}); got != want {
			t.Errorf("along row %d the band is %v, want %v", row, got, want)
		}
	}
}
