package replay

import (
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
)

// keptOnTrust is how many bytes of steps are kept in memory before the whole file has been checked.
const keptOnTrust = 16 << 20

// maxMissionValues is more than the game can write in a mission: no long list of it takes under 8 bytes a value.
const maxMissionValues = mission.MaxWritten / 7

// ReadSummary reads only the first line of a file.
func ReadSummary(name string, data []byte) (Summary, error) {
	summary, _, err := open(name, data)
	return summary, err
}

func open(name string, data []byte) (summary Summary, lines *document.Reader, err error) {
	switch lines, err = document.Open(name, data, abridgedFormat, &summary); {
	case err != nil:
	case summary.Moves > maxMoves:
		err = reason.Errorf("%s: %w of %d moves", name, document.ErrTooLarge, maxMoves)
	case summary.Game == "" || summary.Moves < 0 || summary.Commanders[0] == "" || summary.Commanders[1] == "",
		!allWithin(0, mostInList, summary.Forces[:]...):
		err = lines.Damaged(reason.Errorf("the summary is incomplete"))
	}
	return summary, lines, blameRules(name, summary, err)
}

// blameRules keeps a file of later rules, with things in it that this release does not know,
// from passing for a damaged one.
func blameRules(name string, summary Summary, err error) error {
	if err != nil && summary.Rules > battle.RulesVersion {
		return reason.Errorf("%s: %w", name, laterRules(summary.Rules))
	}
	return err
}

func laterRules(version int) error {
	return reason.Errorf("%w: its rules are version %d, and this release has version %d",
		document.ErrNewer, version, battle.RulesVersion)
}

// Read reads a file. The catalogue supplies only such data as the file lacks.
// Its errors name the file, and wrap one of package document's.
func Read(name string, data []byte, c *mission.Catalogue) (*Replay, error) {
	// A long file is read twice, so that one which is damaged at its end has not filled the memory by then.
	r, err := read(name, data, c, false)
	if err == nil && r.Steps == nil {
		return read(name, data, c, true)
	}
	return r, err
}

// read leaves out the steps of a long file, unless that has been checked before.
func read(name string, data []byte, c *mission.Catalogue, checked bool) (*Replay, error) {
	summary, lines, err := open(name, data)
	if err != nil {
		return nil, err
	}
	r := &Replay{Outcome: summary.Outcome, Hands: summary.Hands}
	if r.Mission, err = readMission(lines, c); err == nil {
		r.Steps, err = readSteps(lines, r.Mission, summary, checked)
	}
	if err != nil {
		return nil, blameRules(name, summary, err)
	}
	return r, nil
}

func readMission(lines *document.Reader, c *mission.Catalogue) (*mission.Mission, error) {
	var start setting
	if _, err := lines.Next(&start); err != nil {
		return nil, err
	}
	m, err := start.mission(c)
	if err != nil {
		return nil, lines.Damaged(err)
	}
	return m, nil
}

func (s *setting) mission(c *mission.Catalogue) (*mission.Mission, error) {
	c, err := c.With(s.Data)
	if err != nil {
		return nil, err
	}
	text := []byte(s.Mission)
	if datafile.Values(text) > maxMissionValues {
		return nil, reason.Errorf("its mission holds more than the limit of %d values", maxMissionValues)
	}
	f, err := datafile.ParseUpTo(mission.MaxWritten, "its mission", text)
	if err != nil {
		return nil, err
	}
	return mission.Decode(f, c)
}

// stepReader reads the lines after the mission.
type stepReader struct {
	lines   *document.Reader
	summary Summary
	check   *checker
	// abridged is set once such a step has been read.
	abridged bool
	// spare is the room that a step which was not kept has left for the next.
	spare Step
}

// next gives the step with a number, the opening's being 0. After the last it gives nil.
func (r *stepReader) next(n int) (*storedStep, error) {
	line := storedStep{Step: r.spare}
	moves := r.summary.Moves
	switch more, err := r.lines.Next(&line); {
	case err != nil:
		return nil, err
	case more != (n <= moves):
		return nil, r.lines.Damaged(reason.Errorf("it does not hold the %d moves that its first line promises", moves))
	case !more && r.abridged && r.lines.Sum() != r.summary.Sum:
		return nil, r.lines.Damaged(document.ErrAltered)
	case !more:
		return nil, nil
	}
	if err := r.check.step(&line.Step); err != nil {
		return nil, r.lines.Damaged(err)
	}
	r.abridged = r.abridged || line.Abridged
	return &line, nil
}

// checkAll gives the steps only if they take little memory, and need no resolving.
func (r *stepReader) checkAll() (steps []Step, err error) {
	for n := 0; ; n++ {
		line, err := r.next(n)
		if line == nil {
			return steps, err
		}
		if steps = append(steps, line.Step); r.abridged || r.lines.Decoded() > keptOnTrust {
			steps = nil
			r.spare = Step{Events: Events{Sky: line.Sky[:0], Road: line.Road[:0]}, State: line.State[:0]}
		}
	}
}

// keepAll gives the steps of a file that checkAll has passed.
func (r *stepReader) keepAll(m *mission.Mission) (steps []Step, err error) {
	resolve := resolver{mission: m}
	for n := 0; ; n++ {
		line, err := r.next(n)
		if line == nil {
			return steps, err
		}
		if err := resolve.follow(line, n == 0); err != nil {
			return nil, r.lines.Damaged(err)
		}
		steps = append(steps, line.Step)
	}
}

func readSteps(lines *document.Reader, m *mission.Mission, summary Summary, checked bool) ([]Step, error) {
	r := &stepReader{lines: lines, summary: summary, check: newChecker(m)}
	switch {
	case !all(summary.Hands.Entrusted, func(unit string) bool { return r.check.units[unit] }):
		return nil, lines.Damaged(unfit("hands"))
	case checked:
		return r.keepAll(m)
	}
	return r.checkAll()
}
