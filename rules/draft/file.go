package draft

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
)

// home is how a draft stands to its mission's file.
type home struct {
	// Name is that of its file among the player's missions; empty until it has one.
	Name string
	// preface is the comments at the head of the file that was opened.
	preface string
	// saved is the file as it was opened or last saved, and savedAs the version that it holds.
	saved   []byte
	savedAs *Version
	// own stands for the contents of the file, if the editor would write them just so.
	own string
	// behind is set for a draft that was taken up again, whose file has not its edits.
	behind bool
}

// New is the least mission of a game that can be played.
func New(game mission.Game, c *mission.Catalogue, seed int64) (*Draft, error) {
	m, err := games.Of(game).blank(c, seed)
	if err != nil {
		return nil, err
	}
	text, err := m.Write()
	if err != nil {
		return nil, err
	}
	return Open("", text, m.Catalogue())
}

// Open begins with a file among the player's missions, which may have mistakes of the kind that an edit can make.
func Open(name string, data []byte, c *mission.Catalogue) (*Draft, error) {
	file, err := datafile.Parse(name, data)
	if err != nil {
		return nil, err
	}
	m, err := mission.DecodeUnfinished(file, c)
	if err != nil {
		return nil, err
	}
	// This is far past the limits of a mission, and could not be drawn in a frame.
	const unwieldy = 200
	if g := games.Of(m.Game); len(g.units(m))+len(m.Objectives)+len(m.Triggers) > unwieldy || !g.open(m) {
		_, err := mission.Decode(file, c)
		return nil, err
	}
	d := &Draft{now: newVersion(m), home: home{preface: prefaceOf(data)}}
	d.markSaved(name, data)
	return d, nil
}

func prefaceOf(data []byte) (preface string) {
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimLeft(string(data), "\ufeff"))
	for line := range strings.Lines(text) {
		// A file in UTF-16 has a zero in each line.
		if !strings.HasPrefix(line, "#") || strings.Contains(line, "\x00") {
			break
		}
		preface += line
	}
	return preface
}

func (d *Draft) written() []byte { return append([]byte(d.preface), d.now.text()...) }

func (d *Draft) edited() bool {
	return d.now != d.savedAs && !bytes.Equal(d.now.text(), d.savedAs.text())
}

// File is the mission's file. Until an edit it is the one that was opened, to the byte.
func (d *Draft) File() []byte {
	if d.edited() {
		return d.written()
	}
	return d.saved
}

// Unsaved reports whether the draft has edits that its file has not.
func (d *Draft) Unsaved() bool { return d.behind || d.edited() }

// Saved notes that [Draft.File] has been written under a name.
func (d *Draft) Saved(name string) {
	d.End()
	d.markSaved(name, d.File())
}

func (d *Draft) markSaved(name string, file []byte) {
	d.Name, d.saved, d.savedAs, d.own, d.behind = name, file, d.now, "", false
	if bytes.Equal(file, d.written()) {
		d.own = fingerprint(file)
	}
}

// MayReplace reports whether writing over a file loses nothing that was done outside the editor.
func (d *Draft) MayReplace(there []byte) bool {
	return fingerprint(there) == d.own || bytes.Equal(there, d.File())
}

func fingerprint(file []byte) string {
	sum := sha256.Sum256(file)
	return hex.EncodeToString(sum[:16])
}

// FileName is made from a mission's title, or else its game.
func FileName(m *mission.Mission) string {
	const longest = 40
	title := m.Title["en"]
	for _, language := range slices.Sorted(maps.Keys(m.Title)) {
		title = cmp.Or(title, m.Title[language])
	}
	parts := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) }
	words := strings.FieldsFunc(strings.ToLower(title), parts)
	stem := []rune(strings.Join(words, "-"))
	return cmp.Or(string(stem[:min(len(stem), longest)]), string(m.Game)) + ".toml"
}

var format = document.Format{Kind: "draft", Version: 1}

// Summary is the first line of the document in which a draft outlasts the game.
type Summary struct {
	document.Head
	Game mission.Game `json:"game"`
	// Title is cut short.
	Title mission.Text `json:"title,omitempty"`
	Edits int          `json:"edits"`
}

// Kept is the rest of that document.
type Kept struct {
	Mission string `json:"mission"`
	Name    string `json:"name,omitempty"`
	Own     string `json:"own,omitempty"`
}

// Document gives the file that keeps the draft, without its history.
func (d *Draft) Document(saved time.Time) ([]byte, error) {
	const longestTitle = 80
	head := Summary{document.Head{Format: format, Saved: saved}, d.now.Game, mission.Text{}, len(d.past)}
	for language, title := range d.now.Title {
		letters := []rune(title)
		head.Title[language] = string(letters[:min(len(letters), longestTitle)])
	}
	return document.Write(head, Kept{string(d.written()), d.Name, d.own})
}

// ReadSummary reads only the first line of a draft's document.
func ReadSummary(name string, data []byte) (summary Summary, err error) {
	lines, err := document.Open(name, data, format, &summary)
	if err == nil && summary.Game == "" {
		err = lines.Damaged(reason.Errorf("the summary is incomplete"))
	}
	return summary, err
}

// Read reads a draft's document. Its errors name the file, and wrap one of package document's.
func Read(name string, data []byte) (*Kept, error) {
	kept := &Kept{}
	return kept, document.Read(name, data, format, kept, func() error {
		_, err := datafile.Parse("mission", []byte(kept.Mission))
		return err
	})
}

// Resume takes a draft up again.
func (k *Kept) Resume(c *mission.Catalogue) (*Draft, error) {
	d, err := Open(cmp.Or(k.Name, "mission"), []byte(k.Mission), c)
	if err == nil {
		d.Name, d.own, d.behind = k.Name, k.Own, true
	}
	return d, err
}
