package dist

import (
	"context"
	"flag"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var shotsDir = flag.String("shots", "", "write the browser tests' screenshots into this folder")

const (
	subFolder = "/games/sabre/"
	// patience is generous because the game is drawn in software, on machines that may be busy.
	patience = 2 * time.Minute
)

var (
	thisSource = sync.OnceValue(func() source { return must(findSource(context.Background(), "test")) })
	thisSite   = sync.OnceValue(func() files { return must(buildSite(context.Background(), thisSource(), io.Discard)) })
)

// host serves a site from a sub-folder on localhost.
type host struct {
	*httptest.Server
	site atomic.Value // of http.Handler
}

func newHost(t testing.TB, site files) *host {
	h := &host{}
	h.site.Store(site.handler())
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.URL.Path, subFolder) {
			t.Errorf("the page asked for %s, outside its folder", r.URL)
		}
		http.StripPrefix(subFolder, h.site.Load().(http.Handler)).ServeHTTP(w, r)
	}))
	t.Cleanup(h.Close)
	return h
}

// unpainted spares the processor the filling of pixels. The game still does all its own drawing.
const unpainted = `WebGL2RenderingContext.prototype.drawElements = () => {}`

// tab is a page in a Chromium of its own. It fails the test on a request to another site or an error in the console.
type tab struct {
	player
	ctx  context.Context
	home string
}

func newTab(t testing.TB, h *host, flags ...chromedp.ExecAllocatorOption) *tab {
	names := []string{"chromium", "chromium-browser", "google-chrome"}
	found := slices.IndexFunc(names, func(name string) bool { _, err := exec.LookPath(name); return err == nil })
	if found < 0 {
		missingTool(t, "Chromium")
	}
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(names[found]),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("accept-lang", "en"),
	}, flags)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ := chromedp.NewContext(allocator)
	b := &tab{ctx: ctx, home: h.URL + subFolder}
	b.player = player{t, b}

	var watching sync.WaitGroup
	requests, console := chromedp.Events(ctx, network.RequestWillBeSent), chromedp.Console(ctx)
	watching.Go(func() {
		for event, err := range requests {
			if err == nil && !strings.HasPrefix(event.Request.URL, b.home) {
				t.Errorf("a request left the site: %s", event.Request.URL)
			}
		}
	})
	watching.Go(func() {
		for message, err := range console {
			// Go prints a panic as an ordinary message, and then reports its exit code.
			if err == nil && (message.IsException() || message.Source == "security" || strings.HasPrefix(message.Text, "exit code")) {
				t.Errorf("console: %s", message)
			} else if err == nil && !strings.Contains(message.Text, "GL Driver Message") {
				t.Logf("console: %s", message)
			}
		}
	})
	t.Cleanup(func() { stop(); watching.Wait() })
	b.do(chromedp.EmulateViewport(960, 540))
	// A headless page has no focus until it is clicked, and without the focus the game rests.
	must(chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}))
	if *shotsDir == "" && os.Getenv("SABRE_FULL") == "" {
		b.prepare(unpainted)
	}
	return b
}

// missingTool skips a test on a developer's machine, but never lets CI pass without it.
func missingTool(t testing.TB, name string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed", name)
	}
	t.Skipf("%s is not installed; .ci/test installs it", name)
}

func run[T any](b *tab, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

func (b *tab) do(action chromedp.Action[chromedp.Void]) { b.t.Helper(); run(b, action) }

func (b *tab) visit() { b.t.Helper(); b.do(chromedp.Navigate(b.home)) }

// prepare runs a script before each page that the tab loads.
func (b *tab) prepare(script string) {
	must(chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}))
}

func (b *tab) text(expression string) string {
	b.t.Helper()
	return run(b, chromedp.Evaluate[string](fmt.Sprintf("(async () => String(%s))()", expression), chromedp.EvalAwaitPromise))
}

func (b *tab) mouse(what mouseAction, x, y float64) {
	b.t.Helper()
	switch what {
	case move:
		b.do(chromedp.MouseEvent(chromedp.MouseMoved, x, y))
	case pressButton:
		b.do(chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	case releaseButton:
		b.do(chromedp.MouseEvent(chromedp.MouseReleased, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	}
}

func (b *tab) typeKeys(keys string) { b.t.Helper(); b.do(chromedp.KeyEvent(keys)) }

func (b *player) waitFor(condition string) {
	b.t.Helper()
	for start := time.Now(); b.text(condition) != "true"; time.Sleep(100 * time.Millisecond) {
		if time.Since(start) > patience {
			b.shoot("stuck")
			b.t.Fatalf("never true: %s; the cover says %q", condition, b.status())
		}
	}
}

func (b *player) status() string { return b.text(`document.getElementById("status").textContent`) }

func (b *player) waitForGame() {
	b.t.Helper()
	b.waitFor(`cover.hidden || cover.className == "failed"`)
	if b.text("cover.hidden") != "true" {
		b.t.Fatalf("the game did not start: %s", b.status())
	}
}

func (b *tab) shoot(name string) {
	if *shotsDir == "" {
		return
	}
	if err := os.WriteFile(filepath.Join(*shotsDir, name+".png"), run(b, chromedp.CaptureScreenshot()), 0o644); err != nil {
		b.t.Error(err)
	}
}
