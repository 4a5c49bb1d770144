// Package road is the computer's driver in a pursuit, and its pilot and helmsman in the theatres.
// A habit (habit.go) says how each level thinks: the rookie and greedy drive by feel or by a preset, with no search.
// The others plan a round in these steps (planner.go):
//
//  1. Sketch plans that take the same risk on every segment, on both branches of a fork (search.go).
//  2. Score each by its exact forecast: a clock estimates the time from every ending to the goal (clock.go), and
//     a judge weighs that time against the rivals' (judge.go).
//  3. If pursuing, think the round through from the quarry's seat, and predict its maneuver where that pays.
//  4. Tune the best plan one segment at a time: faster, slower, drifting; then try it Precise.
//     Before and after that, try it pushed and with daring, and charge it for its Heat (engine.go).
//  5. Take the best plan or, with a pursuer watching, draw one of the nearly best.
//  6. Choose an action, which the ace rehearses against the likely replies with dice of its own (fight.go).
//     In a duel he draws among the contests, by their payoffs and the other's habits (wits.go).
//
// In a theatre a sortie (sortie.go) takes the place of the last steps. It lists heights, paces and attacks
// (choices.go), and scores each by this round's forecast, the fixed guns along the way (route.go) and the enemies
// that move (duel.go), all by what each unit is worth to the mission (stakes.go).
//
// The work waits on a stack of small tasks (tasks.go), and Step runs a slice of them. Any question but a new plan
// is answered at once (answer.go).
package road
