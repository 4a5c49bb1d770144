package referee

import (
	"fmt"
	"io"

	"sabreandbullet/rules/mission"
)

// timeRow is one vehicle's mean time, alone, on each course.
type timeRow struct {
	Vehicle string       `json:"vehicle"`
	Courses []courseTime `json:"courses"`
}

type courseTime struct {
	Course string `json:"course"`
	meanTime
}

type timeTable []timeRow

func (b *balance) times(r *balanceReport) error {
	for _, v := range b.catalogue.Vehicles {
		row := timeRow{Vehicle: v.ID}
		for _, course := range b.catalogue.Courses {
			runs, err := b.timeTrials(course.ID, v.ID, b.level)
			if err != nil {
				return err
			}
			row.Courses = append(row.Courses, courseTime{course.ID, meanTimeOf(runs)})
		}
		r.Times = append(r.Times, row)
	}
	return nil
}

func (t timeTable) write(w io.Writer) {
	columns := []string{"seconds on"}
	for _, c := range t[0].Courses {
		columns = append(columns, c.Course)
	}
	writeTableHead(w, columns...)
	for _, row := range t {
		cells := []string{row.Vehicle}
		for _, c := range row.Courses {
			cells = append(cells, fmt.Sprintf("%.0f ± %.0f", c.Seconds, c.Error))
		}
		writeTableRow(w, cells...)
	}
}

// matchupRow is one vehicle's share of decided games against each other one.
type matchupRow struct {
	Vehicle string             `json:"vehicle"`
	Against map[string]float64 `json:"against"`
}

type matchupTable []matchupRow

func (b *balance) vehicles(r *balanceReport) (err error) {
	if r.Races, err = b.matchups(mission.Race); err == nil {
		r.Pursuits, err = b.matchups(mission.Chase)
	}
	return err
}

// matchups plays the tournament of sim between each two types.
func (b *balance) matchups(kind mission.RoadKind) (table matchupTable, err error) {
	for i, v := range b.catalogue.Vehicles {
		table = append(table, matchupRow{v.ID, map[string]float64{}})
		for _, earlier := range table[:i] {
			sim := simFlags{game: string(mission.Pursuit), games: b.games, pairing: pairing{
				seed: b.seed, size: 1, levels: [2]mission.Commander{b.level, b.level},
				machines: [2]string{v.ID, earlier.Vehicle}, road: roadPairing{kind: kind}, tactics: &b.tactics,
			}}
			result, err := sim.run(b.stderr)
			if err != nil {
				return nil, err
			}
			share := result.(simReport).Share
			table[i].Against[earlier.Vehicle], earlier.Against[v.ID] = share, rounded(1-share, 3)
		}
	}
	return table, nil
}

func (t matchupTable) write(w io.Writer, title string) {
	columns := []string{title}
	for _, row := range t {
		columns = append(columns, row.Vehicle)
	}
	writeTableHead(w, columns...)
	for i, row := range t {
		cells := []string{row.Vehicle}
		for _, other := range t {
			cells = append(cells, percentCell(row.Against[other.Vehicle]))
		}
		cells[1+i] = "-"
		writeTableRow(w, cells...)
	}
}
