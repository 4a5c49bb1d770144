package game

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// deviceVariable names the folder of a [testDevice].
const deviceVariable = "SABRE_GUEST_DEVICE"

// On the first of these days the sortie is a dogfight, and on the next a pursuit.
const skyDay, roadDay = "2027-01-04", "2027-01-05"

// testDevice keeps the date and the clipboard in files of a folder. With no folder it has no clipboard.
type testDevice string

func newDevice(t *testing.T) testDevice {
	folder := t.TempDir()
	t.Setenv(deviceVariable, folder)
	return testDevice(folder)
}

func (d testDevice) read(name string) (string, error) {
	if d == "" {
		return "", errors.ErrUnsupported
	}
	text, err := os.ReadFile(filepath.Join(string(d), name))
	return string(text), err
}

func (d testDevice) write(name, text string) error {
	if d == "" {
		return errors.ErrUnsupported
	}
	return os.WriteFile(filepath.Join(string(d), name), []byte(text), 0o600)
}

func (d testDevice) Now() time.Time {
	day, _ := d.read("date")
	now, _ := time.Parse(time.DateOnly, cmp.Or(day, skyDay))
	return now
}

func (d testDevice) Copy(text string) error { return d.write("clipboard", text) }
func (d testDevice) Paste() (string, error) { return d.read("clipboard") }
func (testDevice) Address() string          { return "" }

// giveUpAtOnce gives the battle up at the player's first turn.
func (p *player) giveUpAtOnce() {
	p.Helper()
	p.await("sky/", "road/")
	screen, _, _ := strings.Cut(p.sees.Status, "/")
	p.awaitTurn(screen)
	p.press("menu", "give_up", "confirm.yes")
	p.await(screen + "/result")
	p.wait(40)
}

// flyUnaided takes the first offer until the dogfight is over.
func (p *player) flyUnaided() {
	p.Helper()
	for p.await("sky/plan", "sky/question", "sky/result"); p.sees.Status != "sky/result"; {
		p.wait(2)
		if p.sees.Status == "sky/question" {
			p.press("answer.")
		} else {
			p.takeAnOffer()
		}
		for p.wait(1); p.can("skip"); p.wait(1) {
			p.press("skip")
		}
		p.await("sky/plan", "sky/question", "sky/result")
	}
	p.wait(40)
}

func (p *player) takeAnOffer() {
	p.awaitControl("offer.")
	if p.press("offer.", "fly"); p.can("confirm.yes") {
		p.press("confirm.yes")
	}
}

// copies presses a control, and returns what that has put on the clipboard.
func (p *player) copies(id string, d testDevice) string {
	p.Helper()
	p.press(id)
	p.awaitControl("understood")
	return must(d.Paste())(p.T)
}

func (p *player) pastes(d testDevice, text string) {
	p.Helper()
	p.check(d.Copy(text))
	p.press("paste")
	for start := time.Now(); p.can("paste") && time.Since(start) < time.Minute; {
		p.wait(1)
	}
	p.wait(2)
}

func TestTheDailySortieIsScoredOnceAndKeepsItsStreak(t *testing.T) {
	device := newDevice(t)
	p := launch(t, mouse, inFolder(t.TempDir()))
	p.press("daily")
	p.says("date", "2027")
	mission := p.control("briefing").Label
	p.press("start")
	p.awaitTurn("sky")
	if p.can("advice") || p.can("wingmen") {
		t.Error("the daily sortie offers help")
	}
	p.control("advice")
	p.control("wingmen")
	p.takeAnOffer()
	p.quit()

	// It is taken up after midnight, and counts for its own day.
	p.check(device.write("date", roadDay))
	p = p.reopen(func(*Options) {})
	p.says("continue", "Continue")
	p.press("continue")
	p.flyUnaided()
	p.press("go_on")
	p.await("daily")
	p.reads("briefing", mission)
	result := p.control("yours").Label
	if line := p.copies("share", device); !strings.HasPrefix(line, "Sabre & Bullet "+skyDay+": "+result) {
		t.Errorf("the line is %q, and the result %q", line, result)
	}
	p.press("understood", "start")
	p.awaitTurn("sky")
	if !p.can("advice") {
		t.Error("practice has no advice")
	}
	p.giveUpAtOnce()
	p.press("setup")
	p.reads("yours", result)
	p.press("today", "start")
	p.giveUpAtOnce()
	p.press("go_on")
	p.says("streak", "Streak: 2 days")

	for day, streak := range map[string]string{"1999-01-01": "0 days", skyDay: "1 day", "2027-01-06": "2 days"} {
		p.check(device.write("date", day))
		p.press("back", "daily")
		p.says("streak", streak, "Longest: 2")
		if _, flown := p.find("yours"); flown != (day == skyDay) {
			t.Errorf("%s is flown: %v", day, flown)
		}
	}
}

