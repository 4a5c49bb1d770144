package dogfight

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sabreandbullet/rules/reason"
)

// maxNotation is the longest plan, in bytes, that ParsePlan reads.
const maxNotation = 2000

const markWord, luckWord = "MARK", "LUCK"

var stepWords = []string{"F", "L", "R", "SL", "SR", "CL", "CR", "IM", "SS", "BR", "LP", "G", "G!", "RAM"}

// String is the kind's word in the notation, such as "SL".
func (k StepKind) String() string { return nameOf(stepWords, k) }

func (s Step) String() string {
	switch {
	case s.Kind == Fly || s.Kind == Loop:
		return s.Kind.String() + strconv.Itoa(s.Cells)
	case s.Kind >= Shoot:
		return s.Kind.String() + ":" + string(s.Target)
	}
	return s.Kind.String()
}

func (h Hold) String() string {
	word := "HOLD"
	if h.PointBlank {
		word += "!"
	}
	if h.Long && h.Medium && h.Close {
		return word
	}
	var bands []string
	for band := Long; band <= Close; band++ {
		if h.in(band) {
			bands = append(bands, band.String())
		}
	}
	return word + ":" + strings.Join(bands, ",")
}

func (p Plan) String() string { return strings.Join(p.words(), " ") }

func (p Plan) words() []string {
	words := make([]string, 0, len(p.Steps)+2)
	for _, step := range p.Steps {
		words = append(words, step.String())
	}
	if p.Hold.Any() {
		words = append(words, p.Hold.String())
	}
	if p.Throttle != 0 {
		words = append(words, fmt.Sprintf("%+d", p.Throttle))
	}
	if p.Mark != "" {
		words = append(words, markWord+":"+string(p.Mark))
	}
	if p.Luck {
		words = append(words, luckWord)
	}
	return words
}

// MarshalText writes the step's notation.
func (s Step) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the step's notation.
func (s *Step) UnmarshalText(text []byte) (err error) {
	*s, err = parseStep(string(text))
	return err
}

// MarshalText writes the plan's notation.
func (p Plan) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads the plan's notation.
func (p *Plan) UnmarshalText(text []byte) (err error) {
	*p, err = ParsePlan(string(text))
	return err
}

// tidy undoes stray spaces round punctuation, and dashes typed for a minus.
var tidy = strings.NewReplacer(" : ", ":", " :", ":", ": ", ":", " , ", ",", " ,", ",", ", ", ",", "−", "-", "–", "-")

// ParsePlan reads notation such as "F3 R G:red F12 +3". It does not judge the plan.
func ParsePlan(notation string) (Plan, error) {
	if len(notation) > maxNotation {
		return Plan{}, reason.Errorf("the plan is longer than the limit of %d bytes", maxNotation)
	}
	var p Plan
	throttled := false
	for i, word := range strings.Fields(tidy.Replace(strings.Join(strings.Fields(notation), " "))) {
		var err error
		isThrottle, isHold := word[0] == '+' || word[0] == '-', strings.HasPrefix(strings.ToUpper(word), "HOLD")
		head, prey, _ := strings.Cut(word, ":")
		isMark, isLuck := strings.EqualFold(head, markWord), strings.EqualFold(word, luckWord)
		switch {
		case isThrottle && throttled, isHold && p.Hold.Any(), isMark && p.Mark != "", isLuck && p.Luck:
			err = reason.Errorf("this order is given twice")
		case isMark && prey == "":
			err = reason.Errorf("name the target, as in %v:red", markWord)
		case isMark:
			p.Mark = ID(prey)
		case isLuck:
			p.Luck = true
		case isThrottle:
			throttled = true
			p.Throttle, err = parseThrottle(word)
		case isHold:
			p.Hold, err = parseHold(word)
		case throttled || p.Hold.Any():
			err = reason.Errorf("HOLD and the throttle order come after all other steps")
		default:
			var step Step
			step, err = parseStep(word)
			p.Steps = append(p.Steps, step)
		}
		if err != nil {
			return Plan{}, reason.Errorf("step %d (%.30q): %w", i+1, word, err)
		}
	}
	return p, nil
}

func parseThrottle(word string) (Speed, error) {
	change, err := strconv.ParseInt(word, 10, 16)
	if err != nil {
		return 0, reason.Errorf("a throttle order is a sign and a number, as in +3")
	}
	return Speed(change), nil
}

func parseHold(word string) (Hold, error) {
	head, list, listed := strings.Cut(strings.ToUpper(word), ":")
	if head != "HOLD" && head != "HOLD!" {
		return Hold{}, reason.Errorf("write HOLD, HOLD! or bands as in HOLD:long,close")
	}
	if !listed {
		list = "long,medium,close"
	}
	var named [Close + 1]bool
	for name := range strings.SplitSeq(list, ",") {
		var index Band
		if err := parseName(bandNames[Long:], []byte(name), &index); err != nil {
			return Hold{}, err
		}
		named[Long+index] = true
	}
	return Hold{named[Long], named[Medium], named[Close], head == "HOLD!"}, nil
}

func parseStep(word string) (Step, error) {
	head, target, aimed := strings.Cut(word, ":")
	letters := strings.TrimRight(head, "0123456789")
	number := head[len(letters):]
	index := slices.Index(stepWords, strings.ToUpper(letters))
	if index < 0 {
		return Step{}, reason.Errorf("unknown step; the steps are F5 L R SL SR CL CR IM SS BR LP0 G:id G!:id RAM:id HOLD +3")
	}
	step := Step{Kind: StepKind(index), Target: ID(target)}
	counted, needsTarget := step.Kind == Fly || step.Kind == Loop, step.Kind >= Shoot
	switch {
	case needsTarget && target == "":
		return Step{}, reason.Errorf("name the target, as in %v:red", step.Kind)
	case aimed && !needsTarget, number != "" && !counted:
		return Step{}, reason.Errorf("nothing more can follow %v here", step.Kind)
	case counted:
		cells, err := strconv.ParseInt(number, 10, 16)
		if err != nil || cells == 0 && step.Kind == Fly {
			return Step{}, reason.Errorf("give the number of cells, as in %v3", step.Kind)
		}
		step.Cells = int(cells)
	}
	return step, nil
}
