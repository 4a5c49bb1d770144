package quarters

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
	"sabreandbullet/sprites/lettering"
)

// mess is how far the player has got with a scene.
type mess struct {
	choice *campaign.MessChoice
	// answered is the scene once the choice has been made, while what came of it is being read.
	answered *campaign.Evening
}

// evening is a scene with its people, being worded.
type evening struct {
	*ui.Frame
	campaign.Evening
}

func (e evening) name(party campaign.Party) string {
	switch party {
	case campaign.ForWho:
		return view.Person{ID: e.Who}.Short(e.Frame)
	case campaign.ForOther:
		return view.Person{ID: e.Other}.Short(e.Frame)
	case "":
		return ""
	}
	return e.T("mess.party." + string(party))
}

func (e evening) words(key string) string {
	return e.T("mess."+e.Scene+"."+key,
		lang.With("who", e.name(campaign.ForWho)), lang.With("other", e.name(campaign.ForOther)))
}

// Prose is the style of what the story says in its own voice.
func Prose(f *ui.Frame, c ui.Colour) ui.Style {
	return ui.Style{Face: lettering.MapItalic, Size: sized(f, 21, 17), Colour: c}
}

func (q *Quarters) showMess(f *ui.Frame) {
	const width = 860
	l, scene := f.Layout(), q.mess.answered
	if scene == nil {
		scene = q.Career.Mess.Due
	}
	e, label, undecided := evening{f, *scene}, f.T("result.go_on"), ""
	body := l.Column(q.messRoom(f, e.Evening)).Gap(sized(f, 14, 8)).PadEach(0, 0, 0, 4)
	if q.mess.answered != nil {
		after := e.words(q.mess.choice.ID + ".after")
		ui.Say(f, after)
		body.Add(sheet.Marked(f, "mess.after", after, l.Text(after, Prose(f, ui.Ink))), e.effects(q.mess.choice))
	} else {
		body.Add(e.talk(q.Career.War().MessScene(e.Scene)), q.choices(e).AlignY(ui.End).Grow(1))
		label = f.T("mess.decide")
	}
	if q.mess.choice == nil {
		undecided = f.T("mess.choose")
	}
	stores := sheet.Marked(f, "supplies", ui.Number(q.Career.Supplies), cost(f, q.Career.Supplies, ui.Ink))
	foot := sheet.Foot(f, stores.AlignX(ui.Start), q.GoOn(f, label, undecided, q.answer))
	sheet.Dim(f)
	sheet.Paper{Title: e.words("title"), Width: width, Body: body, Foot: foot, NoWayBack: true}.Show(f)
}

// answer makes the choice that is picked or, once that is made, leaves the mess.
func (q *Quarters) answer() {
	if q.mess.answered != nil {
		q.mess = mess{}
		return
	}
	q.mess.answered = q.Career.Mess.Due
	q.Do(q.Career.Answer(*q.mess.choice))
}

func (e evening) talk(scene *campaign.MessScene) *ui.Node {
	f, l := e.Frame, e.Layout()
	talk, portrait := l.Column().Gap(sized(f, 12, 6)), sized(f, 62, 46)
	if sheet.Low(f) {
		// Three speakers leave the choices in sight.
		talk, portrait = talk.Gap(2), 36
	}
	for i, voice := range scene.Voices {
		line := e.words("line." + ui.Number(i+1))
		if voice == campaign.Narrator {
			ui.Say(f, line)
			talk.Add(l.Text(line, Prose(f, ui.Ink)))
		} else {
			talk.Add(Speech(f, voice, line, portrait))
		}
	}
	return sheet.Marked(f, "mess."+scene.ID, "", talk)
}

// Speech is what one of our people says, beside a portrait of some height.
func Speech(f *ui.Frame, person, words string, height float64) *ui.Node {
	l, name := f.Layout(), view.Person{ID: person}.Short(f)
	ui.Say(f, name, words)
	text := l.Column(l.Text(name, ui.Caption(ui.BlueDark)), l.Text(words, ui.Plain(sized(f, 16.5, 14), ui.Ink)))
	return l.Row(Face(f, person, sprites.Blue, height), text.AlignY(ui.Middle).Grow(1)).Gap(10)
}

