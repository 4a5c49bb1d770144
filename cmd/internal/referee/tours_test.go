package referee

import (
	"reflect"
	"strings"
	"testing"
)

func TestSimPlaysWholeToursTheSameEachTime(t *testing.T) {
	args := strings.Fields("sim --tour --blue rookie --games 2 --ranks 5,0 --squadrons circus,anvils --way bold")
	r := jsonOf[toursReport](t, args...)
	ends := r.Ends["won"] + r.Ends["recalled"] + r.Ends["wiped_out"]
	if len(r.Ranks) != 2 || r.Ranks[5].Games != 2 || r.Squadrons["circus"].Games != 2 || ends != 4 || r.Rounds == 0 {
		t.Errorf("got %+v", r)
	}
	if again := jsonOf[toursReport](t, args...); !reflect.DeepEqual(r, again) {
		t.Errorf("got %+v, and then %+v", r, again)
	}
}

func TestBadCallsOfToursSayWhatIsWrong(t *testing.T) {
	for args, want := range map[string]string{
		"--ranks 1": "needs --tour", "--tour --size 2": "the tour decides it", "--tour --ranks 6": "--ranks",
		"--tour --squadrons magpie": `did you mean "magpies"?`, "--tour --way odd": "--way",
		"--tour --games 0": "--games must be", "--tour --data absent": "talents.toml",
	} {
		code, _, errs := call(strings.Fields("sim " + args)...)
		if code != exitBad || !strings.Contains(errs, want) {
			t.Errorf("%q: exit %d: %s, want %s", args, code, errs, want)
		}
	}
}
