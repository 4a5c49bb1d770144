package dist

import (
	"encoding/base64"
	"os"
	"slices"
	"strings"
	"testing"
)

// start begins a quick battle with the same dice in every run, and plays on to its first order.
func (b *player) start(game string) {
	b.t.Helper()
	b.press(game)
	b.retype("seed", "1917")
	b.press("start")
	b.playOn()
}

// awaitStorage waits for the game's writes. The database takes transactions in turn, and the game begins one as the last ends.
func (b *player) awaitStorage() {
	b.t.Helper()
	for range 3 {
		b.look()
		b.text(`await new Promise((resolve) => indexedDB.open("sabre-and-bullet").onsuccess = ({target: {result: db}}) => {
			db.transaction("files", "readwrite").objectStore("files").count().transaction.oncomplete = resolve;
			db.close();
		})`)
	}
}

// playOn skips playback and answers questions until the player must plan, and reports false if the battle ends first.
func (b *player) playOn() (planning bool) {
	b.t.Helper()
	b.until("plan or result", func(s screen) (control, bool) {
		for _, id := range []string{"confirm.yes", "answer."} {
			if c, ok := s.find(id); ok {
				b.click(c)
				return c, false
			}
		}
		if c, ok := s.find("skip"); ok {
			b.clickIfItStays(c)
			return c, false
		}
		planning = strings.HasSuffix(s.Status, "/plan")
		return control{}, planning || strings.HasSuffix(s.Status, "/result")
	})
	return planning
}

// takeAdvice commits the plan that the ace advises.
func (b *player) takeAdvice(commit string) {
	b.t.Helper()
	b.press("advice")
	b.until("advice", func(s screen) (control, bool) {
		if c, asked := s.find("help.yes"); asked {
			b.click(c)
		}
		return control{}, slices.ContainsFunc(s.Controls, func(c control) bool { return c.ID == "hint.bulb" })
	})
	b.press(commit)
}

// momentsWords is the least that a moment has once an order has been given: the round, the crew and two lines.
const momentsWords = 4

// moment is the round, the crew and the end of the log, which tell one moment of a battle from another.
func (b *player) moment() (words []string) {
	b.t.Helper()
	const lastLines = 8
	b.press("log")
	var lines []string
	for _, c := range b.look().Controls {
		// That an answer gave itself is said as it happens, and is not in the record.
		recorded := c.Label != "" && !strings.Contains(c.Label, "No real choice")
		if c.ID == "round" || c.ID == "crew" {
			words = append(words, c.ID+"="+c.Label)
		} else if strings.HasPrefix(c.ID, "log.") && recorded {
			lines = append(lines, c.Label)
		}
	}
	b.press("log")
	return append(words, lines[max(len(lines)-lastLines, 0):]...)
}

// playATurn begins a battle and gives one order. It returns the moment that has then been saved.
func (b *player) playATurn(game, commit string) (moment []string) {
	b.t.Helper()
	b.start(game)
	b.takeAdvice(commit)
	if !b.playOn() {
		b.t.Fatal("the battle is over after one order")
	}
	moment = b.moment()
	if len(moment) < momentsWords {
		b.t.Fatalf("the log tells nothing of the order: %q", moment)
	}
	b.shoot(game)
	b.awaitStorage()
	return moment
}

// resume continues the last battle, which must stand at the moment given.
func (b *player) resume(before []string) {
	b.t.Helper()
	b.press("continue")
	b.playOn()
	if after := b.moment(); !slices.Equal(before, after) {
		b.t.Errorf("the battle was left at %q\nand goes on at %q", before, after)
	}
}

func TestABattleGoesOnAfterThePageIsReloaded(t *testing.T) {
	for game, commit := range map[string]string{"dogfight": "fly", "pursuit": "drive"} {
		t.Run(game, func(t *testing.T) {
			b := newTab(t, newHost(t, thisSite()))
			b.visit()
			b.waitForGame()
			before := b.playATurn(game, commit)
			b.visit()
			b.waitForGame()
			b.resume(before)
			// A short run stops three orders after the reload; the long one plays to the result.
			for orders := 0; b.playOn() && (orders < 3 || os.Getenv("SABRE_FULL") != ""); orders++ {
				b.takeAdvice(commit)
			}
			b.shoot(game + "-end")
		})
	}
}

func TestWithStorageBlockedTheGameSaysSoAndPlays(t *testing.T) {
	b := newTab(t, newHost(t, thisSite()))
	b.prepare(`Object.defineProperty(window, "indexedDB", {get() { throw new DOMException("blocked", "SecurityError") }})`)
	b.visit()
	b.waitForGame()
	b.until("notice", func(s screen) (control, bool) { return s.find("understood") })
	b.shoot("blocked")
	b.press("understood")
	b.start("dogfight")
	b.takeAdvice("fly")
	b.playOn()
}

func TestADesktopFileGoesThroughTheBrowserUnchanged(t *testing.T) {
	file := base64.StdEncoding.EncodeToString(must(os.ReadFile("../../../rules/replay/testdata/format1-rules1-dogfight.sabre")))
	b := newTab(t, newHost(t, thisSite()))
	// The system's own dialogs are out of reach, so the page is given a file and its download is caught.
	b.prepare(`HTMLInputElement.prototype.click = function () {
		const chosen = new DataTransfer();
		chosen.items.add(new File([Uint8Array.from(atob("` + file + `"), (c) => c.charCodeAt(0))], "battle.sabre"));
		this.files = chosen.files;
		this.dispatchEvent(new Event("change"));
	};
	URL.createObjectURL = (blob) => { window.exported = blob; return "#" };
	HTMLAnchorElement.prototype.click = () => {};`)
	b.visit()
	b.waitForGame()
	b.press("saves", "import", "accept", "close", "export.0")
	b.waitFor("!!window.exported")
	if got := b.text(`btoa(Array.from(new Uint8Array(await exported.arrayBuffer()), (c) => String.fromCharCode(c)).join(""))`); got != file {
		t.Error("the exported file differs from the imported one")
	}
}
