package store

import "errors"

// lastReport is where a run that panics says why. The next run gives the file a name of its own.
const lastReport = "reports/last-run.txt"

// Report leaves word of a panic, after whatever is waiting to be saved, and returns where.
func (s *Store) Report(text string) (where string, err error) {
	s.Flush()
	if _, passing := s.files.medium.(nowhere); passing {
		return "", errors.New("there is nowhere to keep a report")
	}
	return s.files.medium.locate(lastReport), s.files.medium.write(lastReport, []byte(text))
}

func (s *Store) findReport() {
	disk := s.files.medium
	text, err := disk.read(lastReport)
	if err != nil || len(text) == 0 {
		return
	}
	name := "reports/" + timestamp() + ".txt"
	if disk.write(name, text) != nil || disk.remove(lastReport) != nil {
		name = lastReport
	}
	s.troubles = append(s.troubles, Trouble{Mishap: Crashed, Where: disk.locate(name), Report: text})
}
