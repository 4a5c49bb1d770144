// Package pack reads what players make: it checks a pack whole, and lays the sound ones over the game's content.
// docs/packs.md describes the files.
package pack

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"

	"sabreandbullet/game/background"
	"sabreandbullet/game/lang"
	"sabreandbullet/game/pack/archive"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
)

const packVersion = 1

// Limits of a pack, beside those of package archive and of each file.
const (
	// maxValues bounds its data, all of which a saved battle may have to carry.
	maxValues   = 8000
	maxTOML     = 4 << 20
	maxMissions = 200
	// maxTold is how many mistakes, and how many warnings, are worth telling.
	maxTold = 200
)

// Pack is one that has been checked. Only one without Mistakes can be played.
type Pack struct {
	// ID is empty if not even that could be read.
	ID           mission.PackID
	Title, About mission.Text
	Author       string
	// Mistakes and Warnings are by file and line. Their paths are those within the pack, as they were written.
	Mistakes, Warnings []*datafile.Error

	// Additions are what it has under data/, and Missions what it has under missions/.
	Additions []mission.Addition
	Missions  []Mission
	// War is nil if it has no campaign.
	War *campaign.Campaign
	// Languages are those that it adds, by their names for themselves.
	Languages map[lang.Language]string

	files []archive.File
	// tree has the files by their keys.
	tree  fstest.MapFS
	words map[lang.Language]lang.Words
	// spare are its messages about its own things, in English or else in any language that has them.
	spare map[string]string
	art   fstest.MapFS
}

// Mission is one of a pack's.
type Mission struct {
	*mission.Mission
	// File is its key among the pack's files.
	File string
}

// Base is the game that packs are laid over.
type Base struct {
	// Content is laid out as package assets is.
	Content fs.FS
	War     *campaign.Campaign
}

// Refused is the pack that stands for one whose files could not be had.
func Refused(name string, err error) *Pack {
	mistake, ok := errors.AsType[*datafile.Error](err)
	if !ok {
		mistake = datafile.At(name, 0, err)
	}
	return &Pack{Mistakes: []*datafile.Error{mistake}}
}

// Open checks the folder or the zip at a path on disk.
func (b Base) Open(place string) *Pack {
	files, err := archive.Open(place)
	if err != nil {
		return Refused(place, err)
	}
	return b.Check(files)
}

// Check reads all of a pack's files. It never fails: whatever is wrong is among the pack's Mistakes.
func (b Base) Check(files []archive.File) *Pack {
	c := &checker{Base: b, Pack: &Pack{files: files, tree: fstest.MapFS{}, art: fstest.MapFS{}}}
	c.run()
	c.Mistakes, c.Warnings = c.told(c.withoutEchoes()), c.told(c.Warnings)
	return c.Pack
}

// Sound reports whether the pack can be played.
func (p *Pack) Sound() bool { return len(p.Mistakes) == 0 }

// Zip is the pack as a file to pass on.
func (p *Pack) Zip() ([]byte, error) { return archive.Zip(p.files) }

// Readable reports whether the pack's files could be had, sound or not.
func (p *Pack) Readable() bool { return p.files != nil }

// checker is a pack that is being read.
type checker struct {
	Base
	*Pack
	catalogue *mission.Catalogue
	english   *lang.Catalog
}

var errFault = reason.Errorf("the game could not check this pack, through a fault of its own")

func (c *checker) run() {
	// Not even a mistake that nothing here foresees may keep the game from starting.
	defer func() {
		if cause := recover(); cause != nil {
			c.faultAt(archive.Manifest, 0, reason.Errorf("%w: %v", errFault, cause))
		}
	}()
	if !c.list() || !c.readManifest() {
		return
	}
	for _, part := range []func(){c.readData, c.readMissions, c.readCampaign, c.readArt, c.readWords, c.noteUnread} {
		background.Pause()
		part()
	}
}

// list fills the tree, and reports whether the files are few enough to be read.
func (c *checker) list() bool {
	var size, values int
	for _, file := range c.files {
		if file.Data != nil {
			c.tree[file.Key()] = &fstest.MapFile{Data: file.Data}
		}
		if path.Ext(file.Key()) == ".toml" {
			size += len(file.Data)
		}
		if size > maxTOML {
			c.faultAt(file.Key(), 0, reason.Errorf("the pack's TOML files pass the limit of %d MB together", maxTOML>>20))
			return false
		}
		if mission.IsPackData(file.Key()) {
			values += datafile.Values(file.Data)
		}
		if values > maxValues {
			c.faultAt(file.Key(), 0, reason.Errorf("its data files hold more than the limit of %d values", maxValues))
			return false
		}
	}
	return true
}

