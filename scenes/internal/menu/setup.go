package menu

import (
	"fmt"
	"strconv"

	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

const (
	longestName = 24
	seedDigits  = 9
)

// setupPage is the parts of a page on which a battle is set up.
type setupPage struct {
	title string
	// height is zero for a page without a preview.
	height  float64
	rosters *ui.Node
	// sort, preview and note may be nil.
	sort, preview, note *ui.Node
	// options are each made by [option], and flow in rows.
	options []*ui.Node
	start   *ui.Node
}

// show keeps the options in view where there is room. Elsewhere they scroll with the rosters, and only start stays.
func (p setupPage) show(f *ui.Frame) (left bool) {
	l, page := f.Layout(), sheet.Paper{Title: p.title, Width: 1240, Height: p.height}
	options := l.Row(p.options...).Gap(sheet.Margin(f) * 0.7).Wrap()
	if p.preview != nil && f.Compact {
		p.preview.AtLeast(0, 130)
	} else if f.Compact {
		page.Width = 800
	}
	switch {
	case !f.Compact:
		page.Body = l.Column(p.sort, l.Scroll("rosters", "", p.rosters), p.preview, p.note).Gap(8)
		page.Foot = sheet.Foot(f, options, p.start)
	case sheet.Low(f) && p.preview != nil:
		form := l.Scroll("rosters", "", l.Column(p.sort, p.rosters, options, p.note).Gap(10))
		page.Body = l.Row(form.Grow(1), l.Column(p.preview, p.start).Gap(8).Width(170).PadEach(0, 4, 0, 0)).Gap(8)
	default:
		page.Body = l.Column(p.sort, p.preview, p.note, p.rosters, options).Gap(10).Pad(0, 4)
		page.Foot = sheet.Foot(f, nil, p.start)
	}
	return page.Show(f)
}

// preview is the skirmish that a set-up would start, made anew only when the set-up changes.
type preview struct {
	of      string
	mission *mission.Mission
}

func previewOf[Setup any](f *ui.Frame, s *Scene, setup Setup, skirmish func(Setup) (*mission.Mission, error)) *ui.Node {
	p := &s.preview
	if of := fmt.Sprint(setup); of != p.of {
		// A set-up that is refused says why when it is started.
		p.mission, _ = skirmish(setup)
		p.of = of
	}
	if p.mission == nil {
		return f.Layout().Space().Grow(1)
	}
	return s.sketchOf(f, p.mission)
}

// sketchOf takes the room that is left, and stays blank if that is too little for a map.
func (s *Scene) sketchOf(f *ui.Frame, m *mission.Mission) *ui.Node {
	const least = 100
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		if r.H >= least {
			s.sketch.Draw(f, r, m, s.stage.Settings.Units)
		}
	}).Pad(1, 1).Grow(1)
}

// seedField is a seed as it is being typed.
type seedField struct{ text string }

func (s *seedField) roll(st *stage.Stage) { s.set(st.NewSeed()) }

func (s *seedField) set(seed int64) { s.text = strconv.FormatInt(seed, 10) }

// value is 0 while the field is empty; it holds only digits, and few enough to fit.
func (s *seedField) value() int64 {
	seed, _ := strconv.ParseInt(s.text, 10, 64)
	return seed
}

func (s *seedField) option(f *ui.Frame, st *stage.Stage) *ui.Node {
	l := f.Layout()
	field := ui.Field{
		Control: ui.Control{ID: "seed", Label: "0", Tip: ui.Tip{Title: f.T("setup.seed")}},
		Text:    &s.text, Limit: seedDigits, Digits: true, Style: ui.Bold(16, ui.Ink).Centred(),
	}
	dice := ui.Button{Control: ui.Control{ID: "reseed", Label: f.T("setup.new_seed")}, Icon: "dice", IconOnly: true}
	roll := l.Button(dice).Width(ui.Finger).Height(ui.ChoiceHeight(f)).OnPress(func() { s.roll(st) })
	return option(f, "setup.seed", 150, l.Row(fieldBox(f, field).Grow(1), roll).Gap(4))
}
