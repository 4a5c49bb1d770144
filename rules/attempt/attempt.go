// Package attempt is one scored try at a mission that others fly too: the daily sortie, or a challenge.
//
// A [Day] gives everybody the same mission from its date. A [Challenge] is somebody's finished battle as a short code,
// which is resolved again when it is read. Either way the player's own try is an [Attempt]: a document that holds the
// battle while that goes on, and then its [Score]. No clock decides anything but which day is offered.
package attempt

import (
	"time"

	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
	"sabreandbullet/rules/replay"
)

var format = document.Format{Kind: "attempt", Version: 1}

// Standing is what a list needs of an attempt.
type Standing struct {
	// Day is empty for a challenge.
	Day  Day          `json:"day,omitempty"`
	Game mission.Game `json:"game"`
	// Round is zero until the battle has begun.
	Round int `json:"round,omitempty"`
	Moves int `json:"moves,omitempty"`
	// Score is nil until it is over. Replay then names its file among the replays.
	Score  *Score `json:"score,omitempty"`
	Replay string `json:"replay,omitempty"`
}

// Summary is the first line of an attempt's file.
type Summary struct {
	document.Head
	Standing
}

// Attempt is a player's try at a daily sortie or a challenge.
type Attempt struct {
	Standing
	// Code is the challenge, if it is one.
	Code string `json:"code,omitempty"`
	// Battle is the file of the battle under way.
	Battle []byte `json:"battle,omitempty"`
}

// Keep takes the battle's latest file. If that ends it, the attempt gets its score and lets the file go.
func (a *Attempt) Keep(file []byte, c *mission.Catalogue) error {
	const name = "its battle"
	summary, err := replay.ReadSummary(name, file)
	if err != nil {
		return err
	}
	a.Battle, a.Round, a.Moves = file, summary.Round, summary.Moves
	if summary.Outcome == nil {
		return nil
	}
	record, err := replay.Read(name, file, c)
	if err != nil {
		return err
	}
	recorder, err := record.Resume()
	if err != nil {
		return err
	}
	if score, over := scoreOf(recorder.Battle(), record.Hands.Helped()); over {
		a.Score, a.Battle = &score, nil
	}
	return nil
}

// File gives the attempt's file.
func (a *Attempt) File(saved time.Time) ([]byte, error) {
	return document.Write(Summary{document.Head{Format: format, Saved: saved}, a.Standing}, a)
}

// ReadSummary reads only the first line of a file.
func ReadSummary(name string, data []byte) (summary Summary, err error) {
	lines, err := document.Open(name, data, format, &summary)
	if err != nil {
		return summary, err
	}
	if err := summary.check(); err != nil {
		return summary, lines.Damaged(err)
	}
	return summary, nil
}

// Read reads a file. Its errors name the file, and wrap one of package document's.
func Read(name string, data []byte) (*Attempt, error) {
	a := &Attempt{}
	return a, document.Read(name, data, format, a, func() error {
		if (a.Day == "") == (a.Code == "") {
			return reason.Errorf("the summary is incomplete")
		}
		return a.check()
	})
}

func (s Standing) check() error {
	switch {
	case s.Game == "" || s.Day != "" && DayOf(s.Day.Time()) != s.Day:
		return reason.Errorf("the summary is incomplete")
	case s.Score != nil:
		return s.Score.check()
	}
	return nil
}
