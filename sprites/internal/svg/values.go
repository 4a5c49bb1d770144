package svg

import (
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/srwiley/rasterx"

	"sabreandbullet/rules/reason"
)

const separators = spaces + ","

// numbers reads a list such as "1,2 -3-4.5.5".
func numbers(text string) ([]float64, error) {
	var list []float64
	for {
		if text = strings.TrimLeft(text, separators); text == "" {
			return list, nil
		}
		end, dotted := 1, text[0] == '.'
		for ; end < len(text); end++ {
			if text[end] == '.' && !dotted {
				dotted = true
			} else if text[end] < '0' || text[end] > '9' {
				break
			}
		}
		n, err := strconv.ParseFloat(text[:end], 64)
		if err != nil {
			return nil, reason.Errorf("%q is not a number", text)
		}
		list, text = append(list, n), text[end:]
	}
}

// number reads a single number; nothing at all means zero.
func number(text string) (float64, error) {
	list, err := numbers(text)
	if err != nil || len(list) == 0 {
		return 0, err
	}
	if len(list) > 1 {
		return 0, reason.Errorf("%q is more than one number", text)
	}
	return list[0], nil
}

func colour(text string) (color.NRGBA, error) {
	if strings.EqualFold(text, "none") {
		return color.NRGBA{}, nil
	}
	digits, marked := strings.CutPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || !marked || len(digits) != 6 {
		return color.NRGBA{}, reason.Errorf("%q is not a colour such as #2364AA", text)
	}
	return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}, nil
}

// reference returns the id in "url(#id)".
func reference(text string) (string, bool) {
	id, ok := strings.CutPrefix(text, "url(#")
	return strings.TrimSuffix(id, ")"), ok
}

// transformed applies a transform list to m.
func transformed(m rasterx.Matrix2D, list string) (rasterx.Matrix2D, error) {
	for step := range strings.SplitSeq(list, ")") {
		if step = strings.Trim(step, separators); step == "" {
			continue
		}
		name, arguments, _ := strings.Cut(step, "(")
		n, err := numbers(arguments)
		if err != nil {
			return m, err
		}
		switch name = strings.TrimSpace(name); {
		case name == "translate" && len(n) == 2:
			m = m.Translate(n[0], n[1])
		case name == "scale" && (len(n) == 1 || len(n) == 2):
			m = m.Scale(n[0], n[len(n)-1])
		case name == "rotate" && len(n) == 1:
			m = m.Rotate(n[0] * math.Pi / 180)
		default:
			return m, reason.Errorf("%q is not translate(x y), scale(x [y]) or rotate(degrees)", step+")")
		}
	}
	return m, nil
}
