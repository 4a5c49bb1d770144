package game

import (
	"image"
	"testing"
)

func TestScreensOfAJourney(t *testing.T) {
	everyLook(t, func(p *player) {
		p.press("rally", "start")
		p.await("journey/plan")
		p.study("leg")
		for _, town := range []string{"town.vranek", "town.oda", "town.brodek", "town.tessen"} {
			p.press(town)
			if road, shown := p.find("road"); shown && road.Label != p.control(town).Label {
				p.Errorf("a press on %s chooses the road to %s", town, road.Label)
			}
		}
		p.hover("crew")
		p.look("driver")
		p.press("menu")
		p.look("pause")
		p.press("resume", "standings")
		p.look("no-standings")
		p.press("back", "drive")
		p.wait(80)
		p.look("passage")
		for p.await("journey/plan", "journey/arrived"); p.sees.Status == "journey/plan"; {
			p.study("town")
			p.press("drive")
			p.await("journey/plan", "journey/arrived")
		}
		p.study("arrived")
		p.press("start")
		p.awaitRoad()
		p.press("menu", "give_up", "confirm.yes")
		p.awaitControl("go_on")
		p.wait(60)
		p.press("go_on")
		p.await("rally/standings")
		p.study("standings")
	})
}

func TestATapOnATownShowsTheWayAndASecondSetsOut(t *testing.T) {
	p := launch(t, finger, Options{Window: smallPhone.size})
	p.press("rally", "start")
	p.await("journey/plan")
	p.wait(1)
	// The first of these is the road that is chosen already.
	for _, town := range []string{"tessen", "vranek"} {
		if p.press("town." + town); p.sees.Status != "journey/plan" {
			t.Fatalf("one tap on %s has set out", town)
		}
	}
	p.resize(image.Pt(640, 360))
	if got := p.control("road").Label; got != "Vranek" {
		t.Errorf("after the phone is turned, the road leads to %s", got)
	}
	if p.press("town.vranek"); p.sees.Status != "journey/playback" {
		t.Errorf("after a second tap the screen is %s", p.sees.Status)
	}
}
