//go:build !js

package store

import (
	"bytes"
	"compress/gzip"
	"crypto/rand"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/replay"
)

var record = flag.Bool("record", false, "write the sample backup anew")

const sampleBackup = "testdata/backup-1.sabre-backup"

var sampleMission = File{Name: "дуэль.toml", Data: []byte("version = 1\n")}

// furnished is a store with one of everything. The rally was played last.
func furnished(folder string) *Store {
	s := openIn(folder)
	keep(s, "replay", must(os.ReadFile("../../rules/replay/testdata/format1-rules1-dogfight.sabre")))
	career := must(war.ReadCareer("", must(os.ReadFile("../../rules/campaign/testdata/career-1.sabre"))))
	career.Logbook = append(career.Logbook, campaign.Entry{Operation: war.Operations[0].ID, Replay: "replay"})
	s.Careers.Put("career", must(career.File(time.Unix(0, 0))))
	s.Rallies.Put("rally", must(os.ReadFile("../../rules/journey/testdata/rally-1.sabre")))
	s.KeepMission(sampleMission)
	s.KeepSettings(sampleSettings)
	s.Flush()
	return s
}

func backUp(s *Store) []byte { return must(os.ReadFile(must(s.BackUp()).Where[0])) }

func restore(s *Store, data []byte) Restored {
	defer s.Flush()
	return must(s.Restore("b.sabre-backup", data))
}

func TestABackupRestoresEverythingElsewhere(t *testing.T) {
	fresh := backUp(furnished(newFolder(t)))
	if *record {
		write(sampleBackup, fresh)
	}
	for _, data := range [][]byte{fresh, must(os.ReadFile(sampleBackup))} {
		folder := newFolder(t)
		got := restore(openIn(folder), data)
		if want := (Restored{Added: 4, Settings: got.Settings}); got != want {
			t.Errorf("got %+v", got)
		}
		want := sampleSettings
		want.Fullscreen = false
		if !reflect.DeepEqual(got.Settings, &want) {
			t.Errorf("the settings are %+v", got.Settings)
		}
		s := openIn(folder)
		logbook := must(s.Careers.Load("career")).Logbook
		must(s.Battles.Load(ID(logbook[len(logbook)-1].Replay)))
		must(s.Rallies.Load("rally"))
		if !reflect.DeepEqual(s.Missions(), []File{sampleMission}) || s.Recency("rally") <= s.Recency("career") {
			t.Errorf("the missions are %+v, and the history %q", s.Missions(), s.history)
		}
		if again := restore(s, data); again.Same != 4 || again.Added+again.Beside > 0 {
			t.Errorf("a second time gives %+v", again)
		}
	}
}

func TestABackupHoldsWhatIsUnwrittenAndWhatAnotherWindowMade(t *testing.T) {
	m := newMemory()
	s := m.open()
	s.exchange.prepare(Place{Exchange: newFolder(t)})
	keep(m.open(), "theirs", saves()[1])
	m.fill(true)
	keep(s, "ours", saves()[2])
	to := openIn(newFolder(t))
	if restore(to, backUp(s)); movesOf(to, "theirs") != 1 || movesOf(to, "ours") != 2 {
		t.Errorf("the shelf holds %+v", to.Battles.Entries())
	}
}

func TestARestoreReplacesNothingAndContinueOpensWhatIsFurtherOn(t *testing.T) {
	// The clock of the device that is behind runs ahead.
	behind := must(must(must(replay.Read("", saves()[1], war.Catalogue)).Resume()).File(time.Now()))
	for _, files := range [][2][]byte{{behind, saves()[2]}, {saves()[2], behind}} {
		from, folder := openIn(newFolder(t)), newFolder(t)
		keep(from, "battle", files[0])
		from.KeepMission(sampleMission)
		to := openIn(folder)
		keep(to, "battle", files[1])
		to.KeepMission(File{Name: sampleMission.Name, Data: []byte("mine")})
		data := backUp(from)
		if got, again := restore(to, data), restore(to, data); got.Beside != 2 || again.Same != 2 {
			t.Errorf("got %+v, and then %+v", got, again)
		}
		from.Flush()
		to = openIn(folder)
		kept := must(os.ReadFile(filepath.Join(folder, "battles", "battle.sabre")))
		if !bytes.Equal(kept, files[1]) || movesOf(to, lastPlayed(to)) != 2 || len(to.Missions()) != 2 {
			t.Errorf("the shelf holds %+v", to.Battles.Entries())
		}
	}
}

func TestWhatOutgrowsOneBackupGoesIntoSeveral(t *testing.T) {
	large := make([]byte, document.MaxBytes)
	must(rand.Read(large))
	for what, files := range map[string][][]byte{
		"many":  slices.Repeat([][]byte{{'#'}}, backupFiles+1),
		"large": {large, large},
	} {
		from, to := Open(Place{Exchange: newFolder(t)}, war), Open(Place{}, war)
		for i, data := range files {
			from.KeepMission(File{Name: fmt.Sprint(i, ".toml"), Data: data})
		}
		backup, added := must(from.BackUp()), 0
		for _, path := range backup.Where {
			added += restore(to, ReadFile(path, func() (fs.File, error) { return os.Open(path) }).Data).Added
		}
		if len(backup.Where) != 2 || added != len(files) || backup.LeftOut != nil {
			t.Errorf("%s: %d came back from %+v", what, added, backup)
		}
	}
}

