package roadmap

import (
	"slices"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites/ink"
)

// sighting is a hazard, and by side who has seen it.
type sighting struct {
	pursuit.Hazard
	by [2]bool
}

var hazardProps = map[pursuit.HazardKind]string{
	pursuit.Cart: "cart", pursuit.Roadblock: "roadblock", pursuit.Gate: "barrier", pursuit.FallenTree: "fallen-tree", pursuit.Rockfall: "rocks",
	pursuit.Mine: "mine",
}

// Sight notes that a side knows of some hazards.
func (r *Map) Sight(side mission.Side, hazards ...pursuit.Hazard) {
	for _, h := range hazards {
		i := slices.IndexFunc(r.hazards, func(s sighting) bool { return s.Segment == h.Segment })
		if i < 0 {
			i, r.hazards = len(r.hazards), append(r.hazards, sighting{Hazard: h})
		}
		r.hazards[i].by[side] = true
		r.hazards[i].Smashed = r.hazards[i].Smashed || h.Smashed
	}
}

// visible reports whether a hazard may be shown: it is no secret, or the secret of a side that is watching.
func (r *Map) visible(s sighting) bool {
	return s.Smashed || s.by[0] && s.by[1] || s.by[0] && r.Privy[0] || s.by[1] && r.Privy[1]
}

// drawHazards draws what is known to stand in the road.
func (r *Map) drawHazards(f *ui.Frame) {
	for _, s := range r.hazards {
		if !r.visible(s) {
			continue
		}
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
