package bench

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes"
)

const (
	// lingering is for how many frames a screen is watched after each press.
	lingering = 30
	// lost is after how many frames a control that has not come up ends the walk.
	lost = 3600
)

// outing is a part of the walk: a battle, if it has one, played to its result, and then some controls pressed in turn.
type outing struct {
	name    string
	battle  skirmish
	presses string
}

var walk = []outing{
	{name: "the title"},
	{name: "set-up and settings", presses: "dogfight back pursuit back settings back saves back daily back"},
	{name: "the manual", presses: "manual chapter.flying chapter.fighting chapter.driving chapter.chasing " +
		"chapter.theatres chapter.journeys chapter.campaign chapter.dice back"},
	{name: "the editor", presses: "missions editor new.dogfight leave editor new.pursuit leave back"},
	{name: "a career", presses: "campaign start go_on squadron hangar front brief back menu leave"},
	{name: "a tour", presses: "tour start go_on brief back menu leave"},
	{name: "a rally", presses: "rally start menu leave"},
	{name: "a dogfight, its review and viewer", battle: twoASide, presses: "review watch close back"},
	{name: "a chase, its review and viewer", battle: twoCars, presses: "review watch close"},
}

func twoASide(c *mission.Catalogue, _ int64) (*mission.Mission, error) {
	return c.SkySkirmish(c.DefaultSkySetup(2))
}

func twoCars(c *mission.Catalogue, _ int64) (*mission.Mission, error) {
	return c.RoadSkirmish(c.DefaultRoadSetup(1))
}

// screensProbe walks through the screens, from the game's very first frame, and times every frame.
type screensProbe struct {
	*bench
	robot
	left    []outing
	presses []string
	// idled counts the frames since the last press.
	idled int
	// cost is what Update and Draw have taken of this frame.
	cost  time.Duration
	costs samples
	// worstAfter is the press that the worst frame followed.
	pressed, worstAfter string
}

func (b *bench) screensProbe(r game.Remote) ebiten.Game {
	uncap()
	return &screensProbe{bench: b, robot: robot{Remote: r, hasty: true}, left: walk, pressed: "the start"}
}

func (p *screensProbe) Update() (err error) {
	if len(p.left) == len(walk) && p.costs == nil {
		runtime.LockOSThread()
	} else if err := p.step(); err != nil {
		return err
	}
	// Work outside the frame gets the time that it would have at 60 frames a second.
	time.Sleep(time.Second/60 - p.cost)
	before := threadTime()
	err = p.Remote.Update()
	p.cost = threadTime() - before
	return err
}

func (p *screensProbe) Draw(screen *ebiten.Image) {
	before := threadTime()
	p.Remote.Draw(screen)
	if p.cost += threadTime() - before; len(p.costs) == 0 || p.cost > slices.Max(p.costs) {
		p.worstAfter = p.pressed
	}
	p.costs = append(p.costs, p.cost)
}

func (p *screensProbe) step() error {
	seen := p.Describe()
	if p.skirmishes != nil && p.idled >= lingering && !seen.Settling {
		if !strings.HasSuffix(seen.Status, "/result") {
			return p.act()
		}
		p.skirmishes, p.idled, p.pressed = nil, 0, "the last move"
	}
	switch p.idled++; {
	case p.idled < lingering || seen.Settling || strings.HasSuffix(seen.Status, "/working"):
		return nil
	case len(p.presses) == 0:
		return p.nextOuting()
	case p.idled > lost:
		return fmt.Errorf("%s: no control %q on %s", p.left[0].name, p.presses[0], seen.Status)
	}
	wanted := func(c scenes.Control) bool { return c.ID == p.presses[0] }
	if i := slices.IndexFunc(seen.Controls, wanted); i >= 0 {
		p.Click(seen.Controls[i])
		p.pressed, p.presses, p.idled = p.presses[0], p.presses[1:], 0
	}
	return nil
}

func (p *screensProbe) nextOuting() error {
	if !countsResources {
		p.report("screens", "measured only on Linux")
		return ebiten.Termination
	}
	p.report("screens", "%s, Update and Draw in processor time: %s, after %s", p.left[0].name, p.costs, p.worstAfter)
	if p.left, p.costs, p.idled = p.left[1:], nil, 0; len(p.left) == 0 {
		return ebiten.Termination
	}
	p.presses = strings.Fields(p.left[0].presses)
	if battle := p.left[0].battle; battle != nil {
		p.skirmishes, p.pressed = []skirmish{battle}, "Start"
		return p.begin()
	}
	return nil
}
