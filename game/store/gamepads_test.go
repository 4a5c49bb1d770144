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
