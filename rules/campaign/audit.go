package campaign

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
)

// Limits of a pack's campaign.
const (
	mostPeople     = 24
	mostOperations = 100
	mostOnOffer    = 3
	// mostListed bounds every other list.
	mostListed = 60
)

// audit finds the mistakes in a pack's campaign, so that no career comes upon one.
type audit struct {
	*Campaign
	file *datafile.File
	// own counts the operations that the file gives.
	own    int
	faults []error
}

func keyOf(table string, i int, key string) string { return fmt.Sprintf("%s.%d.%s", table, i, key) }

// fault notes a cause, unless it is nil or only follows from a value which could not be read.
func (a *audit) fault(path string, cause error) {
	if cause != nil && !a.file.Misread(path) {
		a.faults = append(a.faults, a.file.Errorf(path, "%v", cause))
	}
}

// counts reports whether a list's length is within its bounds.
func (a *audit) counts(path string, n, least, most int) bool {
	if n < least || n > most {
		a.fault(path, reason.Errorf("this list takes from %d to %d entries, not %d", least, most, n))
	}
	return n >= least && n <= most
}

func among[T ~string](word T, options ...T) error {
	return datafile.CheckID(string(word), options, func(option T) string { return string(option) })
}

func idsOf[T any, ID ~string](list []T, id func(T) ID) (ids []ID) {
	for _, entry := range list {
		ids = append(ids, id(entry))
	}
	return ids
}

// distinct checks the ids of a table's entries.
func distinct[ID ~string](a *audit, table string, ids []ID) {
	for i, id := range ids {
		if !dogfight.ID(id).Valid() {
			a.fault(keyOf(table, i, "id"), reason.Errorf("an id is one word of letters, digits, _ and -, up to 40 of them"))
		} else if slices.Index(ids, id) != i {
			a.fault(keyOf(table, i, "id"), reason.Errorf("%q is named twice", id))
		}
	}
}

func (a *audit) person(id string) error {
	return datafile.CheckID(id, a.Catalogue.People, func(p mission.Person) string { return p.ID })
}

func (a *audit) checkStory() {
	lengths := []bool{
		a.counts("members", len(a.Members), 1, mostPeople), a.counts("recruits", len(a.Recruits), 0, mostPeople),
		a.counts("hangar", len(a.Hangar), 0, mostMachines), a.counts("promotions", len(a.Promotions), 0, MostTalents),
		a.counts("chapter", len(a.Chapters), 1, mostListed), a.counts("ending", len(a.Endings), 1, mostListed),
		a.counts("stock", len(a.Stock), 0, mostListed), a.counts("refit", len(a.Refits), 0, mostListed),
		a.counts("medals", len(a.Medals), 0, mostListed), a.counts("ace", len(a.Aces), 0, mostListed),
	}
	if slices.Contains(lengths, false) {
		return
	}
	a.checkSquadron()
	a.checkStores()
	a.checkAces()
	a.checkChapters()
	distinct(a, "ending", idsOf(a.Endings, func(e Ending) string { return e.ID }))
	distinct(a, "operation", a.operationIDs()[:a.own])
	for i := range a.own {
		a.checkOperation(fmt.Sprintf("operation.%d.", i), &a.Operations[i])
	}
}

func (a *audit) operationIDs() []OperationID {
	return idsOf(a.Operations, func(o Operation) OperationID { return o.ID })
}

func (a *audit) checkSquadron() {
	for i, e := range a.everybody() {
		table, at := "members", i
		if i >= len(a.Members) {
			table, at = "recruits", i-len(a.Members)
		}
		a.fault(keyOf(table, at, "role"), among(e.Role, Pilot, Driver))
		switch path := keyOf(table, at, "id"); {
		case a.person(e.ID) != nil:
			a.fault(path, a.person(e.ID))
		case slices.IndexFunc(a.everybody(), func(other Enlistment) bool { return other.ID == e.ID }) != i:
			a.fault(path, reason.Errorf("%q is named twice", e.ID))
		case !a.Catalogue.Traits(e.ID).Ace:
			a.fault(path, reason.Errorf("%q needs ace = true to be in the squadron", e.ID))
		}
	}
}

