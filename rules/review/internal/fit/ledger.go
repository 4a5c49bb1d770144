package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/review/internal/estimate"
)

// entry is a game as a ledger keeps it.
type entry struct {
	Mission string
	Levels  [2]mission.Commander
	Moves   []battle.Move
}

// story is a game as the fit sees it: its positions between two turns, and what it was worth to blue.
type story struct {
	figures, plain []estimate.Figures
	score          float64
	title          string
}

// each runs numbered jobs on all cores, and gathers their results in order.
func each[T any](count int, job func(number int) (T, error)) ([]T, error) {
	results, errs := make([]T, count), make([]error, count)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
				if results[i], errs[i] = job(i); errs[i] != nil {
					next.Store(int64(count))
				}
			}
		})
	}
	workers.Wait()
	return results, errors.Join(errs...)
}

func (j *job) stories(s set, from, count int) ([]story, error) {
	return each(count, func(i int) (story, error) {
		told, err := j.story(s, from+i)
		if err != nil {
			err = fmt.Errorf("%s %d of the set %q: %w", j.game, from+i, s, err)
		}
		return told, err
	})
}

// story follows a game of the ledger, or plays it and writes it there.
func (j *job) story(s set, number int) (story, error) {
	p, err := j.pairing(j.game, s, number)
	if err != nil {
		return story{}, err
	}
	if j.ledger == "" {
		told, _, err := follow(p, nil)
		return told, err
	}
	text, err := p.mission.Write()
	if err != nil {
		return story{}, err
	}
	name := filepath.Join(j.ledger, fmt.Sprintf("%s-%s-%d.json", j.game, s, number))
	kept, err := recall(name)
	if err != nil {
		return story{}, err
	}
	if kept.Mission != string(text) || kept.Levels != p.levels {
		kept = entry{Mission: string(text), Levels: p.levels}
	}
	told, moves, err := follow(p, kept.Moves)
	if err != nil {
		return told, fmt.Errorf("%w; if the rules or the data have changed, empty the ledger", err)
	} else if len(moves) == len(kept.Moves) {
		return told, nil
	}
	kept.Moves = moves
	data, err := json.Marshal(kept)
	return told, errors.Join(err, os.WriteFile(name, data, 0o644))
}

// recall gives an empty entry for a game that has not been played.
func recall(name string) (e entry, err error) {
	data, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return e, nil
	} else if err != nil {
		return e, err
	}
	return e, json.Unmarshal(data, &e)
}

// follow plays a battle to its end: by some moves as far as they go, and then by the computer.
func follow(p pairing, moves []battle.Move) (story, []battle.Move, error) {
	told := story{title: p.mission.Title["en"]}
	b, _ := battle.Begin(p.mission)
	estimator := estimate.For(p.mission)
	estimator.Levels = p.levels
	settled := true
	for made := 0; ; made++ {
		turn, going := b.Next()
		if !going {
			outcome, _ := b.Outcome()
			told.score = estimate.Score(outcome)
			return told, moves, nil
		}
		if settled && !turn.Interrupts {
			told.figures = append(told.figures, estimator.Figures(b))
			told.plain = append(told.plain, sideBySide(estimator.Plain(b)))
		}
		if made == len(moves) {
			moves = append(moves, ai.Think(b, p.levelOf(turn)).Move())
		}
		events, err := b.Make(moves[made])
		if err != nil {
			return told, nil, err
		}
		settled = events.Any() || turn.Interrupts
	}
}

func (p pairing) levelOf(turn battle.Turn) ai.Level {
	if turn.Commander == mission.Human {
		return p.levels[turn.Side]
	}
	return turn.Commander
}