func TestTwoWindowsShareOneAttemptADay(t *testing.T) {
	options := inFolder(t.TempDir())
	first, second := launch(t, keyboard, options), launch(t, gamepad, options)
	first.press("daily")
	second.press("daily")
	first.press("start")
	first.giveUpAtOnce()
	first.press("go_on", "back")
	first.quit()
	second.press("start")
	second.await("daily")
	second.says("yours", "Lost")
}

func TestAChallengeGoesFromOneDesktopToAnother(t *testing.T) {
	device := newDevice(t)
	sender := launch(t, mouse, Options{})
	sender.press("dogfight", "sort.1", "start")
	sender.flyUnaided()
	code := sender.copies("challenge", device)
	sender.kill()

	p := launch(t, keyboard, inFolder(t.TempDir()))
	p.press("challenge")
	p.pastes(device, code[:len(code)/2])
	if p.press("understood"); p.sees.Status != "challenges" {
		t.Fatalf("half a code leads to %s", p.sees.Status)
	}
	p.pastes(device, "Beat this:\n"+code)
	if _, shown := p.find("theirs"); shown || p.sees.Status != "challenge" {
		t.Fatalf("on %s, the sender's result is shown: %v", p.sees.Status, shown)
	}
	p.press("start")
	p.awaitTurn("sky")
	p.quit()
	p = p.reopen(func(*Options) {})
	p.press("continue")
	p.giveUpAtOnce()
	p.press("go_on")
	p.says("yours", "Lost")
	p.says("theirs", " round")
	p.press("watch_theirs")
	p.await("replay")
}

func TestWithNoClipboardAChallengeGoesAsAFile(t *testing.T) {
	p := launch(t, mouse, inFolder(t.TempDir()))
	p.press("pursuit", "start")
	p.giveUpAtOnce()
	p.press("challenge")
	p.awaitControl("accept")
	p.press("accept", "understood", "title", "challenge", "paste")
	p.awaitControl("understood")
	p.press("understood", "file", "file.0")
	p.await("challenge")
	p.control("terms")
}

func TestScreensOfTasksDailiesAndChallenges(t *testing.T) {
	everyLook(t, func(p *player) {
		device := newDevice(p.T)
		p = p.inOwnFolder()
		p.press("dogfight", "sort.1", "danger.2", "task.more", "task.more", "seats.more", "seats.more")
		p.lookAt("sort.1", "task")
		p.press("against.1")
		p.lookAt("against.1", "task-for-two")
		p.press("back", "pursuit", "sort.1", "danger.1")
		p.lookAt("sort.1", "road-task")
		p.press("start")
		p.giveUpAtOnce()
		p.look("result")
		p.press("title", "daily")
		p.wait(20)
		p.look("daily")
		p.press("start")
		p.giveUpAtOnce()
		p.press("go_on")
		p.wait(20)
		p.look("daily-flown")
		code := p.copies("send", device)
		p.look("code-copied")
		p.press("understood", "back")
		p.look("title")
		p.press("challenge")
		p.look("challenges")
		p.pastes(device, code[:40])
		p.look("cut-short")
		p.press("understood")
		p.pastes(device, code)
		p.wait(20)
		p.look("challenge")
		p.press("start")
		p.giveUpAtOnce()
		p.press("go_on")
		p.wait(20)
		p.look("both-results")
		p.press("back", "challenge")
		p.pastes(device, string(must(os.ReadFile("../rules/attempt/testdata/earlier-rules.sabre-challenge"))(p.T)))
		p.wait(20)
		p.look("unchecked")
		p.control("unchecked")
		p.press("back", "saves")
		p.look("listed")
	})
}
