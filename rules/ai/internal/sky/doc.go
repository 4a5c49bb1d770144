// Package sky is the computer's pilot in a dogfight. It looks one turn ahead, and counts worth in kills.
// A style (style.go) says what each level pays attention to. A turn is thought out in these steps:
//
//  1. Read the objectives: whom to hunt, whom to guard and where to fly (mission.go).
//  2. Decide whether the fight is lost, and break off if so (worth.go).
//  3. Size up the nearest enemies: the Runs that each could make, and could be made on each (foes.go).
//  4. Search the legal plans, through dogfight's own search. A plan is worth the harm that it does and risks
//     (worth.go), plus its end: the enemies' replies, its own next attack and the mission's pull (ends.go).
//  5. Forecast exactly the plans that are too close to call, and take the best.
//  6. Give the last orders: the throttle, held fire and Luck (orders.go), and the mark (marks.go).
//
// An Adviser (offers.go) takes the same steps twice for a player, and picks plans that differ in kind.
//
// The work waits in a queue of short slices, and Step runs one. A question about Luck is answered at once, by the
// price that the style puts on a point. The reason for a move is worked out afterwards (reason.go).
package sky
