package land

import "sabreandbullet/sprites/internal/paint"

// shades is a colour with its lit and its dark tone.
type shades struct{ light, main, dark paint.Colour }

// palette is the colours that change with the season.
type palette struct {
	fields                      []paint.Colour
	baulk, furrow, boundary     paint.Colour
	meadow, verge, undergrowth  paint.Colour
	shore, contour, shadow, hay paint.Colour
	water, paved, dirt          shades
	trees, roofs                []shades
}

const (
	gridInk    paint.Colour = 0x4F4A38
	sepia      paint.Colour = 0x6F6247
	railInk    paint.Colour = 0x92876D
	paperWhite paint.Colour = 0xFFFAEC
)

var (
	stone = shades{0xE4DCC6, 0xCBC4B0, 0x6B624E}
	slate = shades{0xC2C4B6, 0x9A9E93, 0x757463}
)

var summer = palette{
	fields: []paint.Colour{0xE8DDB9, 0xE5D9B1, 0xE0D9B1, 0xDBD7AF, 0xEAE1C0, 0xE8D8AE, 0xE2DBB6, 0xE6DCBA, 0xD7D5AE, 0xE5D5B1, 0xE7DBB3},
	baulk:  0xF0E7CA, furrow: 0x9A8B5A, boundary: 0xC2B78D,
	meadow: 0xD7D8B0, verge: 0xCDCDA2, undergrowth: 0xC1C79F,
	shore: 0xEEE6C8, contour: 0xB08D5B, shadow: 0x5E5A3C, hay: 0xE0C888,
	water: shades{0xCCDBCF, 0xBBCEC4, 0x95ADA5},
	paved: shades{0xFCF5E0, 0xEBE1C3, 0x6F6247},
	dirt:  shades{0xD8BC8C, 0xB59866, 0x9A8156},
	trees: []shades{{0xCCD1A8, 0xB8C098, 0x98A27B}, {0xC6CCA4, 0xB0BA93, 0x939E79}, {0xD1D5AB, 0xC0C69B, 0x9EA77F}},
	roofs: []shades{{0xDAB696, 0xC19A7C, 0x8D765D}, {0xDDC09F, 0xC4A483, 0x8D765D}, {0xD8AF8F, 0xBE9174, 0x8D765D}, {0xC7C2AE, 0xABA796, 0x857D6A}},
}

var winter = palette{
	fields: []paint.Colour{0xF1F0E8, 0xECEDE6, 0xE7EAE5, 0xF4F2E9, 0xE3E7E3, 0xEEECE1, 0xEAE8DD},
	baulk:  0xF9F8F1, furrow: 0x8F9CA0, boundary: 0xC5CAC6,
	meadow: 0xE6EBE8, verge: 0xFCFBF6, undergrowth: 0xD9E0DA,
	shore: 0xFAF9F3, contour: 0x93A0A8, shadow: 0x55657A, hay: 0xF3EEDC,
	water: shades{0xD5E3E6, 0xB7CDD4, 0x8AA3AE},
	paved: shades{0xE4DFD1, 0xCFC9B9, 0x6B675C},
	dirt:  shades{0xD9CCB3, 0xB3A283, 0x948770},
	trees: []shades{{0xF6F7F1, 0xB4C2B4, 0x84968A}, {0xF1F4EE, 0xA6B7AA, 0x7C8F84}, {0xF8F8F2, 0xC4CCC0, 0x909C90}},
	roofs: []shades{{0xFAF9F3, 0xD5DCDF, 0x80705F}, {0xF6F3EA, 0xCBD2D6, 0x77705E}},
}
