package rivals

import (
	"slices"
	"strings"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/rivalry"
	"sabreandbullet/scenes/internal/games"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

func (s *Scene) taskName(f *ui.Frame, offer int) string {
	return f.T("task." + string(s.duel.Board[offer].Task) + ".name")
}

func (s *Scene) complications(f *ui.Frame, offer int, between string) string {
	var names []string
	for _, c := range s.board[offer].Complications {
		names = append(names, f.T("complication."+string(c)))
	}
	return strings.Join(names, between)
}

func (s *Scene) boardPage(f *ui.Frame) sheet.Paper {
	l, side, hint := f.Layout(), s.duel.Chooser(), "rivalry.board.later"
	if n := len(s.duel.Bouts); n < 2 {
		hint = [...]string{"rivalry.board.first", "rivalry.board.second"}[n]
	}
	var cards []*ui.Node
	for _, offer := range s.duel.Open() {
		cards = append(cards, s.offerCard(f, offer))
	}
	// The cards share the width, however few are left.
	least := max(sized(f, 300, 270), bodyWidth(f)/float64(len(cards)+1))
	hands, choose := s.handsAndFoot(f, s.confirm(f, side, f.T("rivalry.choose"), s.choose))
	body := l.Column(
		hands, s.bouts(f), l.Text(f.T(hint), ui.Plain(sized(f, 15, 13), ui.Sepia)),
		sheet.Tiles(f, bodyWidth(f), least, sized(f, 10, 6), cards...),
	).Gap(sized(f, 12, 8)).Pad(0, 4)
	return sheet.Paper{Title: f.T("rivalry.chooses", sideName(f, side)), Width: pageWidth, Body: body, Foot: choose}
}

// offerCard has the machines that would meet in the mission.
func (s *Scene) offerCard(f *ui.Frame, offer int) *ui.Node {
	l, o, name := f.Layout(), s.duel.Board[offer], s.taskName(f, offer)
	leaders, lot := l.Column(), rivalry.LotFor(o.Game)
	for _, side := range sides {
		leaders.Add(s.picture(f, side, lot, s.duel.Hand(side, lot)[0], sized(f, 68, 42)))
	}
	words := l.Column(
		l.Line(name, ui.Heading(sized(f, 24, 19), ui.Ink)),
		l.Text(f.T("task."+string(o.Task)+".about"), ui.Plain(sized(f, 15, 13), ui.Ink)),
	).Gap(2).AlignY(ui.Middle)
	if text := s.complications(f, offer, " · "); text != "" {
		words.Add(sheet.Iconed(f, "warning", text, ui.Bold(13, ui.Sepia)))
	}
	return s.card(f, offer, name, "", l.Row(leaders, words.Width(1).Grow(1)).Gap(12))
}

// choose seats both sides for the marked mission.
func (s *Scene) choose() {
	var err error
	if s.next, err = s.rules.Mission(s.duel, s.marked); err != nil {
		s.stage.Refuse(err)
	}
}

// bouts say how each mission has ended. It is nil before the first.
func (s *Scene) bouts(f *ui.Frame) *ui.Node {
	if len(s.duel.Bouts) == 0 {
		return nil
	}
	list := f.Layout().Column().Gap(3)
	_, over := s.duel.Outcome()
	for i, bout := range s.duel.Bouts {
		result, colour := verdict(f, bout.Outcome)
		text := s.taskName(f, bout.Offer) + " · " + result
		mended := map[[2]bool]string{{true, false}: "blue", {false, true}: "red", {true, true}: "both"}[bout.Mended]
		if mended != "" && !over {
			text += " · " + f.T("rivalry.mended."+mended)
		}
		line := sheet.Iconed(f, games.Of(s.duel.Board[bout.Offer].Game).Icon, text, ui.Bold(sized(f, 16, 13.5), colour))
		list.Add(sheet.Marked(f, "bout."+ui.Number(i), text, line))
	}
	return list
}

func verdict(f *ui.Frame, outcome battle.Outcome) (string, ui.Colour) {
	if outcome.Draw {
		return f.T("result.draw"), ui.Slate
	}
	return f.T("result." + outcome.Winner.String() + "_wins"), inkOf(outcome.Winner)
}

// consult shows the score over a battle, and reports whether the players have put it away.
func (s *Scene) consult(f *ui.Frame) bool {
	l := f.Layout()
	control := ui.Control{ID: "back", Label: f.T("common.back"), Key: input.Back, Default: true}
	back := l.Button(ui.Button{Control: control, Primary: true})
	sheet.Dim(f)
	page := l.Column(s.score(f), s.bouts(f), back).Gap(12).PadEach(0, 0, 0, 6)
	sheet.Titled(f, f.T("rally.standings"), page).Width(620).Show(sheet.Room(f))
	return back.Pressed()
}

// score is each side's banner.
func (s *Scene) score(f *ui.Frame) *ui.Node {
	return abreast(f, 140, func(side mission.Side) *ui.Node {
		return tinted(f, side, false, f.Layout().Stack(s.banner(f, side).AlignX(ui.Middle)))
	})
}

func (s *Scene) lineUpPage(f *ui.Frame) sheet.Paper {
	l, m, lot := f.Layout(), s.next, rivalry.LotFor(s.next.Game)
	story := l.Column(l.Text(view.Localized(f, m.Briefing), ui.Plain(sized(f, 15.5, 14), ui.Ink))).Gap(6)
	if i := slices.IndexFunc(m.Objectives, func(o mission.Objective) bool { return o.Optional }); i >= 0 {
		text := f.T("rivalry.on_the_side", lang.With("what", view.Localized(f, m.Objectives[i].Text)))
		story.Add(sheet.Iconed(f, "gear", text, ui.Bold(13.5, ui.Sepia)))
	}
	ground := l.Paint(func(f *ui.Frame, r ui.Rect) { s.sketch.Draw(f, r, m, s.stage.Settings.Units) })
	ground.AtLeast(0, 180).Pad(1, 1).Grow(1)
	team := func(side mission.Side) *ui.Node { return s.team(f, side, lot) }
	start := sheet.Start(f, f.T("rivalry.begin"), func() { s.stage.Enter(m, s.series(s.marked)) })
	page := sheet.Paper{Title: hud.MissionTitle(f, m), Width: pageWidth, Height: 800}
	leaders := l.Text(f.T("rivalry.leaders"), ui.Plain(13, ui.Sepia))
	switch {
	case sheet.Low(f):
		teams := l.Scroll("teams", "", l.Column(team(mission.Blue), team(mission.Red), leaders).Gap(6))
		page.Body = l.Row(
			l.Scroll("ground", "", l.Column(story, ground.AtLeast(0, 120)).Gap(6)).Width(1).Grow(1),
			l.Column(teams.Grow(1), start).Gap(4).Width(1).AtLeast(306, 0).Grow(1.2),
		).Gap(10)
	case bodyWidth(f) > 1000:
		teams := l.Column(team(mission.Blue), team(mission.Red), leaders).Gap(8)
		page.Body = l.Row(ground.Width(1).Grow(3), l.Scroll("teams", "", teams).Width(1).Grow(2)).Gap(20)
		page.Foot = sheet.Foot(f, story, start)
	default:
		page.Body = l.Column(story, abreast(f, 292, team), leaders, ground).Gap(8).Pad(0, 4)
		page.Foot = sheet.Foot(f, nil, start)
	}
	return page
}

// victors are a side's pilots, each beside a car and an aircraft.
func (s *Scene) victors(f *ui.Frame, side mission.Side) *ui.Node {
	l, height := f.Layout(), min(bodyWidth(f)/3, f.Bounds.H/3, 240)
	if sheet.Low(f) {
		height = f.Bounds.H / 4.5
	}
	at := func(lot rivalry.Lot, seat int, height float64) *ui.Node {
		return s.picture(f, side, lot, s.duel.Hand(side, lot)[seat], height)
	}
	machines := func(seat int) *ui.Node {
		return l.Column(at(rivalry.Aircraft, seat, height*0.6), at(rivalry.Cars, seat, height*0.6))
	}
	row := l.Row(machines(0), at(rivalry.Pilots, 0, height), at(rivalry.Pilots, 1, height), machines(1))
	return tinted(f, side, true, l.Stack(row.Gap(height/20).AlignX(ui.Middle).Pad(0, height/12)))
}

// endPage offers another duel, and one in which the loser has a step more of handicap.
func (s *Scene) endPage(f *ui.Frame) sheet.Paper {
	l, handicap := f.Layout(), s.duel.Setup.Handicap
	outcome, _ := s.duel.Outcome()
	title, _ := verdict(f, outcome)
	again := func(b ui.Button, h rivalry.Handicap) *ui.Node {
		b.Size = sized(f, 16, 14)
		begin := func() { s.stage.BeginRivalry(rivalry.Setup{Seed: s.stage.NewSeed(), Handicap: h}) }
		return l.Button(b).AtLeast(250, 0).Height(sized(f, 54, 46)).Grow(1).OnPress(begin)
	}
	same := ui.Control{ID: "again", Label: f.T("rivalry.again"), Default: true}
	buttons := l.Row(again(ui.Button{Control: same, Primary: true}, handicap)).Gap(6).Wrap()
	if loser := outcome.Winner.Other(); !outcome.Draw && handicap.Towards(loser) != handicap {
		evened := ui.Control{ID: "even_up", Label: f.T("rivalry.even_up." + loser.String())}
		buttons.Add(again(ui.Button{Control: evened}, handicap.Towards(loser)))
	}
	body := l.Column().Gap(14).Pad(0, 4)
	if !outcome.Draw {
		title = f.T("rivalry.won", sideName(f, outcome.Winner))
		body.Add(s.victors(f, outcome.Winner))
	}
	body.Add(s.score(f), s.bouts(f))
	return sheet.Paper{Title: title, Width: 860, Body: body, Foot: buttons.PadEach(0, 0, 0, 4)}
}
