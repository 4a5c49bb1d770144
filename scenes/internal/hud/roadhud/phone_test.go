package roadhud

import (
	"testing"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/ui/uitest"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/roadmap"
)

func TestMain(m *testing.M) { uitest.Main(m) }

func threePaces(class pursuit.Class) Paces {
	p := Paces{Car: &roadmap.Car{}, Chosen: pursuit.Brisk}
	p.Car.Machine.Class, p.Measures = class, roadmap.Measures{Units: store.Metric, Theatre: pursuit.Road(), Class: class}
	for i, preset := range pursuit.Presets() {
		pace := pursuit.Pace{Preset: preset}
		pace.Forecast.Distance = pursuit.Distance(120+80*i) * pursuit.Metre
		pace.Forecast.Clean = pursuit.Certain * pursuit.Chance(49-10*i) / 50
		pace.Cools, pace.Orders.Dare = preset == pursuit.Safe, preset == pursuit.FlatOut
		if class == pursuit.Ship {
			pace.Orders.Telegraph = pursuit.Speed(1 + 2*i)
		}
		p.Offered = append(p.Offered, pace)
	}
	return p
}

func TestThePanelsFitAnUprightPhone(t *testing.T) {
	sheet := func(f *ui.Frame, panels ...*ui.Node) {
		l := f.Layout()
		l.Stack(l.Paint((*ui.Frame).Panel), l.Column(panels...).Gap(8).Pad(8, 10)).AlignY(ui.End).Show(f.Bounds)
	}
	uitest.OnAPhone(t, "paces", func(f *ui.Frame) {
		habits := Predictions{Possible: pursuit.Maneuvers()[:4], Chosen: pursuit.Above}
		habits.Seen = map[pursuit.Maneuver]int{pursuit.Above: 10, pursuit.Below: 2}
		engine := Engine{Gauge: pursuit.Gauge{Now: 3, After: 3}, Gain: "+40 m"}
		sheet(f, threePaces(pursuit.Car).Node(f), engine.Node(f), habits.Node(f))
	})
	uitest.OnAPhone(t, "boiling", func(f *ui.Frame) {
		only := threePaces(pursuit.Car)
		only.Offered, only.Chosen = only.Offered[:1], pursuit.Safe
		gauge := pursuit.Gauge{Now: 4, After: pursuit.MaxHeat, Boils: true, Damage: pursuit.Certain / 3}
		sheet(f, only.Node(f), Engine{Gauge: gauge, Pushing: true, Gain: "+140 m"}.Node(f))
	})
	uitest.OnAPhone(t, "ship", func(f *ui.Frame) {
		ship := threePaces(pursuit.Ship)
		sheet(f, ship.Node(f), Telegraph(f, ship.Measures, 1, 3))
	})
	uitest.OnAPhone(t, "duel", func(f *ui.Frame) {
		rival := &roadmap.Car{Person: view.Person{ID: "ulmen"}, Favourite: pursuit.Block}
		rival.Side, rival.Machine.Class = 1, pursuit.Car
		other := &roadmap.Car{ID: 1, Person: view.Person{ID: "dravec"}}
		d := Duel{State: &pursuit.State{Options: pursuit.AllOptions()}, Rival: rival, Rivals: []*roadmap.Car{rival, other}}
		d.State.Habits[0].Contests = [4]uint8{3, 1, 1, 2}
		for _, kind := range pursuit.Contests() {
			d.Contests = append(d.Contests, Contest{Action: pursuit.Action{Kind: kind}, Chance: 0.53})
		}
		d.Contests = append(d.Contests, Contest{Action: pursuit.Action{Kind: pursuit.Ram, Spare: true}, Chance: 0.53})
		d.Show(f, f.Bounds)
	})
}
