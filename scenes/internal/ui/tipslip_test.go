package ui

import (
	"slices"
	"testing"
)

func TestALongTipTakesMoreColumnsAndThenMorePages(t *testing.T) {
	parts := slices.Repeat([]tipPart{{height: 20}}, 25)
	for _, c := range []struct {
		room           Point
		pages, abreast int
	}{{Pt(320, 600), 1, 1}, {Pt(600, 300), 1, 2}, {Pt(320, 300), 2, 1}, {Pt(600, 140), 3, 2}} {
		pages, placed := tipPages(parts, 266, c.room), 0
		for _, column := range slices.Concat(pages...) {
			if placed += len(column.parts); column.height > c.room.Y {
				t.Errorf("in %v a column is %v high", c.room, column.height)
			}
		}
		if len(pages) != c.pages || len(pages[0]) != c.abreast || placed != len(parts) {
			t.Errorf("in %v: %d parts on %d pages of %d columns", c.room, placed, len(pages), len(pages[0]))
		}
	}
}
