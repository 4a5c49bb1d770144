package game

import (
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"
)

// picturesVariable names the folder into which the pictures of the manual are written.
const picturesVariable = "SABRE_PICTURES"

const (
	filmTicks = 6 // a frame
	// filmSlack is how far a pixel's channels may change, in sum, before the film records it.
	filmSlack = 24
)

var filmSize = image.Rect(0, 0, 800, 450)

func TestPicturesForTheManual(t *testing.T) {
	folder := os.Getenv(picturesVariable)
	if folder == "" {
		t.Skipf("set %s to make them", picturesVariable)
	}
	c := camera{player: launch(t, mouse, Options{Window: image.Pt(1600, 900), Seed: 2}), folder: folder}
	// A camera that cuts, and does not glide, keeps the film small.
	c.press("settings", "reduced_motion.1", "back")
	c.filmDogfight()
	c.press("menu", "leave")
	c.filmChase()
	file := must(os.Create(filepath.Join(folder, "play.gif")))(t)
	c.check(gif.EncodeAll(file, &c.film))
	c.check(file.Close())
}

func TestPicturesOfAPhone(t *testing.T) {
	folder := os.Getenv(picturesVariable)
	if folder == "" {
		t.Skipf("set %s to make them", picturesVariable)
	}
	const gap = 16
	sheet := image.NewRGBA(image.Rect(0, 0, 3*upright.X+2*gap, upright.Y))
	draw.Draw(sheet, sheet.Rect, image.White, image.Point{}, draw.Src)
	shoot := func(p *player, place int) {
		// Remarks have gone by then.
		p.wait(400)
		draw.Draw(sheet, sheet.Rect.Add(image.Pt(place*(upright.X+gap), 0)), p.draw(sharpFrames), image.Point{}, draw.Src)
	}
	p := onAPhone(t, Options{Mission: "testdata/hunt.toml"})
	p.press("start")
	p.awaitPlan()
	p.press("offer.shot")
	shoot(p, 0)
	p.press("details")
	shoot(p, 1)
	p.press("menu", "leave", "pursuit", "start")
	p.driveUntil(func() bool { return p.can("preset.brisk") && p.can("preset.flat_out") })
	shoot(p, 2)
	p.save(filepath.Join(folder, "phone.png"), reduce(sheet, 256))
}

func (c *camera) filmDogfight() {
	c.press("dogfight", "start")
	for range 4 {
		c.awaitPlan()
		c.flyTurn()
	}
	for c.awaitPlan(); !c.can("offer.shot"); c.awaitPlan() {
		c.flyTurn()
	}
	c.press("zoom_in")
	c.drag("unit.blue2", 900, 215)
	c.hover("round")
	c.roll(8)
	c.hover("dot")
	c.roll(10)
	c.press("offer.shot")
	c.hover("round")
	c.roll(18)
	c.still("dogfight", c.screen.Bounds())
	c.still("sky-orders", image.Rect(0, 670, 1600, 900))
	if c.press("fly"); c.can("confirm.yes") {
		c.press("confirm.yes")
	}
	c.hover("round")
	c.rollWhile("sky/playback", 125)
}

func (c *camera) filmChase() {
	c.press("pursuit", "blue.add", "red.add", "start")
	c.driveUntil(func() bool { return c.can("preset.brisk") && c.can("preset.flat_out") })
	round := c.control("round").Label
	c.hover("round")
	c.roll(8)
	c.followAdvice()
	c.hover("round")
	c.roll(14)
	c.still("pursuit", c.screen.Bounds())
	c.still("road-orders", image.Rect(390, 738, 1600, 900))
	for c.sees.Status != "road/result" && c.control("round").Label == round {
		c.driveOn()
		c.await("road/playback", "road/plan", "road/question", "road/result")
		c.guest.MoveCursor(middle(c.control("round").Box))
		c.rollWhile("road/playback", 45)
		c.awaitRoad()
	}
}

// drag pulls the map until a landmark is at a pixel.
func (c *camera) drag(landmark string, toX, toY float64) {
	const fromX, fromY = 500, 400
	x, y := middle(c.control(landmark).Box)
	c.guest.MoveCursor(fromX, fromY)
	c.wait(1)
	c.guest.PressMouseButton(ebiten.MouseButtonLeft)
	c.wait(1)
	c.guest.MoveCursor(fromX+toX-x, fromY+toY-y)
	c.wait(1)
	c.guest.ReleaseMouseButton(ebiten.MouseButtonLeft)
	c.wait(1)
}

// camera is a player who takes pictures.
type camera struct {
	*player
	folder string
	film   gif.GIF
	// shown is what the film shows after its last frame, before its colours were reduced.
	shown *image.RGBA
}

func (c *camera) still(name string, part image.Rectangle) {
	file := must(os.Create(filepath.Join(c.folder, name+".png")))(c.T)
	c.check((&png.Encoder{CompressionLevel: png.BestCompression}).Encode(file, reduce(c.draw(sharpFrames).SubImage(part).(*image.RGBA), 256)))
	c.check(file.Close())
}

// roll holds the present picture for a number of frames.
func (c *camera) roll(frames int) { c.record(c.draw(sharpFrames), frames) }

func (c *camera) rollWhile(status string, mostFrames int) {
	c.draw(sharpFrames)
	for i := 0; i < mostFrames && c.sees.Status == status; i++ {
		c.record(c.draw(1), 1)
		c.wait(filmTicks)
	}
}

// record adds a frame that is clear wherever the picture has hardly changed.
func (c *camera) record(picture image.Image, frames int) {
	small := image.NewRGBA(filmSize)
	draw.BiLinear.Scale(small, filmSize, picture, picture.Bounds(), draw.Src, nil)
	if c.shown == nil {
		c.shown = image.NewRGBA(filmSize)
	}
	frame := reduce(small, 127)
	frame.Palette = append(frame.Palette, color.RGBA{})
	for i := range frame.Pix {
		now, before, change := small.Pix[4*i:][:4], c.shown.Pix[4*i:][:4], 0
		for channel := range now {
			change += int(max(now[channel], before[channel]) - min(now[channel], before[channel]))
		}
		if change > filmSlack {
			copy(before, now)
		} else {
			frame.Pix[i] = uint8(len(frame.Palette) - 1)
		}
	}
	c.film.Image, c.film.Delay = append(c.film.Image, frame), append(c.film.Delay, frames*filmTicks*100/60)
}
