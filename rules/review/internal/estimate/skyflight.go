package estimate

import (
	"math"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// quality is what a side's pilots and machines are worth beyond their shots.
func (s *sky) quality(side mission.Side) []float64 {
	var all, piloting, nerve, aces, spared, talents, teamwork, agile, fast, dry, lame float64
	for _, i := range s.fighters(side) {
		a, weight := &s.Aircraft[i], s.presence[i]
		traits, pilot, bonuses := &a.Traits[dogfight.Pilot], &a.Crew[dogfight.Pilot], a.Skill.Bonuses()
		all += weight
		piloting += weight * float64(int(traits.Piloting)+2*a.Machine.Handling+bonuses.Control) / 8
		nerve += weight * float64(traits.Spirit+traits.Vigor) / 12
		aces, spared = aces+weight*flag(traits.Ace), spared+weight*flag(a.Spared())
		talents += weight * float64(len(a.Skill.IDs()))
		teamwork += weight * float64(bonuses.Leads+bonuses.Covers+bonuses.Pincer+bonuses.Baits) / 2
		agile, fast = agile+weight*float64(a.Machine.Acceleration)/4, fast+weight*float64(a.Machine.TopSpeed)/20
		dry += weight * math.Exp(-float64(pilot.Ammo)/3)
		lame = max(lame, float64(a.Wounds+pilot.Wounds))
	}
	share := 1 / max(all, 0.1)
	return []float64{
		share * piloting, share * nerve, share * aces, share * spared, share * talents, teamwork * min(all-1, 1) / 2,
		share * agile, share * fast, share * dry, lame / 3, logTime(s.work(side, s.fighters(side.Other())...)),
	}
}

// formation is how a side's aeroplanes stand to the nearest enemy of each, and to the guns on the ground.
func (s *sky) formation(side mission.Side) []float64 {
	var flying, near, facing, behind, hunting, underFire float64
	for _, i := range s.fighters(side) {
		a := &s.Aircraft[i]
		if a.Status != dogfight.Flying {
			continue
		}
		flying, underFire = flying+1, underFire+s.underFire(a)
		foe := s.nearestFighter(a)
		if foe == nil {
			continue
		}
		closeness, bearing := math.Exp(-float64(a.At.Distance(foe.At))/15), a.At.Bearing(foe.At)
		ahead, fleeing := 1-float64(bearing.Apart(a.Heading))/4, 1-float64(bearing.Apart(foe.Heading))/4
		near, facing, behind = near+closeness, facing+closeness*ahead, behind+closeness*ahead*fleeing
		if prey := s.Find(a.Prey); prey != nil && prey.Machine.Piloted() {
			hunting++
		}
	}
	share := 1 / max(flying, 1)
	return []float64{
		math.Log(0.3 + flying), share * near, share * facing, share * behind, share * hunting, share * underFire,
	}
}

func (s *sky) nearestFighter(a *dogfight.Aircraft) (nearest *dogfight.Aircraft) {
	for i := range s.Aircraft {
		foe := &s.Aircraft[i]
		if foe.Machine.Piloted() && a.Opposes(foe) && (nearest == nil || a.At.Distance(foe.At) < a.At.Distance(nearest.At)) {
			nearest = foe
		}
	}
	return nearest
}

// underFire counts the armed targets that are near an aeroplane.
func (s *sky) underFire(a *dogfight.Aircraft) (guns float64) {
	for i := range s.Aircraft {
		if post := &s.Aircraft[i]; !post.Machine.Piloted() && post.Machine.Harmful() && a.Opposes(post) {
			guns += math.Exp(-float64(a.At.Distance(post.At)) / 10)
		}
	}
	return guns
}
