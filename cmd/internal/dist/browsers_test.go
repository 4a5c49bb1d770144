package dist

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
)

// probe lets a test ask the page questions in a browser that has no debugging protocol. Each question
// comes as a module, since the page's policy forbids eval.
const probe = `
	addEventListener("mousemove", (event) => { window.lastMove = [event.clientX, event.clientY] }, true);
	for (;;) {
		const answer = await import("./question.js?" + Math.random()).then((module) => module.default, String);
		await fetch("answer", { method: "POST", body: answer });
	}`

// probedWindow is a browser on a desktop, which shows a page that carries the probe.
type probedWindow struct {
	*desktop
	questions, answers chan string
	// left and top are where the page begins on the screen.
	left, top float64
}

// serve adds the probe to the site, and returns the page's address.
func (w *probedWindow) serve(site files) string {
	site = maps.Clone(site)
	site["probe.js"] = file{data: []byte(probe)}
	tag := []byte(`<script type="module" src="probe.js"></script></head>`)
	site[pageFile] = file{data: bytes.Replace(site[pageFile].data, []byte("</head>"), tag, 1)}

	routes := http.NewServeMux()
	routes.Handle("/", site.handler())
	routes.HandleFunc("/question.js", func(out http.ResponseWriter, r *http.Request) {
		select {
		case expression := <-w.questions:
			out.Header().Set("Content-Type", "text/javascript")
			fmt.Fprintf(out, "export default String(%s)", expression)
		case <-r.Context().Done():
		}
	})
	routes.HandleFunc("/answer", func(_ http.ResponseWriter, r *http.Request) {
		w.answers <- string(must(io.ReadAll(r.Body)))
	})
	server := httptest.NewServer(routes)
	w.t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL + "/"
}

func (w *probedWindow) text(expression string) string {
	w.t.Helper()
	late := time.After(patience)
	for ask := w.questions; ; ask = nil {
		select {
		case ask <- expression:
		case answer := <-w.answers:
			return answer
		case <-late:
			w.shoot("stuck")
			w.t.Fatalf("the page does not answer %s", expression)
		}
	}
}

func (w *probedWindow) mouse(what mouseAction, x, y float64) {
	w.t.Helper()
	switch what {
	case move:
		w.xdotool("mousemove", strconv.Itoa(int(w.left+x)), strconv.Itoa(int(w.top+y)))
	case pressButton:
		w.xdotool("mousedown", "1")
	case releaseButton:
		w.xdotool("mouseup", "1")
	}
	// Input takes another way to the page than questions do, and must get there first.
	w.text(`await new Promise((resolve) => setTimeout(resolve, 100))`)
}

func (w *probedWindow) typeKeys(keys string) {
	w.t.Helper()
	if keys == kb.Backspace {
		w.xdotool("key", "BackSpace")
	} else {
		w.xdotool("type", keys)
	}
}

// sitDown waits for the game, gives it the focus, and finds the page on the screen.
func (w *probedWindow) sitDown() *player {
	w.t.Helper()
	b := &player{w.t, w}
	b.waitForGame()
	w.retry("the focus", func() bool { return w.focus("Sabre") && w.text("document.hasFocus()") == "true" })
	w.retry("the pointer", func() bool {
		const middle = 300
		var x, y float64
		w.left, w.top = 0, 0
		w.mouse(move, middle+1, middle)
		w.mouse(move, middle, middle)
		_, err := fmt.Sscanf(w.text("window.lastMove"), "%f,%f", &x, &y)
		w.left, w.top = middle-x, middle-y
		return err == nil
	})
	return b
}

