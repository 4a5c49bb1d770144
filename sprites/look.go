package sprites

import "sabreandbullet/sprites/internal/land"

// Season chooses the land's colours, and what grows on it.
type Season uint8

// The seasons.
const (
	Summer = Season(land.Summer)
	Autumn = Season(land.Autumn)
	Winter = Season(land.Winter)
	Spring = Season(land.Spring)
)

// Hour chooses the colour of the light, and the length of shadows.
type Hour uint8

// The hours.
const (
	Noon    = Hour(land.Noon)
	Evening = Hour(land.Evening)
	Dusk    = Hour(land.Dusk)
	Dawn    = Hour(land.Dawn)
	Morning = Hour(land.Morning)
)

func lookOf(season Season, hour Hour) land.Look {
	return land.Look{Season: land.Season(season), Hour: land.Hour(hour)}
}

// SiteKind is something that a map must show at a given spot. The zero value is nothing.
type SiteKind uint8

// The kinds of site.
const (
	SiteTown      = SiteKind(land.SiteTown)
	SiteVillage   = SiteKind(land.SiteVillage)
	SiteChurch    = SiteKind(land.SiteChurch)
	SiteMill      = SiteKind(land.SiteMill)
	SiteFarm      = SiteKind(land.SiteFarm)
	SiteBridge    = SiteKind(land.SiteBridge)
	SiteLanding   = SiteKind(land.SiteLanding)
	SiteAerodrome = SiteKind(land.SiteAerodrome)
	SiteBattery   = SiteKind(land.SiteBattery)
	SiteWood      = SiteKind(land.SiteWood)
	SiteHill      = SiteKind(land.SiteHill)
	// SiteCrossing, under a dogfight, is a river and two roads for a bridge that is drawn by somebody else.
	SiteCrossing = SiteKind(land.SiteCrossing)
	// SiteMarket, along a road, is a paved square with room for stalls.
	SiteMarket = SiteKind(land.SiteMarket)
)
