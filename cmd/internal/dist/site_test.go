package dist

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

const offlineReady = `(await navigator.serviceWorker.ready).active.state == "activated"`

func TestTheSiteCarriesItsLicences(t *testing.T) {
	text := string(thisSite()[licencesFile].data)
	for _, want := range []string{"The Sabre & Bullet authors", "hajimehoshi/ebiten", "golang.org/x/image", "Vollkorn", "Manrope", "SIL OPEN FONT LICENSE", "Apache License"} {
		if !strings.Contains(text, want) {
			t.Errorf("%s lacks %q", licencesFile, want)
		}
	}
}

func TestTheSiteUpdatesItselfAndThenWorksOffline(t *testing.T) {
	h := newHost(t, thisSite())
	b := newTab(t, h)
	b.visit()
	b.waitForGame()
	b.waitFor(offlineReady)
	const build = `document.querySelector("script").src.split("=")[1]`
	first := b.text(build)

	// An empty custom section makes another build of the same game.
	next := slices.Concat(thisSite()[gameFile].data, []byte{0, 2, 1, 'x'})
	h.site.Store(must(assembleSite(t.Context(), thisSource(), next)).handler())
	b.visit()
	b.waitForGame()
	second := b.text(build)
	if second == first {
		t.Fatal("the old build came up again")
	}
	b.waitFor(`(await caches.keys()).map((name) => name.split(" ").pop()) == "` + second + `"`)

	h.Close()
	b.visit()
	b.waitForGame()
	if got := b.text(build); got != second {
		t.Errorf("offline, build %s came up and not %s", got, second)
	}
}

// siteWithoutAGame is for tests of the page alone: its game is a module that holds nothing.
func siteWithoutAGame(t *testing.T) files {
	site := must(assembleSite(t.Context(), thisSource(), []byte("\x00asm\x01\x00\x00\x00")))
	site["wasm_exec.js"] = file{data: []byte("class Go { run() { return new Promise(() => {}) } }")}
	return site
}

func TestAnUploadToAnotherPathClearsTheCacheOfTheLast(t *testing.T) {
	site := siteWithoutAGame(t)
	uploads := site.under("first")
	maps.Copy(uploads, site.under("second"))
	b := newTab(t, newHost(t, uploads))
	for _, upload := range []string{"first", "second", "first"} {
		b.do(chromedp.Navigate(b.home + upload + "/" + pageFile))
		b.waitFor(`(await caches.keys()).map((name) => name.split("/").at(-2)) == "` + upload + `"`)
		b.waitFor(offlineReady + ` && !!await caches.match("index.html")`)
	}
}

func TestWithoutWebGLThePageSaysSoInTheBrowsersLanguage(t *testing.T) {
	for languages, want := range map[string]string{"fr,ru-RU,en": "Игре нужен WebGL", "de": "The game needs WebGL"} {
		t.Run(languages, func(t *testing.T) {
			b := newTab(t, newHost(t, thisSite()), chromedp.Flag("disable-3d-apis", true), chromedp.Flag("accept-lang", languages))
			b.visit()
			b.shoot("no-webgl-" + languages[:2])
			if got := b.status(); !strings.HasPrefix(got, want) {
				t.Errorf("the page says %q", got)
			}
		})
	}
}

func TestLoadingShowsProgressAndABrokenDownloadCanBeRetried(t *testing.T) {
	site := thisSite()
	h, cut := newHost(t, site), make(chan struct{})
	whole := site.handler()
	h.site.Store(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != gameFile {
			whole.ServeHTTP(w, r)
			return
		}
		game := site[gameFile].data
		_, _ = w.Write(game[:len(game)*605/1000])
		select {
		case <-cut:
		case <-r.Context().Done():
		}
		panic(http.ErrAbortHandler)
	}))
	b := newTab(t, h)
	b.visit()
	b.waitFor(`flight.getAttribute("aria-valuenow") == 60`)
	b.shoot("loading")
	close(cut)
	b.waitFor(`!retry.hidden`)
	if got := b.status(); !strings.Contains(got, "could not be loaded") {
		t.Errorf("the page says %q", got)
	}
	h.site.Store(whole)
	b.do(chromedp.Click(chromedp.CSS("#retry")))
	b.waitFor(`document.querySelector("canvas") != null`)
	b.waitForGame()
}
