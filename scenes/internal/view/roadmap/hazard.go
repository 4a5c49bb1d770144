package roadmap

import (
	"slices"

	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites/ink"
)

var hazardProps = map[pursuit.HazardKind]string{
	pursuit.Cart: "cart", pursuit.Roadblock: "roadblock", pursuit.Gate: "barrier", pursuit.FallenTree: "fallen-tree", pursuit.Rockfall: "rocks",
	pursuit.Mine: "mine",
}

// HazardProp names the art of a kind of hazard.
func HazardProp(kind pursuit.HazardKind) string { return hazardProps[kind] }

// Sight puts hazards on the map.
func (r *Map) Sight(hazards ...pursuit.Hazard) {
	for _, h := range hazards {
		i := slices.IndexFunc(r.hazards, func(known pursuit.Hazard) bool { return known.Segment == h.Segment })
		if i < 0 {
			r.hazards = append(r.hazards, h)
		} else if h.Smashed {
			r.hazards[i].Smashed = true
		}
	}
}

// sightIn puts on the map the hazard that an event tells of, if any.
func (r *Map) sightIn(e pursuit.Event) {
	if e.Hazard != nil {
		seen := *e.Hazard
		seen.Smashed = e.Kind == pursuit.Collided
		r.Sight(seen)
	}
}

// drawHazards draws what is known to stand in the road.
func (r *Map) drawHazards(f *ui.Frame) {
	for _, s := range r.hazards {
		at, heading := r.Track.Locate(s.Place(), float64(s.Lane())*laneMetres/100)
		pose := ui.Pose{At: r.Camera.ToScreen(at), Size: r.Track.Width(s.Segment) * 1.25 * r.Camera.Zoom(), Angle: heading}
		if s.Kind == pursuit.Mine {
			pose.Size /= 2
		}
		if !s.Smashed {
			r.Labels.Reserve(ui.Around(pose.At, pose.Size*0.7, pose.Size*0.7))
			f.Prop(hazardProps[s.Kind], pose)
			continue
		}
		for i := range 7 {
			angle := float64(i) * 2.4
			f.Prop("splinter", ui.Pose{At: pose.At.Add(ink.Polar(angle, pose.Size*0.07*float64(i))), Size: pose.Size / 4, Angle: 3 * angle})
		}
	}
}