func (a *audit) checkStores() {
	types := slices.Concat(
		idsOf(a.Catalogue.Aircraft, func(m dogfight.Machine) string { return m.Type }),
		idsOf(a.Catalogue.Vehicles, func(v mission.Vehicle) string { return v.ID }))
	for i, s := range a.Stock {
		a.fault(keyOf("stock", i, "type"), among(s.Type, types...))
	}
	for i, machine := range a.Hangar {
		if path := fmt.Sprintf("hangar.%d", i); among(machine, types...) != nil {
			a.fault(path, among(machine, types...))
		} else if !a.stocks(machine) {
			a.fault(path, reason.Errorf("%q needs a price under stock", machine))
		}
	}
	distinct(a, "medals", idsOf(a.Medals, func(m Medal) string { return m.ID }))
	for i, m := range a.Medals {
		a.fault(keyOf("medals", i, "deed"), among(m.Deed, Sorties, Kills, AceKills, Flawless, Rescues, Wounded, Crashes))
	}
	distinct(a, "refit", idsOf(a.Refits, func(r Refit) string { return r.ID }))
	for i, r := range a.Refits {
		a.fault(keyOf("refit", i, "for"), among(r.For, Pilot, Driver))
	}
	for _, role := range []Role{Pilot, Driver} {
		sold := slices.DeleteFunc(slices.Clone(a.Refits), func(r Refit) bool { return r.For != role || r.Retired })
		a.fault("refit", checkSums(sold, func(r Refit) Refit { return r }))
		a.fault("refit", checkSums(sold, func(r Refit) mission.CarRefit { return r.Car }))
	}
}

// checkSums refuses refits of which one machine could have more than a mission's file can hold.
func checkSums[Part any](refits []Refit, part func(Refit) Part) error {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Part]()) {
		from, to, bounded := strings.Cut(field.Tag.Get("range"), "..")
		if !bounded || field.Name == "Price" {
			continue
		}
		var lowest, highest int64
		for _, r := range refits {
			n := reflect.ValueOf(part(r)).FieldByIndex(field.Index).Int()
			lowest, highest = lowest+min(n, 0), highest+max(n, 0)
		}
		// The tags are the game's own.
		least, _ := strconv.ParseInt(from, 10, 64)
		most, _ := strconv.ParseInt(to, 10, 64)
		if lowest < least || highest > most {
			key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
			return reason.Errorf("the refits of one machine can add up to %d or %d in %s, whose bounds are %d and %d",
				lowest, highest, key, least, most)
		}
	}
	return nil
}

func (a *audit) checkAces() {
	distinct(a, "ace", idsOf(a.Aces, func(ace Ace) string { return ace.ID }))
	for i, ace := range a.Aces {
		a.fault(keyOf("ace", i, "id"), a.person(ace.ID))
		for _, talent := range ace.Lessons {
			a.fault(keyOf("ace", i, "lessons"), among(talent, a.TalentsFor(Pilot)...))
		}
		if len(ace.Beaten) == 0 || len(ace.Victor) == 0 || len(ace.Again) == 0 {
			a.fault(keyOf("ace", i, "id"), reason.Errorf("an ace needs words for beaten, victor and again"))
		}
	}
}

func (a *audit) checkChapters() {
	ids, steps := a.operationIDs(), 0
	if a.file.Has("rescues") && a.counts("rescues", len(a.Rescues), 1, mostListed) {
		for _, id := range a.Rescues {
			a.fault("rescues", among(id, ids...))
		}
	}
	for i, chapter := range a.Chapters {
		path := keyOf("chapter", i, "steps")
		steps += len(chapter.Steps)
		if !a.counts(path, len(chapter.Steps), 1, mostOperations) {
			continue
		}
		for n, step := range chapter.Steps {
			a.checkStep(fmt.Sprintf("%s.%d", path, n), step, ids)
		}
	}
	if steps > mostOperations {
		a.fault("chapter", reason.Errorf("more steps than the limit of %d", mostOperations))
	}
}

func (a *audit) checkStep(path string, step, known []OperationID) {
	if !a.counts(path, len(step), 1, mostOnOffer) {
		return
	}
	for i, id := range step {
		path := fmt.Sprintf("%s.%d", path, i)
		a.fault(path, among(id, known...))
		if a.isRescue(id) {
			a.fault(path, reason.Errorf("%q is a rescue, which comes only when a pilot is missing", id))
		}
	}
}

