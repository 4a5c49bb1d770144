package review

import "slices"

// Topic is a respect in which two orders can differ.
type Topic string

// The topics, with what their figures hold. The chances are exact, but for Danger.
const (
	Attack   Topic = "attack"   // Chance to hurt Unit; on the road, to hit it or win the contest
	Cover    Topic = "cover"    // Chance to put off Unit, who is hunting a Friend
	Danger   Topic = "danger"   // Chance to be hurt by the enemy's fire, chiefly by Unit's
	Risk     Topic = "risk"     // Chance of a spin or harm on the way; on the road, of a crash
	Errand   Topic = "errand"   // Distance in cells that is left to the objective's place
	Pace     Topic = "pace"     // Distance in metres that the round should cover
	Position Topic = "position" // none of these
)

// Figure is what an order comes to in some Topic. Unit is the enemy concerned, if there is one.
type Figure struct {
	Unit     string
	Chance   float64
	Distance int
}

// Why is what most tells an order from the ace's, in favour of the better. If they are about as good,
// it is what the order was about.
type Why struct {
	Topic       Topic
	Played, Ace Figure
	// Friend is who needed Cover.
	Friend string
}

// figures are those of one order. A topic that does not apply is missing, or zero.
type figures struct {
	of     map[Topic]Figure
	friend string
}

// scales turn each topic's figure into a rough worth, so that differences in two topics can be compared.
// Cover is ahead of the Attack that gives it.
var scales = []struct {
	topic            Topic
	chance, distance float64
}{
	{Cover, 1.1, 0}, {Attack, 1, 0}, {Danger, -1, 0}, {Risk, -1.5, 0}, {Errand, 0, -0.03}, {Pace, 0, 0.008},
}

// worthMention is the least worth that can be given as a reason.
const worthMention = 0.04

func why(p *Point, played, ace figures) Why {
	topic, friend := about(p, played), played.friend
	switch {
	case p.Edge >= margin:
		topic = advantage(played, ace)
	case p.Edge <= -margin:
		topic, friend = advantage(ace, played), ace.friend
	}
	w := Why{Topic: topic, Played: played.of[topic], Ace: ace.of[topic]}
	if topic == Cover {
		w.Friend = friend
	}
	return w
}

// advantage is the topic in which the better order is furthest ahead.
func advantage(better, worse figures) Topic {
	topic, most := Position, worthMention
	for _, s := range scales {
		a, b := better.of[s.topic], worse.of[s.topic]
		if lead := s.chance*(a.Chance-b.Chance) + s.distance*float64(a.Distance-b.Distance); lead > most {
			topic, most = s.topic, lead
		}
	}
	return topic
}

// about is the topic of a sound order: what went wrong with it, or else what it was for.
func about(p *Point, played figures) Topic {
	topics := []Topic{Cover, Attack, Errand, Pace}
	if p.Upshot.Unit == p.Unit && p.Upshot.Kind != Surprised {
		topics = append([]Topic{Risk}, topics...)
	}
	for _, topic := range topics {
		if f := played.of[topic]; f.Chance > 0 || f.Distance > 0 {
			return topic
		}
	}
	return Position
}

// UpshotKind is something that the dice can bring about.
type UpshotKind string

// The kinds of upshot. The first four are about an enemy, and the rest about one of the side's own.
const (
	Quiet        UpshotKind = ""
	Missed       UpshotKind = "missed" // it came through an attack unharmed
	Hit          UpshotKind = "hit"
	Downed       UpshotKind = "downed"        // on the road: wrecked, disabled or caught
	EnemySlipped UpshotKind = "enemy_slipped" // it spun, skidded or crashed
	Slipped      UpshotKind = "slipped"
	Hurt         UpshotKind = "hurt"
	Lost         UpshotKind = "lost"
	Surprised    UpshotKind = "surprised" // by a hazard that its side had not seen
)

// Upshot is the chief thing that happened in a turning point, of those that go the way of its dice.
type Upshot struct {
	Kind UpshotKind
	Unit string
}

// befalls is an upshot for a unit, by whether that is the side's own or an enemy.
func befalls(unit string, own bool, ours, theirs UpshotKind) Upshot {
	if own {
		return Upshot{ours, unit}
	}
	return Upshot{theirs, unit}
}

func chief(upshots []Upshot, fortunate bool) Upshot {
	kinds := []UpshotKind{Lost, Surprised, Slipped, Hurt, Missed}
	if fortunate {
		kinds = []UpshotKind{Downed, Hit, EnemySlipped}
	}
	harmed := func(unit string) bool {
		return slices.Contains(upshots, Upshot{Hit, unit}) || slices.Contains(upshots, Upshot{Downed, unit})
	}
	for _, kind := range kinds {
		for _, u := range upshots {
			if u.Kind == kind && (kind != Missed || !harmed(u.Unit)) {
				return u
			}
		}
	}
	return Upshot{}
}
