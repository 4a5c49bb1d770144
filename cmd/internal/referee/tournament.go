package referee

import (
	"fmt"
	"io"
	"math"
	"os"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
)

// played is one finished game of a tournament.
type played struct {
	outcome   battle.Outcome
	rounds    int
	accidents int // units that left the map without meaning to
	decisions int
	thinking  time.Duration
	slowest   time.Duration
	swapped   bool
}

// decide times one decision.
func (p *played) decide(t ai.Thinker) {
	start := time.Now()
	t.Move()
	took := time.Since(start)
	p.decisions, p.thinking, p.slowest = p.decisions+1, p.thinking+took, max(p.slowest, took)
}

// observer is one game's own part in playing a mission out.
type observer struct {
	// before is shown a thinker that has not begun, and after is shown what came of its move.
	before func(b *match.Match, turn match.Turn, thinker ai.Thinker)
	after  func(thinker ai.Thinker, events battle.Events)
}

// playOut has the computer play a mission. A unit that is meant for a player goes to its side's commander.
func playOut(m *mission.Mission, o observer) (played, error) {
	var result played
	b, _ := match.Simulate(m)
	for turn, going := b.Due(); going; turn, going = b.Due() {
		level := turn.Commander
		if !turn.Computer {
			level = m.Commander(turn.Side)
		}
		thinker := b.ThinkAs(level)
		o.before(b, turn, thinker)
		if !turn.Interrupts {
			result.decide(thinker)
		}
		events, err := b.Play(thinker.Move())
		if err != nil {
			return result, fmt.Errorf("the computer's move failed in the game with seed %d: %w", m.Seed, err)
		}
		o.after(thinker, events)
	}
	result.outcome, _ = b.Outcome()
	result.rounds = b.Round()
	return result, nil
}

// gameSeed is the seed of a numbered game in a series.
func gameSeed(series int64, game int) int64 {
	r := dice.New(uint64(series), uint64(game))
	return drawSeed(&r)
}

func drawSeed(r *dice.Rand) int64 { return int64(r.Uint64() >> 1) }

// each runs numbered jobs on all cores, and gathers their results in order.
func each[T any](stderr io.Writer, count int, job func(number int) (T, error)) ([]T, error) {
	results := make([]T, count)
	_, err := playAll(count, newProgress(stderr, count), func(i int) (_ played, err error) {
		results[i], err = job(i)
		return played{}, err
	})
	return results, err
}

// playAll plays numbered games on all cores, and stops at the first error.
func playAll(count int, bar *progress, play func(number int) (played, error)) ([]played, error) {
	dogfight.ExpectManyBattles()
	results, errs := make([]played, count), make([]error, count)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
				if results[i], errs[i] = play(i); errs[i] != nil {
					next.Store(int64(count))
				}
				bar.advance()
			}
		})
	}
	workers.Wait()
	bar.clear()
	for _, err := range errs {
		if err != nil {
			return nil, err
		}
	}
	return results, nil
}

// progress draws a bar, on a terminal only.
type progress struct {
	sync.Mutex
	out         io.Writer
	done, total int
}

const barWidth = 40

func newProgress(w io.Writer, total int) *progress {
	if file, ok := w.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			return &progress{out: w, total: total}
		}
	}
	return &progress{out: io.Discard, total: total}
}

func (p *progress) advance() {
	p.Lock()
	defer p.Unlock()
	p.done++
	fmt.Fprintf(p.out, "\r[%-*s] %d/%d", barWidth, strings.Repeat("#", barWidth*p.done/p.total), p.done, p.total)
}

func (p *progress) clear() { fmt.Fprintf(p.out, "\r%*s\r", barWidth+20, "") }

// simReport counts wins by entrant, whichever side it had in a game.
type simReport struct {
	Games     int        `json:"games"`
	Blue      int        `json:"blue"`
	Red       int        `json:"red"`
	Draws     int        `json:"draws"`
	Rounds    float64    `json:"rounds"`
	SlowestMS int        `json:"slowest_ms"`
	MeanMS    float64    `json:"mean_ms"`
	Share     float64    `json:"share"`    // blue's, of the decided games
	Interval  [2]float64 `json:"interval"` // 95%, of Share
	Accidents int        `json:"accidents"`
	// Sides counts wins by the side of the mission instead.
	Sides   map[mission.Side]int  `json:"sides"`
	Endings map[battle.Ending]int `json:"endings"`

	levels [2]mission.Commander
}

func summarize(levels [2]mission.Commander, results []played) simReport {
	r := simReport{
		Games: len(results), levels: levels,
		Sides: map[mission.Side]int{mission.Blue: 0, mission.Red: 0}, Endings: map[battle.Ending]int{},
	}
	var total played
	for _, p := range results {
		switch {
		case p.outcome.Draw:
			r.Draws++
		case (p.outcome.Winner == mission.Blue) != p.swapped:
			r.Blue++
		default:
			r.Red++
		}
		if !p.outcome.Draw {
			r.Sides[p.outcome.Winner]++
		}
		r.Endings[p.outcome.Why]++
		r.Accidents += p.accidents
		total.rounds, total.decisions = total.rounds+p.rounds, total.decisions+p.decisions
		total.thinking, total.slowest = total.thinking+p.thinking, max(total.slowest, p.slowest)
	}
	r.Rounds = rounded(float64(total.rounds)/float64(r.Games), 1)
	r.SlowestMS = int(math.Ceil(total.slowest.Seconds() * 1000))
	r.MeanMS = rounded(total.thinking.Seconds()*1000/float64(max(total.decisions, 1)), 2)
	r.Share, r.Interval = wilson(r.Blue, r.Blue+r.Red)
	return r
}

func rounded(x float64, places int) float64 {
	scale := math.Pow10(places)
	return math.Round(x*scale) / scale
}

// wilson gives a share and its 95% Wilson score interval.
func wilson(wins, games int) (share float64, interval [2]float64) {
	if games == 0 {
		return 0, [2]float64{0, 1}
	}
	const z = 1.96
	n := float64(games)
	share = float64(wins) / n
	centre, spread := share+z*z/(2*n), z*math.Sqrt(share*(1-share)/n+z*z/(4*n*n))
	return rounded(share, 3), [2]float64{rounded(max(centre-spread, 0)/(1+z*z/n), 3), rounded((centre+spread)/(1+z*z/n), 3)}
}

func (r simReport) writeText(w io.Writer) {
	fmt.Fprintf(w, "%d games: blue (%s) won %d, red (%s) won %d, %d drawn\n", r.Games, r.levels[0], r.Blue, r.levels[1], r.Red, r.Draws)
	fmt.Fprintf(w, "Blue's share of decided games: %.1f%% (95%% interval %.1f%% to %.1f%%)\n", 100*r.Share, 100*r.Interval[0], 100*r.Interval[1])
	fmt.Fprintf(w, "Wins by the side played: blue %d, red %d\n", r.Sides[mission.Blue], r.Sides[mission.Red])
	fmt.Fprintf(w, "%.1f rounds a game; %d left the map by accident\n", r.Rounds, r.Accidents)
	fmt.Fprintf(w, "A decision took %.2f ms on average, and %d ms at most\n", r.MeanMS, r.SlowestMS)
}
