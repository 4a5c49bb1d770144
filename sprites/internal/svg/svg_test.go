package svg

import (
	"bytes"
	"image/color"
	"math"
	"strings"
	"testing"
)

func document(body string) string { return "<svg viewBox=\"0 0 100 100\">\n" + body + "\n</svg>\n" }

func parse(t *testing.T, text string) Drawing {
	t.Helper()
	d, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestShapesCoverTheirArea(t *testing.T) {
	for body, want := range map[string]float64{
		`<rect x="10" y="10" width="30" height="20"/>`:                                                                          600,
		`<rect width="40" height="40" rx="10"/>`:                                                                                1200 + math.Pi*100,
		`<ellipse cx="50" cy="50" rx="40" ry="20"/>`:                                                                            math.Pi * 800,
		`<path d="m10,10 20,0v20h-20z"/>`:                                                                                       400,
		`<path d="M0 0Q50 100 100 0Z"/>`:                                                                                        2.0 / 3 * 100 * 50,
		`<path d="M50 50H80A30 30 0 0 1 50 80Z"/>`:                                                                              math.Pi * 900 / 4,
		`<path d="M50 50H80A30 30 0 1 0 50 80Z"/>`:                                                                              math.Pi * 900 * 3 / 4,
		`<path d="M20 50H80" stroke="#000" stroke-width="10"/>`:                                                                 600 + math.Pi*25,
		`<g opacity="0.5"><rect width="40" height="40" opacity=".5"/></g>`:                                                      400,
		`<rect id="a" width="10" height="20"/><use href="#a" transform="translate(90 0) scale(-2 1)"/>`:                         600,
		`<clipPath id="c"><path d="M0 0H50V100H0Z"/></clipPath><circle cx="50" cy="50" r="30" clip-path="url(#c)"/>`:            math.Pi * 450,
		`<path d="M0 20H40" stroke="#000" stroke-width="4" stroke-dasharray="5 5" stroke-linecap="butt" transform="scale(2)"/>`: 320,
		`<radialGradient id="g"><stop offset="0" stop-color="#000"/><stop offset="1" stop-color="#000" stop-opacity="0"/></radialGradient>
		<circle cx="50" cy="50" r="30" fill="url(#g)"/>`: math.Pi * 300,
	} {
		got, pixels := 0.0, parse(t, document(body)).Render(200, 200).Pix
		for i := 3; i < len(pixels); i += 4 {
			got += float64(pixels[i]) / 255 / 4
		}
		if math.Abs(got/want-1) > 0.025 {
			t.Errorf("%s covers %.0f, want %.0f", body, got, want)
		}
	}
}

func TestLaterShapesCoverEarlierOnes(t *testing.T) {
	img := parse(t, document(`<g fill="#f00"><rect width="100" height="100"/><rect width="50" height="50" fill="#2364AA" transform="translate(100 0) rotate(90)"/></g>`)).Render(10, 10)
	if got := img.RGBAAt(7, 2); got != (color.RGBA{R: 0x23, G: 0x64, B: 0xAA, A: 255}) {
		t.Errorf("the turned square is %v", got)
	}
	if got := img.RGBAAt(2, 2); got != (color.RGBA{R: 255, A: 255}) {
		t.Errorf("the ground is %v", got)
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	clean := document(`<circle cx="50" cy="50" r="20" fill="#2364AA"/>`)
	want := parse(t, clean).Render(20, 20).Pix
	for name, text := range map[string]string{
		"BOM":        "\uFEFF" + clean,
		"CRLF":       strings.ReplaceAll(clean, "\n", "\r\n"),
		"prologue":   `<?xml version="1.0"?><!-- a > b -->` + clean,
		"quotes":     strings.ReplaceAll(clean, `"`, `'`),
		"spaces":     strings.NewReplacer(`="`, ` = " `, "/>", "\n/>").Replace(clean),
		"lower case": strings.Replace(clean, "2364AA", "2364aa", 1),
	} {
		if !bytes.Equal(parse(t, text).Render(20, 20).Pix, want) {
			t.Errorf("%s changes the picture", name)
		}
	}
}

func TestErrorsNameTheLineAndCause(t *testing.T) {
	doubling := `<g id="a0"/>`
	for i := range 9 {
		doubling += `<g id="a` + string(rune('1'+i)) + `">` + strings.Repeat(`<use href="#a`+string(rune('0'+i))+`"/>`, 9) + `</g>`
	}
	for body, want := range map[string]string{
		`<text/>`:                         "<text>: the element is not supported",
		`<rect style="fill:red"/>`:        "style: the attribute is not supported",
		`<rect fill="red"/>`:              `"red" is not a colour`,
		`<rect width="wide"/>`:            `"wide" is not a number`,
		`<rect width=3/>`:                 "needs a quoted value",
		`<path d="M0 0L1"/>`:              "takes 2 numbers, not 1",
		`<path d="M0 0T1 1"/>`:            "'T' is not supported",
		`<g transform="skewX(3)"/>`:       "skewX(3)",
		`<g id="a"><use href="#a"/></g>`:  `no earlier element has the id "a"`,
		`<g></rect>`:                      "unexpected </rect>",
		strings.Repeat("<g>", maxDepth+1): "nested more than",
		doubling:                          "more than 5000 elements",
	} {
		_, err := Parse(document(body))
		if err == nil || !strings.HasPrefix(err.Error(), "line 2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want line 2 and %q", body, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(document(`<path id="p" d="M1 2a3 4 0 1 0 5 6z" transform="rotate(3)"/><clipPath id="c"><use href="#p"/></clipPath><use href="#p" clip-path="url(#c)"/>`))
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := Parse(text); err != nil && !strings.HasPrefix(err.Error(), "line ") {
			t.Errorf("the error names no line: %v", err)
		}
	})
}
