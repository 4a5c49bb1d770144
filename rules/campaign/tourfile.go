package campaign

import (
	"slices"
	"time"

	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
)

var tourFormat = document.Format{Kind: "tour", Version: 1}

// TourSummary is the first line of a tour's file: enough to list it, and its entry in the record book.
type TourSummary struct {
	document.Head
	TourTerms
	Seed   int64          `json:"seed"`
	Season mission.Season `json:"season"`
	Ace    string         `json:"ace"`
	// Passed counts the stops that are behind the squadron, of so many Stages.
	Passed int     `json:"passed"`
	Stages int     `json:"stages"`
	End    TourEnd `json:"end,omitempty"`
	Score  int     `json:"score"`
	Kills  int     `json:"kills"`
	// Lost counts the dead and the prisoners.
	Lost  int   `json:"lost"`
	Feats Feats `json:"feats"`
}

// storedTour is the second line. It has the map, and the orders of the sortie under way, so that a release which
// would deal or generate them otherwise goes on with the same.
type storedTour struct {
	Tour   Tour     `json:"tour"`
	Career Career   `json:"career"`
	Orders string   `json:"orders,omitempty"`
	Seats  []string `json:"seats,omitempty"`
}

func (t *Tour) file(saved time.Time) ([]byte, error) {
	c, summary := t.career, t.Summary()
	summary.Head = document.Head{Format: tourFormat, Saved: saved}
	stored := storedTour{Tour: *t, Career: *c}
	if c.Sortie != nil {
		orders, err := c.war.Mission(c.Sortie.Operation).Write()
		if err != nil {
			return nil, err
		}
		stored.Orders, stored.Seats = string(orders), c.war.Operation(c.Sortie.Operation).Seats
	}
	return document.Write(summary, stored)
}

// ReadTourSummary reads only the first line of a file.
func (c *Campaign) ReadTourSummary(name string, data []byte) (s TourSummary, err error) {
	lines, err := document.Open(name, data, tourFormat, &s)
	if err != nil {
		return s, err
	}
	if err := c.checkTerms(s.TourTerms); err != nil {
		return s, lines.Damaged(err)
	}
	known := slices.Contains([]TourEnd{"", TourWon, TourRecalled, TourWipedOut}, s.End)
	if !known || s.Season == "" || !c.isAce(s.Ace) {
		return s, lines.Damaged(reason.Errorf("the summary is incomplete"))
	}
	return s, nil
}

// ReadTour reads a tour's file. Its errors name the file, and wrap one of package document's.
func (c *Campaign) ReadTour(name string, data []byte) (*Career, error) {
	stored := &storedTour{}
	return &stored.Career, document.Read(name, data, tourFormat, stored, func() error { return stored.check(c) })
}

var errTourMap = reason.Errorf("its map, or its way across it, is not one that a tour can have")

func (s *storedTour) check(c *Campaign) error {
	t, career := &s.Tour, &s.Career
	if err := c.checkTerms(t.TourTerms); err != nil {
		return err
	}
	if t.Season == "" || c.Tours.finale(t.Ace) == nil || !t.mapIsSound(c) || !t.wayIsSound() {
		return errTourMap
	}
	t.bind(career, c)
	if career.Retries || career.Chapter != 0 || career.Missing() != nil || !t.canGoOn() {
		return errTourMap
	}
	if sortie := career.Sortie; sortie != nil && slices.Contains(career.Offers(), sortie.Operation) {
		if err := s.takeOrders(sortie.Operation); err != nil {
			return err
		}
	}
	return career.check()
}

func (s *storedTour) takeOrders(id OperationID) error {
	war := s.Career.war
	m, err := mission.Read("its orders", []byte(s.Orders), war.Catalogue)
	if err != nil {
		return err
	}
	absent := func(seat string) bool {
		return !slices.ContainsFunc(m.Units(), func(u mission.Unit) bool { return u.ID == seat && u.Side == mission.Blue })
	}
	if len(s.Seats) == 0 || slices.ContainsFunc(s.Seats, absent) {
		return reason.Errorf("the operation %.40q cannot be under way with that crew", id)
	}
	war.missions[id] = m
	war.Operation(id).Seats = s.Seats
	return nil
}

func (t *Tour) mapIsSound(c *Campaign) bool {
	const mostStages = 12
	last := len(t.Stops) - 1
	if last < 0 || t.Stops[0].Stage != 0 || t.Stops[last].Kind != FinaleStop || t.Stages() > mostStages {
		return false
	}
	for i := range t.Stops {
		s := &t.Stops[i]
		next := t.Abreast(s.Stage + 1)
		strays := slices.ContainsFunc(s.Next, func(to int) bool { return to <= i || !slices.Contains(next, to) })
		ends := s.Kind == FinaleStop
		if strays || len(t.Abreast(s.Stage)) > mostAbreast || len(s.Next) > mostAbreast || !s.isSound(c) ||
			s.Stage < 0 || ends != (i == last) || ends != (len(s.Next) == 0) {
			return false
		}
	}
	return true
}

func (s *Stop) isSound(c *Campaign) bool {
	switch {
	case s.Rests():
		return s.Danger == 0 && s.Reward == Reward{}
	case s.Game == "" || s.Danger < 1 || s.Danger > mostDanger:
		return false
	case s.Kind != SortieStop:
		return s.Kind == FinaleStop && !arms.Of(s.Game).travels() && s.Task == "" && s.Reward == Reward{}
	}
	item := s.Reward.Item
	return slices.Contains(c.generator.Tasks(s.Game, false), s.Task) && map[RewardKind]bool{
		SuppliesReward: true, PromotionReward: true,
		RecruitReward: c.enlistment(item) != nil, MachineReward: c.Tours.Prize(item) != nil,
		WeakeningReward: slices.ContainsFunc(c.Tours.Edges, func(h Handicap) bool { return h.ID == item }),
	}[s.Reward.Kind]
}

func (t *Tour) wayIsSound() bool {
	ahead := t.Abreast(0)
	for _, stop := range t.Way {
		if !slices.Contains(ahead, stop) {
			return false
		}
		ahead = t.Stops[stop].Next
	}
	return true
}

// canGoOn reports whether the tour has somewhere to go, and nobody in it is yet to join it.
func (t *Tour) canGoOn() bool {
	var joining []string
	for i, s := range t.Stops {
		if s.Reward.Kind != RecruitReward || !t.Reaches(i) {
			continue
		}
		if t.career.Member(s.Reward.Item) != nil || slices.Contains(joining, s.Reward.Item) {
			return false
		}
		joining = append(joining, s.Reward.Item)
	}
	return t.End() != "" || len(t.Ahead()) > 0
}
