//go:build !js

package store

import "testing"

func TestAListOfGamepadsReplacesThatOfAnEarlierLaunch(t *testing.T) {
	folder := newFolder(t)
	for _, list := range []string{"first", "second"} {
		s := openIn(folder)
		s.KeepGamepads([]byte(list))
		s.Flush()
		if troubles := s.Troubles(); len(troubles) > 0 {
			t.Errorf("keeping the %s list gives %+v", list, troubles)
		}
		if kept := openIn(folder).Gamepads(); string(kept.Data) != list {
			t.Errorf("after the %s list, the next launch reads %q: %v", list, kept.Data, kept.Err)
		}
	}
}

func TestABackupCarriesTheGamepadsAndARestoreOverridesNone(t *testing.T) {
	from := openIn(newFolder(t))
	from.KeepGamepads([]byte("\ufeff1,Odd,a:b0,\r\n\r\n2,Same,a:b0,\r\n3,Theirs,a:b0,"))
	from.Flush()
	backup := backUp(from)
	for ours, want := range map[string]string{
		"":                                   "1,Odd,a:b0,\n2,Same,a:b0,\n3,Theirs,a:b0,\n",
		"\ufeff2,Same,a:b0,\r\n3,Ours,a:b1,": "1,Odd,a:b0,\n3,Theirs,a:b0,\n2,Same,a:b0,\r\n3,Ours,a:b1,",
	} {
		folder := newFolder(t)
		to := openIn(folder)
		if ours != "" {
			to.KeepGamepads([]byte(ours))
		}
		for range 2 {
			restore(to, backup)
			if got := openIn(folder).Gamepads(); string(got.Data) != want {
				t.Errorf("%q has become %q: %v", ours, got.Data, got.Err)
			}
		}
	}
}
