package dist

import (
	"strings"
	"testing"
)

func TestAMissionIsMadeInABrowserOutlastsAReloadAndGoesByLink(t *testing.T) {
	h := newHost(t, thisSite())
	maker := newSender(t, h)
	maker.press("missions", "editor", "new.pursuit", "form")
	maker.retype("field.title", "Milk run")
	maker.press("add_objective", "goal.pick_up")
	maker.reach("field.kind")
	maker.awaitStorage()

	maker.visit()
	maker.waitForGame()
	maker.press("missions", "editor", "draft.0", "form", "thing.objective.0", "more", "share", "link", "understood")
	maker.shoot("editor")
	receiver := followLink(t, h, maker.leaveWithLink("mission"), "setup/missions")
	page := receiver.look()
	if page.label("mission.0") != "Milk run" || !strings.Contains(page.label("aim.0"), "Place 1") {
		t.Errorf("the mission is %q, and asks %q", page.label("mission.0"), page.label("aim.0"))
	}
	if receiver.press("start"); !receiver.playOn() {
		t.Error("the battle ends before its first order")
	}
}
