package campaign

import (
	"hash/crc32"
	"slices"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/internal/lots"
)

const marketStream = 0x6d61726b6574

// Quote is a refit at this chapter's price: half as much again if it is scarce, and half less if it is in surplus.
// The career's seed draws which are, so that no refit is the best buy in every war.
func (c *Career) Quote(r Refit) Refit {
	draw := dice.New(uint64(c.Seed), marketStream, uint64(c.Chapter), uint64(crc32.ChecksumIEEE([]byte(r.For))))
	switch place := slices.Index(lots.Shuffled(&draw, c.war.sold(r.For)), r); {
	case place < 0 || place >= 2*c.war.Shortages:
	case place%2 == 0:
		r.Price += r.Price / 2
	default:
		r.Price -= r.Price / 2
	}
	return r
}

// sold lists the refits on sale for a role's machines.
func (c *Campaign) sold(role Role) []Refit {
	return slices.DeleteFunc(slices.Clone(c.Refits), func(r Refit) bool { return r.Retired || r.For != role })
}
