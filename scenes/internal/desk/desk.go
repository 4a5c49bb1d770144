// Package desk is the flow of a battle on the screen, for both games. It goes round four steps:
//
//  1. The map plays the last events back.
//  2. The match says who must decide. The computer thinks, a slice in each tick; a player is handed the screen if
//     the decision is secret, and then plans or answers a question. A move that leaves no choice is made for him.
//  3. The move goes to the match and the battle is saved. Its events go to the map.
//  4. If the battle is over, the result is shown.
//
// A game's screen embeds a [Desk] and is its [Game].
package desk

import (
	"fmt"

	"sabreandbullet/audio"
	"sabreandbullet/game/background"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/match"
	"sabreandbullet/scenes/internal/estimate"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/pause"
	"sabreandbullet/scenes/internal/remarks"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// Phase is what a battle screen waits for.
type Phase string

// The phases.
const (
	Watching    Phase = "playback"
	Thinking    Phase = "thinking"
	Planning    Phase = "plan"
	Asking      Phase = "question"
	HandingOver Phase = "handover"
	Over        Phase = "result"
)

// Playback is the map of either game.
type Playback interface {
	// Busy reports whether there are events still to show.
	Busy() bool
	Skip(f *ui.Frame)
	SetOver(over bool)
	LogLength() int
	LogLine(f *ui.Frame, i int) view.Line
}

// Game is one game's own part of the flow.
type Game interface {
	stage.Scene
	// Tell passes on what has happened. The match has gone on to its next decision.
	Tell(events battle.Events)
	// Retell replaces what has been told so far, when the screen gets another audience.
	Retell(recap match.Recap)
	// Prompt gets ready for the player's orders or answer.
	Prompt(turn match.Turn)
	// TakeAdvice adopts the move that a thinker has found for the player.
	TakeAdvice(f *ui.Frame, adviser ai.Thinker)
	// EndPrompt drops what Prompt has made, if anything.
	EndPrompt()
}

// Desk runs a match on the screen.
type Desk struct {
	Stage *stage.Stage
	Match *match.Match
	Phase Phase
	Log   hud.Log
	Pause pause.Menu
	Offer *hud.Offer
	Coach hud.Coach
	// Remarks are for the game to set, and to show over its map.
	Remarks *remarks.Bubbles

	game     Game
	playback Playback
	tune     audio.Tune
	// thinker works for the computer or, while the player plans, on advice.
	thinker *background.Sliced[ai.Thinker]
	routine routine
	dock    dock
	// sheet is where a question or a list of choices last lay over the map.
	sheet    ui.Rect
	warning  *sheet.Dialog
	givingUp bool
	// help, unless nil, gives the ace's help once the player has agreed to its price.
	help func()
	// spoken counts the lines of the log that have gone to a screen reader.
	spoken int
	// consulting is set while the standings of the series are open.
	consulting bool
	// crew is what a career will make of a battle that is over.
	crew []campaign.Service
	// estimate is its review as far as that has been worked out or, in a second try, that of the turn.
	estimate *estimate.Estimate
}

// Open saves a match that is being opened, and tells the game all that has happened in it.
func (d *Desk) Open(s *stage.Stage, m *match.Match, game Game, playback Playback, tune audio.Tune) {
	*d = Desk{Stage: s, Match: m, Phase: Watching, game: game, playback: playback, tune: tune}
	d.Coach.Lesson = s.Series().Lesson
	if s.Series().Practice != nil {
		d.Pause.Review = s.Series().Next
	}
	s.Keep(m)
	game.Tell(m.Recap(m.Audience()).Events)
}

// Planning reports whether the player is giving orders.
func (d *Desk) Planning() bool { return d.Phase == Planning }

// Advising reports whether advice is being worked out.
func (d *Desk) Advising() bool { return d.Planning() && d.thinker != nil }

// Pondering reports whether the computer is working on a move.
func (d *Desk) Pondering() bool { return d.Phase == Thinking && d.thinker != nil }

// Runs keeps the music going, and reports false while the battle must wait for something that the player has opened.
func (d *Desk) Runs(f *ui.Frame) bool {
	if d.Phase != Over {
		f.Sound.Music(d.tune)
	}
	return !d.Pause.IsOpen() && !d.consulting && d.help == nil && (d.Offer == nil || d.Planning())
}

// Advance takes the battle on by a tick, after its map has had its own.
func (d *Desk) Advance(f *ui.Frame) {
	if d.readOut(f); d.thinker != nil {
		// A picture that came to rest now would look like a game that has hung.
		f.Stir()
	}
	turn, going := d.Match.Due()
	switch {
	case d.Advising() && d.thinker.Ready():
		d.game.TakeAdvice(f, d.thinker.Work)
		d.thinker = nil
	case d.Phase != Watching && d.Phase != Thinking:
	case d.playback.Busy():
		// Questions that need no player are settled ahead of the picture, which then never stops for them.
		if turn.Interrupts {
			d.settle(turn)
		}
	case !going:
		d.end(f)
	default:
		d.decide(turn)
	}
}

func (d *Desk) decide(turn match.Turn) {
	d.Phase = Thinking
	if d.settle(turn) {
		return
	}
	d.routine.running = false
	switch {
	case turn.HandOver:
		d.Phase = HandingOver
		return
	case turn.Plans:
		d.Phase = Planning
	default:
		d.Phase = Asking
	}
	d.game.Prompt(turn)
}

// settle works on the move that is due, and reports false if it is the player's.
func (d *Desk) settle(turn match.Turn) bool {
	switch {
	case turn.Computer && d.thinker == nil:
		d.thinker = background.InSlices(d.Match.Think())
	case turn.Computer:
		if d.thinker.Ready() {
			d.Play(d.thinker.Work.Move())
		}
	case turn.Luck != nil && !d.offersLuck(turn.Luck.Deadly):
		d.Play(turn.Luck.Decline)
	default:
		return d.settleRoutine(turn)
	}
	return true
}

// offersLuck reports whether the player wants to be asked about a failed roll.
func (d *Desk) offersLuck(deadly bool) bool {
	offers := d.Stage.Settings.LuckOffers
	return offers == store.OfferAlways || offers == store.OfferDeadly && deadly
}

// Play makes a move that the rules have already judged, and saves the battle.
func (d *Desk) Play(move battle.Move) {
	audience := d.Match.Audience()
	var shared match.Recap
	if d.Match.HotSeat() && audience != (battle.Audience{}) {
		// The move may give the screen back to both players, who must not learn its outcome before they watch it.
		shared = d.Match.Recap(battle.Audience{})
	}
	events, err := d.Match.Play(move)
	if err != nil {
		panic(fmt.Sprintf("desk: the rules refused %+v, which they had allowed: %v", move, err))
	}
	d.Stage.Keep(d.Match)
	d.Watch()
	if d.Match.Audience() != audience {
		d.retell(shared)
	}
	d.game.Tell(events)
	d.judgeAhead()
}

// Watch drops whatever was being decided, and goes back to the picture.
func (d *Desk) Watch() {
	d.Phase, d.Offer, d.warning, d.thinker = Watching, nil, nil, nil
	d.routine.judge.Drop()
	d.game.EndPrompt()
}

// TakeSeat gives a shared screen to the player whose move it is.
func (d *Desk) TakeSeat() {
	d.Match.TakeSeat()
	d.retell(d.Match.Recap(d.Match.Audience()))
	d.Phase = Watching
}

func (d *Desk) askAdvice() {
	d.withHelp(func() {
		d.thinker = background.InSlices(d.Match.Advise())
		// The mark must not be shaken off by leaving before the next move.
		d.Stage.Keep(d.Match)
	})
}

// Wingman is a player's unit on the list from which it is handed to the ace, or taken back.
func (d *Desk) Wingman(unit, name string) hud.Wingman {
	entrusted := d.Match.Entrusted(unit)
	toggle := func() {
		d.Match.Entrust(unit, !entrusted)
		d.Stage.Keep(d.Match)
		if turn, _ := d.Match.Due(); turn.Unit == unit {
			d.Watch()
		}
	}
	return hud.Wingman{Name: name, Entrusted: entrusted, Toggle: func() { d.withHelp(toggle) }}
}
