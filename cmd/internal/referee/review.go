package referee

import (
	"flag"
	"fmt"
	"io"
	"text/tabwriter"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
	"sabreandbullet/rules/review"
)

// reviewed is a battle's review. Every figure in its JSON is the chance that blue wins.
type reviewed struct {
	Turns []reviewedTurn `json:"turns"`
	// Note says what cannot be said of the record, if there is anything.
	Note string `json:"note,omitempty"`

	record *replay.Replay
	report review.Report
}

// reviewedTurn has no Chosen or Best if it cannot be judged.
type reviewedTurn struct {
	Move   int          `json:"move"`
	Side   mission.Side `json:"side"`
	Before float64      `json:"before"`
	Chosen *float64     `json:"chosen,omitempty"`
	Best   *float64     `json:"best,omitempty"`
	After  float64      `json:"after"`
}

func prepareReview(*flag.FlagSet, io.Writer) func(string) (report, error) {
	return func(path string) (report, error) {
		record, err := readReplay(path)
		if err != nil {
			return nil, err
		}
		return reviewOf(record), nil
	}
}

func reviewOf(record *replay.Replay) reviewed {
	r := reviewed{Turns: []reviewedTurn{}, record: record, report: review.Of(record)}
	short := func(c review.Chance) float64 { return rounded(float64(c), 4) }
	for _, t := range r.report.Turns {
		turn := reviewedTurn{Move: t.Move, Side: t.Side, Before: short(t.Before), After: short(t.After)}
		if t.Judged {
			turn.Chosen, turn.Best = new(short(t.Chosen)), new(short(t.Best()))
		}
		r.Turns = append(r.Turns, turn)
	}
	unjudged := fmt.Sprintf("%d of its %d turns", r.report.Unjudged, len(r.Turns))
	const lack = ", so they have their chance to win, but no split into choice and dice, and no turning point."
	r.Note = map[review.Limit]string{
		review.OtherRules: unjudged + " were played under other rules" + lack,
		review.Differs:    unjudged + " are not borne out by the rules" + lack,
		review.Unreadable: "These rules cannot read its stored states, so nothing can be said of its chances.",
	}[r.report.Limit]
	return r
}

func (r reviewed) writeText(w io.Writer) {
	if len(r.Turns) > 0 {
		r.writeTurns(w)
	} else if r.Note == "" {
		fmt.Fprintln(w, "No turn has been played yet.")
	}
	for _, side := range []mission.Side{mission.Blue, mission.Red} {
		if r.report.Unjudged < len(r.Turns) {
			r.writeSide(w, side)
		}
	}
	if r.Note != "" {
		fmt.Fprintf(w, "\n%s\n", r.Note)
	}
}

func (r reviewed) writeTurns(w io.Writer) {
	fmt.Fprint(w, "Blue's chance to win. It is an estimate, unlike the odds.\n\n")
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "move\tround\tside\tunit\tbefore\tchosen\tbest\tafter")
	for _, t := range r.report.Turns {
		chosen, best := "-", "-"
		if t.Judged {
			chosen, best = wholePercent(float64(t.Chosen)), wholePercent(float64(t.Best()))
		}
		fmt.Fprintf(table, "%d\t%d\t%v\t%s\t%s\t%s\t%s\t%s\n", t.Move, t.Round, t.Side, t.Unit,
			wholePercent(float64(t.Before)), chosen, best, wholePercent(float64(t.After)))
	}
	table.Flush()
}

func wholePercent(chance float64) string { return fmt.Sprintf("%.0f%%", 100*chance) }

func (r reviewed) writeSide(w io.Writer, side mission.Side) {
	fmt.Fprintf(w, "\nFor %v, %s.\n", side, swingText(r.report.Total(side)))
	for _, p := range r.report.TurningPoints(side) {
		fmt.Fprintf(w, "  Move %d, round %d, %s: %s. %s\n", p.Move, p.Round, p.Unit, kindTexts[p.Kind], whyText(p))
		ace := p.Ace.Order
		if p.Same {
			ace = "the same"
		}
		fmt.Fprintf(w, "    played:  %s\n    the ace: %s\n    %s\n", p.Played.Order, ace, swingText(p.Swing))
	}
}

func swingText(s review.Swing) string {
	// Adding zero turns a rounded -0 into 0.
	points := func(change float64) float64 { return rounded(100*change, 0) + 0 }
	text := fmt.Sprintf("from %s to %s: own choice %+.0f, the enemy's %+.0f, the dice %+.0f",
		wholePercent(s.Before), wholePercent(s.After), points(s.Choice), points(s.Enemy), points(s.Dice))
	if points(s.Revised) != 0 {
		text += fmt.Sprintf(", the estimate revised %+.0f", points(s.Revised))
	}
	if s.Unsplit != 0 {
		text += fmt.Sprintf(", not split %+.0f", points(s.Unsplit))
	}
	return text
}

var kindTexts = map[review.Kind]string{
	review.BetterThanAce: "better than the ace",
	review.WellPlayed:    "well played",
	review.Unlucky:       "the right choice, and bad dice",
	review.Lucky:         "a sound choice, and good dice",
	review.Outguessed:    "a sound choice, which the enemy's orders spoilt",
	review.Mistake:       "a mistake",
	review.GotAway:       "a mistake, which the dice forgave",
}

var upshotTexts = map[review.UpshotKind]string{
	review.Missed: "came through unharmed", review.Hit: "was hit", review.Downed: "was put out",
	review.EnemySlipped: "lost control", review.Slipped: "lost control", review.Hurt: "was hit",
	review.Lost: "was lost", review.Surprised: "met a hazard that nobody had seen",
}

func whyText(p review.Point) string {
	text := "It is a matter of position"
	if p.Why.Topic != review.Position {
		text = "It had " + figureText(p.Why, p.Why.Played)
		if ace := figureText(p.Why, p.Why.Ace); text != "It had "+ace {
			text += ", where the ace's order had " + ace
		}
	}
	if p.Upshot.Kind != review.Quiet {
		text += fmt.Sprintf("; %s %s", p.Upshot.Unit, upshotTexts[p.Upshot.Kind])
	}
	return text + "."
}

func figureText(why review.Why, f review.Figure) string {
	chance := wholePercent(f.Chance)
	switch topic := why.Topic; {
	case topic == review.Danger:
		return "about " + chance + " to be hurt by enemy fire"
	case topic == review.Risk:
		return chance + " to come to harm on the way"
	case topic == review.Errand:
		return fmt.Sprintf("%d cells left to the objective", f.Distance)
	case topic == review.Pace:
		return fmt.Sprintf("%d m to expect", f.Distance)
	case f.Unit == "" && topic == review.Cover:
		return "no cover for " + why.Friend
	case f.Unit == "":
		return "no attack"
	case topic == review.Cover:
		return fmt.Sprintf("%s to put %s off his prey", chance, f.Unit)
	}
	return fmt.Sprintf("%s against %s", chance, f.Unit)
}
