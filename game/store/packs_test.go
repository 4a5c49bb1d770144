//go:build !js

package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"sabreandbullet/rules/campaign"
)

func packNames(s *Store) (names []string) {
	for _, p := range s.Packs() {
		names = append(names, p.Name)
	}
	return names
}

func TestABackupCarriesPacksAndARestoreReplacesNone(t *testing.T) {
	zip, folder := must(os.ReadFile("../pack/testdata/air-mail-1.zip")), newFolder(t)
	from, to := openIn(folder), openIn(newFolder(t))
	from.KeepPack("mail", zip)
	must(0, os.CopyFS(filepath.Join(folder, packFolder, "draft"), os.DirFS("../../docs/packs/air-mail")))
	settings := from.Settings()
	settings.PacksOff, settings.Language = []string{"mail"}, "de"
	from.KeepSettings(settings)
	to.KeepPack("mail", []byte("another edition"))
	restored := restore(to, backUp(from))
	from.Flush()
	to.Flush()
	if got := packNames(to); !slices.Equal(got, []string{"draft.zip", "mail.zip", "mail-2.zip"}) {
		t.Fatalf("got %v", got)
	}
	if !bytes.Equal(to.Packs()[2].Data, zip) || restored.Beside != 1 || restored.Added != 1 {
		t.Errorf("restored %+v", restored)
	}
	if got := restored.Settings; got == nil || !slices.Equal(got.PacksOff, []string{"mail"}) || got.Language != "de" {
		t.Errorf("the settings are %+v", got)
	}
}

func TestACareerWithoutItsPackIsListedAndLeftUntouched(t *testing.T) {
	file, folder := must(os.ReadFile("../pack/testdata/career-1.sabre")), newFolder(t)
	s := openIn(folder)
	s.Careers.Put("mine", file)
	s.Flush()
	s = openIn(folder)
	_, err := s.Careers.Load("mine")
	s.Flush()
	if _, named := errors.AsType[*campaign.PackError](err); !named || len(s.Troubles()) > 0 || !s.Careers.Has("mine") {
		t.Errorf("got %v", err)
	}
	if !bytes.Equal(must(os.ReadFile(filepath.Join(folder, "careers", "mine.sabre"))), file) {
		t.Error("its file has changed")
	}
}
