package dist

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/rand"
	"io"
	"io/fs"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

// must unwraps a result that the test cannot go on without.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestMistakesInTheArgumentsAreNamed(t *testing.T) {
	for line, want := range map[string]string{
		"":                      "name a command",
		"site":                  `unknown command "site"`,
		"web out":               `unexpected argument "out"`,
		"web --out=":            "--out needs a folder",
		"web --port 1":          "not defined: -port",
		"serve --port 70000":    "between 0 and 65535",
		"all --version=../../x": "only letters",
	} {
		var complaint strings.Builder
		if status := Run(t.Context(), strings.Fields(line), io.Discard, &complaint); status != 2 || !strings.Contains(complaint.String(), want) {
			t.Errorf("%q: status %d, %q; want 2, %q", line, status, &complaint, want)
		}
	}
}

func TestOutsideTheSourceTreeItSaysSo(t *testing.T) {
	t.Chdir(t.TempDir())
	var complaint strings.Builder
	if status := Run(t.Context(), []string{"web"}, io.Discard, &complaint); status != 1 || !strings.Contains(complaint.String(), "source folder") {
		t.Errorf("status %d, %q", status, &complaint)
	}
}

func TestAHeavySiteIsRefused(t *testing.T) {
	noise := make([]byte, siteLimit/2+1)
	rand.Read(noise)
	if err := weigh(files{"a": {data: noise}, "b": {data: make([]byte, 2*siteLimit)}}, io.Discard); err != nil {
		t.Errorf("a site that gzips well: %v", err)
	}
	if weigh(files{"a": {data: noise}, "b": {data: noise}}, io.Discard) == nil {
		t.Error("a site over the limit was accepted")
	}
}

func TestArchivesKeepNamesContentAndModes(t *testing.T) {
	want := files{"A & B.app/run": {[]byte("program"), true}, "notes.txt": {[]byte("text"), false}}
	for name, archive := range map[string][]byte{"a.zip": must(want.zip()), "a.tar.gz": must(want.tarGz())} {
		if got := unpack(name, archive); !reflect.DeepEqual(got, want) {
			t.Errorf("%s holds %v, want %v", name, got, want)
		}
	}
}

func TestChecksumsAreInTheFormOfSha256sum(t *testing.T) {
	const want = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a.zip\n"
	if got := checksums(files{"a.zip": {data: []byte("abc")}}); string(got.data) != want {
		t.Errorf("got %q", got.data)
	}
}

func unpack(name string, archive []byte) files {
	content := files{}
	add := func(name string, mode fs.FileMode, r io.Reader) {
		content[name] = file{must(io.ReadAll(r)), mode&0o100 != 0}
	}
	if filepath.Ext(name) == ".zip" {
		for _, f := range must(zip.NewReader(bytes.NewReader(archive), int64(len(archive)))).File {
			add(f.Name, f.Mode(), must(f.Open()))
		}
		return content
	}
	r := tar.NewReader(must(gzip.NewReader(bytes.NewReader(archive))))
	for header, err := r.Next(); err == nil; header, err = r.Next() {
		add(header.Name, header.FileInfo().Mode(), r)
	}
	return content
}
