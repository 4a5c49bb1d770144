package game

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
)

// cluster is some of a picture's colours, with their mean and the channel in which they differ most.
type cluster struct {
	colours []color.RGBA
	mean    [3]float64
	widest  int
	spread  float64
}

func channel(c color.RGBA, i int) float64 { return float64([3]uint8{c.R, c.G, c.B}[i]) }

func newCluster(colours []color.RGBA, counts map[color.RGBA]int) cluster {
	k := cluster{colours: colours}
	for i := range k.mean {
		var weights, sum, squares float64
		for _, c := range colours {
			// The root keeps the land from crowding out the small, bright things.
			weight, v := math.Sqrt(float64(counts[c])), channel(c, i)
			weights, sum, squares = weights+weight, sum+weight*v, squares+weight*v*v
		}
		k.mean[i] = sum / weights
		if spread := squares - sum*k.mean[i]; spread > k.spread {
			k.widest, k.spread = i, spread
		}
	}
	return k
}

// reduce gives a picture a palette of at most size colours, by splitting the most varied cluster again and again.
func reduce(picture *image.RGBA, size int) *image.Paletted {
	area, counts := picture.Rect, map[color.RGBA]int{}
	pixel := func(i int) color.RGBA { return picture.RGBAAt(area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx()) }
	reduced := image.NewPaletted(image.Rectangle{Max: area.Size()}, nil)
	for i := range reduced.Pix {
		counts[pixel(i)]++
	}
	clusters := []cluster{newCluster(slices.Collect(maps.Keys(counts)), counts)}
	for len(clusters) < size && clusters[0].spread > 0.1 {
		k := clusters[0]
		low := func(c color.RGBA) bool { return channel(c, k.widest) < k.mean[k.widest] }
		clusters[0] = newCluster(slices.DeleteFunc(slices.Clone(k.colours), low), counts)
		clusters = append(clusters, newCluster(slices.DeleteFunc(k.colours, func(c color.RGBA) bool { return !low(c) }), counts))
		slices.SortFunc(clusters, func(a, b cluster) int { return cmp.Compare(b.spread, a.spread) })
	}
	index := map[color.RGBA]uint8{}
	for i, k := range clusters {
		reduced.Palette = append(reduced.Palette, color.RGBA{uint8(k.mean[0] + 0.5), uint8(k.mean[1] + 0.5), uint8(k.mean[2] + 0.5), 255})
		for _, c := range k.colours {
			index[c] = uint8(i)
		}
	}
	for i := range reduced.Pix {
		reduced.Pix[i] = index[pixel(i)]
	}
	return reduced
}
