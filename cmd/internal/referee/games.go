package referee

import (
	"sync"

	"sabreandbullet/assets"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
)

var readCatalogue = sync.OnceValues(func() (*mission.Catalogue, error) { return mission.ReadCatalogue(assets.Data) })

// game is what the referee can do in one game. A command that does not apply is nil.
type game struct {
	name              mission.Game
	play, odds, moves fileCommand
	// skirmish builds one game of a tournament, and playOut has the computer play a mission.
	skirmish func(c *mission.Catalogue, m pairing) (*mission.Mission, error)
	playOut  func(m *mission.Mission) (played, error)
	// decisions adds the game's rows to balance --part decisions.
	decisions func(b *balance, r *balanceReport) error
}

var games = []game{
	{
		name: mission.Dogfight, play: playSky, odds: oddsSky, moves: movesSky, skirmish: skySkirmish, playOut: playOutSky,
		decisions: (*balance).skyDecisions,
	},
	{
		name: mission.Pursuit, play: playRoad, odds: oddsRoad, skirmish: roadSkirmish, playOut: playOutRoad,
		decisions: (*balance).roadDecisions,
	},
	{name: "journey", play: playJourney, odds: oddsJourney},
}

// talentedRoles are those whose talents act in each game.
var talentedRoles = mission.PerGame[campaign.Role]{Dogfight: campaign.Pilot, Pursuit: campaign.Driver}
