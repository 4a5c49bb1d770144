package dist

import (
	"encoding/base64"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// storageRig lets a test close the game's connections and fill its storage. It stands in for the system's
// dialogs, and for the browser's answer about keeping data, which is window.promised.
const storageRig = `{
	const transaction = IDBDatabase.prototype.transaction, put = IDBObjectStore.prototype.put;
	window.connections = new Set();
	IDBDatabase.prototype.transaction = function (...args) {
		connections.add(this);
		return transaction.apply(this, args);
	};
	IDBObjectStore.prototype.put = function (...args) {
		if (window.full) throw new DOMException("full", "QuotaExceededError");
		return put.apply(this, args);
	};
	navigator.storage.persist = async () => { window.asked = true; return Boolean(window.promised) };
	HTMLInputElement.prototype.click = function () {
		const chosen = new DataTransfer();
		chosen.items.add(window.offered);
		this.files = chosen.files;
		this.dispatchEvent(new Event("change"));
	};
	URL.createObjectURL = (blob) => { window.exported = blob; return "#" };
	HTMLAnchorElement.prototype.click = function () { window.exportedAs = this.download };
	window.stored = (method, ...args) => new Promise((resolve) => {
		indexedDB.open("sabre-and-bullet").onsuccess = ({target: {result: db}}) => {
			db.transaction("files").objectStore("files")[method](...args).onsuccess = (e) => resolve(e.target.result);
			db.close();
		};
	});
	window.encoded = (bytes) => btoa(Array.from(new Uint8Array(bytes), (c) => String.fromCharCode(c)).join(""));
}`

func (b *tab) openRigged(script string) *tab {
	b.t.Helper()
	b.prepare(storageRig + script)
	b.visit()
	b.waitForGame()
	return b
}

// sibling is another tab of the same browser, in a window of its own so that both are drawn.
func (b *tab) sibling() *tab {
	ctx, cancel := chromedp.NewContext(b.ctx)
	b.t.Cleanup(cancel)
	other := &tab{ctx: ctx, home: b.home}
	other.player = player{b.t, other}
	must(chromedp.Run(ctx, chromedp.EmulateViewport(960, 540)))
	focus := emulation.SetFocusEmulationEnabledParams{Enabled: true}
	must(chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, focus))
	return other
}

// saves are the names of the documents in the database.
func (b *tab) saves() []string {
	b.t.Helper()
	b.awaitStorage()
	return strings.Fields(b.text(`(await stored("getAllKeys")).filter((name) => name.endsWith(".sabre")).join(" ")`))
}

func (b *tab) contents(name string) string {
	b.t.Helper()
	b.awaitStorage()
	return b.text(`encoded(await stored("get", "` + name + `"))`)
}

// offer has the next picker choose a file, given in base 64.
func (b *tab) offer(name, data string) {
	b.text(`window.offered = new File([Uint8Array.from(atob("` + data + `"), (c) => c.charCodeAt(0))], "` + name + `")`)
}

func (b *tab) has(id string) bool {
	_, found := b.look().find(id)
	return found
}

func TestTwoTabsAndAClosedConnectionLoseNothing(t *testing.T) {
	first := newTab(t, newHost(t, thisSite())).openRigged("")
	first.start("dogfight")
	name := first.saves()[0]
	stale := first.sibling().openRigged("")
	stale.press("continue")
	stale.playOn()

	opening := first.contents(name)
	first.text(`connections.forEach((db) => db.close())`)
	for range 2 {
		first.takeAdvice("fly")
		first.playOn()
	}
	ahead := first.contents(name)
	if ahead == opening {
		t.Fatal("nothing was saved after the connection had closed")
	}

	// That advice was taken is saved too, so the notice may come before the order.
	stale.press("advice")
	stale.until("notice", func(s screen) (control, bool) {
		if fly, ready := s.find("fly"); ready {
			stale.click(fly)
		}
		return s.find("other")
	})
	stale.shoot("overtaken")
	stale.press("stay")
	if saves := stale.saves(); len(saves) != 2 || stale.contents(name) != ahead {
		t.Errorf("the first tab's save should be untouched, and the other's beside it: %q", saves)
	}
}

