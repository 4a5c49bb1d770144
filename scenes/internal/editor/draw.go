package editor

import (
	"math"

	"sabreandbullet/game/input"
	"sabreandbullet/rules/draft"
	"sabreandbullet/scenes/internal/games"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

// draw draws the land, all that stands on it, and what is wrong with that.
func (b *board) draw(f *ui.Frame, remarks []remark, pointing, steering bool) {
	handles, look := b.handles(), b.look()
	for _, h := range handles {
		f.Landmark("handle."+string(h.Path), "", b.onScreen(h.At))
	}
	f.Landmark("cursor", "", b.camera.ToScreen(b.cursor))
	if !f.Drawing() {
		return
	}
	b.labels = view.Labels{Room: b.camera.Room(ui.Pt(4, 4))}
	f.Fill(b.camera.Port.Corners(), ui.Mix(ui.PaperShade, ui.PaperEdge, 0.3))
	look.drawGround(b, f)
	var hot draft.Handle
	if pointing && b.tool == "" && b.held == "" && f.In.Device == input.Mouse {
		hot, _ = b.handleAt(f.Pointer())
	}
	for _, h := range handles {
		at := b.onScreen(h.At)
		if !b.camera.Port.Inset(-200, -200).Contains(at) {
			continue
		}
		if look.drawThing(b, f, h, at); h.Path == hot.Path {
			f.Ring(at, reach-4, 2, ui.Fade(ui.Ink, 0.6))
		}
	}
	b.drawRings(f, handles, remarks)
	b.drawNames(f, handles)
	b.drawRemarks(f, handles, remarks)
	if at := b.camera.ToScreen(b.cursor); steering && !f.In.Device.Points() {
		f.Ring(at, 13, 6, ui.Ink)
		f.Ring(at, 13, 3, ui.Amber)
		f.Disc(at, 2.5, ui.Ink)
	}
}

// grip draws a handle that is no thing of its own.
func grip(f *ui.Frame, at ui.Point, radius float64, fill ui.Colour) {
	f.Disc(at, radius+1.8, ui.Ink)
	f.Disc(at, radius, fill)
}

// fillOf is the colour of a thing's handle.
func (b *board) fillOf(h draft.Handle) ui.Colour {
	if h.Path.Owner() == b.draft.Picked {
		return ui.Amber
	}
	return ui.White
}

// token draws a handle with an icon.
func (b *board) token(f *ui.Frame, h draft.Handle, at ui.Point, icon string) {
	grip(f, at, 13, b.fillOf(h))
	f.Icon(icon, at, 18, ui.Ink)
	b.labels.Reserve(ui.Around(at, 28, 28))
}

// drawUnit draws a unit faintly if a trigger brings it.
func (b *board) drawUnit(f *ui.Frame, h draft.Handle, pose ui.Pose) {
	m := b.draft.Now().Mission
	for _, u := range b.draft.Units() {
		if u.Path != h.Path {
			continue
		}
		if u.Path == b.draft.Picked {
			f.Disc(pose.At, min(pose.Size*0.62, arm-12), ui.Fade(ui.AmberLight, 0.7))
			f.Ring(pose.At, min(pose.Size*0.62, arm-12), 2.5, ui.AmberDark)
		}
		opacity := 1.0
		if m.HeldBack(u.ID) {
			opacity = 0.55
		}
		f.Faded(opacity, func() { games.Of(m.Game).DrawMachine(f, m.Catalogue(), u.Type, sprites.Side(u.Side), pose) })
		b.labels.Reserve(ui.Around(pose.At, pose.Size*0.7, pose.Size*0.7))
	}
}

func (b *board) drawNames(f *ui.Frame, handles []draft.Handle) {
	name := func(thing draft.Path, text string, colour ui.Colour) {
		style := ui.Bold(13, colour).Haloed(ui.White)
		for _, h := range handles {
			if at := b.onScreen(h.At); h.Path == thing && b.labels.Room.Contains(at) {
				text = fitted(f, text, 200, style)
				if box, placed := b.labels.Spare(at, ui.Pt(min(f.Width(text, style), 200)+2, 17), 22, math.Pi); placed {
					f.Fit(text, box, style)
				}
			}
		}
	}
	for _, u := range b.draft.Units() {
		text := b.unitName(f, u.ID)
		if b.draft.Now().HeldBack(u.ID) {
			text += " · " + f.T("editor.later")
		}
		name(u.Path, text, ui.LiveryOf(sprites.Side(u.Side)).Dark)
	}
	const mostNamed = 40
	sites := b.draft.Sites()
	for _, site := range sites[:min(len(sites), mostNamed)] {
		name(site.Path, b.placeName(f, site.ID), ui.Ink)
	}
}

// drawRings rings each thing that has a mistake or a warning, and keeps names off the ring.
func (b *board) drawRings(f *ui.Frame, handles []draft.Handle, remarks []remark) {
	for _, r := range remarks {
		if at, shown := b.placeOnScreen(r.thing, handles); shown {
			f.Ring(at, reach+2, 6, ui.White)
			f.Ring(at, reach+2, 3.5, r.ink())
			b.labels.Reserve(ui.Around(at, 2*(reach+4), 2*(reach+4)))
		}
	}
}

// drawRemarks pins the words of the first few remarks to their things.
func (b *board) drawRemarks(f *ui.Frame, handles []draft.Handle, remarks []remark) {
	const mostWorded, widest = 3, 230
	// An open panel of a small window has the words already.
	if b.panel.folds && b.panel.open {
		return
	}
	for _, r := range remarks[:min(len(remarks), mostWorded)] {
		at, shown := b.placeOnScreen(r.thing, handles)
		if !shown {
			continue
		}
		fill, style := ui.AmberLight, ui.Bold(12.5, ui.Ink)
		if r.mistake {
			fill = ui.Mix(ui.RedLight, ui.White, 0.4)
		}
		width := min(f.Width(r.text, style)+4, widest, b.labels.Room.W-20)
		box := b.labels.Place(at, ui.Pt(width+16, f.Height(r.text, width, style)+12), reach+14, 0)
		view.Pin(f, box, at, reach+2, fill)
		f.Paragraph(r.text, box.Inset(8, 6), style)
	}
}

func (b *board) placeOnScreen(thing draft.Path, handles []draft.Handle) (at ui.Point, shown bool) {
	world, found := b.placeOf(thing, handles)
	at = b.camera.ToScreen(world)
	return at, found && b.camera.Port.Contains(at)
}

// placeOf is where a thing is in the world, if it is on the map.
func (b *board) placeOf(thing draft.Path, handles []draft.Handle) (ui.Point, bool) {
	for _, h := range handles {
		if h.Path.Owner() == thing {
			return ui.Point(h.At), true
		}
	}
	if line := stretchLine(b.draft.Now(), thing); line != nil {
		return line[len(line)/2], true
	}
	return ui.Point{}, false
}
