package menu

import (
	"cmp"
	"reflect"
	"runtime"
	"slices"

	"sabreandbullet/audio"
	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/stars"
	"sabreandbullet/scenes/internal/games"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// missionFile is a mission that can be picked, or why its file cannot.
type missionFile struct {
	source  string
	mission *mission.Mission
	err     error
	// pack is the title of the pack that it is from, if any.
	pack mission.Text
	// kept is its file among the player's own, if it has one.
	kept *store.File
	// handed is set for the one that the page was opened at.
	handed bool
	// stars is empty for a mission that earns none.
	stars stars.Key
}

// missionsPage offers the player's own missions and the campaign's as single battles.
type missionsPage struct {
	*Scene
	files  []missionFile
	picked int
	opened bool
	best   map[stars.Key]stars.Result
	// chosen is the mission picked, with the seed and the commanders that have been set, and story is its objectives.
	chosen     *mission.Mission
	story      *view.Story
	commanders [2]mission.Commander
	seed       seedField
	// deleting is set while the player is asked about the one picked.
	deleting bool
}

// NewMissions opens the page of missions at one that has just been handed to the game or, if the route has only a
// name, at the player's own of that name.
func NewMissions(st *stage.Stage, route stage.Mission) *Scene {
	s := New(st)
	if route.Mission == nil {
		p := s.openMissions()
		p.pick(max(slices.IndexFunc(p.files, func(file missionFile) bool { return file.source == route.Name }), 0))
		return s
	}
	s.openMissions(missionFile{source: route.Name, mission: route.Mission, handed: true})
	return s
}

func (s *Scene) openMissions(first ...missionFile) *missionsPage {
	p := &missionsPage{Scene: s, files: first, opened: len(first) > 0}
	for _, file := range s.stage.Store.Missions() {
		entry := missionFile{source: file.Name, err: file.Err}
		if entry.err == nil {
			entry.kept = &file
			entry.mission, entry.err = mission.Read(file.Name, file.Data, s.stage.Catalogue)
		}
		if len(first) == 0 || file.Name != first[0].source {
			p.files = append(p.files, entry)
		} else if reflect.DeepEqual(entry.mission, first[0].mission) {
			// A file named on the command line may have only its name in common with this one.
			p.files[0].kept = entry.kept
		}
	}
	for i, file := range p.files {
		if file.mission == nil {
			continue
		}
		if key, inWar := s.stage.StarsKey(file.mission); inWar || file.kept != nil {
			p.files[i].stars = key
		}
	}
	for _, m := range s.stage.PackMissions() {
		p.files = append(p.files, missionFile{mission: m.Mission, pack: m.Pack, stars: stars.Fingerprint(m.Mission)})
	}
	for _, o := range s.stage.War.Operations {
		p.files = append(p.files, missionFile{mission: s.stage.War.Mission(o.ID), stars: stars.Key(o.ID)})
	}
	p.best = s.stage.Store.BestResults()
	p.pick(0)
	s.page = &page{"setup/missions", audio.Hangar, p.show}
	return p
}

func (p *missionsPage) pick(i int) {
	p.picked = i
	if m := p.files[i].mission; m != nil {
		p.chosen, p.commanders = nil, [2]mission.Commander{m.Blue, m.Red}
		if p.seed.roll(p.stage); m.Seed > 0 {
			p.seed.set(m.Seed)
		}
	}
}

func (p *missionsPage) show(f *ui.Frame) (left bool) {
	l, picked := f.Layout(), p.files[p.picked]
	index := sheet.Index{Title: f.T("title.missions"), Width: 1240, Height: 760, ListWidth: 350, Pick: p.pick}
	for i, file := range p.files {
		b := file.button(f)
		b.ID, b.On = "mission."+ui.Number(i), i == p.picked
		index.List = append(index.List, b)
	}
	index.Beside = func(i int) *ui.Node {
		if p.files[i].stars == "" {
			return nil
		}
		return hud.StarPips(f, p.best[p.files[i].stars], 17)
	}
	index.ListFoot = l.Column(l.Row(
		smallButton(f, "missions", "editor", "pencil", func() { p.stage.Go(stage.Editor{}) }).Grow(1),
		smallButton(f, "saves", "import", "upload", func() { p.browse(missionFiles) }).Grow(1),
		smallButton(f, "missions", "paste", "", p.stage.PasteMission).Grow(1),
		p.packsButton(f, func() { p.openMissions() }).Grow(1),
	).Gap(6).Wrap()).Gap(6)
	if !f.Compact {
		index.ListFoot.Add(l.Text(p.whereFilesGo(f), ui.Plain(12, ui.Sepia)))
	}
	if picked.err != nil {
		index.Entry = l.Column(
			l.Line(f.T("missions.faulty"), ui.Heading(25, ui.RedDark)),
			l.Text(sheet.Wrappable(f.Reason(picked.err)), ui.Plain(15, ui.Ink)), p.fileActions(f, picked),
		).Gap(6)
	} else {
		index.Entry, index.EntryFoot = p.entry(f, picked)
	}
	left = index.Show(f, &p.opened)
	p.askToDelete(f)
	return left
}

func (file missionFile) button(f *ui.Frame) ui.Button {
	b := ui.Button{Note: cmp.Or(file.source, view.Localized(f, file.pack)), Size: 15}
	if file.mission == nil {
		b.Icon, b.Label, b.Note = "warning", file.source, f.T("missions.faulty")
		return b
	}
	b.Icon, b.Label = games.Of(file.mission.Game).Icon, hud.MissionTitle(f, file.mission)
	if b.Note == "" && file.handed {
		b.Note = f.T("missions.just_played")
	} else if b.Note == "" {
		b.Note = f.T("title.campaign")
	}
	return b
}

func (p *missionsPage) whereFilesGo(f *ui.Frame) string {
	if runtime.GOOS == "js" {
		return f.T("missions.drop")
	}
	return f.T("missions.folder", lang.With("where", sheet.Wrappable(p.stage.Store.MissionFolder())))
}

func (p *missionsPage) askToDelete(f *ui.Frame) {
	if !p.deleting {
		return
	}
	file := p.files[p.picked].kept
	choice := confirmDeletion(f, sheet.Wrappable(file.Name))
	p.deleting = choice == sheet.NoChoice
	if choice == 0 {
		p.stage.Store.DeleteMission(*file)
		p.openMissions()
	}
}

func (p *missionsPage) entry(f *ui.Frame, file missionFile) (entry, foot *ui.Node) {
	seed, blue, red := p.seed.value(), p.commanders[mission.Blue], p.commanders[mission.Red]
	if m := p.chosen; m == nil || m.Seed != seed || m.Blue != blue || m.Red != red {
		p.chosen = new(*file.mission)
		p.chosen.Seed, p.chosen.Blue, p.chosen.Red = seed, blue, red
		p.story = games.Of(p.chosen.Game).Story(p.chosen)
	}
	chosen := p.chosen
	sides := bothSides(f, func(side mission.Side) *ui.Node { return sideHeading(f, side, &p.commanders[side]) })
	start := sheet.Start(f, f.T("road.begin"), func() {
		p.stage.Start(stage.Mission{Name: file.source, Mission: chosen}, chosen, nil)
	})
	return p.briefingEntry(f, briefing{
		mission: chosen, red: red, aims: []*ui.Node{objectives(f, p.story), p.bestResult(f, file)},
		actions: p.fileActions(f, file), sides: sides, seed: p.seed.option(f, p.stage), start: start,
	})
}

// bestResult is nil for a mission that earns no stars.
func (p *missionsPage) bestResult(f *ui.Frame, file missionFile) *ui.Node {
	if file.stars == "" {
		return nil
	}
	best := hud.BestResult(f, file.mission, p.best[file.stars])
	if !stars.AtStake(p.chosen) {
		best.Add(f.Layout().Text(f.T("stars.not_at_stake"), ui.Bold(13, ui.RedDark)))
	}
	return best
}
