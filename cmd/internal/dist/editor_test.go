package dist

import (
	"strings"
	"testing"

	chromium "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

func TestAMissionIsMadeInABrowserOutlastsAReloadAndGoesByLink(t *testing.T) {
	h := newHost(t, thisSite())
	maker := newTab(t, h)
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		must(chromedp.CallBrowser(maker.ctx, chromium.SetPermission, chromium.SetPermissionParams{
			Permission: &chromium.PermissionDescriptor{Name: name}, Setting: chromium.PermissionSettingGranted,
			Origin: h.URL,
		}))
	}
	maker.visit()
	maker.waitForGame()
	maker.press("missions", "editor", "new.pursuit", "form")
	maker.retype("field.title", "Milk run")
	maker.press("add_objective", "goal.pick_up")
	maker.reach("field.kind")
	maker.awaitStorage()

	maker.visit()
	maker.waitForGame()
	maker.press("missions", "editor", "draft.0", "form", "thing.objective.0", "more", "share", "link", "understood")
	maker.shoot("editor")
	link := maker.text("await navigator.clipboard.readText()")
	if !strings.HasPrefix(link, maker.home+"#mission.1.") || len(link) >= 2000 {
		t.Fatalf("the link is %q", link)
	}
	maker.do(chromedp.Navigate("about:blank"))

	receiver := newTab(t, h)
	receiver.do(chromedp.Navigate(link))
	receiver.waitForGame()
	page := receiver.awaitScreen("setup/missions")
	if page.label("mission.0") != "Milk run" || !strings.Contains(page.label("aim.0"), "Place 1") {
		t.Errorf("the mission is %q, and asks %q", page.label("mission.0"), page.label("aim.0"))
	}
	if address := receiver.text("location.href"); address != receiver.home {
		t.Errorf("the address stays %s", address)
	}
	if receiver.press("start"); !receiver.playOn() {
		t.Error("the battle ends before its first order")
	}
}
