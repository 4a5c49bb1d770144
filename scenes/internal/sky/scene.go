// Package sky is the screen on which a dogfight is played.
package sky

import (
	"sabreandbullet/audio"
	"sabreandbullet/game/background"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/desk"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
)

// Scene is a dogfight on the screen.
type Scene struct {
	desk.Desk
	battle *battle.Sky
	view   *skymap.Map
	// seen is the battle as of the decision that is due.
	seen battle.SkyView
	// thinker works for the computer's side, for a wingman, or on advice.
	thinker *background.Sliced[*ai.SkyThinker]
	// entrusted are the player's aircraft that the ace flies.
	entrusted map[dogfight.ID]bool

	// upcoming, unless nil, gives the planner of the player's next turn, made while the last is shown.
	upcoming *background.Job[*planner]

	// What follows is set only while planning.
	planner      *planner
	aim          aim
	zones        []zone
	alternatives alternatives
	advice       string
	// strip and hintBox are where those were last shown.
	strip, hintBox ui.Rect

	danger bool
	// inspected is an aircraft whose initiative card the player has pressed.
	inspected *skymap.Craft
	needle    float64
}

// New opens a battle.
func New(st *stage.Stage, route stage.Battle) (*Scene, error) {
	b, events, err := route.Sky()
	if err != nil {
		return nil, err
	}
	s := &Scene{battle: b, view: skymap.New(route.Mission), entrusted: map[dogfight.ID]bool{}}
	s.Desk = desk.New(st, b, s.view, audio.Sky)
	s.view.Play(events...)
	s.view.CatchUp = route.Resumed()
	s.lookAhead()
	return s, nil
}

// Status names the screen and what it waits for.
func (s *Scene) Status() string { return "sky/" + string(s.Phase) }

// Close frees the screen's images.
func (s *Scene) Close() {
	s.endPlanning()
	s.view.Close()
}

// Update plays events back, and then finds out who must decide.
func (s *Scene) Update(f *ui.Frame) {
	if !s.Runs(f) {
		return
	}
	s.view.Calm = s.Stage.Settings.ReducedMotion
	s.view.Update(f, hud.LayoutFor(f.Bounds).Map, s.Stage.Pace())
	if s.Phase == desk.Watching && !s.view.Busy() {
		s.nextDecision(f)
		return
	}
	switch {
	case s.Phase == desk.Thinking && s.thinker.Ready():
		s.play(s.thinker.Work.Move())
	case s.Planning() && s.planner.luck != forecastLuck(s.Stage.Settings.LuckOffers):
		s.planner.reconsider(forecastLuck(s.Stage.Settings.LuckOffers))
	case s.Planning() && s.thinker == nil:
		s.planner.scout()
	case s.Planning() && s.thinker.Ready():
		s.takeAdvice(f)
	}
}

func (s *Scene) nextDecision(f *ui.Frame) {
	if s.Ends(f) {
		return
	}
	s.seen = s.battle.View()
	question, unit := s.seen.Question, s.seen.Moving().ID
	if question != nil {
		unit = question.Who
	}
	switch commander := s.seen.Commander; {
	case commander != mission.Human || s.entrusted[unit]:
		s.Phase, s.thinker = desk.Thinking, background.InSlices(ai.ThinkSky(s.seen, commander, s.battle.ThinkingSeed()))
	case question == nil:
		s.beginPlanning()
	case s.OffersLuck(question.Deadly):
		s.Phase = desk.Asking
		s.view.ClearNotes()
	default:
		s.play(battle.Answer(false))
	}
}

func (s *Scene) play(move battle.Move) {
	events, err := s.battle.Play(move)
	s.Made(move, err)
	s.endPlanning()
	s.view.Play(events...)
	s.lookAhead()
}

func (s *Scene) lookAhead() {
	s.upcoming = nil
	if _, ended := s.battle.Outcome(); ended {
		return
	}
	if seen := s.battle.View(); seen.Question == nil && seen.Commander == mission.Human && !s.entrusted[seen.Moving().ID] {
		luck := forecastLuck(s.Stage.Settings.LuckOffers)
		s.upcoming = background.Ahead(func(wanted func() bool) *planner {
			p := newPlanner(seen.State, luck)
			p.scoutEarly(wanted)
			return p
		})
	}
}

func (s *Scene) beginPlanning() {
	if s.upcoming == nil {
		s.lookAhead()
	}
	s.upcoming.Cancel()
	s.Phase, s.planner, s.upcoming = desk.Planning, s.upcoming.Wait(), nil
	s.zones = enemyZones(s.seen.State, s.view)
	mover := s.seen.Moving()
	s.aim = aim{cursor: mover.At.Ahead(mover.Heading, int(mover.Speed))}
	// The cursor starts on the dot that is nearest to flying straight on without leaving the map.
	straight, nearest := s.aim.cursor, s.seen.Sky.Width+s.seen.Sky.Height
	for _, end := range s.planner.dots {
		if distance := end.At.Distance(straight); distance < nearest && s.seen.Sky.Contains(end.At) {
			s.aim.cursor, nearest = end.At, distance
		}
	}
	s.frameMover()
}

// frameMover shows the mover, the room ahead of it, and the enemies that matter this turn.
func (s *Scene) frameMover() {
	mover := s.view.Mover
	places := []ui.Point{mover.Place(), skymap.CellCentre(s.aim.cursor)}
	var nearest *skymap.Craft
	for _, c := range s.view.Craft {
		if !mover.Opposes(&c.Aircraft) {
			continue
		}
		if distance := c.At.Distance(mover.At); distance <= int(mover.Speed) {
			places = append(places, c.Place())
		} else if nearest == nil || distance < nearest.At.Distance(mover.At) {
			nearest = c
		}
	}
	if len(places) == 2 && nearest != nil {
		places = append(places, nearest.Place())
	}
	s.view.Camera.Release()
	s.view.Camera.Frame(skymap.Margin, skymap.CellZoom, places...)
}

func (s *Scene) endPlanning() {
	if s.planner != nil {
		s.planner.close()
	}
	s.Watch()
	s.planner, s.thinker, s.advice, s.inspected, s.aim = nil, nil, "", nil, aim{}
}

func (s *Scene) askAdvice() {
	s.thinker = background.InSlices(ai.ThinkSky(s.seen, mission.Ace, s.battle.ThinkingSeed()))
}

func (s *Scene) takeAdvice(f *ui.Frame) {
	s.planner.adopt(s.thinker.Work.Plan())
	s.showChosen(f)
	s.advice, s.thinker = s.wordReason(f, s.thinker.Work.Reason()), nil
}
