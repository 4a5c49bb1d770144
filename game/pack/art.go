package pack

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"sabreandbullet/game/background"
	"sabreandbullet/game/pack/archive"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
	"sabreandbullet/sprites/picture"
)

// Limits of a pack's pictures together, all of which are decoded to check them.
const (
	maxPixels   = 32 << 20
	maxPictures = 200
)

var artFolders = map[mission.Sort]string{
	mission.AnAircraft: picture.Aircraft, mission.AVehicle: picture.Vehicles, mission.APerson: picture.Portraits,
}

func isArt(key string) bool { return strings.HasPrefix(key, "art/") && !isNote(key) }

func stemOf(key string) string { return strings.TrimSuffix(key, path.Ext(key)) }

// artOf is the path of an addition's picture, without an extension; "" if it has none.
func (c *checker) artOf(a mission.Addition) string {
	if artFolders[a.Sort] == "" {
		return ""
	}
	id := a.ID
	if v, found := c.catalogue.VehicleType(id); found && a.Sort == mission.AVehicle {
		id = cmp.Or(v.Art, id)
	}
	return "art/" + artFolders[a.Sort] + "/" + id
}

func (c *checker) gameHas(stem string) bool {
	_, err := fs.Stat(c.Content, stem+".svg")
	return err == nil
}

func (c *checker) readArt() {
	var wanted []string
	for _, a := range c.Additions {
		wanted = append(wanted, c.artOf(a))
	}
	given, count, pixels := map[string]bool{}, 0, 0
	for _, file := range c.files {
		key, stem := file.Key(), stemOf(file.Key())
		if !isArt(key) {
			continue
		}
		if count, pixels = count+1, pixels+picture.Pixels(file.Data); count > maxPictures || pixels > maxPixels {
			c.faultAt(key, 0, reason.Errorf("the pack's pictures pass the limit of %d files or %d million pixels",
				maxPictures, maxPixels>>20))
			return
		}
		c.takeArt(file, given[stem], slices.Contains(wanted, stem))
		given[stem] = given[stem] || file.Data != nil
	}
	for i, a := range c.Additions {
		hasFile := slices.ContainsFunc(c.files, func(f archive.File) bool { return stemOf(f.Key()) == wanted[i] })
		if wanted[i] != "" && !hasFile && !c.gameHas(wanted[i]) {
			c.warn(a.File, a.Line, reason.Errorf("there is no %s.svg or .png, so a stand-in is drawn", wanted[i]))
		}
	}
}

// takeArt is told whether the picture has had another file, and whether anything is drawn by it.
func (c *checker) takeArt(file archive.File, given, wanted bool) {
	switch key, stem := file.Key(), stemOf(file.Key()); {
	case c.gameHas(stem):
		c.warn(key, 0, reason.Errorf("this is not shown: the game has a picture of that name, and a pack only adds"))
	case file.Data != nil && given:
		c.faultAt(key, 0, reason.Errorf("there is already a picture %q", path.Base(stem)))
	case file.Data == nil && (c.tree[stem+".png"] != nil || c.tree[stem+".svg"] != nil):
		c.warn(key, 0, reason.Errorf("the game makes no use of this file"))
	case c.takePicture(file) && !wanted:
		delete(c.art, key)
		c.warn(key, 0, reason.Errorf("this is not shown: the pack has no aircraft, vehicle or person for it"))
	}
}

// takePicture reports whether a file can be drawn.
func (c *checker) takePicture(file archive.File) bool {
	background.Pause()
	data, err := file.Data, error(nil)
	if path.Ext(file.Key()) == ".svg" {
		data, err = datafile.Plain(file.Key(), data)
	}
	if err == nil {
		err = picture.Check(file.Key(), data)
	}
	if c.fault(err); err == nil {
		c.art[file.Key()] = &fstest.MapFile{Data: data}
	}
	return err == nil
}

// withArt is some content with the pictures of packs in it. They can be opened, but are in no folder's list.
type withArt struct {
	fs.FS
	art fstest.MapFS
}

func (w withArt) Open(name string) (fs.File, error) {
	if w.art[name] != nil {
		return w.art.Open(name)
	}
	return w.FS.Open(name)
}
