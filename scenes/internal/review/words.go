package review

import (
	"math"
	"unicode"
	"unicode/utf8"

	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/review"
	"sabreandbullet/scenes/internal/estimate"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
)

// voice words a review for the side whose chance it is.
type voice struct {
	side mission.Side
	// yours is set if that is the only player's, who is then spoken to.
	yours bool
}

func (v voice) paint() sprites.Side { return sprites.Side(v.side) }

// say is the form of a message that is for the player, or else for the side.
func (v voice) say(f *ui.Frame, key string) string {
	if v.yours {
		return f.T(key + ".you")
	}
	return f.T(key + "." + v.side.String())
}

func (v voice) causeName(f *ui.Frame, c cause) string { return v.say(f, "review.cause."+string(c)) }

// shareRow is a share's swatch, name and figure.
func (v voice) shareRow(f *ui.Frame, s share, size float64) *ui.Node {
	return v.namedRow(f, v.causeName(f, s.cause), s, size)
}

func (v voice) namedRow(f *ui.Frame, name string, s share, size float64) *ui.Node {
	l := f.Layout()
	return l.Row(
		s.cause.swatch(f, v.paint(), size+2), l.Line(name, ui.Plain(size, ui.Ink)).Grow(1),
		l.Line(ui.Signed(s.points()), ui.Bold(size+1, s.cause.ink(v.paint())).Ended()).AtLeast(size*2.2, 0),
	).Gap(6)
}

func swingText(f *ui.Frame, s review.Swing) string {
	return f.T("review.swing", lang.With("from", estimate.Percent(s.Before)), lang.With("to", estimate.Percent(s.After)))
}

// chiefCause is the share that went furthest in the way that the whole battle did.
func chiefCause(total review.Swing) share {
	shares, way := causesOf(total), math.Copysign(1, total.After-total.Before)
	chief := shares[0]
	for _, s := range shares {
		if (s.to-s.from)*way > (chief.to-chief.from)*way {
			chief = s
		}
	}
	return chief
}

// verdict answers the review's question in a few words.
func (v voice) verdict(f *ui.Frame, total review.Swing) string {
	chief := chiefCause(total).cause
	switch {
	case v.yours && estimate.Points(total.After) == 100:
		return f.T("review.verdict.won." + string(chief))
	case v.yours && estimate.Points(total.After) == 0:
		return f.T("review.verdict.lost." + string(chief))
	}
	return v.say(f, "review.verdict."+string(chief))
}

// namer knows a battle's units and measures.
type namer interface {
	name(f *ui.Frame, unit string) string
	distance(f *ui.Frame, n int, units store.Units) string
}

// telling words one turning point.
type telling struct {
	review.Point
	game  mission.Game
	names namer
	units store.Units
}

// own is the game's own form of a message, if it has one.
func (t telling) own(f *ui.Frame, key string, args ...lang.Arg) string {
	if own := key + "_" + string(t.game); f.Has(own) {
		key = own
	}
	return f.T(key, args...)
}

func (t telling) nameOf(f *ui.Frame, unit string) string {
	if unit == "" {
		return ""
	}
	return t.names.name(f, unit)
}

// title is the judgement in a few words.
func (t telling) title(f *ui.Frame) string {
	if t.Kind == review.Mistake {
		return f.T("review.mistake." + string(t.Why.Topic))
	}
	return f.T("review.kind." + string(t.Kind))
}

// sentence says why it was a turning point.
func (t telling) sentence(f *ui.Frame) string {
	switch t.Kind {
	case review.BetterThanAce:
		return t.clause(f, "better")
	case review.Mistake, review.GotAway:
		return t.clause(f, "worse")
	default:
	}
	key := "review.sound." + string(t.Kind)
	if t.Kind == review.WellPlayed && t.Same {
		key += "_same"
	}
	return f.T(key, lang.With("order", t.clause(f, "about")), lang.With("upshot", t.upshot(f, "clause")))
}

// clause sets the order against the ace's, as a better or a worse one, or says what it was about.
func (t telling) clause(f *ui.Frame, standing string) string {
	why := t.Why
	key := "review." + standing + "." + string(why.Topic)
	switch {
	case standing == "about" && why.Topic == review.Risk && estimate.Points(why.Played.Chance) == 0:
		key = "review.about." + string(review.Position)
	case why.Topic != review.Attack || standing == "about":
	case why.Played.Unit == "" || why.Ace.Unit == "":
		key += "_alone"
	case why.Played.Unit != why.Ace.Unit:
		key += "_other"
	}
	foe, aceFoe := why.Played.Unit, why.Ace.Unit
	if foe == "" || why.Topic == review.Cover && standing == "worse" {
		foe = aceFoe
	}
	apart := max(why.Played.Distance, why.Ace.Distance) - min(why.Played.Distance, why.Ace.Distance)
	return t.own(f, key,
		lang.With("unit", t.nameOf(f, t.Unit)), lang.With("friend", t.nameOf(f, why.Friend)),
		lang.With("foe", t.nameOf(f, foe)), lang.With("ace_foe", t.nameOf(f, aceFoe)),
		lang.With("played", ui.Percent(why.Played.Chance)), lang.With("ace", ui.Percent(why.Ace.Chance)),
		lang.With("distance", t.names.distance(f, why.Played.Distance, t.units)),
		lang.With("apart", t.names.distance(f, apart, t.units)),
	)
}

// upshot words what the dice did, as a clause or as a tag.
func (t telling) upshot(f *ui.Frame, form string) string {
	kind := string(t.Upshot.Kind)
	switch {
	case t.Upshot.Kind != review.Quiet:
	case form == "tag":
		return ""
	case t.Dice < 0:
		kind = "bad"
	default:
		kind = "good"
	}
	key := "review.upshot." + form + "." + kind
	if self := "review.upshot.self." + kind; form == "clause" && t.Upshot.Unit == t.Unit && f.Has(self) {
		key = self
	}
	return t.own(f, key, lang.With("name", t.nameOf(f, t.Upshot.Unit)))
}

func lowerFirst(word string) string {
	first, size := utf8.DecodeRuneInString(word)
	return string(unicode.ToLower(first)) + word[size:]
}