// manifest is pack.toml.
type manifest struct {
	Version int    `toml:"version" data:"required" range:"1..999"`
	ID      string `toml:"id" data:"required,word"`
	Title   text   `toml:"title" data:"required,word"`
	About   text   `toml:"about" data:"word"`
	Author  string `toml:"author"`
}

// text is given by language, or once for all.
type text mission.Text

// SetPlain takes the one for all.
func (t *text) SetPlain(words string) { *t = text{string(lang.English): words} }

var packID = regexp.MustCompile(`^[a-z0-9_-]{1,40}$`)

// readManifest reports whether the rest is in a format that this release knows.
func (c *checker) readManifest() bool {
	const longestTitle, longestAbout = 80, 2000
	f, err := datafile.Read(c.tree, archive.Manifest)
	if err != nil {
		c.fault(err)
		return true
	}
	if err := f.CheckVersion(packVersion); err != nil {
		c.fault(err)
		return false
	}
	var file manifest
	c.fault(f.Decode(&file))
	c.Title, c.About, c.Author = mission.Text(file.Title), mission.Text(file.About), strings.TrimSpace(file.Author)
	if packID.MatchString(file.ID) {
		c.ID = mission.PackID(file.ID)
	} else if f.Has("id") && !f.Misread("id") {
		c.fault(f.Errorf("id", "a pack's id is one word of up to 40 Latin letters, digits, _ and -"))
	}
	if f.Has("title") && !f.Misread("title") && !within(c.Title, 1, longestTitle) {
		c.Title = nil
		c.fault(f.Errorf("title", "%s takes from %d to %d letters", "title", 1, longestTitle))
	}
	if len(c.About) > 0 && !within(c.About, 0, longestAbout) {
		c.About = nil
		c.fault(f.Errorf("about", "%s takes from %d to %d letters", "about", 0, longestAbout))
	}
	if !within(mission.Text{"": c.Author}, 0, longestTitle) {
		c.Author = ""
		c.fault(f.Errorf("author", "%s takes from %d to %d letters", "author", 0, longestTitle))
	}
	return true
}

func within(t mission.Text, least, most int) bool {
	const mostLanguages = 50
	for _, words := range t {
		if n := len([]rune(strings.TrimSpace(words))); n < least || n > most {
			return false
		}
	}
	return len(t) > 0 && len(t) <= mostLanguages
}

func (c *checker) readData() {
	var err error
	c.catalogue, err = c.Base.War.Catalogue.Plus(c.ID, c.tree)
	c.fault(err)
	c.Additions = c.catalogue.Additions()
}

func isMission(key string) bool {
	return strings.HasPrefix(key, "missions/") && path.Ext(key) == ".toml"
}

func (c *checker) readMissions() {
	count := 0
	for _, file := range c.files {
		if !isMission(file.Key()) {
			continue
		}
		if count++; count > maxMissions {
			c.faultAt(file.Key(), 0, reason.Errorf("more missions than the limit of %d", maxMissions))
			return
		}
		background.Pause()
		m, err := mission.Read(file.Key(), file.Data, c.catalogue)
		if c.fault(err); err == nil {
			c.Missions = append(c.Missions, Mission{m, file.Key()})
		}
	}
}

func (c *checker) readCampaign() {
	if c.tree[campaign.StoryFile] == nil {
		return
	}
	var err error
	c.Pack.War, err = c.Base.War.ReadPack(campaign.Origin{ID: c.ID, Title: c.Title}, c.tree, c.catalogue)
	c.fault(err)
}

// AllMissions are the pack's single missions, and then those of its campaign.
func (p *Pack) AllMissions() []Mission {
	all := slices.Clone(p.Missions)
	if p.War != nil {
		for _, o := range p.War.OwnOperations() {
			all = append(all, Mission{p.War.Mission(o.ID), o.ID.File()})
		}
	}
	return all
}

