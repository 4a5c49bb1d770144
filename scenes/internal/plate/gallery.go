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

func (p fleet) Draw(f *ui.Frame, r ui.Rect, _ store.Units) {
	elements := []struct {
		class  pursuit.Class
		ground ui.Colour
	}{
		{pursuit.Propeller, ui.PaperShade}, {pursuit.Jet, ui.BlueLight}, {pursuit.Boat, ui.Mix(ui.WaterInk, ui.White, 0.5)},
		{pursuit.Ship, ui.Mix(ui.WaterInk, ui.White, 0.25)}, {pursuit.Spacecraft, ui.Ink},
	}
	for i, element := range elements {
		box := r.Column(i, len(elements), 0)
		f.Fill(box.Inset(-0.5, 0).Corners(), element.ground)
		for _, vehicle := range p.Craft {
			if m := vehicle.Machine(); m.Class == element.class {
				name := box.CutBottom(44).Inset(10, 9)
				roadmap.DrawMachine(f, &m, sprites.Side(i%2), sprites.Painted, ui.Pose{
					At: box.Centre().Add(ui.Pt(0, 8)), Size: box.W,
				})
				f.Slip(name, ui.White)
				f.Fit(roadmap.MachineName(f, m.ID), name.Inset(4, 0), ui.Bold(13, ui.Ink).Centred())
				break
			}
		}
	}
}

// country is the middle of the region, with a car on one of its roads.
type country struct{ *region.Map }

func (p country) Draw(f *ui.Frame, r ui.Rect, _ store.Units) {
	const from, to = "brodek", "tessen"
	p.Map.Draw(f, r, ui.Around(r.Centre(), r.W*1.3, r.W))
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

func (p squadron) Draw(f *ui.Frame, r ui.Rect, _ store.Units) {
	f.Fill(r.Corners(), ui.Ink)
	for i, member := range p.Members {
		box := r.Inset(16, 28).Column(i, len(p.Members), 8)
		f.Fit(view.Person{ID: member.ID}.Short(f), box.CutBottom(30), ui.Heading(17, ui.Paper).Centred())
		f.Portrait(member.ID, sprites.Blue, ui.Around(box.Centre(), box.W, min(box.H, box.W/ui.PortraitAspect)))
	}
}

// throws are two checks as the game shows them: one whose die explodes, and one that the wild die cannot save.
type throws struct{}

func (throws) Close() {}

func (throws) Draw(f *ui.Frame, r ui.Rect, _ store.Units) {
	f.Fill(r.Corners(), ui.PaperShade)
	roll := func(trait, wild []int, total int) dogfight.Roll {
		thrown := []dice.Thrown{{Die: dice.D8, Faces: trait}, {Die: dice.D6, Faces: wild, Wild: true}}
		return dogfight.Roll{Check: dogfight.Check{Kind: dogfight.ShotRoll, Why: dogfight.CauseGunfire, Need: 4}, Dice: thrown, Total: total}
	}
	hit := roll([]int{8, 3}, []int{2}, 11)
	hit.Success, hit.Raises = true, 1
	for i, thrown := range []dogfight.Roll{hit, roll([]int{2}, []int{3}, 3)} {
		box, card := r.Column(i, 2, 0).Inset(24, 22), skymap.WordRoll(f, sprites.Side(i), thrown)
		f.Label(f.T("plate.throw."+ui.Number(i)), box.CutBottom(60), ui.Plain(14, ui.Ink).Centred())
		size := card.Size(f)
		card.Draw(f, ui.Around(box.Centre(), size.X, size.Y), view.TumbleSeconds)
	}
}
