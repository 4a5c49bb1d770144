package dogfight

import "testing"

// duel has blue at 100,100 heading north, and red 12 cells ahead of it.
func duel(speed Speed) State {
	blue, red := Reference(), Reference()
	blue.ID, red.ID, red.Side = "blue", "red", Red
	return State{Sky: Sky{Width: 200, Height: 200}, Aircraft: []Aircraft{
		NewAircraft(blue, Cell{100, 100}, North, speed), NewAircraft(red, Cell{100, 88}, North, 15),
	}}
}

func plan(t testing.TB, notation string) Plan {
	t.Helper()
	p, err := ParsePlan(notation)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

const fullRun = "G:red F6 G:red F3 G:red F6"

func BenchmarkReachAtSpeed20(b *testing.B) {
	s := duel(20)
	s.Aircraft = s.Aircraft[:1]
	if reach, _ := s.Reach(Plan{}); reach.Count() != 53767 {
		b.Fatalf("%d ends", reach.Count())
	}
	for b.Loop() {
		reach, _ := s.Reach(Plan{})
		reach.Release()
	}
}

func benchmarkForecast(b *testing.B, luck int) {
	s, run := duel(15), plan(b, fullRun)
	s.Aircraft[1].Crew[Pilot].Luck = luck
	for b.Loop() {
		if _, err := s.Forecast(run, Luck{Enemy: LuckWhenDeadly}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkForecastOfARun(b *testing.B)            { benchmarkForecast(b, 0) }
func BenchmarkForecastOfARunAgainstLuck(b *testing.B) { benchmarkForecast(b, 3) }

func BenchmarkThreeBestRuns(b *testing.B) {
	s := duel(20)
	for b.Loop() {
		if len(s.Runs(Plan{}, "red", 3, Luck{})) != 3 {
			b.Fatal("too few Runs")
		}
	}
}

func BenchmarkApproachTable(b *testing.B) {
	for b.Loop() {
		approachKey{speed: 20, straight: 3, ranges: Reference().Machine.Gun.Range}.tabulate()
	}
}
