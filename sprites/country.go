package sprites

import (
	"sabreandbullet/sprites/ink"
	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/land"
)

// Country is what is known of the land under a dogfight. A world unit is one cell, and cell (i, j) spans
// [i, i+1) by [j, j+1).
type Country struct {
	Seed       uint64
	Cols, Rows int
	// Front is the column of the trenches, or 0 for any.
	Front  int
	Season Season
	Hour   Hour
	Sites  []Site
	// Roads are those that something drives along.
	Roads [][]ink.Point
}

// Site is a place that a country must have.
type Site struct {
	Kind   SiteKind
	At     ink.Point
	Radius float64
	// Bearing is the way that a bridge runs, in radians clockwise from north.
	Bearing float64
}

// Terrain lays the country out, with its grid.
func (c Country) Terrain() *Terrain {
	survey := land.Survey{Seed: c.Seed, Cols: c.Cols, Rows: c.Rows, Front: c.Front, Look: lookOf(c.Season, c.Hour)}
	for _, s := range c.Sites {
		site := land.Site{Kind: land.SiteKind(s.Kind), At: geom.Point(s.At), Radius: s.Radius, Bearing: s.Bearing}
		survey.Sites = append(survey.Sites, site)
	}
	for _, road := range c.Roads {
		survey.Roads = append(survey.Roads, lineOf(road))
	}
	return newTerrain(land.Country(survey))
}

// NewCountry returns the [Country] of a summer's noon, with no sites.
func NewCountry(seed uint64, cols, rows, front int) *Terrain {
	return Country{Seed: seed, Cols: cols, Rows: rows, Front: front}.Terrain()
}

func lineOf(points []ink.Point) geom.Line {
	line := make(geom.Line, len(points))
	for i, p := range points {
		line[i] = geom.Point(p)
	}
	return line
}
