package input

import "math"

// spot is where a finger is, in pixels.
type spot struct{ x, y float64 }

// touch is the fingers on the screen at one moment.
type touch struct {
	fingers []spot
	// cancelled says that the system has taken the gesture for itself.
	cancelled bool
}

// grip is the touch as a pointer, which stays at x, y once the last finger has gone.
func (t touch) grip(x, y float64) grip {
	now := grip{x: x, y: y, fingers: len(t.fingers), main: len(t.fingers) > 0, cancelled: t.cancelled}
	if now.fingers > 0 {
		now.x, now.y = t.fingers[0].x, t.fingers[0].y
	}
	if now.fingers > 1 {
		other := t.fingers[1]
		now.spread = math.Hypot(other.x-now.x, other.y-now.y)
		now.x, now.y = (now.x+other.x)/2, (now.y+other.y)/2
	}
	return now
}

// touchQueue gives every landing and lifting of a finger a tick of its own, however soon the next one follows.
type touchQueue struct {
	waiting []touch
	now     touch
	// moving says that the last touch added was only a movement, which the next movement replaces.
	moving bool
}

func (q *touchQueue) add(t touch, movement bool) {
	if movement && q.moving && len(q.waiting) > 0 {
		q.waiting = q.waiting[:len(q.waiting)-1]
	}
	q.waiting, q.moving = append(q.waiting, t), movement
}

// next is the touch for this tick.
func (q *touchQueue) next() touch {
	if len(q.waiting) > 0 {
		q.now, q.waiting = q.waiting[0], q.waiting[1:]
	}
	return q.now
}
