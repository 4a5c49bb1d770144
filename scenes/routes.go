package scenes

import (
	"fmt"

	"sabreandbullet/scenes/internal/career"
	"sabreandbullet/scenes/internal/editor"
	"sabreandbullet/scenes/internal/menu"
	"sabreandbullet/scenes/internal/rally"
	"sabreandbullet/scenes/internal/review"
	"sabreandbullet/scenes/internal/rivals"
	"sabreandbullet/scenes/internal/stage"
)

// open makes the screen that a route names, unless that is a battle or the viewer.
func (d *Director) open(route stage.Route) (stage.Scene, error) {
	switch route := route.(type) {
	case stage.Title:
		return menu.New(d.stage), nil
	case stage.Skirmish:
		return menu.NewSkirmish(d.stage, route), nil
	case stage.Saves:
		return menu.NewSaves(d.stage), nil
	case stage.PackList:
		return menu.NewPacks(d.stage, route), nil
	case stage.Tours:
		return menu.NewTours(d.stage), nil
	case stage.Review:
		return review.New(d.stage, route), nil
	case stage.Mission:
		return menu.NewMissions(d.stage, route), nil
	case stage.Rally:
		return rally.New(d.stage, route.ID)
	case stage.Rivalry:
		return rivals.New(d.stage, route.ID)
	case stage.Career:
		return career.New(d.stage, route.ID)
	case stage.Task:
		return menu.NewTask(d.stage, route), nil
	case stage.Daily:
		return menu.NewDaily(d.stage, route), nil
	case stage.Challenge:
		return menu.NewChallenge(d.stage, route)
	case stage.Editor:
		return editor.New(d.stage, route)
	case stage.Return:
		return route.Scene, nil
	}
	return nil, fmt.Errorf("no screen for %T", route)
}
