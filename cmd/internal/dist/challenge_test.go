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

// newSender opens the game in a tab that may use the clipboard.
func newSender(t *testing.T, h *host) *tab {
	b := newTab(t, h)
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		must(chromedp.CallBrowser(b.ctx, chromium.SetPermission, chromium.SetPermissionParams{
			Permission: &chromium.PermissionDescriptor{Name: name}, Setting: chromium.PermissionSettingGranted,
			Origin: h.URL,
		}))
	}
	b.visit()
	b.waitForGame()
	return b
}

// leaveWithLink returns the link of some kind that has been copied.
func (b *tab) leaveWithLink(kind string) string {
	b.t.Helper()
	link := b.text("await navigator.clipboard.readText()")
	if !strings.HasPrefix(link, b.home+"#"+kind+".1.") || len(link) >= 2000 {
		b.t.Fatalf("the link is %q", link)
	}
	b.do(chromedp.Navigate("about:blank"))
	return link
}

// followLink waits for the screen that a link leads to, in a Chromium with a profile of its own.
func followLink(t *testing.T, h *host, link, status string) *tab {
	t.Helper()
	b := newTab(t, h)
	b.do(chromedp.Navigate(link))
	b.waitForGame()
	b.awaitScreen(status)
	if address := b.text("location.href"); address != b.home {
		t.Errorf("the address stays %s", address)
	}
	return b
}

func TestAChallengeGoesByLinkFromOneProfileToAnother(t *testing.T) {
	h := newHost(t, thisSite())
	sender := newSender(t, h)
	sender.start("pursuit")
	sender.takeAdvice("drive")
	sender.playOn()
	sender.giveUp()
	sender.press("challenge", "understood")
	link := sender.leaveWithLink("challenge")

	receiver := followLink(t, h, link, "challenge")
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
