// Package journey is long legs over the map of the region, and rallies made of them.
// docs/journeys.md has the rules.
package journey

import (
	"fmt"
	"io/fs"
	"slices"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/pursuit"
)

const regionVersion = 1

// PlaceID names a town.
type PlaceID string

// Place is a town, and the course of a rally's stage there.
type Place struct {
	ID     PlaceID `toml:"id" data:"required,word"`
	At     [2]int  `toml:"at" data:"required"`
	Course string  `toml:"course" data:"required,word"`
}

// Road joins two towns, and is one stretch.
type Road struct {
	Ends [2]PlaceID `toml:"ends" data:"required,word"`
	Kind string     `toml:"kind" data:"required,word"`
	KM   int        `toml:"km" data:"required" range:"1..500"`
}

// beyond is the end of the road that is not from.
func (r Road) beyond(from PlaceID) PlaceID {
	if r.Ends[0] == from {
		return r.Ends[1]
	}
	return r.Ends[0]
}

// Region is the map.
type Region struct {
	Version int                       `toml:"version" data:"required"`
	Places  []Place                   `toml:"place" data:"required"`
	Roads   []Road                    `toml:"road" data:"required"`
	Kinds   map[string]pursuit.Ground `toml:"kind" data:"required,word"`
}

// ReadRegion reads data/region.toml in a file system, such as assets.Data.
func ReadRegion(fsys fs.FS) (*Region, error) {
	f, err := datafile.Read(fsys, "data/region.toml")
	if err != nil {
		return nil, err
	}
	if err := f.CheckVersion(regionVersion); err != nil {
		return nil, err
	}
	r := &Region{}
	if err := f.Decode(r); err != nil {
		return nil, err
	}
	for i, road := range r.Roads {
		for _, end := range road.Ends {
			if err := r.Knows(end); err != nil {
				return nil, f.Errorf(fmt.Sprintf("road.%d.ends", i), "%v", err)
			}
		}
		if _, ok := r.Kinds[road.Kind]; !ok {
			return nil, f.Errorf(fmt.Sprintf("road.%d.kind", i), "there is no kind of road %q under [kind]", road.Kind)
		}
	}
	return r, nil
}

// Knows refuses an id that is no town's, and suggests the one that was meant.
func (r *Region) Knows(id PlaceID) error {
	return datafile.CheckID(string(id), r.Places, func(p Place) string { return string(p.ID) })
}

// Place finds a town that the region knows.
func (r *Region) Place(id PlaceID) Place {
	return r.Places[slices.IndexFunc(r.Places, func(p Place) bool { return p.ID == id })]
}

// Neighbours are the towns at the other ends of a town's roads.
func (r *Region) Neighbours(of PlaceID) (towns []PlaceID) {
	for _, road := range r.Roads {
		if slices.Contains(road.Ends[:], of) {
			towns = append(towns, road.beyond(of))
		}
	}
	return towns
}

// Between is the index of the road that joins two towns, or -1.
func (r *Region) Between(a, b PlaceID) int {
	return slices.IndexFunc(r.Roads, func(road Road) bool { return road.Ends == [2]PlaceID{a, b} || road.Ends == [2]PlaceID{b, a} })
}

const unreachable = 1 << 30

// Costs gives the least cost from every town to a goal, when each road has the cost given.
func (r *Region) Costs(goal PlaceID, cost func(road int) int) map[PlaceID]int {
	least, costs := map[PlaceID]int{}, make([]int, len(r.Roads))
	for _, place := range r.Places {
		least[place.ID] = unreachable
	}
	for i := range costs {
		costs[i] = cost(i)
	}
	least[goal] = 0
	for range r.Places {
		for i, road := range r.Roads {
			for _, end := range road.Ends {
				least[end] = min(least[end], least[road.beyond(end)]+costs[i])
			}
		}
	}
	return least
}
