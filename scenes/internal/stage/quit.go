package stage

import "slices"

const unsavedNotice = "notice.unsaved"

// MayQuit writes what is left to be saved. If that fails it asks the player, whose answer may lead to Quit again.
func (s *Stage) MayQuit() bool {
	s.Settle()
	s.Store.Flush()
	err := s.Store.Unsaved()
	if err == nil || s.givenUp {
		return true
	}
	quit := func() { s.Go(Quit{}) }
	question := Notice{Key: unsavedNotice, Cause: err, Choices: []Choice{
		{"again", quit},
		{"back_up", s.BackUp},
		{"quit_anyway", func() { s.givenUp = true; quit() }},
		{ID: "stay"},
	}}
	others := slices.DeleteFunc(s.Notices, func(n Notice) bool { return n.Key == unsavedNotice })
	s.Notices = slices.Insert(others, 0, question)
	return false
}
