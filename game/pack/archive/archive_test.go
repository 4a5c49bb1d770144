package archive

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

type zipped struct {
	header zip.FileHeader
	text   string
}

func named(name, text string) zipped {
	return zipped{zip.FileHeader{Name: name, Method: zip.Deflate}, text}
}

func zipOf(t *testing.T, entries ...zipped) []byte {
	t.Helper()
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for _, e := range entries {
		into, err := w.CreateHeader(&e.header)
		if err == nil {
			_, err = into.Write([]byte(e.text))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

var clean = []File{{"data/aircraft.toml", []byte("a")}, {"pack.toml", []byte("p")}}

func TestAZipAsSystemsMakeItReadsLikeACleanOne(t *testing.T) {
	for maker, entries := range map[string][]zipped{
		"clean": {named("pack.toml", "p"), named("data/aircraft.toml", "a")},
		"Finder": {
			named("My Pack/", ""), named("My Pack/.DS_Store", "x"), named("My Pack/Icon\r", ""),
			named("__MACOSX/My Pack/._pack.toml", "x"), named("__MACOSX/My Pack/pack.toml", "x"),
			named("My Pack/pack.toml", "p"), named("My Pack/data/._aircraft.toml", "x"),
			named("My Pack/data/aircraft.toml", "a"),
		},
		"Explorer, in code page 866": {
			named("\x8d\xa0\xa1\xae\xe0/pack.toml", "p"), named("\x8d\xa0\xa1\xae\xe0/data/aircraft.toml", "a"),
			named("\x8d\xa0\xa1\xae\xe0/data/Thumbs.db", "x"), named("\x8d\xa0\xa1\xae\xe0/Desktop.ini", "x"),
		},
		"PowerShell": {named(`mine\data\`, ""), named(`mine\data\aircraft.toml`, "a"), named(`mine\pack.toml`, "p")},
		"tar":        {named("./", ""), named("./pack.toml", "p"), named("./data/aircraft.toml", "a")},
		"twice, with a note beside": {
			named("v2/mine/pack.toml", "p"), named("v2/mine/data/aircraft.toml", "a"), named("v2/read me.txt", "x"),
			named("v2/mine/.git/config", "x"),
		},
	} {
		if got, err := FromZip("mine.zip", zipOf(t, entries...)); err != nil || !reflect.DeepEqual(got, clean) {
			t.Errorf("%s: got %q, %v", maker, got, err)
		}
	}
}

func TestWhatCouldHurtIsRefusedByName(t *testing.T) {
	link, locked := named("art/x.svg", "elsewhere"), named("data/people.toml", "")
	link.header.SetMode(fs.ModeSymlink | 0o777)
	locked.header.Flags = 1
	var many []zipped
	for i := range maxFiles {
		many = append(many, zipped{zip.FileHeader{Name: fmt.Sprint(i, ".txt")}, ""})
	}
	for want, entries := range map[string][]zipped{
		`"../saves.toml" leads out`:     {named("../saves.toml", "")},
		`"data/../../x.toml" leads out`: {named(`data\..\..\x.toml`, "")},
		`"/x.toml" leads out`:           {named("/x.toml", "")},
		`"C:/x.toml" leads out`:         {named(`C:\x.toml`, "")},
		`"__MACOSX/../../x" leads out`:  {named("__MACOSX/../../x", "")},
		`"art/x.svg" is a link`:         {link},
		"it has a password":             {locked},
		"are one file":                  {named("data/a.toml", ""), named("Data/A.toml", "")},
		"two packs":                     {named("PACK.toml", "")},
		"longer than the limit":         {named(strings.Repeat("a/", maxPath)+"x", "")},
		"limit of 1000 files":           many,
		"1000 files and 15 MB unpacked": {named("bomb.bin", strings.Repeat("0", maxBytes))},
	} {
		_, err := FromZip("mine.zip", zipOf(t, append(entries, named("pack.toml", "p"))...))
		if err == nil || !strings.HasPrefix(err.Error(), "mine.zip: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAZipThatLiesOrIsBrokenIsRefused(t *testing.T) {
	whole := zipOf(t, named("pack.toml", strings.Repeat("0", 1<<20)))
	// The directory gives the unpacked size 24 bytes into its entry.
	lying := bytes.Clone(whole)
	copy(lying[bytes.LastIndex(lying, []byte("PK\x01\x02"))+24:], "\x01\x00\x00\x00")
	for want, data := range map[string][]byte{
		"mine.zip/pack.toml: damaged": lying, "cut short": whole[:len(whole)/2], "not a zip": nil,
		"no pack.toml": zipOf(t, named("pack.toml.txt", "")), "limit of 16 MB": make([]byte, 16<<20+1),
	} {
		if _, err := FromZip("mine.zip", data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAFolderGoesThroughAZipUnchangedAndLeavesProgramsOut(t *testing.T) {
	folder := t.TempDir()
	for _, file := range append(clean, File{"run.exe", []byte("x")}, File{".git/HEAD", []byte("x")}) {
		place := filepath.Join(folder, file.Path)
		if err := os.MkdirAll(filepath.Dir(place), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(place, file.Data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	files, err := Open(filepath.Join(folder, Manifest))
	if err != nil || !reflect.DeepEqual(files, append(clean[:2:2], File{Path: "run.exe"})) {
		t.Fatalf("got %q, %v", files, err)
	}
	packed, err := Zip(files)
	if again, unread := FromZip("", packed); err != nil || unread != nil || !reflect.DeepEqual(again, clean) {
		t.Errorf("got %q, %v, %v", again, err, unread)
	}
	if err := os.Symlink(t.TempDir(), filepath.Join(folder, "art")); err != nil {
		t.Skip("this system makes no links:", err)
	}
	if _, err := Open(folder); err == nil || !strings.Contains(err.Error(), `"art" is a link`) {
		t.Errorf("a link out of the folder: %v", err)
	}
}
