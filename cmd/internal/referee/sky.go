package referee

import (
	"errors"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
)

// skyTable plays a file's turns in the order written.
type skyTable struct {
	*skyFile
	moved  [dogfight.MaxAircraft]bool // in this round
	events []dogfight.Event
}

// seat finds whose turn it is, and begins a new round if he has already moved.
func (t *skyTable) seat(turn int) (int, error) {
	who := t.state.Index(dogfight.ID(t.Turns[turn].By))
	if t.moved[who] {
		t.state = t.state.NextRound(nil)
		clear(t.moved[:])
	}
	t.moved[who] = true
	if t.state.Aircraft[who].Status != dogfight.Flying {
		t.state.Mover = who
		return who, t.illegal(turn, t.state.Judge(t.Turns[turn].Plan))
	}
	return who, nil
}

func (t *skyTable) illegal(turn int, cause error) error {
	return illegalError{t.source.Errorf(turnPath(turn, "plan"), "turn %d (%s) is illegal: %v", turn+1, t.Turns[turn].By, cause)}
}

func (t *skyTable) play(turn int) error {
	who, err := t.seat(turn)
	if err != nil {
		return err
	}
	script := dice.NewScript(t.Turns[turn].Rolls...)
	result := t.state.Begin(who, script, nil)
	t.events = append(t.events, result.Events...)
	if script.Err() == nil && !result.TurnOver {
		if result, err = result.State.Fly(t.Turns[turn].Plan, script, nil); err != nil {
			return t.illegal(turn, err)
		}
		t.events = append(t.events, result.Events...)
	}
	if err := script.Finish(); err != nil {
		return t.source.Errorf(turnPath(turn, "rolls"), "turn %d: %v", turn+1, err)
	}
	t.state = result.State
	return nil
}

// playSkyFile reads a file and plays all its turns but the last few.
func playSkyFile(f *datafile.File, leaving int) (*skyTable, error) {
	file, err := readSkyFile(f)
	if err != nil {
		return nil, err
	}
	t := &skyTable{skyFile: file}
	for turn := range len(t.Turns) - leaving {
		if err := t.play(turn); err != nil {
			return nil, err
		}
	}
	return t, nil
}

func playSky(f *datafile.File) (report, error) {
	t, err := playSkyFile(f, 0)
	if err != nil {
		return nil, err
	}
	return newSkyPlayReport(t.state, t.events), nil
}

func oddsSky(f *datafile.File) (report, error) {
	t, err := playSkyFile(f, 1)
	if err != nil {
		return nil, err
	}
	last := len(t.Turns) - 1
	if last < 0 {
		return nil, f.Errorf("turn", "there is no [[turn]] to give the odds of")
	}
	if len(t.Turns[last].Rolls) > 0 {
		return nil, f.Errorf(turnPath(last, "rolls"), "the turn to forecast must have no rolls")
	}
	who, err := t.seat(last)
	if err != nil {
		return nil, err
	}
	forecast, err := t.state.ForecastTurn(who, t.Turns[last].Plan, dogfight.Luck{})
	if err != nil {
		return nil, t.illegal(last, err)
	}
	odds := skyOddsReport{Units: map[dogfight.ID]skyOdds{}, state: t.state}
	for i, a := range t.state.Aircraft {
		if a.Status == dogfight.Down {
			forecast[i].Down = 1
		}
		odds.Units[a.ID] = skyOdds{forecast[i].Spin, forecast[i].Down}
	}
	return odds, nil
}

func movesSky(f *datafile.File) (report, error) {
	file, err := readSkyFile(f)
	if err != nil {
		return nil, err
	}
	reach, err := file.state.Reach(dogfight.Plan{})
	if err != nil {
		return nil, illegalError{errors.Join(f.Errorf("aircraft.0", "this aircraft cannot move"), err)}
	}
	return skyMovesReport{reach.Count()}, nil
}
