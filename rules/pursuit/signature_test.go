package pursuit

import (
	"encoding/json"
	"hash/fnv"
	"testing"

	"sabreandbullet/rules/dice"
)

// Saved battles are rebuilt from their moves, so a change in this number needs
// a new battle.RulesVersion.
func TestRoadSignature(t *testing.T) {
	sum := fnv.New64a()
	for seed := range 30 {
		r := dice.New(uint64(seed), 9)
		s := crowd(t, &r, 1+seed%MaxVehicles)
		for range 8 {
			orders := everyonesOrders(&r, s)
			result := mustResolve(t, s, Round{Orders: orders, Dice: []dice.Roller{&r}, Policy: anyAnswer(&r)})
			if err := json.NewEncoder(sum).Encode([]any{orders, s.Seat(0).Forecast(orders[0], NoGuess), result}); err != nil {
				t.Fatal(err)
			}
			s = &result.State
		}
	}
	if got, want := sum.Sum64(), uint64(0xdde4640245c7335f); got != want {
		t.Errorf("the signature is %#x, not %#x", got, want)
	}
}
