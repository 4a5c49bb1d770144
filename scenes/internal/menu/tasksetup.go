package menu

import (
	"strings"

	"sabreandbullet/audio"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/games"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

var dangers = []generator.Danger{1, 2, 3}

// generated is the mission for a request, made anew only when the request changes.
type generated struct {
	of generator.Request
	*generator.Result
	story *view.Story
	err   error
}

func (g *generated) follow(st *stage.Stage, request generator.Request) {
	if g.of == request {
		return
	}
	*g = generated{of: request}
	g.Result, g.err = st.Generator.Generate(request)
	if g.err == nil {
		g.story = games.Of(request.Game).Story(g.Mission)
	}
}

// orders are the mission's title, its task and complications, its briefing and its objectives.
func (g *generated) orders(f *ui.Frame) *ui.Node {
	l := f.Layout()
	if g.err != nil {
		return sheet.Nothing(f, "warning", f.Reason(g.err))
	}
	tags := []string{f.T("task." + string(g.Task) + ".name")}
	for _, c := range g.Complications {
		tags = append(tags, f.T("complication."+string(c)))
	}
	title, briefing := hud.MissionTitle(f, g.Mission), view.Localized(f, g.Mission.Briefing)
	return l.Column(
		labelled(f, "mission", title, ui.Heading(25, ui.Ink)),
		labelled(f, "tags", strings.Join(tags, " · "), ui.Bold(13, ui.Sepia)),
		labelled(f, "briefing", briefing, ui.Plain(15, ui.Ink)), objectives(f, g.story),
	).Gap(6)
}

// labelled is a text that a screen reader says, and that can be found by an id.
func labelled(f *ui.Frame, id, text string, style ui.Style) *ui.Node {
	l := f.Layout()
	mark := l.Paint(func(f *ui.Frame, r ui.Rect) {
		f.Landmark(id, text, r.Centre())
		ui.Say(f, text)
	})
	return l.Stack(mark, l.Text(text, style))
}

// taskSetup is the page on which a skirmish with a task is set up.
type taskSetup struct {
	*Scene
	request generator.Request
	seed    seedField
	made    generated
}

// NewTask opens the set-up of a task as it was left.
func NewTask(st *stage.Stage, route stage.Task) *Scene {
	s := New(st)
	s.openTasks(route.Request)
	return s
}

func (s *Scene) openTasks(request generator.Request) {
	p := &taskSetup{Scene: s, request: request}
	p.seed.set(request.Seed)
	s.page = &page{"setup/task", audio.Hangar, p.show}
}

// sortOfSkirmish switches a game's set-up between a free fight and a task.
func (s *Scene) sortOfSkirmish(f *ui.Frame, game mission.Game, tasked bool) *ui.Node {
	was := tasked
	name := func(tasked bool) string {
		if tasked {
			return f.T("setup.sort.task")
		}
		return f.T("setup.sort.free")
	}
	return ui.Segments(f, "sort", &tasked, []bool{false, true}, name).OnPress(func() {
		switch {
		case tasked == was:
		case tasked:
			s.openTasks(generator.Request{Game: game, Seed: s.stage.NewSeed(), Danger: dangers[0], Stock: true})
		default:
			s.openSetup(stage.Skirmish(game))
		}
	}).Width(420).AlignX(ui.Middle)
}

func (p *taskSetup) show(f *ui.Frame) (left bool) {
	p.request.Seed = p.seed.value()
	p.made.follow(p.stage, p.request)
	l, request, made := f.Layout(), p.request, p.made
	page := setupPage{
		title: f.T("game." + string(request.Game)), height: 760, sort: p.sortOfSkirmish(f, request.Game, true),
		rosters: l.Column(p.what(f), made.orders(f)).Gap(8), preview: l.Space().Grow(1), options: p.options(f),
		start: sheet.Start(f, f.T("road.begin"), func() {
			if made.err == nil {
				p.stage.Start(stage.Task{Request: request}, made.Mission, nil)
			}
		}),
	}
	if made.err == nil {
		page.preview = p.sketchOf(f, made.Mission)
	}
	return page.show(f)
}

// what stands above the briefing, whose length would move it from under the finger.
func (p *taskSetup) what(f *ui.Frame) *ui.Node {
	r, g := &p.request, p.stage.Generator
	tasks := append([]generator.Task{""}, g.Tasks(r.Game, r.Even)...)
	task := ui.Stepper(f, "task", &r.Task, tasks, func(t generator.Task) string {
		if t == "" {
			return f.T("setup.any")
		}
		return f.T("task." + string(t) + ".name")
	})
	danger := ui.Segments(f, "danger", &r.Danger, dangers, func(d generator.Danger) string {
		return f.T("danger." + ui.Number(int(d)))
	})
	return f.Layout().Row(option(f, "setup.task", 270, task), option(f, "setup.danger", 290, danger)).Gap(12).Wrap()
}

func (p *taskSetup) options(f *ui.Frame) []*ui.Node {
	r, g := &p.request, p.stage.Generator
	counts := make([]int, g.MostSeats(r.Game)+1)
	for i := range counts {
		counts[i] = i
	}
	seats := ui.Stepper(f, "seats", &r.Seats, counts, func(n int) string {
		if n == 0 {
			return f.T("setup.any")
		}
		return ui.Number(n)
	})
	against := ui.Segments(f, "against", &r.Even, []bool{false, true}, func(even bool) string {
		if even {
			return f.T("setup.against_friend")
		}
		return f.T("setup.against_computer")
	}).OnPress(func() { r.Task = "" })
	return []*ui.Node{
		option(f, "setup.against", 260, against), option(f, "setup.seats", 200, seats), p.seed.option(f, p.stage),
	}
}
