package stage

import (
	"sabreandbullet/game/background"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/attempt"
	"sabreandbullet/rules/replay"
)

// errand is work with the clipboard. It gives what is then to be done in the game's own goroutine.
type errand = background.Job[func()]

// attendClipboard ends the last errand, if that is done.
func (s *Stage) attendClipboard() {
	if then, done := s.errand.Poll(); done {
		s.errand = nil
		then()
	}
}

// Copy puts a text on the clipboard and tells a notice. If it cannot, it offers the text as a file of that name.
func (s *Stage) Copy(text, file string, copied Notice) {
	s.copyOr(text, func() { s.Exported(s.Store.Export(file, []byte(text+"\n"))) }, copied)
}

func (s *Stage) copyOr(text string, save func(), copied Notice) {
	device := s.Device
	s.errand = background.Start(func() func() {
		if err := device.Copy(text); err != nil {
			copied = Notice{Key: "notice.cannot_copy", Cause: err, Accept: save}
		}
		return func() { s.Tell(copied) }
	})
}

// PasteChallenge leads to the challenge on the clipboard.
func (s *Stage) PasteChallenge() { s.paste(s.OpenChallenge) }

func (s *Stage) paste(take func(text string)) {
	device := s.Device
	s.errand = background.Start(func() func() {
		text, err := device.Paste()
		if err != nil {
			return func() { s.Tell(Notice{Key: "notice.cannot_paste", Cause: err}) }
		}
		return func() { take(text) }
	})
}

// OpenChallenge leads to the challenge, or the mission, in a text.
func (s *Stage) OpenChallenge(text string) {
	if s.openMissionCode(text) {
		return
	}
	if route := s.TakeChallenge(text); route != nil {
		s.Go(route)
	}
}

// SendChallenge copies a finished battle as a link or, outside a browser, as a code.
func (s *Stage) SendChallenge(record *replay.Replay) {
	text, err := attempt.Code(record)
	if err != nil {
		s.Tell(Notice{Key: "notice.cannot_challenge", Cause: err})
		return
	}
	copied := Notice{Key: "notice.code_copied"}
	if address := s.Device.Address(); address != "" {
		text, copied.Key = address+"#"+text, "notice.link_copied"
	}
	s.Copy(text, string(record.Mission.Game)+store.ChallengeExtension, copied)
}

// SendSaved is SendChallenge for a battle among the replays.
func (s *Stage) SendSaved(id store.ID) {
	if record := s.load(id); record != nil {
		s.SendChallenge(record)
	}
}
