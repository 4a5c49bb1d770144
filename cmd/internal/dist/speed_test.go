package dist

import (
	"flag"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// These benchmarks are the measures visit, battle and tour of cmd/bench. Each runs once, and prints its figures.
var measuring = flag.Bool("measure", false, "run the benchmarks in Chromium, which take minutes")

// marking has the page mark in the trace each change of screen, the first sight of offers, and the cover's going.
const marking = `addEventListener("DOMContentLoaded", () => {
	if (!window.cover) return;
	const watch = (element, name, then) => new MutationObserver(then).observe(element, {attributeFilter: [name]});
	const awaitOffers = () => {
		if (document.body.dataset.screen != "sky/plan") return;
		if (describeScreen().includes('"ID":"offer.')) console.timeStamp("offers");
		else setTimeout(awaitOffers, 15);
	};
	console.timeStamp("page");
	watch(cover, "class", () => {
		console.timeStamp("cover " + cover.className);
		window.uncovered ??= performance.now();
	});
	watch(document.body, "data-screen", () => {
		console.timeStamp(document.body.dataset.screen);
		setTimeout(awaitOffers);
	});
})`

// sameLuck gives the game the same seeds in every run.
const sameLuck = `{
	let n = 1917;
	crypto.getRandomValues = (bytes) => bytes.forEach((_, i) => { bytes[i] = n = n * 16807 % 2147483647 });
}`

// unseen spares the processor the laying of the picture on the page.
const unseen = `addEventListener("DOMContentLoaded", () => { document.documentElement.style.opacity = 0 })`

// measuredTab is a laptop's window. Its pixels are left unpainted, since that is a graphics card's work.
func measuredTab(b *testing.B, site http.Handler) *tab {
	if !*measuring {
		b.Skip("run it through cmd/bench")
	}
	h := newHost(b, nil)
	h.site.Store(site)
	page := newTab(b, h)
	page.do(chromedp.EmulateViewport(1280, 720))
	for _, script := range []string{marking, sameLuck, unpainted, unseen} {
		page.prepare(script)
	}
	return page
}

func report(measure, format string, figures ...any) {
	fmt.Printf("\n%-7s %s\n", measure, fmt.Sprintf(format, figures...))
}

func (i instant) String() string {
	return fmt.Sprintf("%d ms (processor %d)", i.clock.Milliseconds(), i.processor.Milliseconds())
}

// spread words the median and the worst, each by the clock and by the processor apart.
func spread(times []instant) string {
	var clock, processor []time.Duration
	for _, t := range times {
		clock, processor = append(clock, t.clock), append(processor, t.processor)
	}
	slices.Sort(clock)
	slices.Sort(processor)
	middle, last := len(times)/2, len(times)-1
	return fmt.Sprintf("median %s, worst %s",
		instant{clock[middle], processor[middle]}, instant{clock[last], processor[last]})
}

// overALine serves a site as a host that gzips would, through one line of 10 Mbit/s with 40 ms to the host and back.
func overALine(site files) http.Handler {
	const byteTime, roundTrip, packet = time.Second * 8 / 10_000_000, 40 * time.Millisecond, 16 << 10
	small := files{}
	for name, f := range site {
		small[name] = file{data: must(gzipped(f.data))}
	}
	var line sync.Mutex
	var free time.Time
	// A late writer catches up, so that the line keeps its pace on a busy machine.
	send := func(asked time.Time, bytes int) time.Time {
		line.Lock()
		defer line.Unlock()
		if free.Before(asked) {
			free = asked
		}
		free = free.Add(time.Duration(bytes) * byteTime)
		return free
	}
	serve := small.handler()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(roundTrip)
		answer, asked := httptest.NewRecorder(), time.Now()
		serve.ServeHTTP(answer, r)
		maps.Copy(w.Header(), answer.Header())
		if answer.Code == http.StatusOK {
			w.Header().Set("Content-Encoding", "gzip")
		}
		w.WriteHeader(answer.Code)
		for part := range slices.Chunk(answer.Body.Bytes(), packet) {
			time.Sleep(time.Until(send(asked, len(part))))
			_, _ = w.Write(part)
		}
	})
}

