// Package lots draws from lists. A seed's tour, promotions, duel and missions depend on the exact order of its draws.
package lots

import (
	"slices"

	"sabreandbullet/rules/dice"
)

// Pick is one entry of a list that is not empty.
func Pick[T any](r *dice.Rand, list []T) T { return list[r.IntN(len(list))] }

// Shuffled is a copy of a list in any order.
func Shuffled[T any](r *dice.Rand, list []T) []T {
	list = slices.Clone(list)
	for i := range list {
		j := r.IntN(i + 1)
		list[i], list[j] = list[j], list[i]
	}
	return list
}
