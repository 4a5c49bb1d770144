package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

var full = os.Getenv("SABRE_FULL") != ""

func sampled(usual, whole int) int {
	if full {
		return whole
	}
	return usual
}

// reopen reads a record's file, and fails unless it is the same battle in every step.
func reopen(t *testing.T, played *Replay, file []byte) *Replay {
	t.Helper()
	read, err := Read("save.sabre", file, catalogue())
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(must(read.Mission.Write()), must(played.Mission.Write())) || len(read.Steps) != len(played.Steps) {
		t.Fatalf("the mission has changed, or the %d steps have become %d", len(played.Steps), len(read.Steps))
	}
	for i, step := range played.Steps {
		if !bytes.Equal(must(json.Marshal(step)), must(json.Marshal(read.Steps[i]))) {
			t.Fatalf("step %d has changed: %v", i, compare(read.Steps[i], step))
		}
	}
	if b, err := battle.Resume(read.Mission, read.moves()); err != nil || b.Hash() != played.Last().Hash {
		t.Fatalf("its moves no longer lead to where it was saved: %v", err)
	}
	return read
}

func isAbridged(file []byte) bool { return must(ReadSummary("", file)).Format == abridgedFormat }

func playOn(r *Recorder, most int, move func(battle.Battle) battle.Move) *Recorder {
	for i := 0; i < most && r.Replay().Outcome == nil; i++ {
		must(r, r.Play(move(r.Battle())))
	}
	return r
}

func TestAnyMissionThatStartsCanBeSavedAndReopened(t *testing.T) {
	for _, game := range games {
		for seed := range sampled(13, 600) {
			t.Run(fmt.Sprint(game, "/", seed), func(t *testing.T) {
				a := &author{Rand: dice.New(uint64(seed)), large: seed%12 == 0}
				m := a.mission(game, oneOf(a, 3, 12, 200))
				r := playOn(must(Record(m)), a.IntN(sampled(80, 400)), a.move)
				played, file := r.Replay(), must(r.File(armistice))
				reopen(t, played, file)
				// A file with less room is abridged as that of a very long battle is.
				length := len(unpacked(file))
				reopen(t, played, must(new(packer).file(played, armistice, room{a.IntN(length), a.IntN(length)})))
				for i, step := range played.Steps {
					if step.State == nil || a.large && i%10 != 0 {
						continue
					}
					if b, err := restoreChecked(m, nil, step.State); err != nil || b.Hash() != step.Hash {
						t.Fatalf("the checkpoint of step %d does not bring the battle back: %v\n%s", i, err, step.State)
					}
				}
			})
		}
	}
}

// circus is 32 aircraft that fly round, at full speed and each in its own part of the sky, until the last round.
func circus(rounds int, id string) *Recorder {
	text := fmt.Sprintf("version = 1\ngame = 'dogfight'\n[sky]\nsize = [400, 400]\nrounds = %d\n", rounds)
	for i := range dogfight.MaxAircraft {
		text += fmt.Sprintf("[[sky.aircraft]]\nid = '%s%d'\nside = '%v'\n", id, i, side(i))
		text += fmt.Sprintf("at = [%d, %d]\n", 45+i%6*60, 25+i/6*60)
		text += "type = 'lance'\nheading = 'E'\nspeed = 24\nrefit = { top_speed = 4 }\n"
	}
	r := must(Record(must(mission.Read("circus", []byte(text), catalogue()))))
	circle := battle.Move{Order: strings.Repeat("F3 R ", 8)}
	return playOn(r, math.MaxInt, func(battle.Battle) battle.Move { return circle })
}

func TestThirtyTwoAircraftFitTheirFileToTheLastRound(t *testing.T) {
	rounds := sampled(40, 200)
	r := circus(rounds, strings.Repeat("𝒜", 38))
	file := must(r.File(armistice))
	if read := reopen(t, r.Replay(), file); read.Last().Round != rounds || read.Outcome == nil || !isAbridged(file) {
		t.Errorf("it ends in round %d with %v, and need not be abridged", read.Last().Round, read.Outcome)
	}
	t.Logf("%d kB, %d kB unpacked", len(file)>>10, len(unpacked(file))>>10)
}

func TestHundredsOfRoundsThatNobodyDrivesFitTheirFile(t *testing.T) {
	text := string(must(os.ReadFile("testdata/nobody-drives.toml")))
	for _, round := range []string{"round = 1\n", "round = 2\n"} {
		m := must(mission.Read("idle", []byte(strings.Replace(text, "round = 2\n", round, 1)), catalogue()))
		r := playOn(must(Record(m)), 3, (&author{}).move)
		if read := reopen(t, r.Replay(), must(r.File(armistice))); read.Last().Round < 400 {
			t.Errorf("it has got only to round %d", read.Last().Round)
		}
	}
}

func TestTheMostMovesFitTheirFile(t *testing.T) {
	played := *circus(1, strings.Repeat("𝒜", 38)).Replay()
	answer := played.Last()
	answer.Move.Order, answer.Move.Answer, answer.Round, answer.State = "", "spend_luck", 500, nil
	played.Steps = slices.Repeat([]Step{answer}, 1001)
	size := len(unpacked(must(new(packer).file(&played, armistice, room{}))))
	if need := usualRoom.checkpoints + size/1000*maxMoves; need > 64<<20 {
		t.Errorf("they need %d MB", need>>20)
	}
}

