package menu

import (
	"cmp"

	"sabreandbullet/audio"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/attempt"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/games"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

var challengeFiles = wanted{"saves.import", "challenge.no_files", "crosshair", store.IsChallenge}

// openChallenges is the page on which a challenge is taken in, or a battle is picked to send.
func (s *Scene) openChallenges() {
	s.stage.Store.Refresh()
	s.page = &page{"challenges", audio.Title, func(f *ui.Frame) bool {
		l := f.Layout()
		paste := ui.Button{Control: ui.Control{ID: "paste", Label: f.T("attempt.paste"), Default: true}, Primary: true}
		paste.Icon, paste.Size = "download", 14
		body := l.Column(
			labelled(f, "about", f.T("challenge.about"), ui.Plain(15, ui.Ink)),
			l.Row(
				l.Button(paste).Height(ui.Finger).Grow(1).OnPress(s.stage.PasteChallenge),
				action(f, "file", "folder", func() { s.browse(challengeFiles) }),
			).Gap(6).Wrap(),
			l.Line(f.T("challenge.send"), ui.Caption(ui.Sepia)).PadEach(0, 8, 0, 0), s.sendable(f),
		).Gap(8).Pad(0, 4)
		return sheet.Paper{Title: f.T("title.challenge"), Width: 680, Body: body}.Show(f)
	}}
}

// sendable are the last few battles that the player has finished.
func (s *Scene) sendable(f *ui.Frame) *ui.Node {
	const most = 4
	l, count := f.Layout(), 0
	list := l.Column().Gap(6)
	for _, e := range s.stage.Store.Battles.Entries() {
		if count == most || e.Refusal != nil || e.Summary.Outcome == nil || !attempt.HasPlayer(outline(e.Summary)) {
			continue
		}
		control := ui.Control{ID: "send." + ui.Number(count), Label: battleTitle(f, e.Summary)}
		b := ui.Button{Control: control, Icon: games.Of(e.Summary.Game).Icon, Note: progress(f, e.Summary), Size: 15}
		list.Add(l.Button(b).OnPress(func() { s.stage.SendSaved(e.ID) }))
		count++
	}
	if count == 0 {
		return l.Text(f.T("challenge.none"), ui.Plain(14, ui.Sepia))
	}
	return list
}

// challengePage is a challenge that has been taken in.
type challengePage struct {
	*Scene
	*attempt.Challenge
	route stage.Challenge
	own   attempt.Standing
	story *view.Story
}

// NewChallenge opens the page of a challenge.
func NewChallenge(st *stage.Stage, route stage.Challenge) (*Scene, error) {
	a, err := st.Store.Attempts.Load(route.ID)
	if err != nil {
		return nil, err
	}
	c, err := attempt.ReadChallenge(a.Code, st.Catalogue)
	if err != nil {
		return nil, err
	}
	p := &challengePage{New(st), c, route, a.Standing, games.Of(c.Mission.Game).Story(c.Mission)}
	p.page = &page{"challenge", audio.Hangar, p.show}
	return p.Scene, nil
}

func (p *challengePage) show(f *ui.Frame) (left bool) {
	l, m := f.Layout(), p.Mission
	commanders := [2]mission.Commander{m.Blue, m.Red}
	orders := l.Column(
		l.Line(f.T(sorts.Of(m.Game)(m)), ui.Heading(25, ui.Ink)),
		l.Text(sides(f, commanders, m.Seed), ui.Bold(13, ui.Sepia)), objectives(f, p.story),
	).Gap(6)
	return p.showAttempt(f, attemptPage{
		title: f.T("title.challenge"), mission: m, orders: orders, standing: p.standing(f),
		attempt: p.own, fly: func() { p.stage.FlyChallenge(p.route.ID, m) }, back: p.route,
	})
}

// standing keeps the sender's result back until the player has one too.
func (p *challengePage) standing(f *ui.Frame) *ui.Node {
	l := f.Layout()
	var unchecked, watch *ui.Node
	if p.Record == nil {
		unchecked = labelled(f, "unchecked", f.T("challenge.unchecked"), ui.Bold(13, ui.RedDark))
	} else {
		watch = action(f, "watch_theirs", "film", func() { p.stage.Go(stage.Replay{Record: p.Record, Back: p.route}) })
	}
	if p.own.Score == nil {
		return l.Column(labelled(f, "terms", f.T("challenge.terms"), ui.Plain(15, ui.Ink)), unchecked).Gap(10)
	}
	verdict := [...]string{"behind", "level", "ahead"}[1+cmp.Compare(p.own.Score.Compare(p.Score), 0)]
	return l.Column(
		labelled(f, "verdict", f.T("challenge."+verdict), ui.Heading(21, ui.Ink)),
		scoreCard(f, "yours", p.Mission, *p.own.Score, p.replayActions(f, p.own, p.route)...),
		scoreCard(f, "theirs", p.Mission, p.Score, watch), unchecked,
	).Gap(8)
}
