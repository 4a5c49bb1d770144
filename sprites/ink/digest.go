package ink

import (
	"hash/maphash"
	"math"
	"math/bits"
)

// digest stands for some marks: two that are equal look the same. maphash takes several times as long over floats.
type digest uint64

var addressSeed = maphash.MakeSeed()

func (d *digest) mix(word uint64) {
	const odd = 0x9E3779B97F4A7C15
	*d = digest(bits.RotateLeft64((uint64(*d)^word)*odd, 29) * odd)
}

func (d *digest) mixFloats(values ...float64) {
	for _, v := range values {
		d.mix(math.Float64bits(v))
	}
}

func (k *mark) digest(points []Point) (d digest) {
	c, clip := k.colour, k.clip
	for _, n := range [...]int{int(k.method) + 1, clip.Min.X, clip.Min.Y, clip.Max.X, clip.Max.Y} {
		d.mix(uint64(n))
	}
	for _, p := range points {
		d.mixFloats(p.X, p.Y)
	}
	if k.image == nil {
		d.mix(uint64(c.R)<<24 | uint64(c.G)<<16 | uint64(c.B)<<8 | uint64(c.A))
		d.mixFloats(k.scale, k.alpha, k.width)
		return d
	}
	d.mix(maphash.Comparable(addressSeed, k.image))
	d.mix(uint64(k.edition)<<8 | uint64(k.filter))
	d.mixFloats(float64(k.tint.R()), float64(k.tint.G()), float64(k.tint.B()), float64(k.tint.A()))
	for row := range 2 {
		d.mixFloats(k.place.Element(row, 0), k.place.Element(row, 1), k.place.Element(row, 2))
	}
	return d
}
