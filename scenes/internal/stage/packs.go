package stage

import (
	"bytes"
	"cmp"
	"errors"
	"path/filepath"
	"slices"

	"sabreandbullet/game/background"
	"sabreandbullet/game/pack"
	"sabreandbullet/game/pack/archive"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
)

// PackList leads to the page of packs, at the one with an id if there is such.
type PackList struct{ At mission.PackID }

func (PackList) route() {}

// Installed is a pack that the game has, on or off, sound or not.
type Installed struct {
	*pack.Pack
	// From is where it is kept. For one that is Given, its Folder is the path that was given, even to a zip.
	From store.PackFile
	// Given is set for one that was named at the start. It is always on, and is not kept.
	Given bool
}

// Packs are the player's packs. It is for the game's own goroutine.
type Packs struct {
	// Set has those that are in play. It is replaced, never changed.
	*pack.Set
	All []Installed

	stage *Stage
	given []string
	// jobs read packs one after another. Each gives what is then to be done.
	jobs []func() *background.Job[func()]
	job  *background.Job[func()]
	// missed are the packs of which the player has been told that a battle lacks them.
	missed []mission.PackID
}

func (p *Packs) base() pack.Base { return pack.Base{Content: p.stage.Content, War: p.stage.War} }

// Begin reads the packs at some paths and those that are installed, and tells of any that should be on and is not.
func (p *Packs) Begin(given []string) {
	p.given = given
	p.All = p.reader()()
	p.lay()
	for _, one := range p.All {
		// Blocked storage has a notice of its own, and its player may never have had a pack.
		if mistakes := p.Mistakes(one); len(mistakes) > 0 && p.IsOn(one) && !one.From.Unlisted() {
			p.stage.Tell(Notice{
				Key: "notice.pack_unplayable", Where: one.From.Name, List: abridged(mistakes),
				Accept: func() { p.stage.Go(PackList{one.ID}) },
			})
		}
	}
}

// reader lists the packs, and returns the work of checking those that may have changed.
func (p *Packs) reader() func() []Installed {
	var all []Installed
	for _, path := range p.given {
		from := store.PackFile{File: store.File{Name: filepath.Base(path)}, Folder: path}
		all = append(all, Installed{From: from, Given: true})
	}
	for _, file := range p.stage.Store.Packs() {
		one := Installed{From: file}
		for _, old := range p.All {
			if file.Data != nil && bytes.Equal(old.From.Data, file.Data) && old.From.Name == file.Name {
				one.Pack = old.Pack
			}
		}
		all = append(all, one)
	}
	base := p.base()
	return func() []Installed {
		for i := range all {
			if one := &all[i]; one.From.Folder != "" {
				one.Pack = base.Open(one.From.Folder)
			} else if one.Pack == nil {
				one.Pack = checkZip(base, one.From.File)
			}
		}
		return all
	}
}

func checkZip(base pack.Base, file store.File) *pack.Pack {
	var files []archive.File
	if file.Err == nil {
		files, file.Err = archive.FromZip(file.Name, file.Data)
	}
	if file.Err != nil {
		return pack.Refused(file.Name, file.Err)
	}
	return base.Check(files)
}

// Reread reads the packs again, aside from the frame. It calls then, unless that is nil, once they are in play.
func (p *Packs) Reread(then func()) {
	p.jobs = append(p.jobs, func() *background.Job[func()] {
		read := p.reader()
		return background.Start(func() func() {
			all := read()
			return func() {
				p.All = all
				if p.lay(); then != nil {
					then()
				}
			}
		})
	})
}

// Busy reports whether packs are being read.
func (p *Packs) Busy() bool { return p.job != nil || len(p.jobs) > 0 }

func (p *Packs) attend() {
	if then, done := p.job.Poll(); done {
		p.job = nil
		then()
	}
	if p.job == nil && len(p.jobs) > 0 {
		p.job, p.jobs = p.jobs[0](), p.jobs[1:]
	}
}

// lay puts the packs that are on into play.
func (p *Packs) lay() {
	var on []*pack.Pack
	for _, one := range p.All {
		if p.IsOn(one) {
			on = append(on, one.Pack)
		}
	}
	before, s := p.Set, p.stage
	p.Set = p.base().Lay(on...)
	s.Catalogue = p.Catalogue
	s.Store.SetWars(p.Wars)
	if !slices.Equal(before.InPlay, p.InPlay) {
		// They may name what is gone.
		s.Setups = Setups{}
	}
}

// switchName is what the settings know a pack by. It is folded, as they will be when they are read.
func (i Installed) switchName() string { return cmp.Or(string(i.ID), datafile.Fold(i.From.Name)) }

// IsOn reports whether the player wants a pack, which its Mistakes may still keep out of play.
func (p *Packs) IsOn(one Installed) bool {
	return one.Given || !slices.Contains(p.stage.Settings.PacksOff, one.switchName())
}

