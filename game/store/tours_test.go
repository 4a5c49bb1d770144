//go:build !js

package store

import (
	"os"
	"slices"
	"testing"
	"time"

	"sabreandbullet/rules/campaign"
)

func TestToursOfTwoWindowsAreBothKeptAndComeBackFromABackup(t *testing.T) {
	folder := newFolder(t)
	first := openIn(folder)
	first.Tours.Put("tour", must(os.ReadFile("../../rules/campaign/testdata/tour-1.sabre")))
	first.Flush()
	second := openIn(folder)
	lost, going := must(first.Tours.Load("tour")), must(second.Tours.Load("tour"))
	lost.Sortie, lost.Logbook[0].Won, lost.Logbook[1].Won = nil, false, false
	first.Tours.Put("tour", must(lost.File(time.Now())))
	first.Flush()
	second.Tours.Put("tour", must(going.File(time.Now().Add(time.Minute))))
	second.Flush()
	onlyTrouble(t, second, Overtaken)

	elsewhere := newFolder(t)
	restore(openIn(elsewhere), backUp(second))
	s := openIn(elsewhere)
	book, ids := s.RecordBook()
	if len(book) != 2 || !slices.Equal(book.Ranking(), []int{1}) || book[1].End != campaign.TourRecalled {
		t.Fatalf("the book is %+v", book)
	}
	if must(s.Tours.Load(ids[0])).Sortie == nil {
		t.Error("the sortie under way is gone")
	}
}
