// Package remarks shows what people say in a battle, in a bubble beside the speaker. It listens to a map's playback,
// so a remark comes with the picture of what it answers. Nothing waits for one, and none can be pressed.
package remarks

import (
	"slices"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/chronicle"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

const (
	// A bubble stays for so many seconds, whatever the speed of playback, or for the least if a weighty one waits.
	staySeconds, leastSeconds = 4.2, 2.0
	fadeSeconds               = 0.2
	// remembered is how many lines must be heard, in any battles, before one comes again.
	remembered = 40
)

// Units is a map's knowledge of its units.
type Units interface {
	UnitName(f *ui.Frame, id string) string
	// UnitPoint is where a unit is drawn, in world units.
	UnitPoint(id string) ui.Point
}

// Bubbles are the remarks of one battle.
type Bubbles struct {
	stage    *stage.Stage
	board    *view.Board
	units    Units
	prompter *chronicle.Prompter

	// shown, unless nil, has been up since a time, and next waits for its place.
	shown, next *chronicle.Remark
	since       float64
	// box is relative to the speaker, and is kept while it is free so that the bubble does not jump about.
	box ui.Rect
}

// Listen has a map's people speak from now on.
func Listen(s *stage.Stage, board *view.Board, units Units) *Bubbles {
	b := &Bubbles{stage: s, board: board, units: units}
	board.Heard = b.hear
	return b
}

func key(r chronicle.Remark) string {
	return "remark." + string(r.Speaker.Element) + "." + r.Speaker.Person + "." + string(r.Topic) + "." + ui.Number(r.Line)
}

// script counts the lines that a catalogue has.
func script(has func(key string) bool) chronicle.Script {
	return func(speaker chronicle.Actor, topic chronicle.Topic) (lines int) {
		for has(key(chronicle.Remark{Speaker: speaker, Topic: topic, Line: lines + 1})) {
			lines++
		}
		return lines
	}
}

func (b *Bubbles) hear(f *ui.Frame, event battle.Events) {
	if b.prompter == nil {
		b.prompter = chronicle.NewPrompter(b.board.Mission, script(f.Has))
	}
	remark, said := b.prompter.Hear(event)
	if !said || b.board.CatchUp || b.stage.Settings.NoRemarks || slices.Contains(b.stage.Heard, key(remark)) {
		return
	}
	// Small talk that cannot be made at once is not made.
	if remark.Topic.Weighty() || b.next == nil && (b.shown == nil || f.Time-b.since > leastSeconds) {
		b.next = &remark
	}
}

// turn takes down a remark that has had its time, and puts up the next.
func (b *Bubbles) turn(now float64) {
	if b.shown != nil && now-b.since > staySeconds || b.stage.Settings.NoRemarks {
		b.shown = nil
	}
	if b.next != nil && (b.shown == nil || now-b.since > leastSeconds) {
		b.shown, b.next, b.since, b.box = b.next, nil, now, ui.Rect{}
		heard := append(b.stage.Heard, key(*b.shown))
		b.stage.Heard = heard[max(len(heard)-remembered, 0):]
	}
}

// Show draws the remark of the moment, in what room the map's other labels have left.
func (b *Bubbles) Show(f *ui.Frame) {
	if !f.Drawing() {
		b.turn(f.Time)
	}
	if b.shown == nil {
		return
	}
	speaker, name := b.shown.Speaker, ""
	if about := b.shown.About.Unit; about != "" {
		name = b.units.UnitName(f, about)
	}
	text, anchor := f.T(key(*b.shown), lang.With("name", name)), b.board.Camera.ToScreen(b.units.UnitPoint(speaker.Unit))
	ui.Say(f, b.units.UnitName(f, speaker.Unit), text)
	f.Landmark("remark", text, anchor)
	if f.Drawing() {
		age := f.Time - b.since
		f.Faded(min(age+ui.Tick, staySeconds-age)/fadeSeconds, func() { b.draw(f, speaker, text, anchor) })
	}
}

func (b *Bubbles) draw(f *ui.Frame, speaker chronicle.Actor, text string, anchor ui.Point) {
	const margin, gap = 5, 40
	paint, room := view.PaintOf(speaker.Side), b.board.Labels.Room
	style, face, widest := ui.Bold(14, ui.LiveryOf(paint).Dark), 46.0, 210.0
	if view.Cramped(f) {
		style.Size, face, widest = 12, 34, 150
	}
	beside := face*ui.PortraitAspect + 4*margin
	width := min(f.Width(text, style)+1, widest, room.W-beside)
	size := ui.Pt(width+beside, max(f.Height(text, width, style), face)+2*margin)
	anchor = room.Clamp(anchor)
	box := ui.R(anchor.X+b.box.X, anchor.Y+b.box.Y, size.X, size.Y).Within(room)
	if b.box.W == 0 || !b.board.Labels.Claim(box) {
		// What the player is heading for lies toward the middle of the map.
		var free bool
		box, free = b.board.Labels.Find(anchor, size, gap, anchor.Sub(room.Centre()).Angle())
		if !free && b.board.Labels.Crowded() {
			return // it would hide a unit or its odds
		}
		b.board.Labels.Reserve(box)
	}
	b.box = box.Move(-anchor.X, -anchor.Y)
	// A long line would cross other labels, and the portrait says who speaks.
	if box.Clamp(anchor).Sub(anchor).Len() > gap+margin {
		f.Slip(box, ui.White)
	} else {
		view.Pin(f, box, anchor, gap*0.7, ui.White)
	}
	box = box.Inset(margin, margin)
	f.Portrait(speaker.Person, paint, ui.Around(box.CutLeft(face*ui.PortraitAspect).Centre(), face, face))
	f.Label(text, box.Inset(margin, 0), style)
}