// noteUnread names the files that the game makes nothing of, but for notes to people.
func (c *checker) noteUnread() {
	read := map[string]bool{archive.Manifest: true}
	if c.tree[campaign.StoryFile] != nil {
		read[campaign.StoryFile], read[campaign.MessFile] = true, true
	}
	for _, m := range c.AllMissions() {
		read[m.File] = true
	}
	for _, file := range c.files {
		key := file.Key()
		unsure := c.Pack.War == nil && read[campaign.StoryFile] && path.Dir(key) == "campaign/missions"
		if !read[key] && !unsure && !isNote(key) && !mission.IsPackData(key) && !isMission(key) && !isArt(key) &&
			!isWords(key) {
			c.warn(key, 0, reason.Errorf("the game makes no use of this file"))
		}
	}
}

// isNote knows a README or a licence, and tells it from a TOML file that Notepad has renamed.
func isNote(key string) bool {
	return slices.Contains([]string{".txt", ".md", ""}, path.Ext(key)) && !strings.HasSuffix(key, ".toml.txt")
}

// Review adds the warnings that take longer to find: those of each mission, and letters that the fonts are lacking.
func (p *Pack) Review(lacking func(rune) bool) {
	c := &checker{Pack: p}
	for _, m := range p.AllMissions() {
		if f, err := datafile.Read(p.tree, m.File); err == nil {
			for _, w := range m.Review(f, lacking).Warnings() {
				c.warn(m.File, w.Line, w.Cause)
			}
		}
	}
	c.reviewLetters(lacking)
	p.Warnings = c.told(p.Warnings)
}

// fault takes up every mistake in an error, which may be nil.
func (c *checker) fault(err error) {
	if several, ok := err.(interface{ Unwrap() []error }); ok {
		for _, one := range several.Unwrap() {
			c.fault(one)
		}
	} else if mistake, ok := errors.AsType[*datafile.Error](err); ok {
		c.Mistakes = append(c.Mistakes, mistake.All()...)
	} else if err != nil {
		c.faultAt(archive.Manifest, 0, err)
	}
}

func (c *checker) faultAt(key string, line int, cause error) {
	c.Mistakes = append(c.Mistakes, datafile.At(key, line, cause))
}

func (c *checker) warn(key string, line int, cause error) {
	c.Warnings = append(c.Warnings, datafile.At(key, line, cause))
}

var unknownWord = regexp.MustCompile(`^unknown value "([^"]+)"`)

// withoutEchoes drops the mistakes that only follow from one in another file: that a thing there is not known.
func (c *checker) withoutEchoes() []*datafile.Error {
	faulty := map[string]string{}
	for _, m := range c.Mistakes {
		if _, seen := faulty[m.File]; !seen && mission.IsPackData(m.File) && c.tree[m.File] != nil {
			faulty[m.File] = strings.ToLower(string(c.tree[m.File].Data))
		}
	}
	return slices.DeleteFunc(slices.Clone(c.Mistakes), func(m *datafile.Error) bool {
		word := unknownWord.FindStringSubmatch(m.Cause)
		for key, written := range faulty {
			// People name talents, and nothing else in the data names anything.
			if word == nil || mission.IsPackData(m.File) && key != "data/talents.toml" || key == m.File {
				continue
			}
			if path.Base(key) == word[1]+".toml" || strings.Contains(written, `"`+word[1]+`"`) {
				return true
			}
		}
		return false
	})
}

// told puts remarks in order, under the paths that their maker wrote.
func (c *checker) told(remarks []*datafile.Error) []*datafile.Error {
	written := map[string]string{}
	for _, file := range c.files {
		written[file.Key()] = file.Path
	}
	for _, r := range remarks {
		r.File = cmp.Or(written[r.File], r.File)
	}
	slices.SortStableFunc(remarks, func(a, b *datafile.Error) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.File), strings.ToLower(b.File)), a.Line-b.Line)
	})
	remarks = slices.CompactFunc(remarks, func(a, b *datafile.Error) bool { return a.Error() == b.Error() })
	return remarks[:min(len(remarks), maxTold)]
}

// Part is a sort of thing that a pack holds: one of the catalogue's, or of those below.
type Part = mission.Sort

// The parts that are not the catalogue's. An operation is a mission of the pack's campaign.
const (
	AMission    Part = "mission"
	AnOperation Part = "operation"
	ALanguage   Part = "language"
)

// Counts says how many the pack has of each part of which it has any.
func (p *Pack) Counts() map[Part]int {
	counts := map[Part]int{
		AMission: len(p.Missions), AnOperation: len(p.AllMissions()) - len(p.Missions), ALanguage: len(p.Languages),
	}
	for _, a := range p.Additions {
		counts[a.Sort]++
	}
	maps.DeleteFunc(counts, func(_ Part, n int) bool { return n == 0 })
	return counts
}
