package ai

import (
	"sabreandbullet/rules/ai/internal/road"
	"sabreandbullet/rules/ai/internal/sky"
)

// Motive is the chief reason for a plan.
type Motive string

// The motives in the sky. Those about an enemy have a Target.
const (
	MakeRun   = Motive(sky.MakeRun)   // Target; Chance that it goes down
	RamEnemy  = Motive(sky.RamEnemy)  // Target; Chance that it goes down
	SetUpRun  = Motive(sky.SetUpRun)  // Target: placed to attack it next turn
	LieInWait = Motive(sky.LieInWait) // Target: it must fly down the held guns to attack
	CloseIn   = Motive(sky.CloseIn)   // Target: too far to attack yet
	TakeCover = Motive(sky.TakeCover) // ends in cloud
	RollAway  = Motive(sky.RollAway)  // a barrel roll spoils their aim
	Evade     = Motive(sky.Evade)     // Target: the enemy that was the greatest threat
	Errand    = Motive(sky.Errand)    // making for the mission's place
	Escort    = Motive(sky.Escort)    // Target: the unit to stay near
	Patrol    = Motive(sky.Patrol)    // there is no enemy in sight
	BreakOff  = Motive(sky.BreakOff)  // the fight is lost
	SpendLuck = Motive(sky.SpendLuck) // Chance that the point saves the roll
	SaveLuck  = Motive(sky.SaveLuck)
)

// The motives on the road.
const (
	BestOdds       = Motive(road.BestOdds)       // an answer: Chance of coming through
	AttackOpponent = Motive(road.AttackOpponent) // Target; the orders have the action
	SlowForBarrier = Motive(road.SlowForBarrier) // Segment
	TakeShortCut   = Motive(road.TakeShortCut)   // Segment: the side road's first
	DriftTurn      = Motive(road.DriftTurn)      // Segment; Chance
	BankPrecision  = Motive(road.BankPrecision)  // an easy round buys a bonus for the next
	ReadQuarry     = Motive(road.ReadQuarry)     // Target; Chance that the prediction is right
	RiskTurn       = Motive(road.RiskTurn)       // Segment is taken above its normal speed; Chance
	BrakeForTurn   = Motive(road.BrakeForTurn)   // Segment; Chance
	OpenRoad       = Motive(road.OpenRoad)       // nothing ahead is worth slowing for

	WaitAloft  = Motive(road.WaitAloft)  // circles, to gain height or to stay with what is slower
	GainHeight = Motive(road.GainHeight) // is safer above, or can attack from there
	LoseHeight = Motive(road.LoseHeight) // is safer below, can hit from there, or has to land
)
