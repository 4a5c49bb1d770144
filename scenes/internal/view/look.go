package view

import (
	"sabreandbullet/rules/mission"
	"sabreandbullet/sprites"
)

// How the land shows a mission's looks. What a mission leaves out is the zero value: a summer's noon, and no site.
var (
	SeasonArt = map[mission.Season]sprites.Season{
		mission.Spring: sprites.Spring, mission.Summer: sprites.Summer,
		mission.Autumn: sprites.Autumn, mission.Winter: sprites.Winter,
	}
	HourArt = map[mission.Hour]sprites.Hour{
		mission.Dawn: sprites.Dawn, mission.Morning: sprites.Morning, mission.Noon: sprites.Noon,
		mission.Evening: sprites.Evening, mission.Dusk: sprites.Dusk,
	}
	SiteArt = map[mission.PlaceKind]sprites.SiteKind{
		mission.Town: sprites.SiteTown, mission.Village: sprites.SiteVillage, mission.Church: sprites.SiteChurch,
		mission.Mill: sprites.SiteMill, mission.Farm: sprites.SiteFarm, mission.Bridge: sprites.SiteBridge,
		mission.Landing: sprites.SiteLanding, mission.Aerodrome: sprites.SiteAerodrome,
		mission.Battery: sprites.SiteBattery, mission.Wood: sprites.SiteWood, mission.Hill: sprites.SiteHill,
	}
)
