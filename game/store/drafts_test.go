//go:build !js

package store

import (
	"os"
	"strings"
	"testing"
)

func TestADraftIsBackedUp(t *testing.T) {
	s := openIn(newFolder(t))
	s.Drafts.Put("draft", must(os.ReadFile("../../rules/draft/testdata/draft-1.sabre")))
	s.Flush()
	elsewhere := openIn(newFolder(t))
	defer elsewhere.Flush()
	if restored := restore(elsewhere, backUp(s)); restored.Added != 1 {
		t.Fatalf("the backup restores %+v", restored)
	}
	if kept := must(elsewhere.Drafts.Load("draft")); !strings.Contains(kept.Mission, "balloon") {
		t.Errorf("the draft is %+v", kept)
	}
}
