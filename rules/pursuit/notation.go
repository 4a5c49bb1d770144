package pursuit

import (
	"fmt"
	"strconv"
	"strings"

	"sabreandbullet/rules/reason"
)

// String writes orders as words: the speeds in metres a round, then such as
// "drift:7:2 turn_off precise push dare ram:1 spare predict:above pull_up", and in a
// theatre "dive", "circle", "telegraph:100" or "fire:3:1" for the second weapon.
func (o Orders) String() string {
	var words []string
	add := func(wanted bool, format string, args ...any) {
		if wanted {
			words = append(words, fmt.Sprintf(format, args...))
		}
	}
	for _, speed := range o.Speeds {
		add(true, "%d", min(max(speed, 0), MaxSpeed).Metres())
	}
	for _, d := range o.Drifts {
		add(true, "drift:%d:%d", d.Segment, d.Classes)
	}
	add(o.TurnOff, "turn_off")
	add(o.Precise, "precise")
	add(o.Push, "push")
	add(o.Dare, "dare")
	add(o.Telegraph != 0, "telegraph:%d", min(max(o.Telegraph, 0), MaxSpeed).Metres())
	add(o.Height != Level, "%s", o.Height)
	add(o.Circle, "circle")
	add(o.Action.Kind != "" && o.Action.Weapon == 0, "%s:%d", o.Action.Kind, o.Action.Target)
	add(o.Action.Kind != "" && o.Action.Weapon != 0, "%s:%d:%d", o.Action.Kind, o.Action.Target, o.Action.Weapon)
	add(o.Action.Kind != "" && o.Action.Spare, "spare")
	add(o.Predict != "", "predict:%s", o.Predict)
	add(o.EmergencyAction, "pull_up")
	return strings.Join(words, " ")
}

// ParseOrders reads what Orders.String writes, in any letter case.
func ParseOrders(text string) (Orders, error) {
	const longest = 1000
	if len(text) > longest {
		return Orders{}, reason.Errorf("orders are at most %d letters long", longest)
	}
	var o Orders
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		if !o.read(word) {
			return Orders{}, reason.Errorf("%q is not an order", word)
		}
	}
	return o, nil
}

func (o *Orders) read(word string) bool {
	head, rest, compound := strings.Cut(word, ":")
	switch {
	case word == "turn_off":
		o.TurnOff = true
	case word == "precise":
		o.Precise = true
	case word == "push":
		o.Push = true
	case word == "dare":
		o.Dare = true
	case word == "spare":
		o.Action.Spare = true
	case word == "pull_up":
		o.EmergencyAction = true
	case word == string(Climb), word == string(Dive):
		o.Height = Height(word)
	case word == "circle":
		o.Circle = true
	case !compound:
		speed, ok := readSpeed(word)
		o.Speeds = append(o.Speeds, speed)
		return ok
	case head == "telegraph":
		speed, ok := readSpeed(rest)
		o.Telegraph = speed
		return ok
	case head == "predict":
		return o.Predict.UnmarshalText([]byte(rest)) == nil
	case head == "drift":
		where, howMany, _ := strings.Cut(rest, ":")
		segment, err := strconv.Atoi(where)
		classes, err2 := strconv.Atoi(howMany)
		o.Drifts = append(o.Drifts, Drift{SegmentID(segment), classes})
		return err == nil && err2 == nil
	default:
		whom, with, named := strings.Cut(rest, ":")
		target, err := strconv.Atoi(whom)
		weapon, err2 := strconv.Atoi(with)
		o.Action.Target, o.Action.Weapon = VehicleID(target), weapon
		return err == nil && (err2 == nil || !named) && o.Action.Kind.UnmarshalText([]byte(head)) == nil
	}
	return true
}

func readSpeed(word string) (Speed, bool) {
	metres, err := strconv.Atoi(word)
	speed, ok := SpeedOf(metres)
	return speed, ok && err == nil
}
