package scenes

import (
	"path/filepath"
	"strings"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
	"sabreandbullet/scenes/internal/stage"
)

// OpenReplay shows a file in the viewer. The name is for its errors.
func (d *Director) OpenReplay(name string, data []byte) error {
	record, err := replay.Read(name, data, d.stage.Catalogue)
	if err == nil {
		d.stage.Go(stage.Replay{Record: record})
	}
	return err
}

// OpenMission offers the mission in a file. The name is for its errors.
func (d *Director) OpenMission(name string, data []byte) error {
	m, err := d.stage.TakeMission(name, data)
	if err == nil {
		d.stage.Go(stage.Mission{Name: filepath.Base(name), Mission: m})
	}
	return err
}

// OpenChallenge leads to the challenge in a link or a code, or tells the player why it cannot.
func (d *Director) OpenChallenge(text string) { d.stage.OpenChallenge(text) }

// Start opens a mission.
func (d *Director) Start(m *mission.Mission) { d.stage.Go(stage.Battle{Mission: m}) }

// Drop takes files that were dropped on the window. It imports every replay, and opens the last file that it can.
func (d *Director) Drop(files []store.File) {
	for _, file := range files {
		if strings.EqualFold(file.Name, store.GamepadsName) {
			d.stage.ImportMappings(file)
		} else if route := d.stage.Import(file); route != nil {
			d.stage.Go(route)
		}
	}
}
