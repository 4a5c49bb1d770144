package store

import "sabreandbullet/rules/reason"

// A run that panics says why in one of these, and the next gives the file a name of its own. They are two because
// the runtime keeps its own open, and Windows lets no open file be replaced.
const (
	fatalReport     = "reports/last-run.txt"
	recoveredReport = "reports/last-panic.txt"
)

// Report leaves word of a panic, after whatever is waiting to be saved, and returns where.
func (s *Store) Report(text string) (where string, err error) {
	s.Flush()
	if s.files.passing() {
		return "", reason.Errorf("there is nowhere to keep a report")
	}
	disk := s.files.medium
	err = disk.update(recoveredReport, func([]byte) []edit { return []edit{{name: recoveredReport, data: []byte(text)}} })
	return disk.locate(recoveredReport), err
}

func (s *Store) findReport(last string) {
	disk := s.files.medium
	text, err := disk.read(last)
	if err != nil || len(text) == 0 {
		return
	}
	name := "reports/" + string(NewID("report")) + ".txt"
	if disk.update(last, func([]byte) []edit { return []edit{{name: name, data: text}, {name: last}} }) != nil {
		name = last
	}
	s.troubles = append(s.troubles, Trouble{Mishap: Crashed, Where: disk.locate(name), Report: text})
}
