package menu

import (
	"strings"

	"sabreandbullet/audio"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/attempt"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

// dailyPage is one day's sortie.
type dailyPage struct {
	*Scene
	day  attempt.Day
	made generated
}

// NewDaily opens the page of a day's sortie.
func NewDaily(st *stage.Stage, route stage.Daily) *Scene {
	s := New(st)
	s.openDaily(route.Day)
	return s
}

func (s *Scene) openDaily(day attempt.Day) {
	s.stage.Store.Refresh()
	s.page = &page{"daily", audio.Hangar, (&dailyPage{Scene: s, day: day}).show}
}

// dailyEntry is the title's. It shows the streak, and whether today's sortie has been flown.
func (s *Scene) dailyEntry(f *ui.Frame) entry {
	today := s.stage.Today()
	diary, _ := s.stage.Diary()
	e := entry{id: "daily", icon: "sun", open: func() { s.openDaily(today) }}
	if diary[today].Score != nil {
		e.icon = "check"
	}
	if streak := diary.Streak(today); streak > 0 {
		e.label = f.T("title.daily") + " · " + ui.Number(streak)
	}
	return e
}

func dateOf(f *ui.Frame, day attempt.Day) string { return day.Time().Format(f.T("saves.date")) }

func (p *dailyPage) show(f *ui.Frame) (left bool) {
	st := p.stage
	diary, _ := st.Diary()
	if _, begun := diary[p.day]; !begun {
		p.day = st.Today()
	}
	p.made.follow(st, p.day.Request())
	if p.made.err != nil {
		return sheet.Paper{Title: f.T("title.daily"), Width: 600, Body: p.made.orders(f)}.Show(f)
	}
	day, m := p.day, p.made.Mission
	return p.showAttempt(f, attemptPage{
		title: f.T("title.daily"), mission: m, orders: p.made.orders(f), standing: p.standing(f, diary),
		attempt: diary[day].Standing, fly: func() { st.FlyDaily(day, m) }, back: stage.Daily{Day: day},
	})
}

func (p *dailyPage) standing(f *ui.Frame, diary attempt.Diary) *ui.Node {
	l, today, own := f.Layout(), p.stage.Today(), diary[p.day].Standing
	date := dateOf(f, p.day) + " · " + f.T("danger."+ui.Number(int(p.made.of.Danger)))
	column := l.Column(labelled(f, "date", date, ui.Heading(21, ui.Ink))).Gap(10)
	note := f.T("daily.terms")
	if own.Score != nil {
		line := p.line(f, *own.Score, diary.Streak(p.day))
		share := action(f, "share", "log", func() {
			p.stage.Copy(line, "daily-"+string(p.day)+".txt", stage.Notice{Key: "notice.line_copied", Detail: line})
		})
		actions := append([]*ui.Node{share}, p.replayActions(f, own, stage.Daily{Day: p.day})...)
		column.Add(scoreCard(f, "yours", p.made.Mission, *own.Score, actions...))
		note = f.T("daily.practice")
	}
	streak := f.N("daily.streak", diary.Streak(today)) + " " + f.T("daily.longest", lang.Int("n", diary.LongestStreak()))
	column.Add(week(f, diary, today), labelled(f, "streak", streak, ui.Bold(14, ui.Ink)))
	column.Add(labelled(f, "terms", note, ui.Plain(14, ui.Sepia)))
	if p.day != today {
		column.Add(l.Row(action(f, "today", "sun", func() { p.day = today })))
	}
	return column
}

// line is what the player shares. It gives away nothing of how to win.
func (p *dailyPage) line(f *ui.Frame, score attempt.Score, streak int) string {
	return strings.TrimSpace(f.T("daily.line",
		lang.With("game", f.T("title.name")), lang.With("day", string(p.day)), lang.With("result", scoreWords(f, score)),
		lang.Int("stars", score.Stars), lang.Int("streak", streak), lang.With("address", p.stage.Device.Address())))
}

// week shows how the last seven days went.
func week(f *ui.Frame, diary attempt.Diary, today attempt.Day) *ui.Node {
	const days = 7
	l := f.Layout()
	row := l.Row().Gap(3)
	for back := range days {
		day := today.Plus(back + 1 - days)
		row.Add(l.Paint(func(f *ui.Frame, r ui.Rect) {
			f.Box(r, 4, ui.PaperShade)
			if day == today {
				f.Edge(r, 4, 1.5, ui.Sepia)
			}
			f.Text(ui.Number(day.Time().Day()), r.At(r.W/2, 11), ui.Plain(12, ui.Sepia).Centred())
			switch score, at := diary[day].Score, r.At(r.W/2, 32); {
			case score == nil:
			case score.Verdict == attempt.Won:
				f.Icon("star", at, 20, ui.AmberDark)
			default:
				f.Icon("parachute", at, 18, ui.Sepia)
			}
		}).AtLeast(18, 46).Grow(1))
	}
	return row
}
