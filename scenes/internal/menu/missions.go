package menu

import (
	"reflect"
	"runtime"

	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/games"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
)

// missionFile is a mission that can be picked, or why its file cannot.
type missionFile struct {
	source  string
	mission *mission.Mission
	err     error
	// kept is its file among the player's own, if it has one.
	kept *store.File
	// handed is set for the one that the page was opened at.
	handed bool
}

// missionsPage offers the player's own missions and the campaign's as single battles.
type missionsPage struct {
	*Scene
	files  []missionFile
	picked int
	// seeded is the mission picked, with the seed that has been typed.
	seeded     *mission.Mission
	commanders [2]mission.Commander
	pages      sheet.Pager
	seed       seedField
	// deleting is set while the player is asked about the one picked.
	deleting bool
}

// NewMissions opens the page of missions at one that has just been handed to the game.
func NewMissions(st *stage.Stage, route stage.Mission) *Scene {
	s := New(st)
	s.openMissions(missionFile{source: route.Name, mission: route.Mission, handed: true})
	return s
}

func (s *Scene) openMissions(first ...missionFile) {
	p := &missionsPage{Scene: s, files: first}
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
	for _, o := range s.stage.War.Operations {
		p.files = append(p.files, missionFile{mission: s.stage.War.Mission(o.ID)})
	}
	p.pick(0)
	s.page = &page{"setup/missions", audio.Hangar, p.show}
}

func (p *missionsPage) pick(i int) {
	p.picked = i
	if m := p.files[i].mission; m != nil {
		p.seeded, p.commanders = nil, [2]mission.Commander{m.Blue, m.Red}
		if p.seed.roll(p.stage); m.Seed > 0 {
			p.seed.set(m.Seed)
		}
	}
}

func (p *missionsPage) show(f *ui.Frame) (left bool) {
	r, left := sheet.Page(f, f.T("title.missions"), 1240, 760)
	p.showImport(f, r, missionFiles)
	p.showDelete(f, ui.R(r.Right()-328, r.Y-54, 150, 36))
	list := r.CutLeft(350)
	r.CutLeft(26)
	f.Paragraph(p.whereFilesGo(f), list.CutBottom(70), ui.Plain(12, ui.Sepia))
	p.pages.Show(f, list, len(p.files), 58, "", func(i int, row ui.Rect) {
		file := p.files[i]
		b := ui.Button{Control: ui.Control{ID: "mission." + ui.Number(i), Rect: row, Label: file.source}, Icon: "warning", Note: f.T("missions.faulty"), On: i == p.picked, Size: 15}
		if file.mission != nil {
			b.Icon, b.Label, b.Note = games.Of(file.mission.Game).Icon, hud.MissionTitle(f, file.mission), file.source
		}
		if b.Note == "" && file.handed {
			b.Note = f.T("missions.just_played")
		} else if b.Note == "" {
			b.Note = f.T("title.campaign")
		}
		if f.Button(b) {
			p.pick(i)
		}
	})
	if file := p.files[p.picked]; file.err != nil {
		f.Fit(f.T("missions.faulty"), r.CutTop(34), ui.Heading(25, ui.RedDark))
		f.Paragraph(sheet.Wrappable(f.Reason(file.err)), r, ui.Plain(15, ui.Ink))
	} else {
		p.showMission(f, r, file.mission)
	}
	p.askToDelete(f)
	return left
}

func (p *missionsPage) whereFilesGo(f *ui.Frame) string {
	if runtime.GOOS == "js" {
		return f.T("missions.drop")
	}
	return f.T("missions.folder", lang.With("where", sheet.Wrappable(p.stage.Store.MissionFolder())))
}

func (p *missionsPage) showDelete(f *ui.Frame, r ui.Rect) {
	button := ui.Button{Control: ui.Control{ID: "delete", Rect: r, Label: f.T("saves.delete")}, Icon: "trash"}
	if p.files[p.picked].kept != nil && f.Button(button) {
		p.deleting = true
	}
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

func (p *missionsPage) showMission(f *ui.Frame, r ui.Rect, m *mission.Mission) {
	foot := r.CutBottom(72)
	start := ui.Control{ID: "start", Rect: foot.CutRight(190).Move(0, -6), Label: f.T("road.begin"), Key: input.Commit, Default: true}
	p.seed.show(f, foot.CutLeft(220), p.stage)
	sides := r.CutBottom(78)
	for _, side := range []mission.Side{mission.Blue, mission.Red} {
		box := option(f, sides.Column(int(side), 2, 24), "side."+side.String())
		chooseCommander(f, side.String()+".commander", box, &p.commanders[side])
	}
	f.Fit(hud.MissionTitle(f, m), r.CutTop(34), ui.Heading(25, ui.Ink))
	f.Paragraph(hud.Briefing(f, m, p.commanders[mission.Red]), r.CutTop(88), ui.Plain(15, ui.Ink))
	if p.seeded == nil || p.seeded.Seed != p.seed.value() {
		p.seeded = new(*m)
		p.seeded.Seed = p.seed.value()
	}
	p.sketch.Draw(f, r.Inset(0, 6), p.seeded, p.stage.Settings.Units)
	if f.Poster(ui.Button{Control: start}, ui.LiveryOf(sprites.Blue)) {
		chosen := *p.seeded
		chosen.Blue, chosen.Red = p.commanders[mission.Blue], p.commanders[mission.Red]
		p.stage.Start(stage.Mission{Name: p.files[p.picked].source, Mission: &chosen}, &chosen, nil)
	}
}