// Switch turns a pack on or off.
func (p *Packs) Switch(one Installed, on bool) {
	off := slices.DeleteFunc(slices.Clone(p.stage.Settings.PacksOff), func(name string) bool {
		return name == one.switchName()
	})
	if !on {
		off = append(off, one.switchName())
	}
	p.stage.Settings.PacksOff = off
	p.lay()
}

// Mistakes are a pack's own, or else its clash with another.
func (p *Packs) Mistakes(one Installed) []*datafile.Error {
	if clash := p.Clash(one.Pack); clash != nil {
		return []*datafile.Error{clash}
	}
	return one.Mistakes
}

// Remove deletes an installed zip.
func (p *Packs) Remove(one Installed) {
	p.stage.Store.DeletePack(one.From)
	p.All = slices.DeleteFunc(slices.Clone(p.All), func(other Installed) bool { return other.Pack == one.Pack })
	p.lay()
	p.Reread(nil)
}

// Export hands the player a pack as a zip.
func (p *Packs) Export(one Installed) {
	zip, err := one.Zip()
	where := ""
	if err == nil {
		where, err = p.stage.Store.Export(cmp.Or(string(one.ID), "pack")+archive.Extension, zip)
	}
	p.stage.Exported(where, err)
}

// take checks a zip aside from the frame, and installs it if it is sound.
func (p *Packs) take(file store.File) {
	base := p.base()
	p.jobs = append(p.jobs, func() *background.Job[func()] {
		return background.Start(func() func() {
			read := checkZip(base, file)
			if !read.Sound() {
				refusal := Notice{Key: "notice.pack_refused", Where: file.Name}
				return func() { p.stage.tellInParts(refusal, read.Mistakes) }
			}
			zip, err := read.Zip()
			if err != nil {
				return func() { p.stage.Refuse(err) }
			}
			return func() { p.install(read, zip) }
		})
	})
}

// install asks before it replaces another edition of the pack.
func (p *Packs) install(read *pack.Pack, zip []byte) {
	show := func() {
		p.Switch(Installed{Pack: read}, true)
		p.Reread(func() { p.stage.Go(PackList{read.ID}) })
	}
	at := slices.IndexFunc(p.All, func(one Installed) bool { return one.ID == read.ID && one.From.Folder == "" })
	switch {
	case at < 0 && len(p.All) >= mission.MaxPacks:
		p.stage.Refuse(reason.Errorf("more packs than the limit of %d", mission.MaxPacks))
	case at < 0 || bytes.Equal(p.All[at].From.Data, zip):
		p.stage.Store.KeepPack(read.ID, zip)
		show()
	default:
		old := p.All[at].From
		p.stage.Tell(Notice{Key: "notice.pack_differs", Text: read.Title, Accept: func() {
			p.stage.Store.ReplacePack(old, zip)
			show()
		}})
	}
}

const mostMistakesShown = 4

func abridged(mistakes []*datafile.Error) (list []error) {
	for _, m := range mistakes[:min(len(mistakes), mostMistakesShown)] {
		list = append(list, m)
	}
	if more := len(mistakes) - mostMistakesShown; more > 0 {
		list = append(list, reason.Errorf("And %d more.", more))
	}
	return list
}

// tellInParts shows as many mistakes as fit a notice, and offers the rest.
func (s *Stage) tellInParts(n Notice, mistakes []*datafile.Error) {
	n.List, n.Accept = abridged(mistakes), nil
	if len(mistakes) > mostMistakesShown {
		n.Accept = func() { s.tellInParts(n, mistakes[mostMistakesShown:]) }
	}
	s.Tell(n)
}

// refusePack reports whether an error is that of a career without its pack, and if so tells the player.
func (s *Stage) refusePack(err error) bool {
	lack, is := errors.AsType[*campaign.PackError](err)
	if !is {
		return false
	}
	n := Notice{Key: "notice.pack_missing", Text: lack.Pack.Title, Where: string(lack.Pack.ID)}
	n.Accept = func() { s.Go(PackList{lack.Pack.ID}) }
	if lack.Misfit != nil {
		n.Key, n.Cause = "notice.pack_changed", lack.Misfit
	}
	s.Tell(n)
	return true
}

// greet tells the player, once for each, of the packs whose names and pictures a route's battle is shown without.
func (p *Packs) greet(route Route) {
	var m *mission.Mission
	switch route := route.(type) {
	case Battle:
		m = route.Mission
	case Replay:
		m = route.Record.Mission
	default:
		return
	}
	for _, a := range m.Needs() {
		if !p.Has(a.Pack) && !slices.Contains(p.missed, a.Pack) {
			p.missed = append(p.missed, a.Pack)
			p.stage.Tell(Notice{Key: "notice.pack_absent", Where: string(a.Pack)})
		}
	}
}

// PackMission is a mission of a pack that is in play.
type PackMission struct {
	Pack    mission.Text
	Mission *mission.Mission
}

// PackMissions lists them all, those of campaigns too.
func (s *Stage) PackMissions() (all []PackMission) {
	for _, p := range s.Packs.InPlay {
		for _, m := range p.AllMissions() {
			all = append(all, PackMission{p.Title, m.Mission})
		}
	}
	return all
}
