package dist

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// lessons are the first three missions of a career, each by its screen and the button that gives its orders.
var lessons = []struct{ screen, commit string }{{"sky", "fly"}, {"sky", "fly"}, {"road", "drive"}}

// logLine tells the log from the prompts and remarks that are read out too.
var logLine = regexp.MustCompile(`Round \d+\.|(Marosh|Oriel|Brezk): `)

func checkLessons(b *phone) {
	b.press("campaign", "start")
	for i, lesson := range lessons {
		name := fmt.Sprint("lesson-", i+1)
		b.goOnTo(lesson.screen, name+"-before")
		b.playLesson(name, lesson.commit)
		b.press("go_on")
	}
	b.goOnTo("career/front", "lessons-after")
	b.backTo("resume")
	b.press("leave")
}

// goOnTo goes through the career's pages until the status begins as given.
func (b *phone) goOnTo(status, name string) {
	b.t.Helper()
	var seen []string
	b.until(status, func(s screen) (control, bool) {
		if strings.HasPrefix(s.Status, status) {
			return control{}, true
		}
		if !slices.Contains(seen, s.Status) {
			seen = append(seen, s.Status)
			b.shoot(fmt.Sprint(name, "-", len(seen)))
		}
		for _, id := range []string{"go_on", "choice.0", "choice.1", "start", "brief"} {
			if _, ok := s.find(id); ok {
				b.press(id)
				break
			}
		}
		return control{}, false
	})
}

// playLesson takes the ace's advice to the result, and listens to each turn.
func (b *phone) playLesson(name, commit string) {
	const mostOrders = 60
	orders := 0
	for ; b.playOn() && orders < mostOrders; orders++ {
		if orders == 0 && !b.look().has("coach") {
			b.t.Errorf("%s has no prompt", name)
		}
		if orders == 1 {
			b.interrupt(name, commit)
		}
		if news := b.text(spokenNews); orders > 0 && !logLine.MatchString(news) {
			b.t.Errorf("in %s order %d is read out as %q", name, orders, news)
		}
		b.text(`document.getElementById("spoken-news").replaceChildren()`)
		b.shoot(fmt.Sprint(name, "-order-", orders+1))
		b.takeAdvice(commit)
	}
	b.shoot(name + "-result")
	if status := b.look().Status; orders < 2 || !strings.HasSuffix(status, "/result") {
		b.t.Fatalf("after %d orders %s stands at %s", orders, name, status)
	}
	b.t.Logf("%s took %d orders, and ends: %s", name, orders, b.text(spokenNews+".slice(-200)"))
}

// interrupt presses Back, and then turns the phone with a plan on the map.
func (b *phone) interrupt(name, commit string) {
	b.backTo("resume")
	b.backTo(commit)
	if dot, inTheSky := b.look().at("dot"); inTheSky {
		b.click(dot)
	}
	round := b.control("round").Label
	for _, p := range []posture{sideways, upright} {
		b.turn(p)
		b.shoot(fmt.Sprint(name, "-turned-", p.screen.X))
		button, ready := b.look().find(commit)
		if !ready || !button.Box.In(p.safe.Sub(p.safe.Min)) || b.control("round").Label != round {
			b.t.Errorf("turned to %v, %s has lost its plan or its button: %+v", p.screen, name, button)
		}
	}
}
