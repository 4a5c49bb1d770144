package dogfight

import "slices"

// Knack is a rule that a talent lifts or changes for its pilot.
type Knack uint8

// The knacks.
const (
	FiresUnsteady    Knack = iota // he needs no straight count to shoot (A7.9)
	FiresAside                    // close shots bear on the sectors either side too (A7.1)
	SeesInCloud                   // cloud does nothing to his shots (A11)
	HoldsAfterRun                 // he holds fire after a Run, and held fire costs him none (A7.5)
	HoldsWide                     // his held fire covers the three sectors ahead (A7.5)
	ScaresHunters                 // a friend's hunter loses his mark when fired at (A12.3)
	DodgesPerils                  // flak and cables do not touch him (A11)
	RamsUnharmed                  // his own ram does him no damage (A9.2)
	ShrugsOff                     // damage without a wound forces no check, and he recovers without one (A8.1, A3.1)
	PullsOut                      // he comes out of a spin without the last check (A6.1)
	SurvivesUnhurt                // as a champion does (A12.7)
	EarnsLuckByKills              // a point as the turn of a kill ends
	knacks
)

var knackNames = []string{
	"fires_unsteady", "fires_aside", "sees_in_cloud", "holds_after_run", "holds_wide", "scares_hunters",
	"dodges_perils", "rams_unharmed", "shrugs_off", "pulls_out", "survives_unhurt", "earns_luck_by_kills",
}

// UnmarshalText reads the knack's id in any letter case.
func (k *Knack) UnmarshalText(text []byte) error { return parseName(knackNames, text, k) }

// Has reports whether one of the talents gives a knack.
func (s *Skill) Has(k Knack) bool { return s != nil && s.knacks&(1<<k) != 0 }

// uses reports whether a pilot has a knack, and if so tells that it acts.
func (r *resolver) uses(who int, k Knack) bool {
	if !r.Aircraft[who].Skill.Has(k) {
		return false
	}
	r.tell(who, func(t Talent) bool { return slices.Contains(t.Knacks, k) })
	return true
}

// tell names the talent of a pilot that has just acted.
func (r *resolver) tell(who int, acts func(Talent) bool) {
	if r.recording {
		learnt := r.Aircraft[who].Skill.learnt
		r.changed(who, Event{Kind: TalentUsed, Talent: learnt[slices.IndexFunc(learnt, acts)].ID})
	}
}

// tellOfShot names the knacks without which a pilot could not fire a burst.
func (r *resolver) tellOfShot(by, target int, b *burst) {
	shooter, to := &r.Aircraft[by], r.Aircraft[target].At
	if !b.held && r.Sky.SteadyAim && !shooter.Level() {
		r.uses(by, FiresUnsteady)
	}
	if shooter.At.Bearing(to) != shooter.Heading && (!b.held || !r.uses(by, HoldsWide)) {
		r.uses(by, FiresAside)
	}
	if r.Sky.obscured(shooter.At, to) {
		r.uses(by, SeesInCloud)
	}
}

// FlankBand is the farthest band in which a pilot can fire, or hold fire, into the sectors beside the one ahead.
func (a *Aircraft) FlankBand(held bool) Band {
	switch {
	case held && a.Skill.Has(HoldsWide):
		return Long
	case a.Skill.Has(FiresAside):
		return Close
	}
	return NoBand
}

// Scares reports whether any shot of a pilot's Run takes an enemy's mark away.
func (a *Aircraft) Scares(enemy *Aircraft) bool {
	return a.Skill.Has(ScaresHunters) && enemy.Prey != "" && enemy.Prey != a.ID
}

// holdAfterRun has a pilot with the knack for it end the turn of a Run holding fire.
func (r *resolver) holdAfterRun() {
	a := r.Moving()
	if len(r.plan.shots) > 0 && a.Crew[Pilot].Ammo > 0 && a.Skill.Has(HoldsAfterRun) {
		a.Run, a.Hold = RunSoFar{}, Hold{Medium: true, Close: true}
		r.uses(r.Mover, HoldsAfterRun)
	}
}

// mostEarnedLuck is where kills stop adding to a pilot's Luck.
const mostEarnedLuck = 9

// rewardKills waits for the turn's end, so that no forecast has to follow the Luck that it gives.
func (r *resolver) rewardKills() {
	for _, who := range r.victors {
		a := &r.Aircraft[who]
		if a.Status == Flying && a.Crew[Pilot].Luck < mostEarnedLuck && a.Skill.Has(EarnsLuckByKills) {
			a.Crew[Pilot].Luck++
			r.uses(who, EarnsLuckByKills)
		}
	}
}

// fit is a machine in the hands of a pilot with the skill.
func (s *Skill) fit(m Machine) Machine {
	b := s.Bonuses()
	if b.Reach != 0 {
		m.Gun = m.Gun.Lengthened(b.Reach)
	}
	m.Gun.firesAside, m.Gun.seesInCloud = s.Has(FiresAside), s.Has(SeesInCloud)
	m.Acceleration, m.cooling = min(m.Acceleration+Speed(b.Acceleration), MaxSpeed), Speed(b.Cooling)
	return m
}
