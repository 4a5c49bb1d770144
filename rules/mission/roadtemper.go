package mission

import "sabreandbullet/rules/pursuit"

// Favourite is the contest that a driver of this temperament orders more than the others, if there is one.
func (t Temperament) Favourite() pursuit.ActionKind {
	switch {
	case t.Ramming >= 2:
		return pursuit.Ram
	case t.Aggression > t.Caution:
		return pursuit.Squeeze
	case t.Caution > t.Aggression:
		return pursuit.Block
	}
	return ""
}
