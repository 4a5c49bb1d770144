package game

import (
	"maps"
	"slices"
	"testing"

	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
)

// inLesson opens a lesson, by its step in the first chapter, as a test wants it.
func inLesson(t *testing.T, step int, change func(*mission.Mission)) *player {
	t.Helper()
	p := launch(t, mouse, seasoned(t, Options{}, func(c *campaign.Career) {
		c.Chapter, c.Step = 0, step
		c.Member("oriel").Wounds = 0
		underway(t, c, c.Offers()[0], change)
	}))
	p.press("continue")
	return p
}

// prompt names what the coach is saying; empty for nothing.
func (p *player) prompt() string {
	p.wait(12)
	c, _ := p.find("coach")
	return c.Label
}

func TestTheShootingLessonExplainsTheCardsThoughARunIsOnOffer(t *testing.T) {
	p := inLesson(t, 1, func(m *mission.Mission) {
		// Nobody of ours can get away from a scout so slow and so near.
		m.Sky.Aircraft[1].At = [2]int{8, 21}
		scout := &m.Sky.Aircraft[2]
		scout.At, scout.Heading, scout.Speed = [2]int{22, 20}, m.Sky.Aircraft[0].Heading, 6
	})
	p.awaitPlan()
	if got := p.prompt(); got != "start" || !p.can("offer.shot") {
		t.Fatalf("the first prompt is %q; a Run is on offer: %v", got, p.can("offer.shot"))
	}
	p.study("cards")
	p.press("straight", "fly")
	p.awaitPlan()
	if got := p.prompt(); got == "start" {
		t.Error("the cards are explained again")
	}
}

func TestTheShootingLessonDoesNotAimAtAnEnemyWhoHasNotCome(t *testing.T) {
	p := inLesson(t, 1, func(m *mission.Mission) {
		// The friend's objective opens at once, and he comes in round 3.
		m.Triggers = []mission.Trigger{
			{ID: "company", Round: 1, Destroy: []string{"scout"}},
			{Round: 3, Arrive: []string{"friend"}},
		}
	})
	p.awaitPlan()
	p.press("straight", "fly")
	p.awaitPlan()
	if got := p.prompt(); got != "waiting" {
		t.Errorf("with nobody to fight, the prompt is %q", got)
	}
}

func TestTheFlyingLessonKeepsToTheSquaresWhenTheBalloonBurnsFirst(t *testing.T) {
	p := inLesson(t, 0, func(m *mission.Mission) {
		m.Triggers = []mission.Trigger{{Round: 2, Destroy: []string{"balloon"}}}
	})
	p.awaitPlan()
	p.press("straight", "fly")
	p.awaitPlan()
	p.study("balloon-first")
	p.press("objectives")
	var met []string
	for _, c := range p.sees.Controls {
		if c.ID == "objective.met" {
			met = append(met, c.Label)
		}
	}
	truthful := slices.Contains(met, "Burn the balloon") && !slices.Contains(met, "Do it all by round 6")
	if got := p.prompt(); got != "turn" || !truthful {
		t.Errorf("the prompt is %q, and these are done: %q", got, met)
	}
}

func TestTheDrivingLessonSaysEachThingOnce(t *testing.T) {
	p := inLesson(t, 2, func(*mission.Mission) {})
	var said []string
	rounds := map[string]int{}
	p.driveUntil(func() bool {
		if p.sees.Status != "road/plan" {
			return false
		}
		if name := p.prompt(); name != "" && name != "hazard" {
			said = append(said, name)
			rounds[name]++
			p.look(name)
		}
		return false
	})
	if slices.Max(slices.Collect(maps.Values(rounds))) > 1 {
		t.Errorf("the prompts were %v", said)
	}
	if classes := slices.Index(said, "classes"); classes < 0 || classes > slices.Index(said, "corner") {
		t.Errorf("classes are not explained before corners: %v", said)
	}
}

func TestScreensOfSkippingTheLessons(t *testing.T) {
	everyLook(t, func(p *player) {
		p.press("campaign", "start", "go_on", "skip")
		p.study("question")
		p.press("confirm.yes")
		p.says("supplies", "9")
	})
}