func (a *audit) checkOperation(path string, o *Operation) {
	a.fault(path+"place", a.Region.Knows(o.Place))
	if o.Lesson != "" && a.isRescue(o.ID) {
		a.fault(path+"lesson", reason.Errorf("a rescue cannot be a lesson"))
	}
	m := a.missions[o.ID]
	if m == nil || !a.counts(path+"link", len(o.Links), 0, mostListed) || !a.checkSeats(path, o, m) {
		return
	}
	others := slices.DeleteFunc(m.UnitIDs(), func(id string) bool { return slices.Contains(o.Seats, id) })
	if o.Spare != "" {
		a.fault(path+"spare", among(o.Spare, others...))
	}
	for i, link := range o.Links {
		a.fault(keyOf(path+"link", i, "after"), among(link.After, a.operationIDs()...))
		won, otherwise := link.Won, link.Otherwise
		for _, unit := range slices.Concat(won.Without, won.Foreseen, otherwise.Without, otherwise.Foreseen) {
			a.fault(fmt.Sprintf("%slink.%d", path, i), among(unit, others...))
		}
	}
	if o.Journey != nil {
		a.checkJourney(path+"journey", o, m)
	}
}

// checkSeats reports whether there are any.
func (a *audit) checkSeats(path string, o *Operation, m *mission.Mission) bool {
	var ours []string
	for _, u := range m.Units() {
		if u.Side == mission.Blue {
			ours = append(ours, u.ID)
		}
	}
	if !a.counts(path+"seats", len(o.Seats), 1, dogfight.MaxAircraft) {
		return false
	}
	for i, seat := range o.Seats {
		a.fault(path+"seats", among(seat, ours...))
		if slices.Index(o.Seats, seat) != i {
			a.fault(path+"seats", reason.Errorf("%q is named twice", seat))
		}
	}
	for _, seat := range o.Issued {
		a.fault(path+"issued", among(seat, o.Seats...))
	}
	return true
}

func (a *audit) checkJourney(path string, o *Operation, m *mission.Mission) {
	leg, first := o.Journey, find(m.Units(), func(u *mission.Unit) bool { return u.ID == o.Seats[0] })
	a.fault(path+".from", a.Region.Knows(leg.From))
	a.fault(path+".to", a.Region.Knows(leg.To))
	isCar := func(v mission.Vehicle) bool { return first == nil || v.ID == first.Type }
	switch {
	case !arms.Of(m.Game).travels():
		a.fault(path, reason.Errorf("a dogfight has no journey"))
	case leg.From == leg.To || !slices.ContainsFunc(a.Catalogue.Vehicles, isCar):
		a.fault(path, reason.Errorf("a journey takes the first seat's car from one town to another"))
	case leg.Share > 0 && leg.Foul == "":
		a.fault(path+".share", reason.Errorf("%s is missing", "foul"))
	}
}

// checkMess reads the pack's scenes, and checks them against their own file.
func (a *audit) checkMess() {
	var err error
	if a.Mess, err = readMess(a.files); len(a.Mess) == 0 {
		a.faults = append(a.faults, err)
		return
	}
	f, err := datafile.Read(a.files, MessFile)
	scenes := &audit{Campaign: a.Campaign, file: f}
	if err == nil && scenes.counts("scene", len(a.Mess), 0, mostListed) {
		distinct(scenes, "scene", idsOf(a.Mess, func(s MessScene) string { return s.ID }))
		for i := range a.Mess {
			scenes.checkScene(fmt.Sprintf("scene.%d.", i), &a.Mess[i])
		}
	}
	a.faults = append(append(a.faults, err), scenes.faults...)
}

func (a *audit) checkScene(path string, s *MessScene) {
	const mostChoices = 4
	cast := map[string][]string{"person": {s.Person}, "with": {s.With}, "voices": s.Voices}
	for _, key := range slices.Sorted(maps.Keys(cast)) {
		for _, id := range cast[key] {
			if id != "" && id != Narrator {
				a.fault(path+key, a.person(id))
			}
		}
	}
	if !a.counts(path+"choice", len(s.Choices), 1, mostChoices) {
		return
	}
	for i, choice := range s.Choices {
		if luck := choice.total(OnLuck); max(luck, -luck) > mostLuck {
			a.fault(keyOf(path+"choice", i, "effects"), reason.Errorf("a choice changes Luck by at most %d", mostLuck))
		}
	}
	if !slices.ContainsFunc(s.Choices, func(choice MessChoice) bool { return choice.total(OnSupplies) >= 0 }) {
		a.fault(path+"choice", reason.Errorf("one of the choices must cost no supplies"))
	}
}

func (c MessChoice) total(kind EffectKind) (sum int) {
	for _, e := range c.Effects {
		if e.What == kind {
			sum += e.N
		}
	}
	return sum
}
