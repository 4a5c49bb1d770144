package pursuit

import (
	"errors"
	"math"
	"strings"
	"testing"

	"sabreandbullet/rules/dice"
)

func TestSineIsExactEnough(t *testing.T) {
	for angle := int64(-720); angle <= 720; angle += 7 {
		if got, want := float64(sine(angle*degree))/unit, math.Sin(float64(angle)*math.Pi/180); math.Abs(got-want) > 1e-7 {
			t.Errorf("sine(%d) = %v, want %v", angle, got, want)
		}
	}
}

func TestGeneratedCoursesAreSmoothAndCanBeFinished(t *testing.T) {
	forks := 0
	for seed := range uint64(sample(60)) {
		layout, hazards := Generate(seed, 32+int(seed%22))
		c := mustLay(t, layout)
		if err := c.CheckSpacing(); err != nil || c.Length() < 1500*Metre || c.Length() > 3000*Metre {
			t.Errorf("seed %d: %d m, %v", seed, c.Length().Metres(), err)
		}
		checkJoints(t, c)
		forks += len(c.Forks)
		for _, turnOff := range []bool{false, true} {
			s := NewState(c, Conditions{}, hazards)
			s.Enter(ReferenceEntrant(), 0, 0)
			for s.Vehicles[0].Status != Finished {
				o := s.Seat(0).Preset(Orders{TurnOff: turnOff}, Safe)
				result := mustResolve(t, &s, Round{Orders: []Orders{o}, Dice: []dice.Roller{averageDice{}}, Policy: replanSafely})
				if s = result.State; s.Round > 40 || s.Vehicles[0].Hull < 20 {
					t.Fatalf("seed %d: a careful driver with average dice comes to %+v", seed, s.Vehicles[0])
				}
			}
		}
	}
	if forks < sample(60)/2 {
		t.Errorf("only %d forks", forks)
	}
}

type averageDice struct{}

func (averageDice) Roll(p dice.Pool) dice.Result {
	return dice.Result{Value: p.Count * (int(p.Die) + 1) / 2}
}

func replanSafely(s *State, q *Question) Answer {
	if q.Kind != ReplanQuestion {
		return q.Default()
	}
	o := s.Seat(q.Vehicle).Preset(*q.Orders, Safe)
	return Answer{Orders: &o}
}

// checkJoints sees that each segment turns by its angle, and that the next
// ones begin where it ends and in its direction.
func checkJoints(t *testing.T, c *Course) {
	for _, s := range c.Segments {
		start, end := c.Pose(Place{s.ID, 0}, 0), c.Pose(Place{s.ID, SegmentLength}, 0)
		if turned := (end.Angle - start.Angle) * 180 / math.Pi; math.Abs(turned-float64(s.Turn)) > 1e-6 {
			t.Errorf("segment %d turns by %v, not %d", s.ID, turned, s.Turn)
		}
		for _, next := range []SegmentID{s.Next, s.Side} {
			if next == NoSegment {
				continue
			}
			p := c.Pose(Place{next, 0}, 0)
			if math.Hypot(p.X-end.X, p.Y-end.Y) > 0.01 || math.Abs(math.Remainder(p.Angle-end.Angle, 2*math.Pi)) > 1e-6 {
				t.Errorf("segment %d ends at %+v, but %d begins at %+v", s.ID, end, next, p)
			}
		}
	}
}

func TestFaultyLayoutsAreRefused(t *testing.T) {
	side := func(from, to SegmentID, length int) Layout {
		l := turns(0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
		l.Sides = []SideRoad{{from, to, make([]Ground, length)}}
		return l
	}
	for want, l := range map[string]Layout{
		"1 to 2000 segments": {},
		"at the earliest":    side(0, 5, 4),
		"must rejoin":        side(2, 10, 4),
		"the longer way":     side(2, 5, 4),
		"cannot lead":        side(2, 8, 4),
		"within 45 m":        turns(0, 0, 180, 0, 0),
	} {
		c, err := Lay(l)
		if err == nil {
			err = c.CheckSpacing()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

// FuzzLayout reads its bytes as turns, with one side road. Whatever is laid can be driven.
func FuzzLayout(f *testing.F) {
	f.Add([]byte{0, 0, 206, 231, 35, 40, 40, 35, 231, 206, 0, 0}, []byte{75, 221, 216, 0, 216, 221, 75}, 2, 10)
	f.Add([]byte{127, 127, 127}, []byte{}, -1, 99)
	f.Fuzz(func(t *testing.T, main, side []byte, from, to int) {
		grounds := func(turns []byte) (road []Ground) {
			for _, turn := range turns[:min(len(turns), 40)] {
				road = append(road, Ground{Turn: int(int8(turn))})
			}
			return road
		}
		layout := Layout{Road: grounds(main)}
		if len(side) > 0 {
			layout.Sides = []SideRoad{{SegmentID(from), SegmentID(to), grounds(side)}}
		}
		course, err := Lay(layout)
		if err != nil {
			if _, placed := errors.AsType[*LayoutError](err); !placed {
				t.Fatalf("the error names no place: %v", err)
			}
			return
		}
		s := NewState(course, Conditions{}, nil)
		s.Enter(ReferenceEntrant(), 0, Crawl)
		r := dice.New(1)
		for !s.Vehicles[0].Out() && s.Round < 200 {
			orders := []Orders{s.Seat(0).Preset(Orders{TurnOff: true}, Safe)}
			s = mustResolve(t, &s, Round{Orders: orders, Dice: []dice.Roller{&r}, Policy: defaultAnswer, Silent: true}).State
		}
		if !s.Vehicles[0].Out() {
			t.Errorf("the car is stuck at %+v", s.Vehicles[0].Place)
		}
	})
}