func BenchmarkVisit(b *testing.B) {
	page := measuredTab(b, overALine(thisSite()))
	for _, visit := range []string{"first", "second"} {
		page.do(chromedp.Navigate("about:blank"))
		tasks := page.tasksDuring(func() {
			page.visit()
			page.waitForGame()
		})
		from, to := marked(tasks, "page"), marked(tasks, "cover done")
		taken := microseconds(1e3*must(strconv.ParseFloat(page.text("uncovered"), 64)), 0)
		taken.processor = tasks[to].end.since(tasks[from].begin).processor
		report("visit", "%s, from the link to the title: %s", visit, taken)
		page.press("dogfight")
		page.reach("start")
		page.waitFor(offlineReady)
	}
}

func marked(tasks []task, mark string) int {
	return slices.IndexFunc(tasks, func(t task) bool { return slices.Contains(t.marks, mark) })
}

var commits = map[string]string{"sky/plan": "fly", "road/plan": "drive"}

// watchOn is playOn for a player who skips nothing, and waits for the offers.
func (b *player) watchOn() (planning bool) {
	b.until("plan or result", func(s screen) (control, bool) {
		for _, id := range []string{"confirm.yes", "answer."} {
			if c, ok := s.find(id); ok {
				b.click(c)
				return c, false
			}
		}
		_, offered := s.find("offer.")
		if planning = s.Status == "road/plan" || s.Status == "sky/plan" && offered; !planning {
			time.Sleep(100 * time.Millisecond)
		}
		return control{}, planning || strings.HasSuffix(s.Status, "/result")
	})
	return planning
}

func BenchmarkBattle(b *testing.B) {
	for _, slowed := range []float64{1, 4} {
		for _, game := range []string{"dogfight", "pursuit"} {
			name := fmt.Sprintf("%s-slowed-%g", game, slowed)
			b.Run(name, func(b *testing.B) {
				page := measuredTab(b, thisSite().handler())
				page.visit()
				page.waitForGame()
				page.press(game)
				page.retype("seed", "1917")
				must(chromedp.Call(page.ctx, emulation.SetCPUThrottlingRate,
					emulation.SetCPUThrottlingRateParams{Rate: slowed}))
				reportBattle(name, page.tasksDuring(func() {
					for page.press("start"); page.watchOn(); {
						page.takeAdvice(commits[page.look().Status])
					}
				}))
			})
		}
	}
}

func reportBattle(name string, tasks []task) {
	const long = 50 * time.Millisecond
	var lengths, waits []instant
	var turn instant
	over, screen := 0, ""
	for _, t := range tasks {
		if lengths = append(lengths, t.length()); t.length().processor > long {
			over++
		}
		for _, mark := range t.marks {
			// A turn that is due before its offers are found begins with thinking.
			if mark == "sky/thinking" || mark == "sky/plan" && screen != "sky/thinking" {
				turn = t.begin
			}
			if strings.HasPrefix(mark, "sky/") {
				screen = mark
			} else if mark == "offers" {
				waits = append(waits, t.end.since(turn))
			}
		}
	}
	report("battle", "%s, tasks: %s; %d took the processor over %s", name, spread(lengths), over, long)
	if len(waits) > 0 {
		report("battle", "%s, %d turns, to reach and offers: %s", name, len(waits), spread(waits))
	}
}

// BenchmarkTour weighs WebAssembly's memory, which never shrinks. A tour that is lost early is followed by another.
func BenchmarkTour(b *testing.B) {
	const mostBattlesOfATour = 7
	page := measuredTab(b, thisSite().handler())
	page.prepare(`{const make = WebAssembly.instantiateStreaming;
		WebAssembly.instantiateStreaming = async (...parts) => window.game = await make(...parts)}`)
	page.visit()
	page.waitForGame()
	page.press("tour")
	for battle := 1; battle <= mostBattlesOfATour; battle++ {
		page.goOnToABattle()
		for page.playOn() {
			page.takeAdvice(commits[page.look().Status])
		}
		ended := page.look().Status
		page.press("go_on")
		memory := page.text("Math.ceil(game.instance.exports.mem.buffer.byteLength / 2**20)")
		report("tour", "after battle %d (%s): wasm memory %s MB", battle, strings.Split(ended, "/")[0], memory)
	}
}

func (b *player) goOnToABattle() {
	b.until("battle", func(s screen) (control, bool) {
		if strings.HasPrefix(s.Status, "sky/") || strings.HasPrefix(s.Status, "road/") {
			return control{}, true
		}
		for _, id := range []string{"confirm.yes", "go_on", "choice.", "start", "brief", "rest", "again", "front"} {
			if _, ok := s.find(id); ok {
				b.press(id)
				break
			}
		}
		return control{}, false
	})
}
