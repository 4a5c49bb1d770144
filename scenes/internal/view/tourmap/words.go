package tourmap

import (
	"strings"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// Title names a tour by its season.
func Title(f *ui.Frame, season mission.Season) string { return f.T("tour.season." + string(season)) }

// SquadronName is the name of a starting squadron.
func SquadronName(f *ui.Frame, id string) string { return f.T("tour.squadron." + id + ".name") }

// Terms words a tour's squadron and rank.
func Terms(f *ui.Frame, terms campaign.TourTerms) string {
	return SquadronName(f, terms.Squadron) + " · " + f.T("tour.rank", lang.Int("n", terms.Rank))
}

// Progress says how far a tour has come, or how it ended.
func Progress(f *ui.Frame, s campaign.TourSummary) string {
	if s.End != "" {
		return f.T("tour.end."+string(s.End)+".title", Ace(f, s.Ace))
	}
	return f.T("tour.progress", lang.Int("n", s.Passed+1), lang.Int("of", s.Stages))
}

// Ace fills the blank for the name of a tour's ace.
func Ace(f *ui.Frame, id string) lang.Arg { return lang.With("ace", view.Person{ID: id}.Short(f)) }

// StopName is short enough for the map.
func StopName(f *ui.Frame, t *campaign.Tour, stop int) string {
	switch s := &t.Stops[stop]; s.Kind {
	case campaign.SortieStop:
		return f.T("task." + string(s.Task) + ".name")
	case campaign.FinaleStop:
		return view.Person{ID: t.Ace}.Short(f)
	default:
		return f.T("tour.stop." + string(s.Kind) + ".name")
	}
}

// Gain is what a stop brings.
type Gain struct {
	Icon string
	// Short is for the map, and Long a sentence or two.
	Short, Long string
	Colour      ui.Colour
}

var (
	stopIcons = map[campaign.StopKind]string{
		campaign.WorkshopStop: "gear", campaign.MessStop: "mug", campaign.FinaleStop: "crosshair",
	}
	rewardIcons = map[campaign.RewardKind]string{
		campaign.SuppliesReward: "plus", campaign.PromotionReward: "chevron-up", campaign.RecruitReward: "person",
		campaign.MachineReward: "wings", campaign.WeakeningReward: "spade",
	}
)

// GainAt words what a stop brings.
func GainAt(f *ui.Frame, c *campaign.Career, stop int) Gain {
	t := c.Tour
	s := &t.Stops[stop]
	if s.Kind != campaign.SortieStop {
		key, ace, edges := "tour.stop."+string(s.Kind), Ace(f, t.Ace), lang.Int("n", len(t.Edges()))
		return Gain{stopIcons[s.Kind], f.T(key+".short", edges), f.T(key+".long", ace), ui.BlueDark}
	}
	key, item := "tour.reward."+string(s.Reward.Kind), s.Reward.Item
	gain, args := Gain{Icon: rewardIcons[s.Reward.Kind], Colour: ui.BlueDark}, []lang.Arg{lang.Int("n", t.Pay(stop))}
	switch s.Reward.Kind {
	case campaign.RecruitReward:
		args = append(args, lang.With("name", view.Person{ID: item}.Name(f)))
	case campaign.MachineReward:
		args = append(args, lang.With("name", OutfitName(f, *c.War().Tours.Prize(item))))
	case campaign.WeakeningReward:
		key, gain.Colour, args = "tour.edge."+item, ui.RedDark, append(args, Ace(f, t.Ace))
	default:
	}
	gain.Short, gain.Long = f.T(key+".short", args...), f.T(key+".long", args...)
	return gain
}

// OutfitName names an aircraft with its refits.
func OutfitName(f *ui.Frame, o campaign.Outfit) string {
	var refits []string
	for _, id := range o.Refits {
		refits = append(refits, strings.ToLower(f.T("refit."+id+".name")))
	}
	if len(refits) == 0 {
		return f.T("aircraft." + o.Type + ".name")
	}
	return f.T("aircraft."+o.Type+".name") + " (" + strings.Join(refits, ", ") + ")"
}

// Danger words how hard a sortie is.
func Danger(f *ui.Frame, s *campaign.Stop) string { return f.T("danger." + ui.Number(s.Danger)) }

// Hardship says what a rank adds.
func Hardship(f *ui.Frame, h campaign.Handicap) string { return f.T("tour.hardship." + h.ID) }
