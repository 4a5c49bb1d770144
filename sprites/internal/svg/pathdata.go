package svg

import (
	"math"
	"strings"
	"unicode"

	"github.com/srwiley/rasterx"

	"sabreandbullet/rules/reason"
)

var argumentCounts = map[rune]int{'M': 2, 'L': 2, 'H': 1, 'V': 1, 'Q': 4, 'C': 6, 'A': 7, 'Z': 0}

// pen follows the commands of a "d" attribute.
type pen struct {
	path      Path
	at, start Point
}

func readPath(data string) (Path, error) {
	if !strings.HasPrefix(data, "M") && !strings.HasPrefix(data, "m") {
		return nil, reason.Errorf("a path must start with M")
	}
	var p pen
	for data != "" {
		end := strings.IndexFunc(data[1:], unicode.IsLetter) + 1
		if end == 0 {
			end = len(data)
		}
		if err := p.command(rune(data[0]), data[1:end]); err != nil {
			return nil, err
		}
		data = data[end:]
	}
	return p.path, nil
}

func (p *pen) command(letter rune, arguments string) error {
	command := unicode.ToUpper(letter)
	count, known := argumentCounts[command]
	if !known {
		return reason.Errorf("path command %q is not supported", letter)
	}
	n, err := numbers(arguments)
	if err != nil {
		return err
	}
	if command == 'Z' && len(n) == 0 {
		p.at = p.start
		p.path.add(closePath, p.at)
		return nil
	}
	if count == 0 || len(n) == 0 || len(n)%count != 0 {
		return reason.Errorf("path command %q takes %d numbers, not %d", letter, count, len(n))
	}
	for ; len(n) > 0; n = n[count:] {
		p.step(command, unicode.IsLower(letter), n)
		if command == 'M' {
			command = 'L'
		}
	}
	return nil
}

func (p *pen) step(command rune, relative bool, n []float64) {
	var origin Point
	if relative {
		origin = p.at
	}
	point := func(i int) Point { return Point{origin.X + n[i], origin.Y + n[i+1]} }
	switch command {
	case 'M':
		p.start = point(0)
		p.path.add(moveTo, p.start)
	case 'L':
		p.path.add(lineTo, point(0))
	case 'H':
		p.path.add(lineTo, Point{origin.X + n[0], p.at.Y})
	case 'V':
		p.path.add(lineTo, Point{p.at.X, origin.Y + n[0]})
	case 'Q':
		control, to := point(0), point(2)
		handle := func(end Point) Point { return Point{(end.X + 2*control.X) / 3, (end.Y + 2*control.Y) / 3} }
		p.path = append(p.path, segment{curveTo, handle(p.at), handle(to), to})
	case 'C':
		p.path = append(p.path, segment{curveTo, point(0), point(2), point(4)})
	case 'A':
		p.arcTo(point(5), n[0], n[1], n[3] != 0, n[4] != 0)
	}
	p.at = p.path[len(p.path)-1].to
}

// arcTo draws along an upright ellipse.
func (p *pen) arcTo(to Point, rx, ry float64, large, clockwise bool) {
	if rx <= 0 || ry <= 0 || to == p.at {
		p.path.add(lineTo, to)
		return
	}
	cx, cy := rasterx.FindEllipseCenter(&rx, &ry, 0, p.at.X, p.at.Y, to.X, to.Y, !clockwise, !large)
	angle := func(q Point) float64 { return math.Atan2((q.Y-cy)/ry, (q.X-cx)/rx) }
	sweep := angle(to) - angle(p.at)
	if clockwise && sweep < 0 {
		sweep += 2 * math.Pi
	} else if !clockwise && sweep > 0 {
		sweep -= 2 * math.Pi
	}
	p.path.arc(Point{cx, cy}, rx, ry, angle(p.at), sweep)
}
