package plate

import (
	"sabreandbullet/game/store"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/region"
	"sabreandbullet/scenes/internal/view/roadmap"
	"sabreandbullet/scenes/internal/view/skymap"
	"sabreandbullet/sprites"
)

// fleet is one machine of each class that the theatres add.
type fleet struct{ *mission.Catalogue }

func (fleet) Close() {}

func (p fleet) picture(f *ui.Frame, _ store.Units) *ui.Node {
	elements := []struct {
		class  pursuit.Class
		ground ui.Colour
	}{
		{pursuit.Propeller, ui.PaperShade}, {pursuit.Jet, ui.BlueLight}, {pursuit.Boat, ui.Mix(ui.WaterInk, ui.White, 0.5)},
		{pursuit.Ship, ui.Mix(ui.WaterInk, ui.White, 0.25)}, {pursuit.Spacecraft, ui.Ink},
	}
	row := f.Layout().Row().Wrap()
	for i, element := range elements {
		for _, vehicle := range p.Craft {
			if m := vehicle.Machine(); m.Class == element.class {
				row.Add(ground(f, element.ground, specimen(f, &m, sprites.Side(i%2))).AtLeast(96, 0).Grow(1))
				break
			}
		}
	}
	return row
}

// specimen is a machine over its name.
func specimen(f *ui.Frame, m *pursuit.Machine, side sprites.Side) *ui.Node {
	l := f.Layout()
	drawing := l.Paint(func(f *ui.Frame, r ui.Rect) {
		roadmap.DrawMachine(f, m, side, sprites.Painted, ui.Pose{At: r.Centre(), Size: min(r.W+12, r.H)})
	})
	slip := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Slip(r, ui.White) })
	name := l.Text(roadmap.MachineName(f, m.ID), ui.Bold(13, ui.Ink).Centred()).Pad(3, 4)
	return l.Column(drawing.AtLeast(0, 90).Grow(1), l.Stack(slip, name)).Gap(4).Pad(6, 9)
}

// country is the middle of the region, with a car on one of its roads.
type country struct{ *region.Map }

func (p country) picture(f *ui.Frame, _ store.Units) *ui.Node { return mapped(f, p.draw) }

func (p country) draw(f *ui.Frame, r ui.Rect) {
	const from, to = "brodek", "tessen"
	// A narrow plate would cut off the road's start, and the top edge would cut a name in half.
	middle := r.Centre().Add(ui.Pt(max(520-r.W, 0)/2, -12))
	p.Draw(f, r, ui.Around(middle, max(r.W*1.3, 800), max(r.W, 600)))
	way := p.Way(from, to)
	f.Stroke(way, 11, ui.Ink)
	f.Stroke(way, 7.5, ui.Amber)
	p.DrawNames(f)
	at, angle := region.Along(way, 0.4)
	f.Vehicle("tourer", sprites.Blue, sprites.Painted, ui.Pose{At: at, Size: 58, Angle: angle})
}

// squadron is the people with whom a career starts.
type squadron struct{ *campaign.Campaign }

func (squadron) Close() {}

func (p squadron) picture(f *ui.Frame, _ store.Units) *ui.Node {
	l := f.Layout()
	row := l.Row().Gap(8).Pad(12, 20).Wrap()
	for _, member := range p.Members {
		portrait := l.Paint(func(f *ui.Frame, r ui.Rect) {
			f.Portrait(member.ID, sprites.Blue, ui.Around(r.Centre(), r.W, min(r.H, r.W/ui.PortraitAspect)))
		})
		name := l.Line(view.Person{ID: member.ID}.Short(f), ui.Heading(17, ui.Paper).Centred())
		row.Add(l.Column(portrait.AtLeast(76, 90).Grow(1), name).Gap(4).Grow(1))
	}
	return ground(f, ui.Ink, row)
}

// throws are two checks as the game shows them: one whose die explodes, and one that the wild die cannot save.
type throws struct{}

func (throws) Close() {}

func (throws) picture(f *ui.Frame, _ store.Units) *ui.Node {
	roll := func(trait, wild []int, total int) dogfight.Roll {
		thrown := []dice.Thrown{{Die: dice.D8, Faces: trait}, {Die: dice.D6, Faces: wild, Wild: true}}
		return dogfight.Roll{Check: dogfight.Check{Kind: dogfight.ShotRoll, Why: dogfight.CauseGunfire, Need: 4}, Dice: thrown, Total: total}
	}
	hit := roll([]int{8, 3}, []int{2}, 11)
	hit.Success, hit.Raises = true, 1
	l := f.Layout()
	row := l.Row().Gap(24).Pad(2, 20).Wrap()
	for i, thrown := range []dogfight.Roll{hit, roll([]int{2}, []int{3}, 3)} {
		card := skymap.WordRoll(f, sprites.Side(i), thrown)
		size := card.Size(f)
		drawing := l.Paint(func(f *ui.Frame, r ui.Rect) {
			card.Draw(f, ui.Around(r.Centre(), min(size.X, r.W+12), size.Y), view.TumbleSeconds)
		})
		words := l.Text(f.T("plate.throw."+ui.Number(i)), ui.Plain(14, ui.Ink).Centred()).AtLeast(0, 40).Pad(10, 0)
		row.Add(l.Column(drawing.AtLeast(size.X+8, size.Y+12).Grow(1), words).Gap(6).Grow(1))
	}
	return ground(f, ui.PaperShade, row)
}