func (q *Quarters) choices(e evening) *ui.Node {
	f, l := e.Frame, e.Layout()
	scene, row := q.Career.War().MessScene(e.Scene), l.Row().Gap(sized(f, 12, 6)).Wrap()
	for i := range scene.Choices {
		choice := &scene.Choices[i]
		control := ui.Control{
			ID: "choice." + ui.Number(i), Label: e.words(choice.ID + ".choice"), Why: why(f, q.Career.WhyNotAnswer(*choice)),
		}
		card := l.Column(l.Text(control.Label, ui.Heading(sized(f, 21, 17), ui.Ink)), e.effects(choice)).Gap(3)
		card.Pad(sized(f, 14, 8), sized(f, 10, 6))
		pick := func() { q.mess.choice = choice }
		row.Add(sheet.Card(f, control, q.mess.choice == choice, card, pick).AtLeast(240, ui.Finger).Grow(1))
	}
	return row
}

// effects lists what a choice costs and brings.
func (e evening) effects(choice *campaign.MessChoice) *ui.Node {
	list := e.Layout().Column().Gap(1)
	for _, effect := range choice.Effects {
		text := e.T("mess.effect."+string(effect.What),
			lang.With("n", ui.Signed(effect.N)), lang.With("name", e.name(effect.For)))
		icon, colour := "plus", ui.BlueDark
		if effect.Costs() {
			icon, colour = "minus", ui.RedDark
		}
		ui.Say(e.Frame, text)
		list.Add(sheet.Iconed(e.Frame, icon, text, ui.Bold(13.5, colour)))
	}
	return list
}

// messRoom is the mess's wall, with the photograph of whom the evening is about. A small window does without.
func (q *Quarters) messRoom(f *ui.Frame, e campaign.Evening) *ui.Node {
	if f.Bounds.H < 600 && q.mess.answered == nil || f.Bounds.H < 320 {
		return nil
	}
	l, height := f.Layout(), sized(f, 150, min(max(f.Bounds.H/8, f.Bounds.H-680), 150))
	if q.mess.answered != nil {
		height = max(height, min(f.Bounds.H-260, 100))
	}
	photograph := Portrait(f, e.Who, q.Career.Member(e.Who).Status, height*0.62)
	return l.Stack(l.Paint(drawMessRoom).Height(height), photograph.AlignX(ui.Middle).AlignY(0.35))
}

func drawMessRoom(f *ui.Frame, r ui.Rect) {
	wood, unit := ui.Mix(ui.AmberDark, ui.Ink, 0.62), r.H/150
	at := func(x, y float64) ui.Point { return r.At(r.W/2+x*unit, y*unit) }
	box := func(x, y, w, h float64) ui.Rect { return ui.R(at(x, y).X, at(x, y).Y, w*unit, h*unit) }
	f.Clip(r, func() {
		f.Fill(r.Corners(), wood)
		for x := 0.0; x < r.W; x += 34 * unit {
			f.Line(r.At(x, 0), r.At(x, r.H), 1, ui.Fade(ui.Ink, 0.4))
		}
		for _, x := range []float64{-330, 250} {
			pane := box(x, 24, 80, 74)
			f.Fill(pane.Corners(), ui.BlueDark)
			f.Line(pane.At(pane.W/2, 0), pane.At(pane.W/2, pane.H), 3*unit, ui.Sepia)
			f.Line(pane.At(0, pane.H/2), pane.At(pane.W, pane.H/2), 3*unit, ui.Sepia)
			f.Outline(pane.Corners(), 4*unit, ui.Sepia)
		}
		f.Disc(at(310, 42), 8*unit, ui.AmberLight)
		for _, x := range []float64{-140, 140} {
			f.Fill([]ui.Point{at(x-16, 40), at(x+16, 40), at(x+92, 130), at(x-92, 130)}, ui.Fade(ui.AmberLight, 0.16))
			f.Line(at(x, 0), at(x, 26), 1.5*unit, ui.Ink)
			f.Disc(at(x, 41), 7*unit, ui.AmberLight)
			f.Fill([]ui.Point{at(x-7, 24), at(x+7, 24), at(x+24, 41), at(x-24, 41)}, ui.WoodInk)
			f.Box(box(x-34, 96, 15, 34), 3*unit, ui.WaterInk)
			f.Box(box(x-29.5, 82, 6, 18), unit, ui.WaterInk)
			for _, mug := range []float64{2, 34} {
				f.Ring(at(x+mug+15, 121), 5*unit, 2.2*unit, ui.Paper)
				f.Box(box(x+mug, 112, 15, 18), 2*unit, ui.Paper)
			}
		}
		f.Fill(ui.R(r.X, at(0, 130).Y, r.W, 20*unit).Corners(), ui.PaperShade)
		f.Dashed([]ui.Point{r.At(0, 141*unit), r.At(r.W, 141*unit)}, 9*unit, 9*unit, 4*unit, ui.Fade(ui.Red, 0.7))
	})
	f.Outline(r.Corners(), 1.4, ui.Ink)
}