// firefoxPreferences keep it from its welcome pages and from the network. What is left goes to a proxy that refuses it.
const firefoxPreferences = `
	app.normandy.enabled=false app.update.enabled=false browser.aboutwelcome.enabled=false
	browser.newtabpage.enabled=false browser.preonboarding.enabled=false browser.region.network.url=""
	browser.newtabpage.activity-stream.showSponsored=false browser.topsites.contile.enabled=false
	browser.newtabpage.activity-stream.showSponsoredTopSites=false
	browser.newtabpage.activity-stream.unifiedAds.endpoint=""
	browser.safebrowsing.downloads.enabled=false browser.safebrowsing.malware.enabled=false
	browser.safebrowsing.phishing.enabled=false browser.safebrowsing.blockedURIs.enabled=false
	browser.search.update=false browser.sessionstore.resume_from_crash=false browser.shell.checkDefaultBrowser=false
	browser.startup.homepage_override.mstone="ignore" datareporting.healthreport.uploadEnabled=false
	datareporting.policy.dataSubmissionEnabled=false datareporting.usage.uploadEnabled=false
	dom.storageManager.prompt.testing=true dom.storageManager.prompt.testing.allow=true
	dom.push.connection.enabled=false extensions.getAddons.cache.enabled=false
	extensions.systemAddon.update.enabled=false extensions.update.enabled=false media.gmp-manager.updateEnabled=false
	network.captive-portal-service.enabled=false network.connectivity-service.enabled=false
	network.dns.disabled=true network.trr.mode=5 network.proxy.type=1 network.proxy.failover_direct=false
	network.proxy.allow_bypass=false network.proxy.http="127.0.0.1" network.proxy.ssl="127.0.0.1"
	services.settings.server="data:,#remote-settings-dummy/v1" termsofuse.bypassNotification=true
	toolkit.startup.max_resumed_crashes=-1 toolkit.telemetry.enabled=false webgl.force-enabled=true
	intl.accept_languages="en"`

func firefox(t *testing.T, home string) []string {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Logf("refused Firefox %s", r.Host)
		w.WriteHeader(http.StatusForbidden)
	}))
	t.Cleanup(proxy.Close)
	port := strings.TrimPrefix(proxy.URL, "http://127.0.0.1:")
	ports := " network.proxy.http_port=" + port + " network.proxy.ssl_port=" + port
	var script []byte
	for preference := range strings.FieldsSeq(firefoxPreferences + ports) {
		name, value, _ := strings.Cut(preference, "=")
		script = fmt.Appendf(script, "user_pref(%q, %s);\n", name, value)
	}
	must(0, files{"profile/user.js": {data: script}}.write(home))
	return []string{
		"MOZ_REMOTE_SETTINGS_DEVTOOLS=1", "MOZ_CRASHREPORTER_DISABLE=1",
		"firefox-esr", "--no-remote", "--profile", filepath.Join(home, "profile"), "--width", "1024", "--height", "700",
	}
}

// webKit asks nothing of the network by itself.
func webKit(t *testing.T, _ string) []string {
	found := must(filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser"))
	if len(found) == 0 {
		t.Fatal("MiniBrowser is not installed")
	}
	// Its compositor's thread can crash in Mesa's software renderer.
	return []string{"WEBKIT_DISABLE_COMPOSITING_MODE=1", found[0]}
}

func TestElsewhereABattleOutlastsTheBrowser(t *testing.T) {
	for name, commandLine := range map[string]func(*testing.T, string) []string{"firefox": firefox, "webkit": webKit} {
		t.Run(name, func(t *testing.T) {
			home := t.TempDir()
			w := &probedWindow{desktop: newDesktop(t), questions: make(chan string), answers: make(chan string, 1)}
			line := append([]string{"-i", "HOME=" + home, "PATH=" + os.Getenv("PATH"), "DISPLAY=" + w.display,
				"DBUS_SESSION_BUS_ADDRESS=disabled:", "LANG=C.UTF-8"}, commandLine(t, home)...)
			line = append(line, w.serve(thisSite()))

			kill := w.start("env", line...)
			before := w.sitDown().playATurn("dogfight", "fly")
			kill()

			w.start("env", line...)
			b := w.sitDown()
			b.resume(before)
			b.takeAdvice("fly")
			b.playOn()
			b.shoot("resumed")
		})
	}
}
