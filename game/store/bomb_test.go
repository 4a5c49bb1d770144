//go:build !js

package store

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"runtime"
	"strings"
	"testing"

	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/replay"
)

// seriesBombs gives readers of careers and rallies in each of which one list has been made long.
func seriesBombs() map[string]func() error {
	const samples = "testdata/releases/4015a4d/"
	swell := func(path, list, item string, count int) []byte {
		text := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(samples + path)))))))
		start := `"` + list + `":[`
		return bytes.Replace(text, []byte(start), []byte(start+strings.Repeat(item+",", count)), 1)
	}
	career := func(file []byte) func() error {
		return func() error { _, err := war.ReadCareer("bad", file); return err }
	}
	rally := func(file []byte) func() error {
		return func() error { _, err := journey.ReadRally("bad", file, war.Region, war.Catalogue); return err }
	}
	const travelling, racing = "careers/on-a-journey.sabre", "rallies/in-a-race.sabre"
	return map[string]func() error{
		"members": career(swell(travelling, "members", "{}", 1_300_000)),
		"logbook": career(swell(travelling, "logbook", "{}", 100_000)),
		"crew":    career(swell(travelling, "crew", "0", 2_000_000)),
		"parties": rally(swell(racing, "parties", "{}", 1_300_000)),
		"route":   rally(swell(racing, "route", `""`, 700_000)),
		"stages":  rally(swell(racing, "stages", "null", 800_000)),
	}
}

func TestACareerOrARallyThatWouldFillTheMemoryIsRefusedFirst(t *testing.T) {
	for name, read := range seriesBombs() {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		err := read()
		runtime.ReadMemStats(&after)
		if took := (after.TotalAlloc - before.TotalAlloc) >> 20; !isDamage(err) || took > 200 {
			t.Errorf("%s took %d MB, and gives %v", name, took, err)
		}
	}
}

func TestACareerCannotBeDebriefedOnAnotherBattle(t *testing.T) {
	read := func(name string) []byte { return must(os.ReadFile("testdata/releases/4015a4d/" + name + ".sabre")) }
	c := must(war.ReadCareer("career", read("careers/in-a-dogfight")))
	if err := c.CheckBattle(must(replay.Read("own", c.Sortie.Underway, war.Catalogue)).Mission); err != nil {
		t.Error(err)
	}
	for _, name := range []string{"battles/dogfight-at-a-question", "battles/pursuit-finished"} {
		if err := c.CheckBattle(must(replay.Read(name, read(name), war.Catalogue)).Mission); !isDamage(err) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func BenchmarkRefusalOfACareerOrARally(b *testing.B) {
	for name, read := range seriesBombs() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := read(); !isDamage(err) {
					b.Fatal(err)
				}
			}
		})
	}
}
