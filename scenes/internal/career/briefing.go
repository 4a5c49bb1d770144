package career

import (
	"slices"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/hud/skyhud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

// briefing is an operation's map, and the crew that is being chosen for it.
type briefing struct {
	operation *campaign.Operation
	posts     []campaign.Post
	crew      []campaign.Seat
	preview   *mission.Mission
}

func (s *Scene) newBriefing(o *campaign.Operation) *briefing {
	return s.briefingWith(o, s.career.SuggestCrew(o.ID))
}

func (s *Scene) briefingWith(o *campaign.Operation, crew []campaign.Seat) *briefing {
	b := &briefing{operation: o, posts: s.stage.War.Posts(o.ID), crew: crew}
	b.refresh(s.career)
	return b
}

func (b *briefing) refresh(career *campaign.Career) {
	b.preview = career.Preview(b.operation.ID, b.crew)
}

// storyHeight is room for the longest story, with its notes.
const storyHeight = 200

func (s *Scene) showBriefing(f *ui.Frame) {
	b := s.briefing
	sheet.Dim(f)
	r, left := sheet.Page(f, hud.MissionTitle(f, b.preview), 1380, 780)
	side := r.CutRight(540)
	r.CutRight(26)
	tasks := r.CutBottom(132)
	s.sketch.Draw(f, r.Inset(0, 4), b.preview, s.stage.Settings.Units)
	showObjectives(f, &tasks, b.preview)
	foot := side.CutBottom(76)
	label := f.T("sky.fly")
	if kind, _ := kindOf(b.preview); kind == "road" || kind == "water" {
		label = f.T("road.begin")
	}
	start := f.Poster(ui.Button{Control: ui.Control{ID: "start", Rect: foot.CutRight(190).Inset(0, 2).Move(0, -4), Label: label, Key: input.Commit, Default: true}}, ui.LiveryOf(sprites.Blue))
	f.Label(f.T("career.opponent", lang.With("level", f.T("commander."+string(b.preview.Red)))), foot, ui.Plain(14, ui.Sepia))
	f.Fit(f.T("career.crew"), side.CutTop(24), ui.Caption(ui.Sepia))
	for i := range b.crew {
		s.showSeat(f, side.CutTop(80).Inset(0, 3), i)
	}
	side.CutTop(8)
	units := b.preview.Units()
	aces := slices.DeleteFunc(slices.Clone(s.stage.War.Aces), func(ace campaign.Ace) bool {
		comes := func(u mission.Unit) bool { return u.Person == ace.ID && !b.preview.HeldBack(u.ID) }
		return !slices.ContainsFunc(units, comes)
	})
	// Under a large crew the story, which the orders have told already, gives way to the aces.
	if len(b.crew) < 3 || side.H-aceRowHeight*float64(len(aces)) >= storyHeight {
		s.showSituation(f, &side, b.operation, view.Localized(f, b.preview.Briefing))
	}
	for _, ace := range aces {
		if side.H >= aceRowHeight {
			s.showAce(f, side.CutTop(aceRowHeight), ace)
		}
	}
	s.showEnemies(f, side, b.preview)
	if start {
		s.launch(b)
	} else if left {
		s.briefing = nil
	}
}

// launch sends a briefing's crew out. Over a debriefing that is a retry.
func (s *Scene) launch(b *briefing) {
	if s.debrief != nil {
		s.do(s.career.RetryWith(b.crew))
	} else {
		s.do(s.career.Launch(b.operation.ID, b.crew))
	}
	s.setOut()
}

// showEnemies pictures, if there is room, the machines that the enemy is known to have.
func (s *Scene) showEnemies(f *ui.Frame, r ui.Rect, m *mission.Mission) {
	const height, mostShown = 116, 6
	var types []string
	count := map[string]int{}
	for _, u := range m.Units() {
		if u.Side == mission.Red && !m.HeldBack(u.ID) {
			if count[u.Type]++; count[u.Type] == 1 {
				types = append(types, u.Type)
			}
		}
	}
	if r.H < height+10 || len(types) == 0 {
		return
	}
	r.CutBottom(10)
	r = r.CutBottom(height)
	f.Fit(f.T("career.against"), r.CutTop(24), ui.Caption(ui.Sepia))
	for i, machine := range types[:min(len(types), mostShown)] {
		box, name := r.Inset(0, 3).Column(i, max(min(len(types), mostShown), 4), 6), s.machineName(f, machine)
		if f.Box(box, 6, ui.PaperShade); count[machine] > 1 {
			f.Text("×"+ui.Number(count[machine]), box.At(box.W-6, 13), ui.Bold(14, ui.RedDark).Ended())
		}
		f.Fit(name, box.CutBottom(24).Inset(3, 0), ui.Bold(12, ui.Ink).Centred())
		s.drawMachine(f, machine, sprites.Red, ui.Pose{At: box.Centre().Add(ui.Pt(0, 3)), Size: box.H})
	}
}

func (s *Scene) showSeat(f *ui.Frame, r ui.Rect, i int) {
	b, id := s.briefing, "seat."+ui.Number(i)
	post, seat, others := b.posts[i], &b.crew[i], slices.Delete(slices.Clone(b.crew), i, i+1)
	f.Box(r, 6, ui.PaperShade)
	choose := func(id string, box ui.Rect) (step int, between ui.Rect) {
		step, between = f.Arrows(id, box.Inset(0, (box.H-34)/2))
		return step, ui.R(between.X, box.Y, between.W, box.H)
	}
	step, box := choose(id+".person", r.CutLeft(r.W/2).Inset(4, 4))
	if step != 0 {
		seat.Person = ui.Cycle(s.career.PeopleFor(post, others), seat.Person, step)
		b.refresh(s.career)
	}
	f.Portrait(seat.Person, sprites.Blue, box.CutLeft(box.H*ui.PortraitAspect))
	name, detail := f.T("career.from_depot"), f.T("career.ordinary")
	if m := s.career.Member(seat.Person); m != nil {
		name, detail = view.Person{ID: m.ID}.Short(f), condition(f, m)
		tip := ui.Tip{Title: view.Person{ID: m.ID}.Name(f), Body: crashWarning(f, m), Rows: skyhud.TraitRows(f, m.Traits)}
		f.Use(ui.Control{ID: id + ".person", Rect: box, Label: name, Passive: true, Tip: tip})
	}
	twoLines(f, box.Inset(6, 0), name, detail)
	machine, detail := campaign.Machine{Type: post.Type}, f.T("career.issued")
	if box = r.Inset(4, 4); !post.Issued {
		if step, box = choose(id+".machine", box); step != 0 {
			seat.Machine = ui.Cycle(s.career.MachinesFor(post, others), seat.Machine, step)
			b.refresh(s.career)
		}
		if detail = f.T("career.borrowed"); seat.Machine != campaign.Borrowed {
			machine = s.career.Machines[seat.Machine]
			detail = repairState(f, &machine)
		}
	}
	f.Use(ui.Control{ID: id + ".machine", Rect: box, Label: machine.Type, Passive: true, Tip: s.machineTip(f, &machine)})
	s.drawMachine(f, machine.Type, sprites.Blue, ui.Pose{At: box.CutLeft(58).Centre(), Size: 58})
	twoLines(f, box.Inset(4, 0), s.machineName(f, machine.Type), detail)
}

func twoLines(f *ui.Frame, r ui.Rect, title, detail string) {
	const head = 22
	style := ui.Plain(12, ui.Slate)
	r = r.Inset(0, max(r.H-head-f.Height(detail, r.W, style), 0)/2)
	f.Fit(title, r.CutTop(head), ui.Bold(15, ui.Ink))
	f.Paragraph(detail, r, style)
}

// condition is a member's state, or else the two dice that matter most.
func condition(f *ui.Frame, m *campaign.Member) string {
	switch {
	case m.Status != campaign.Serving:
		return f.T("career.status." + string(m.Status))
	case !m.Fit():
		return f.T("career.in_hospital", lang.Int("n", m.Wounds))
	case m.Wounds > 0:
		return f.N("common.wounds", m.Wounds)
	}
	return f.T("career.dice", lang.With("piloting", skyhud.DieName(f, m.Traits.Piloting)),
		lang.With("shooting", skyhud.DieName(f, m.Traits.Shooting)))
}
