package game

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
)

// greyAt is the grey that some share of the pixels in a part of a picture are darker than.
func greyAt(picture *image.RGBA, part image.Rectangle, share float64) int {
	var all []int
	for i := range part.Dx() * part.Dy() {
		pixel := picture.At(part.Min.X+i%part.Dx(), part.Min.Y+i/part.Dx())
		all = append(all, int(color.GrayModel.Convert(pixel).(color.Gray).Y))
	}
	slices.Sort(all)
	return all[int(share*float64(len(all)))]
}

// beginMission starts one of the campaign's missions from its file, and waits for the first plan.
func (p *player) beginMission(id string) *player {
	p = p.reopen(func(o *Options) { o.Mission = "../assets/campaign/missions/" + id + ".toml" })
	p.press("start")
	p.await("sky/plan", "road/plan")
	p.wait(90)
	return p
}

func TestTheSidesCardsAreDistinctInGreyscale(t *testing.T) {
	p := launch(t, mouse, Options{})
	p.startDogfight()
	picture, bands := p.look("cards"), map[bool][]int{}
	for _, id := range []string{"blue1", "blue2", "red1", "red2"} {
		band := p.control("card." + id).Box
		band.Min.Y = band.Max.Y - band.Dy()/5
		red := strings.HasPrefix(id, "red")
		bands[red] = append(bands[red], greyAt(picture, band, 0.5))
	}
	t.Logf("the greys of blue's bands are %v, and of red's %v", bands[false], bands[true])
	// Cards that have been played are dimmed, and count too.
	if gap := slices.Min(bands[true]) - slices.Max(bands[false]); gap < 45 {
		t.Errorf("the sides' bands are only %d greys apart", gap)
	}
}

func TestScreensInHighContrast(t *testing.T) {
	everyLook(t, func(p *player) {
		// A town at an autumn's dusk, and a road that the rules darken.
		for _, id := range []string{"whale", "rescue_town"} {
			p = p.beginMission(id)
			for _, slip := range []string{"message", "prompt"} {
				if p.can(slip) {
					p.press(slip)
					p.wait(90)
				}
			}
			// The lighter part is the land: cells that need a roll may cover half of a small map, and are not made lighter.
			const lighter = 0.75
			band := image.Rect(0, p.options.Window.Y/6, p.options.Window.X, p.options.Window.Y*3/5)
			usual := greyAt(p.look(id), band, lighter)
			p.press("menu", "settings", "high_contrast.1", "back", "resume")
			p.wait(30)
			plain := greyAt(p.look(id+"-plain"), band, lighter)
			if plain < usual+8 {
				p.Errorf("%s: the map's grey is %d, and in high contrast %d", id, usual, plain)
			}
		}
	})
}