func TestABackupSaysWhatItLeavesOut(t *testing.T) {
	s := Open(Place{Exchange: newFolder(t)}, war)
	s.KeepMission(File{Name: "huge.toml", Data: make([]byte, document.MaxBytes+1)})
	keep(s, "newer", []byte(`{"sabre":"battle","version":99}`))
	backup := must(s.BackUp())
	got := restore(Open(Place{}, war), must(os.ReadFile(backup.Where[0])))
	if !errors.Is(backup.LeftOut, document.ErrTooLarge) || got.Added != 1 {
		t.Errorf("%+v restores as %+v", backup, got)
	}
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	w := must(gzip.NewWriterLevel(&packed, gzip.BestSpeed))
	must(w.Write(data))
	must(w, w.Close())
	return packed.Bytes()
}

type badBackup struct {
	data []byte
	want error
}

func badBackups() map[string]badBackup {
	whole := must(os.ReadFile(sampleBackup))
	flipped := bytes.Clone(whole)
	flipped[len(flipped)/2] ^= 1
	with := func(files ...File) []byte {
		return must(packBackup(append([]File{{Name: "battles/sound.sabre", Data: saves()[0]}}, files...)))
	}
	numbered := func(count int, data []byte) (files []File) {
		for i := range count {
			files = append(files, File{Name: fmt.Sprintf("battles/%d.sabre", i), Data: data})
		}
		return files
	}
	var plain bytes.Buffer
	must(plain.ReadFrom(unpacked(whole)))
	newer := bytes.Replace(plain.Bytes(), []byte(`"version":1`), []byte(`"version":2`), 1)
	padded := gzipped(append(bytes.Repeat([]byte("\n"), 3<<20), marked(1, time.Now())...))
	return map[string]badBackup{
		"empty":          {nil, document.ErrForeign},
		"a save":         {saves()[0], document.ErrForeign},
		"newer":          {gzipped(newer), document.ErrNewer},
		"cut short":      {whole[:len(whole)-4], document.ErrDamaged},
		"a bit changed":  {flipped, document.ErrDamaged},
		"a path outside": {with(File{Name: "battles/../../x.sabre", Data: saves()[0]}), document.ErrDamaged},
		"a name twice":   {with(File{Name: "battles/sound.sabre", Data: saves()[1]}), document.ErrDamaged},
		"a torn save":    {with(File{Name: "careers/torn.sabre", Data: saves()[0][:30]}), document.ErrDamaged},
		"long":           {make([]byte, backupBytes+1), document.ErrTooLarge},
		"long unpacked":  {with(numbered(3, make([]byte, 15<<20))...), document.ErrTooLarge},
		"long tail":      {append(whole, gzipped(make([]byte, backupBytes))...), document.ErrTooLarge},
		"many files":     {with(numbered(backupFiles, marked(1, time.Now()))...), document.ErrTooLarge},
		"long heads":     {with(numbered(200, padded)...), document.ErrTooLarge},
	}
}

func TestABadBackupIsRefusedWhole(t *testing.T) {
	for what, bad := range badBackups() {
		s := Open(Place{}, war)
		if _, err := s.Restore("b.sabre-backup", bad.data); !errors.Is(err, bad.want) || len(s.Battles.Entries()) > 0 {
			t.Errorf("%s: got %v, and %d battles", what, err, len(s.Battles.Entries()))
		}
	}
}

func BenchmarkRefusingABackup(b *testing.B) {
	for what, bad := range badBackups() {
		b.Run(what, func(b *testing.B) {
			b.ReportAllocs()
			s := Open(Place{}, war)
			for b.Loop() {
				if _, err := s.Restore("b.sabre-backup", bad.data); err == nil {
					b.Fatal("it was not refused")
				}
			}
		})
	}
}

func TestNamesFromElsewhereAreMadeFitForAnySystem(t *testing.T) {
	for name, want := range map[string]string{
		"дуэль.toml": "дуэль.toml", `..\..\a:b?.toml`: "a-b-.toml", "con.toml": "_con.toml", "...toml": "_.toml",
	} {
		if got := portable(name); got != want {
			t.Errorf("%q becomes %q, want %q", name, got, want)
		}
	}
}

func FuzzBackup(f *testing.F) {
	var plain bytes.Buffer
	must(plain.ReadFrom(unpacked(must(os.ReadFile(sampleBackup)))))
	f.Add(plain.Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		s := Open(Place{}, war)
		if _, err := s.Restore("b.sabre-backup", data); err != nil && len(s.files.changes) > 0 {
			t.Errorf("a refused backup left files behind: %v", err)
		}
	})
}
