package dist

import (
	"strings"
	"testing"

	chromium "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

func (b *player) giveUp() {
	b.t.Helper()
	b.press("menu", "give_up", "confirm.yes")
	b.until("result", func(s screen) (control, bool) { return control{}, strings.HasSuffix(s.Status, "/result") })
}

func (b *player) awaitScreen(status string) screen {
	b.t.Helper()
	b.until(status, func(s screen) (control, bool) { return control{}, s.Status == status })
	return b.look()
}

func (s screen) label(id string) string {
	for _, c := range s.Controls {
		if c.ID == id {
			return c.Label
		}
	}
	return ""
}

// Each tab is a Chromium with a profile of its own.
func TestAChallengeGoesByLinkFromOneProfileToAnother(t *testing.T) {
	h := newHost(t, thisSite())
	sender := newTab(t, h)
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		must(chromedp.CallBrowser(sender.ctx, chromium.SetPermission, chromium.SetPermissionParams{
			Permission: &chromium.PermissionDescriptor{Name: name}, Setting: chromium.PermissionSettingGranted, Origin: h.URL,
		}))
	}
	sender.visit()
	sender.waitForGame()
	sender.start("pursuit")
	sender.takeAdvice("drive")
	sender.playOn()
	sender.giveUp()
	sender.press("challenge", "understood")
	link := sender.text("await navigator.clipboard.readText()")
	if !strings.HasPrefix(link, sender.home+"#challenge.1.") || len(link) >= 2000 {
		t.Fatalf("the link is %q", link)
	}
	sender.do(chromedp.Navigate("about:blank"))

	receiver := newTab(t, h)
	receiver.do(chromedp.Navigate(link))
	receiver.waitForGame()
	receiver.awaitScreen("challenge")
	if address := receiver.text("location.href"); address != receiver.home {
		t.Errorf("the address stays %s", address)
	}
	receiver.press("start")
	receiver.playOn()
	receiver.giveUp()
	receiver.press("go_on")
	both := receiver.awaitScreen("challenge")
	receiver.shoot("challenge")
	if both.label("yours") != "Lost in 1 round" || both.label("theirs") != "Lost in 2 rounds, with help" {
		t.Errorf("the results are %q and %q", both.label("yours"), both.label("theirs"))
	}
	receiver.press("watch_theirs")
	receiver.until("replay", func(s screen) (control, bool) { return control{}, strings.HasPrefix(s.Status, "replay") })

	// A link that is opened in the running game does not load the page again.
	receiver.text(`location.href = "` + link[:len(link)-20] + `"`)
	receiver.press("understood")
	receiver.text(`location.href = "` + link + `"`)
	if again := receiver.awaitScreen("challenge"); again.label("yours") != both.label("yours") {
		t.Errorf("opened again, the result is %q", again.label("yours"))
	}
}
