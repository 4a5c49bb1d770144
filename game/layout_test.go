package game

import (
	"bytes"
	"image"
	"image/draw"
	"strconv"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// longNotice launches a game that has a notice of sixty lines to give, and opens it.
func longNotice(t *testing.T, with hands) *player {
	t.Helper()
	c := handInContent(t)
	c.write("data/plates/flying.toml", "version =")
	var lines strings.Builder
	for i := range 60 {
		lines.WriteString(strconv.Itoa(i) + `\n`)
	}
	c.replace("lang/en/saves.toml", `bad_file.body = "`, `bad_file.body = "`+lines.String())
	p := launch(t, with, Options{})
	p.press("manual")
	p.wait(30)
	return p
}

// dialogBody is the pixels of the body of a dialog that scrolls.
func (p *player) dialogBody(name string) []byte {
	p.Helper()
	up, down := p.control("dialog.up").Box, p.control("dialog.down").Box
	body := image.NewRGBA(image.Rect(p.control("understood").Box.Min.X, up.Min.Y, up.Min.X-8, down.Max.Y))
	draw.Draw(body, body.Rect, p.look(name), body.Rect.Min, draw.Src)
	return body.Pix
}

func TestANoticeTooLongForTheWindowScrollsWithEachDevice(t *testing.T) {
	for device, scroll := range map[string]func(p *player){
		"mouse": func(p *player) {
			p.guest.MoveCursor(640, 360)
			p.guest.ScrollWheel(0, -1)
			p.wait(1)
		},
		"touch": func(p *player) {
			p.guest.PressTouch(1, 640, 500)
			p.wait(1)
			p.guest.MoveTouch(1, 640, 300)
			p.wait(1)
			p.guest.ReleaseTouch(1)
			p.wait(1)
		},
		"keyboard": func(p *player) { p.key(ebiten.KeyPageDown) },
		"gamepad":  func(p *player) { p.press("dialog.down") },
	} {
		t.Run(device, func(t *testing.T) {
			p := longNotice(t, everyDevice[device])
			if answer := p.control("understood").Box; !answer.In(p.screen.Bounds()) || p.sees.Focus != "understood" {
				t.Errorf("the answer is at %v, and the focus on %s", answer, p.sees.Focus)
			}
			top := p.dialogBody("top")
			if !bytes.Equal(top, p.dialogBody("top")) {
				t.Fatal("the body changes by itself")
			}
			scroll(p)
			if bytes.Equal(top, p.dialogBody("scrolled")) {
				t.Error("the body has not moved")
			}
			p.press("understood")
			p.control("chapter.flying")
		})
	}
}
