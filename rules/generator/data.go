package generator

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/mission"
)

const dataVersion = 1

// Generator makes missions. It does not change, so any goroutine may use it.
type Generator struct {
	catalogue *mission.Catalogue
	tasks     tasksFile
	rules     mission.PerGame[*gameRules]
	texts     textsFile
	weights   weightsFile
	proven    provenFile
}

// tasksFile is what may be drawn. Its keys are explained in the file.
type tasksFile struct {
	Version   int                    `toml:"version" data:"required"`
	Tolerance int                    `toml:"tolerance" data:"required"`
	Dangers   [MaxDanger]dangerRules `toml:"danger" data:"required"`
	Grades    []grade                `toml:"grade" data:"required"`
	Dogfight  gameRules              `toml:"dogfight" data:"required"`
	Pursuit   gameRules              `toml:"pursuit" data:"required"`
}

type dangerRules struct {
	Score         int                 `toml:"score" data:"required"`
	Levels        []mission.Commander `toml:"levels" data:"required"`
	Complications [2]int              `toml:"complications" data:"required" range:"0..4"`
}

// grade is how good an enemy with no name is.
type grade struct {
	ID       string           `toml:"id" data:"required,word"`
	Traits   mission.Training `toml:"traits"`
	Strength int              `toml:"strength" data:"required"`
}

type gameRules struct {
	Crew    []string             `toml:"crew" data:"required,word"`
	Shuffle bool                 `toml:"shuffle"`
	Rivals  []string             `toml:"rivals" data:"required,word"`
	Aces    []string             `toml:"aces" data:"required,word"`
	Foes    []string             `toml:"foes" data:"required,word"`
	Finale  Task                 `toml:"finale" data:"required,word"`
	Slows   map[Complication]int `toml:"slows"`
	Tasks   []taskRules          `toml:"task" data:"required"`
}

type taskRules struct {
	ID            Task            `toml:"id" data:"required,word"`
	Even          bool            `toml:"even"`
	Ground        mission.Side    `toml:"ground"`
	Seats         []int           `toml:"seats" data:"required" range:"1..4"`
	Machines      []string        `toml:"machines" data:"required,word"`
	Quarries      []string        `toml:"quarries" data:"word"`
	Foes          [2]int          `toml:"foes" range:"-1..3"`
	Load          [2]int          `toml:"load" range:"0..9"`
	Cargo         int             `toml:"cargo" range:"0..400"`
	Rounds        int             `toml:"rounds" data:"required" range:"1..80"`
	Deadline      int             `toml:"deadline" range:"0..300"`
	PerLoad       int             `toml:"per_load" range:"0..9"`
	Complications []Complication  `toml:"complications"`
	Sides         []sideObjective `toml:"sides" data:"required"`
}

// weightsFile gives, by task and feature, what one unit of that feature adds to the score.
type weightsFile struct {
	Version int                     `toml:"version" data:"required"`
	Tasks   map[Task]map[string]int `toml:"task"`
}

// provenFile gives, by task and danger, the numbers of the recipes whose difficulty has been seen in play.
type provenFile struct {
	Version int                       `toml:"version" data:"required"`
	Tasks   map[Task][MaxDanger][]int `toml:"task"`
}

// Read reads the files under data/generator in a file system, such as assets.Data.
func Read(fsys fs.FS, c *mission.Catalogue) (*Generator, error) {
	g := &Generator{catalogue: c}
	g.rules = mission.PerGame[*gameRules]{Dogfight: &g.tasks.Dogfight, Pursuit: &g.tasks.Pursuit}
	texts, err := readFile(fsys, "texts", &g.texts)
	if err != nil {
		return nil, err
	}
	tasks, err := readFile(fsys, "tasks", &g.tasks)
	if err != nil {
		return nil, err
	}
	if _, err := readFile(fsys, "difficulty", &g.weights); err != nil {
		return nil, err
	}
	if _, err := readFile(fsys, "proven", &g.proven); err != nil {
		return nil, err
	}
	if err := datafile.Join(g.checkTasks(tasks), g.checkTexts(texts)); err != nil {
		return nil, err
	}
	return g, nil
}

func readFile(fsys fs.FS, name string, into any) (*datafile.File, error) {
	f, err := datafile.Read(fsys, "data/generator/"+name+".toml")
	if err != nil {
		return nil, err
	}
	if err := f.CheckVersion(dataVersion); err != nil {
		return nil, err
	}
	return f, f.Decode(into)
}

// checkTasks makes sure that there is something to draw, and a way to lay it out. Reading the mission checks the rest.
func (g *Generator) checkTasks(f *datafile.File) error {
	counts := map[string]int{"grade": len(g.tasks.Grades)}
	for i, danger := range g.tasks.Dangers {
		counts[fmt.Sprintf("danger.%d.levels", i)] = len(danger.Levels)
	}
	var faults []error
	known := func(path string, task Task, among []Task) {
		if err := datafile.CheckID(string(task), among, func(t Task) string { return string(t) }); err != nil {
			faults = append(faults, f.Errorf(path, "%v", err))
		}
	}
	for _, game := range []mission.Game{mission.Dogfight, mission.Pursuit} {
		rules, path := g.rules.Of(game), string(game)
		counts[path+".crew"], counts[path+".aces"], counts[path+".foes"] = len(rules.Crew), len(rules.Aces), len(rules.Foes)
		counts[path+".task"] = min(len(g.Tasks(game, false)), len(g.Tasks(game, true)))
		counts[path+".rivals"] = len(rules.Rivals) - len(rules.Crew) + 1
		known(path+".finale", rules.Finale, g.Tasks(game, false))
		for i, t := range rules.Tasks {
			path := fmt.Sprintf("%s.task.%d.", path, i)
			counts[path+"seats"], counts[path+"machines"], counts[path+"sides"] = len(t.Seats), len(t.Machines), len(t.Sides)
			known(path+"id", t.ID, arenas.Of(game).tasks)
		}
	}
	return datafile.Join(append(faults, checkCounts(f, counts))...)
}

func (g *Generator) checkTexts(f *datafile.File) error {
	counts := map[string]int{"town": min(len(g.texts.towns(mission.Blue)), len(g.texts.towns(mission.Red)))}
	for _, t := range slices.Concat(g.tasks.Dogfight.Tasks, g.tasks.Pursuit.Tasks) {
		counts["task."+string(t.ID)+".story"] = len(g.texts.Tasks[t.ID].Stories)
	}
	return checkCounts(f, counts)
}

func checkCounts(f *datafile.File, counts map[string]int) error {
	var faults []error
	for _, path := range slices.Sorted(maps.Keys(counts)) {
		if counts[path] < 1 {
			faults = append(faults, f.Errorf(path, "%s has too few entries to draw from", path))
		}
	}
	return datafile.Join(faults...)
}
