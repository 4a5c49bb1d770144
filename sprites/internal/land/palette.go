package land

import (
	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

// shades is a colour with its lit and its dark tone.
type shades struct{ light, main, dark paint.Colour }

// palette is all that changes with the season and the hour.
type palette struct {
	fields                      []paint.Colour
	baulk, furrow, boundary     paint.Colour
	meadow, verge, undergrowth  paint.Colour
	shore, contour, shadow, hay paint.Colour
	orchard, mud, sea           paint.Colour
	water, paved, dirt, lane    shades
	trees, roofs                []shades
	// blank is the ground of the plain map, if not plainGround.
	blank paint.Colour
	// Of all fields, these shares are in furrows, are orchards, have haystacks and lie under water.
	furrowed, orchards, stacked, flooded float64
	// frozen strips the trees, ices the rivers and drifts the fields.
	frozen bool

	light
	// treeShadow is that of a tree of radius 1.
	treeShadow geom.Line
}

const (
	gridInk    paint.Colour = 0x4F4A38
	sepia      paint.Colour = 0x6F6247
	railInk    paint.Colour = 0x92876D
	paperWhite paint.Colour = 0xFFFAEC
	// The plain map's ground is a little darker than cloud and than a road, and its courses are edged in boldInk.
	plainGround paint.Colour = 0xEDEDEA
	boldInk     paint.Colour = 0x22262E
)

var (
	stone  = shades{0xE4DCC6, 0xCBC4B0, 0x6B624E}
	slate  = shades{0xC2C4B6, 0x9A9E93, 0x757463}
	timber = shades{0xD9BF94, 0xB89868, 0x7A6242}

	tiledRoofs = []shades{
		{0xDAB696, 0xC19A7C, 0x8D765D}, {0xDDC09F, 0xC4A483, 0x8D765D},
		{0xD8AF8F, 0xBE9174, 0x8D765D}, {0xC7C2AE, 0xABA796, 0x857D6A},
	}
)

var spring = palette{
	fields: []paint.Colour{
		0xD6E3B0, 0xCFE0AC, 0xDDE7B8, 0xE3E8C0, 0xC9DDAA, 0xE2D6B8, 0xD9E4B4, 0xEAE9B0, 0xD2E2B8, 0xE4DCC0, 0xDAE6BE,
	},
	baulk: 0xECF0D0, furrow: 0x7C9458, boundary: 0xB0C08C,
	meadow: 0xCCE2AE, verge: 0xC0D89E, undergrowth: 0xBCD49E,
	shore: 0xE8EECE, contour: 0x9C9860, shadow: 0x4C6048, hay: 0xE0C888,
	orchard: 0xF0AEC0, mud: 0xD8CEB2, sea: 0xB4D0D2,
	water: shades{0xC8E0DE, 0xB0D2D4, 0x88AEB4},
	paved: shades{0xFCF5E0, 0xEBE1C3, 0x6F6247},
	dirt:  shades{0xD8BC8C, 0xB59866, 0x9A8156},
	lane:  shades{light: 0xF7F1DC, dark: 0xA8A67C},
	trees: []shades{
		{0xD6E8AC, 0xB8D494, 0x90B078}, {0xFFF4F2, 0xF4D0D6, 0xCCA2AC}, {0xCCE2A6, 0xACCC92, 0x88A878},
		{0xE0ECB0, 0xC6DA96, 0x9CB47A}, {0xFFFEF6, 0xF0F0DE, 0xB2BC98}, {0xD2E6AE, 0xB2D098, 0x8CAC7C},
	},
	roofs:    tiledRoofs,
	furrowed: 0.42, orchards: 0.16, flooded: 0.02,
}

var summer = palette{
	fields: []paint.Colour{
		0xE8DDB9, 0xECDDAA, 0xE0D9B1, 0xDBD7AF, 0xEAE1C0, 0xEADAA8, 0xE2DBB6, 0xEFE2B2, 0xD7D5AE, 0xE5D5B1, 0xE7DBB3,
	},
	baulk: 0xF0E7CA, furrow: 0x9A8B5A, boundary: 0xC2B78D,
	meadow: 0xD7D8B0, verge: 0xCDCDA2, undergrowth: 0xC1C79F,
	shore: 0xEEE6C8, contour: 0xB08D5B, shadow: 0x5E5A3C, hay: 0xE0C888,
	orchard: 0xB6BA94, mud: 0xDACDAF, sea: 0xB4CCCB,
	water:    shades{0xCCDBCF, 0xBBCEC4, 0x95ADA5},
	paved:    shades{0xFCF5E0, 0xEBE1C3, 0x6F6247},
	dirt:     shades{0xD8BC8C, 0xB59866, 0x9A8156},
	lane:     shades{light: 0xF7EFD7, dark: 0xB3A27A},
	trees:    []shades{{0xCCD1A8, 0xB8C098, 0x98A27B}, {0xC6CCA4, 0xB0BA93, 0x939E79}, {0xD1D5AB, 0xC0C69B, 0x9EA77F}},
	roofs:    tiledRoofs,
	furrowed: 0.45, orchards: 0.07, stacked: 0.03,
}

var autumn = palette{
	fields: []paint.Colour{
		0xF0DEBA, 0xEDDAB8, 0xE7D6BA, 0xF2E2C0, 0xE3DCB8, 0xF1DAB0, 0xE6D3B7, 0xF4E6C8, 0xECD8BC, 0xE8DCBC, 0xEFDCB4,
	},
	baulk: 0xF2E6CC, furrow: 0xA88860, boundary: 0xC4AC88,
	meadow: 0xE0DAB4, verge: 0xD6C8A0, undergrowth: 0xDEC498,
	shore: 0xE4D8BC, contour: 0xAC8458, shadow: 0x64503C, hay: 0xE4C484,
	orchard: 0xD8A878, mud: 0xD0C0A4, sea: 0xB6C8C8,
	water: shades{0xCED8D2, 0xBAC8C6, 0x92A4A4},
	paved: shades{0xF8EFDA, 0xE2D2B2, 0x6F6247},
	dirt:  shades{0xCCB088, 0xA48660, 0x8C7250},
	lane:  shades{light: 0xD8C2A0, dark: 0xA48A64},
	trees: []shades{
		{0xF0D498, 0xE0BA78, 0xB8945C}, {0xECC098, 0xDAA47C, 0xB48060}, {0xF4E0A0, 0xE6CA80, 0xBCA062},
		{0xD4D2A0, 0xBEBE8C, 0x989A70}, {0xEEC890, 0xDEAE74, 0xB48858},
	},
	roofs:    tiledRoofs,
	furrowed: 0.6, orchards: 0.06, stacked: 0.1, flooded: 0.1,
}

var winter = palette{
	fields: []paint.Colour{0xEEEEEE, 0xE6E8EE, 0xDFE3EC, 0xF1F0EE, 0xDADFEA, 0xEAE9EA, 0xE4E4EA},
	baulk:  0xF7F6F4, furrow: 0x8C94AC, boundary: 0xBCC0CE,
	meadow: 0xE6EAF0, verge: 0xFCFBF6, undergrowth: 0xD4D9E6,
	shore: 0xFAF9F6, contour: 0x909AB0, shadow: 0x55608A, hay: 0xF3EEDC,
	orchard: 0xB4AEB4, mud: 0xD8D4D2, sea: 0xB8CAD6,
	water: shades{0xD5E5E8, 0xBAD2D8, 0x8AA6B2},
	paved: shades{0xE4DFD1, 0xCFC9B9, 0x6B675C},
	dirt:  shades{0xD9CCB3, 0xB3A283, 0x948770},
	lane:  shades{light: 0xE2D8CA, dark: 0xA89E98},
	trees: []shades{{0xF6F7F4, 0xB4C2BE, 0x84968E}, {0xF1F4F2, 0xA6B7B2, 0x7C8F88}, {0xF8F8F6, 0xC4CCC8, 0x909C98}},
	roofs: []shades{
		{0xFAF9F6, 0xD6AC94, 0x80705F}, {0xF6F3EE, 0xC4C8DA, 0x77706E}, {0xFAF8F4, 0xCC9E88, 0x80705F},
	},
	furrowed: 0.3, orchards: 0.07, stacked: 0.02, frozen: true,
}
