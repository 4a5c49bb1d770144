package campaign

import (
	"encoding/json"
	"errors"
	"os"
	"testing"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
)

// The sample was saved with a sortie launched, by the release that brought tours. It is never made again.
const tourSample = "testdata/tour-1.sabre"

func TestAStoredTourOfVersion1GoesOnWithItsOwnMapAndOrders(t *testing.T) {
	data := must(os.ReadFile(tourSample))
	c, summary := must(war.ReadTour(tourSample, data)), must(war.ReadTourSummary(tourSample, data))
	now := c.Tour.Summary()
	if now.Head = summary.Head; now != summary || summary.Passed != 3 || c.Sortie == nil {
		t.Fatalf("it was saved as %+v, and opens as %+v", summary, now)
	}
	// Another release would generate something else for the stop.
	orders := c.Battle()
	c.Tour.Stops[c.Tour.StopOf(c.Sortie.Operation)].Seed += 1000
	c = rereadTour(c)
	if string(must(c.Battle().Write())) != string(must(orders.Write())) {
		t.Error("the orders of the sortie under way have changed")
	}
	after := c.Debrief(must(battle.Resume(orders, []battle.Move{battle.GiveUp(mission.Blue)})))
	if len(rereadTour(after).Tour.Way) != 4 || len(c.Tour.Way) != 3 {
		t.Errorf("the debriefing leads from %v to %v", c.Tour.Way, after.Tour.Way)
	}
}

func TestADamagedTourIsRefused(t *testing.T) {
	sortie := func(s *storedTour) *Stop { return &s.Tour.Stops[0] }
	for name, damage := range map[string]func(*storedTour){
		"":          func(*storedTour) {},
		"squadron":  func(s *storedTour) { s.Tour.Squadron = "crows" },
		"rank":      func(s *storedTour) { s.Tour.Rank = 6 },
		"ace":       func(s *storedTour) { s.Tour.Ace = "tarn" },
		"season":    func(s *storedTour) { s.Tour.Season = "" },
		"no stops":  func(s *storedTour) { s.Tour.Stops = nil },
		"no finale": func(s *storedTour) { s.Tour.Stops = s.Tour.Stops[:5] },
		"dead end":  func(s *storedTour) { sortie(s).Next = nil },
		"loop":      func(s *storedTour) { sortie(s).Next = []int{0} },
		"off map":   func(s *storedTour) { sortie(s).Next = []int{99} },
		"task":      func(s *storedTour) { sortie(s).Task = "picnic" },
		"danger":    func(s *storedTour) { sortie(s).Danger = 4 },
		"game":      func(s *storedTour) { sortie(s).Game = "" },
		"reward":    func(s *storedTour) { sortie(s).Reward = Reward{MachineReward, "saucer"} },
		"way":       func(s *storedTour) { s.Tour.Way = []int{7} },
		"logbook":   func(s *storedTour) { s.Career.Logbook[0].Operation = "duel" },
		"missing":   func(s *storedTour) { s.Career.Members[0].Status = Missing },
		"step":      func(s *storedTour) { s.Career.Step = 1 },
		"orders":    func(s *storedTour) { s.Orders = "version = 1" },
		"seats":     func(s *storedTour) { s.Seats = []string{"red1"} },
		"sortie":    func(s *storedTour) { s.Career.Sortie.Operation = "stop_0" },
	} {
		var s storedTour
		check(document.Read(tourSample, must(os.ReadFile(tourSample)), tourFormat, &s, func() error { return nil }))
		damage(&s)
		_, err := war.ReadTour("tour", must(document.Write(document.Head{Format: tourFormat}, s)))
		if errors.Is(err, document.ErrDamaged) != (name != "") {
			t.Errorf("%s: got %v", name, err)
		}
	}
	newer := document.Head{Format: document.Format{Kind: "tour", Version: tourFormat.Version + 1}}
	if _, err := war.ReadTourSummary("tour", must(document.Write(newer, 0))); !errors.Is(err, document.ErrNewer) {
		t.Errorf("a newer tour: %v", err)
	}
	if _, err := war.ReadCareer("tour", must(os.ReadFile(tourSample))); !errors.Is(err, document.ErrForeign) {
		t.Errorf("a tour as a career: %v", err)
	}
}

// tourTake is one battle of a recorded tour. It has its orders, so that it outlasts a change to the generator.
type tourTake struct {
	Operation OperationID   `json:"operation"`
	Orders    string        `json:"orders"`
	Seats     []string      `json:"seats"`
	Moves     []battle.Move `json:"moves"`
}

type tourRecording struct {
	Seed  int64      `json:"seed"`
	Takes []tourTake `json:"takes"`
}

func launch(c *Career, id OperationID) *Career {
	check(c.Launch(id, c.SuggestCrew(id)))
	return rereadTour(c)
}

// goOnTour takes a fixed way, with a save at every step, until the tour is over. fight gives the career after a sortie.
func goOnTour(seed int64, fight func(*Career, OperationID) *Career) *Career {
	c := onTour("magpies", 0, seed)
	for c.Ending() == nil {
		if due := c.Mess.Due; due != nil {
			choices := c.war.MessScene(due.Scene).Choices
			check(c.Answer(*find(choices, func(o *MessChoice) bool { return c.WhyNotAnswer(*o) == nil })))
		}
		manage(c)
		ahead := c.Tour.Ahead()
		stop := ahead[(len(c.Tour.Way)+1)%len(ahead)]
		if c.Tour.Stops[stop].Rests() {
			check(c.Tour.Rest(stop))
		} else {
			c = fight(c, StopOperation(stop))
		}
		c = rereadTour(c)
	}
	return c
}

func worthRecording(c *Career) bool {
	s := c.Tour.Summary()
	return s.End == TourWon && s.Feats.RoadWins > 0 && len(c.Tour.Edges()) < len(war.Tours.Edges)
}

func recordTour() (r tourRecording) {
	for r.Seed = 1; r.Seed < mostAttempts; r.Seed++ {
		r.Takes = nil
		c := goOnTour(r.Seed, func(c *Career, id OperationID) *Career {
			c = launch(c, id)
			b, orders := playOut(c.Battle(), mission.Veteran), must(c.war.Mission(id).Write())
			r.Takes = append(r.Takes, tourTake{id, string(orders), c.war.Operation(id).Seats, b.Moves()})
			return c.Debrief(b)
		})
		if worthRecording(c) {
			break
		}
	}
	return r
}

func TestRecordedTourIsWon(t *testing.T) {
	t.Parallel()
	const path = "testdata/tour.json"
	if *record {
		check(os.WriteFile(path, append(must(json.Marshal(recordTour())), '\n'), 0o644))
	}
	var r tourRecording
	check(json.Unmarshal(must(os.ReadFile(path)), &r))
	c := goOnTour(r.Seed, func(c *Career, id OperationID) *Career {
		if len(r.Takes) == 0 || r.Takes[0].Operation != id {
			t.Fatalf("the recording does not go on with %s; record it again with -record", id)
		}
		k := r.Takes[0]
		r.Takes = r.Takes[1:]
		c.war.missions[id] = must(mission.Read(path, []byte(k.Orders), war.Catalogue))
		c.war.Operation(id).Seats = k.Seats
		c = launch(c, id)
		return c.Debrief(take{Operation: id, Moves: k.Moves}.replay(t, c.Battle()))
	})
	if !worthRecording(c) || len(r.Takes) > 0 {
		t.Errorf("the tour ends as %+v, with %d battles left over", c.Tour.Summary(), len(r.Takes))
	}
}
