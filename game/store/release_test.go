//go:build !js

package store

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
)

// release is a copy of a player's folder under testdata/releases, which that release's own code has written.
type release struct {
	*Store
	stored fs.FS
}

func inEachRelease(t *testing.T, test func(*testing.T, release)) {
	for _, folder := range must(os.ReadDir("testdata/releases")) {
		t.Run(folder.Name(), func(t *testing.T) {
			stored, copied := os.DirFS(filepath.Join("testdata/releases", folder.Name())), newFolder(t)
			must(copied, os.CopyFS(copied, stored))
			s := openIn(copied)
			defer s.Flush()
			test(t, release{s, stored})
		})
	}
}

// eachStored opens all the files of a shelf, and fails unless they are listed.
func eachStored[Summary dated, Document any](
	t *testing.T, r release, shelf *Shelf[Summary, Document], test func(*testing.T, Document, []byte),
) {
	paths := must(fs.Glob(r.stored, shelf.folder+"/*.sabre"))
	if len(paths) == 0 || len(shelf.Entries()) != len(paths) {
		t.Fatalf("%d of %d files are listed", len(shelf.Entries()), len(paths))
	}
	for _, entry := range shelf.Entries() {
		t.Run(string(entry.ID), func(t *testing.T) {
			test(t, must(shelf.Load(entry.ID)), must(fs.ReadFile(r.stored, shelf.path(entry.ID))))
		})
	}
}

// wantWhole fails unless a file that is saved again has every value that it had after its first line.
func wantWhole(t *testing.T, stored []byte, save func(time.Time) ([]byte, error)) {
	t.Helper()
	values := func(file []byte) map[string]any {
		found, n := map[string]any{}, 0
		for line := range bytes.Lines(must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(file)))))) {
			var tree any
			must(tree, json.Unmarshal(line, &tree))
			if n++; n > 1 {
				flatten(fmt.Sprint("line ", n), tree, found)
			}
		}
		return found
	}
	again := values(must(save(time.Time{})))
	for path, value := range values(stored) {
		// A mission may be written otherwise, and mean the same.
		if again[path] != value && path != "line 2.mission" {
			t.Fatalf("%s was %v, and is now %v", path, value, again[path])
		}
	}
}

func flatten(path string, tree any, into map[string]any) {
	switch tree := tree.(type) {
	case map[string]any:
		for key, value := range tree {
			flatten(path+"."+key, value, into)
		}
	case []any:
		for i, value := range tree {
			flatten(fmt.Sprint(path, ".", i), value, into)
		}
	default:
		into[path] = tree
	}
}

// finish plays a stored battle to its end.
func finish(t *testing.T, record *replay.Replay, stored []byte) *replay.Recorder {
	t.Helper()
	if _, err := record.Verify(); err != nil && !errors.Is(err, replay.ErrOtherRules) {
		t.Fatal(err)
	}
	r := must(record.Resume())
	wantWhole(t, stored, r.File)
	for r.Replay().Outcome == nil {
		must(r, r.Play(ai.Decide(r.Battle(), func(mission.Side) ai.Level { return mission.Greedy })))
	}
	return r
}

// fight finishes the battle inside a career or a rally, or else the one that comes after its journey.
func fight(t *testing.T, inside []byte, j *journey.Journey, next func() *mission.Mission) *replay.Recorder {
	t.Helper()
	for j != nil && j.Due() != nil {
		must(j.Play(ai.Travel(j, mission.Ace)))
	}
	if inside == nil {
		inside = must(must(replay.Record(next())).File(time.Time{}))
	}
	return finish(t, must(replay.Read("its battle", inside, war.Catalogue)), inside)
}

func TestEveryReleasesBattlesGoOn(t *testing.T) {
	inEachRelease(t, func(t *testing.T, r release) {
		eachStored(t, r, r.Battles, func(t *testing.T, record *replay.Replay, stored []byte) {
			finish(t, record, stored)
		})
	})
}

func TestEveryReleasesCareersGoOn(t *testing.T) {
	inEachRelease(t, func(t *testing.T, r release) {
		eachStored(t, r, r.Careers, func(t *testing.T, c *campaign.Career, stored []byte) {
			wantWhole(t, stored, c.File)
			if c.Ending() != nil {
				return
			}
			after := c.Debrief(fight(t, c.Sortie.Underway, c.Sortie.Journey, c.Battle).Battle())
			if len(after.Logbook) != len(c.Logbook)+1 {
				t.Errorf("its logbook has gone from %d entries to %d", len(c.Logbook), len(after.Logbook))
			}
		})
	})
}

func TestEveryReleasesRalliesGoOn(t *testing.T) {
	inEachRelease(t, func(t *testing.T, r release) {
		eachStored(t, r, r.Rallies, func(t *testing.T, rally *journey.Rally, stored []byte) {
			wantWhole(t, stored, rally.File)
			for !rally.Over() {
				race := fight(t, rally.Underway, rally.Journey, func() *mission.Mission { return must(rally.Race()) })
				must(rally, rally.Finish(*race.Replay().Outcome))
			}
		})
	})
}

// Each of a release's missions lies beside a battle that it began from that file, with its data files inside.
func TestEveryReleasesMissionsAndDataFilesMeanTheSame(t *testing.T) {
	inEachRelease(t, func(t *testing.T, r release) {
		files := r.Missions()
		if len(files) != len(must(fs.Glob(r.stored, "missions/*"))) || len(files) == 0 {
			t.Fatalf("%d missions are listed", len(files))
		}
		for _, file := range files {
			played := must(r.Battles.Load(ID(strings.TrimSuffix(file.Name, ".toml") + "-finished")))
			data := fstest.MapFS{}
			for path, text := range played.Mission.Catalogue().Sources() {
				data[path] = &fstest.MapFile{Data: []byte(text)}
			}
			for _, c := range []*mission.Catalogue{war.Catalogue, must(mission.ReadCatalogue(data))} {
				got := must(must(mission.Read(file.Name, file.Data, c)).Write())
				if !bytes.Equal(got, must(played.Mission.Write())) {
					t.Errorf("%s now reads as\n%s", file.Name, got)
				}
			}
		}
	})
}

func TestEveryReleasesSettingsAndReportAreRead(t *testing.T) {
	inEachRelease(t, func(t *testing.T, r release) {
		if !reflect.DeepEqual(r.Settings(), sampleSettings) {
			t.Errorf("the settings are %+v", r.Settings())
		}
		report, troubles := must(fs.ReadFile(r.stored, "reports/last-run.txt")), r.Troubles()
		if len(troubles) != 1 || troubles[0].Mishap != Crashed || !bytes.Equal(troubles[0].Report, report) {
			t.Errorf("got %+v", troubles)
		}
	})
}