func TestAnAbridgedBattleGoesOnUnderLaterRules(t *testing.T) {
	inBothGames(t, func(t *testing.T, whole *Replay) {
		played := whole.Until(len(whole.Steps) / 2)
		var p packer
		text := unpacked(must(p.file(played, armistice, room{0, math.MaxInt})))
		old := bytes.ReplaceAll(text, fmt.Appendf(nil, `"rules":%d`, battle.RulesVersion), []byte(`"rules":0`))
		read := must(Read("old.sabre", resummed(old), catalogue()))
		if len(read.Last().Sky)+len(read.Last().Road) > 0 {
			t.Error("a step of other rules was resolved")
		}
		if got := must(read.Resume()).Battle().Hash(); got != played.Last().Hash {
			t.Errorf("it goes on from %s, want %s", got, played.Last().Hash)
		}
	})
}

// resummed gives an unpacked file the checksum of its lines.
func resummed(text []byte) []byte {
	var lines document.Writer
	for _, line := range slices.Collect(bytes.Lines(text))[1:] {
		must(line, lines.Add(json.RawMessage(line)))
	}
	summary := must(ReadSummary("", text))
	summary.Sum = lines.Sum()
	return must(lines.File(summary))
}

func TestAnAbridgedBattleCannotBeAltered(t *testing.T) {
	inBothGames(t, func(t *testing.T, r *Replay) {
		text := unpacked(must(new(packer).file(r, armistice, room{})))
		reopen(t, r, bytes.ReplaceAll(text, []byte("\n"), []byte(" \r\n")))
		altered := bytes.Replace(text, []byte(`"order":"`), []byte(`"order":"? `), 1)
		if _, err := Read("bad.sabre", altered, catalogue()); !errors.Is(err, document.ErrAltered) {
			t.Errorf("another order gives %v", err)
		}
		if _, err := Read("bad.sabre", resummed(altered), catalogue()); !errors.Is(err, document.ErrDamaged) {
			t.Errorf("an illegal order with its checksum gives %v", err)
		}
	})
}

const pursuitWithRoom = `version = 1
game = "pursuit"
blue = "ace"
red = "ace"
%s
[road]
course = "valley"
vehicle = [{id="a",side="blue",type="tourer",at=0,speed=25}, {id="b",side="red",type="tourer",at=20,speed=25}]
place = [%s]
`

func manyPlaces(count int, title string) []byte {
	var places strings.Builder
	for i := range count {
		fmt.Fprintf(&places, `{id="%x",at=9},`, i)
	}
	return fmt.Appendf(nil, pursuitWithRoom, "title.en = '"+title+"'", places.String())
}

func TestAMissionIsRefusedExactlyWhenItsSaveCouldNotHoldIt(t *testing.T) {
	const places = 25_000
	spare := datafile.MaxBytes - len(must(must(mission.Read("", manyPlaces(places, ""), catalogue())).Write()))
	m := must(mission.Read("fits", manyPlaces(places, strings.Repeat("<", spare)), catalogue()))
	m.Seed, m.Blue, m.Red = math.MinInt64, mission.Veteran, mission.Veteran
	r := playOn(must(Record(m)), 4, (&author{}).move)
	reopen(t, r.Replay(), must(r.File(armistice)))
	for _, text := range [][]byte{manyPlaces(places, strings.Repeat("<", spare+1)), manyPlaces(58_000, "")} {
		if _, err := mission.Read("long", text, catalogue()); err == nil || !strings.Contains(err.Error(), "written out") {
			t.Errorf("a file of %d bytes gives %v", len(text), err)
		}
	}
}

func TestAMegabyteOfAnyTextFitsItsLine(t *testing.T) {
	for _, letter := range []string{"<", `"`, `\`, "\u2028"} {
		title := strings.Repeat(letter, (datafile.MaxBytes-1000)/len(letter))
		r := must(Record(must(mission.Read("wordy", manyPlaces(0, title), catalogue()))))
		reopen(t, r.Replay(), must(r.File(armistice)))
	}
}

// inFull is a record's file as the first release wrote it, with nothing abridged.
func inFull(r *Replay) []byte {
	return must(new(packer).file(r, armistice, room{math.MaxInt, math.MaxInt}))
}

// longest is a dogfight of just under 64 MB. Short ids put the most events into that.
func longest() *Replay {
	r := circus(200, "a").Replay()
	moves := 0
	for left := 64<<20 - 100<<10; left > 0; moves++ {
		left -= len(must(json.Marshal(r.Steps[moves]))) + 1
	}
	return r.Until(moves - 1)
}

func TestTheLongestFilesOfTheFirstReleaseStillOpen(t *testing.T) {
	text := strings.Replace(string(must(os.ReadFile("testdata/nobody-drives.toml"))), "round = 400", "round = 177", 1)
	idle := playOn(must(Record(must(mission.Read("idle", []byte(text), catalogue())))), 2, (&author{}).move).Replay()
	file := inFull(idle)
	if line := len(must(json.Marshal(idle.Steps[1]))); isAbridged(file) || line < 4_000_000 {
		t.Errorf("its longest line has %d bytes, and should just fit", line)
	}
	reopen(t, idle, file)
	if full {
		r := longest()
		reopen(t, r, inFull(r))
	}
}

// The checks of events must pass all that the rules can bring about, and the computer brings about the most.
func TestEveryMissionOfTheGameReopensAsTheComputerPlaysIt(t *testing.T) {
	paths := slices.Concat(
		must(fs.Glob(assets.Data, "data/scenarios/*")), must(fs.Glob(assets.Data, "campaign/missions/*")))
	for i := 0; i < len(paths); i += sampled(5, 1) {
		t.Run(paths[i], func(t *testing.T) {
			m := must(mission.Read(paths[i], must(fs.ReadFile(assets.Data, paths[i])), catalogue()))
			m.Blue, m.Red = mission.Rookie, mission.Rookie
			r := playOut(must(Record(m)))
			reopen(t, r.Replay(), must(r.File(armistice)))
		})
	}
}
