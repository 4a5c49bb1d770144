package dogfight

import "testing"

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

// BenchmarkForecastOfAnExchange is the dearest common case: six shots, with Luck on both sides.
func BenchmarkForecastOfAnExchange(b *testing.B) {
	benchmarkExchange(b, "G:red F6 G:red F3 G!:red F6", LuckWhenDeadly)
}

func BenchmarkForecastOfAnExchangeAndARam(b *testing.B) {
	benchmarkExchange(b, "G:red F6 G:red F3 G!:red F3 RAM:red F3", LuckWhenDeadly)
}

// BenchmarkForecastOfAnExchangeWithAllLuck is what the planner's tips add.
func BenchmarkForecastOfAnExchangeWithAllLuck(b *testing.B) {
	benchmarkExchange(b, "G:red F6 G:red F3 G!:red F6", LuckAlways)
}

func benchmarkExchange(b *testing.B, notation string, own LuckPolicy) {
	s, run := duel(15), plan(b, notation)
	s.Aircraft[0].Crew[Pilot].Luck, s.Aircraft[1].Crew[Pilot].Luck = 3, 3
	s.Aircraft[1].Heading, s.Aircraft[1].Hold = South, HoldAll()
	for b.Loop() {
		if _, err := s.Forecast(run, Luck{own, LuckWhenDeadly}); err != nil {
			b.Fatal(err)
		}
	}
}