const framingPage = `<link rel="icon" href="frame.html">
<body style="margin: 0"><iframe src="./" width="960" height="540" frameborder="0"></iframe>
<script>describeScreen = () => frames[0].describeScreen()</script>`

func TestFullStorageIsTriedAgainAndLeavingIsQuestioned(t *testing.T) {
	site := maps.Clone(thisSite())
	site["frame.html"] = file{data: []byte(framingPage)}
	b := newTab(t, newHost(t, site)).openRigged("window.full = window.promised = true")
	b.press("campaign", "start", "understood")
	if saves := b.saves(); len(saves) > 0 {
		t.Fatalf("the storage is full, and holds %q", saves)
	}
	dialogs := chromedp.Events(b.ctx, page.JavascriptDialogOpening)
	asked := make(chan bool, 1)
	go func() {
		for _, err := range dialogs {
			if err == nil {
				_, err = chromedp.Call(b.ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: false})
			}
			asked <- err == nil
			return
		}
	}()
	b.text(`(window.stayed = true) && location.reload()`)
	if b.look(); b.text("window.stayed") != "true" || !<-asked {
		t.Fatal("the page was left without a question")
	}
	b.text(`window.full = false`)
	b.waitFor(`(await stored("getAllKeys")).some((name) => name.startsWith("careers/"))`)
	b.press("go_on", "menu", "leave")
	if b.awaitStorage(); b.has("back_up") {
		t.Error("saving works and the browser has promised to keep the data, but the title warns")
	}
	// A question here would hold the visit up for good.
	b.visit()
	b.waitForGame()
	if !b.has("continue") {
		t.Error("the career is lost")
	}
	b.do(chromedp.Navigate(b.home + "frame.html"))
	b.waitFor("!!frames[0].describeScreen")
	b.text("frames[0].focus()")
	if b.text("frames[0].asked") != "true" || !b.has("back_up") {
		t.Error("inside a frame the title should warn, whatever the browser has promised")
	}
}

// restore takes in the file offered, and clicks until its notice is gone.
func (b *tab) restore() {
	b.t.Helper()
	b.press("saves", "restore", "understood")
	b.until("list", func(s screen) (control, bool) {
		if c, stays := s.find("understood"); stays {
			b.t.Log("the notice took another click")
			b.click(c)
		}
		return s.find("back")
	})
}

func TestABackupGoesFromTheDesktopThroughOneBrowserToAnother(t *testing.T) {
	site := newHost(t, thisSite())
	encoded := func(path string) string { return base64.StdEncoding.EncodeToString(must(os.ReadFile(path))) }
	b := newTab(t, site).openRigged("")
	if b.has("back_up") || b.text("!!window.asked") == "true" {
		t.Error("with nothing saved there is nothing to warn of or to ask for")
	}
	b.offer("desktop.sabre-backup", encoded("../../../game/store/testdata/backup-1.sabre-backup"))
	b.restore()
	b.shoot("evictable")
	b.offer("airship.toml", encoded("../../../docs/missions/airship.toml"))
	b.press("back", "missions", "import")
	b.until("mission", func(s screen) (control, bool) { return s.find("start") })
	b.shoot("missions")
	b.press("delete", "confirm.yes", "back")
	b.shoot("alarm")
	b.press("back_up", "understood")
	if b.text("window.asked") != "true" {
		t.Error("the browser was not asked to keep the saves")
	}
	saves := b.saves()
	name, data := b.text("exportedAs"), b.text("encoded(await exported.arrayBuffer())")

	other := newTab(t, site).openRigged("")
	other.offer(name, data)
	other.restore()
	if got := other.saves(); len(saves) != 3 || !slices.Equal(got, saves) {
		t.Errorf("%q came back as %q", saves, got)
	}
	const missions = `(await stored("getAllKeys")).filter((name) => name.startsWith("missions/"))`
	if got := other.text(missions); got != "missions/дуэль.toml" {
		t.Errorf("the missions are %q", got)
	}
}
