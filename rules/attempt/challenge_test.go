package attempt

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
)

var (
	catalogue = must(mission.ReadCatalogue(assets.Data))
	missions  = must(generator.Read(assets.Data, catalogue))
	bothGames = []mission.Game{mission.Dogfight, mission.Pursuit}
	record    = flag.Bool("record", false, "write the samples in testdata, for a version that has none")
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func generated(game mission.Game, seed int64) *mission.Mission {
	request := generator.Request{Game: game, Seed: seed, Danger: 1 + generator.Danger(seed%3)}
	return must(missions.Generate(request)).Mission
}

// flown has the veteran make a player's moves.
func flown(m *mission.Mission) *match.Match {
	b := must(match.New(m))
	for turn, going := b.Due(); going; turn, going = b.Due() {
		if !turn.Computer {
			turn.Commander = mission.Veteran
		}
		must(b.Play(b.ThinkAs(turn.Commander).Move()))
	}
	return b
}

// altered is a code with a change to what it holds.
func altered(code string, change func(*letter)) string {
	l, _, err := readCode(code)
	l = must(l, err)
	change(&l)
	return must(l.code())
}

func TestAChallengeBringsTheBattleWithoutItsTexts(t *testing.T) {
	for seed := range int64(6) {
		b := flown(generated(bothGames[seed%2], seed))
		code := must(Code(b.Record()))
		// As mail leaves it: in a link, over several lines, and with words after it.
		text := "Try this: https://example.org/sabre/#" + code[:90] + "\r\n " + code[90:] + "\nYours truly"
		c := must(ReadChallenge(text, catalogue))
		want, _ := scoreOf(b.Finished(), false)
		if c.Code != code || c.Score != want || c.Record == nil || *c.Record.Outcome != *b.Record().Outcome {
			t.Fatalf("seed %d: got %+v, want %+v", seed, c.Score, want)
		}
		written := string(must(c.Mission.Write()))
		if c.Mission.Seed != seed || strings.Contains(written, "briefing") || strings.Contains(written, "text =") {
			t.Errorf("seed %d:\n%s", seed, written)
		}
		if again := flown(c.Mission); again.Record().Last().Hash != c.Record.Last().Hash {
			t.Errorf("seed %d: the same moves met other dice or another enemy", seed)
		}
	}
}

// With SABRE_FULL and -v this gives the lengths in docs/generator.md.
func TestAUsualChallengeIsUnder2000Characters(t *testing.T) {
	const address = len("https://example.org/games/sabre-and-bullet/#")
	games := 3
	if os.Getenv("SABRE_FULL") != "" {
		games = 40
	}
	sky, road := catalogue.DefaultSkySetup(2), catalogue.DefaultRoadSetup(1)
	for name, begin := range map[string]func(seed int64) *mission.Mission{
		"generated dogfight": func(seed int64) *mission.Mission { return generated(mission.Dogfight, seed) },
		"generated pursuit":  func(seed int64) *mission.Mission { return generated(mission.Pursuit, seed) },
		"skirmish in the air": func(seed int64) *mission.Mission {
			sky.Seed = seed
			return must(catalogue.SkySkirmish(sky))
		},
		"skirmish on the road": func(seed int64) *mission.Mission {
			road.Seed = seed
			return must(catalogue.RoadSkirmish(road))
		},
	} {
		var lengths []int
		for seed := range games {
			lengths = append(lengths, address+len(must(Code(flown(begin(int64(500+seed))).Record()))))
		}
		slices.Sort(lengths)
		usual, long := lengths[games/2], lengths[games*9/10-1]
		t.Logf("%s: median %d, nine in ten %d, longest %d", name, usual, long, lengths[games-1])
		if long >= 2000 {
			t.Errorf("%s: %v", name, lengths)
		}
	}
}

func TestTheSendersResultIsResolvedAndNotBelieved(t *testing.T) {
	b := must(match.New(generated(mission.Dogfight, 1)))
	must(b.Play(battle.GiveUp(mission.Blue)))
	code := must(Code(b.Record()))
	boast := func(l *letter) { l.Score = Score{Verdict: Won, Rounds: 1, Stars: 3} }
	if c := must(ReadChallenge(altered(code, boast), catalogue)); c.Score.Verdict != Lost || c.Record == nil {
		t.Errorf("a boast was believed: %+v", c.Score)
	}
	for name, change := range map[string]func(*letter){
		"earlier rules": func(l *letter) { l.Rules-- },
		"other data":    func(l *letter) { l.Data, l.Hash = "other", "other" },
	} {
		c := must(ReadChallenge(altered(altered(code, boast), change), catalogue))
		if c.Record != nil || c.Score.Verdict != Won || flown(c.Mission).Finished() == nil {
			t.Errorf("%s: want it flown, with the sender's word unchecked; got %+v", name, c.Score)
		}
	}
	if c := must(ReadChallenge(altered(code, func(l *letter) { l.Data = "other" }), catalogue)); c.Record == nil {
		t.Error("data that change nothing of this battle left it unchecked")
	}
}

func TestASenderWhoChangedTheDiceHadHelp(t *testing.T) {
	b := must(match.New(generated(mission.Dogfight, 1)))
	must(b.Play(battle.FreshDice(1)))
	must(b.Play(battle.GiveUp(mission.Blue)))
	code := altered(must(Code(b.Record())), func(l *letter) { l.Score.Aided = false })
	if c := must(ReadChallenge(code, catalogue)); !c.Score.Aided {
		t.Errorf("his word was taken: %+v", c.Score)
	}
}

func TestABadChallengeIsRefusedForItsOwnReason(t *testing.T) {
	code := must(Code(flown(generated(mission.Pursuit, 1)).Record()))
	with := func(change func(*letter)) string { return altered(code, change) }
	reword := func(from, to string) string {
		return with(func(l *letter) { l.Mission = strings.Replace(l.Mission, from, to, 1) })
	}
	unknown := reword("type = '", "type = 'jet_")
	for name, c := range map[string]struct {
		text string
		want error
	}{
		"words":          {"see you at six", ErrNoChallenge},
		"only the mark":  {"https://example.org/#challenge.", ErrCutShort},
		"a later format": {"challenge.2.AAAA", document.ErrNewer},
		"later rules":    {with(func(l *letter) { l.Rules++ }), document.ErrNewer},
		"later data":     {altered(unknown, func(l *letter) { l.Data = "later" }), document.ErrNewer},
		"too long":       {code + strings.Repeat("A", mostCharacters), document.ErrTooLarge},
		"too many moves": {with(func(l *letter) { l.Moves = make([][3]string, mostMoves+1) }), document.ErrTooLarge},
		"a bad mission":  {unknown, document.ErrDamaged},
		"a move missing": {with(func(l *letter) { l.Moves = l.Moves[:len(l.Moves)-1] }), document.ErrDamaged},
		"other dice":     {reword("seed = ", "seed = 7"), document.ErrDamaged},
		"no player":      {reword("human", "ace"), document.ErrDamaged},
		"a bad checksum": {code[:len(code)-6] + "000000", document.ErrDamaged},
	} {
		if _, err := ReadChallenge(c.text, catalogue); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	for end := len("challenge.1."); end < len(code)-2; end++ {
		if _, err := ReadChallenge(code[:end], catalogue); !errors.Is(err, ErrCutShort) {
			t.Fatalf("cut at %d of %d: %v", end, len(code), err)
		}
	}
}

func TestABattleTooLargeForALinkIsNotSent(t *testing.T) {
	long := flown(generated(mission.Dogfight, 1)).Record()
	long.Steps = slices.Repeat(long.Steps, mostMoves)
	if _, err := Code(long); !errors.Is(err, document.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestNamesInAChallengeStayText(t *testing.T) {
	const name = `<b>{n}</b> "%s" #'\`
	setup := catalogue.DefaultSkySetup(1)
	setup.Flights[mission.Blue][0].Name = name
	c := must(ReadChallenge(must(Code(flown(must(catalogue.SkySkirmish(setup))).Record())), catalogue))
	if got := c.Mission.Sky.Aircraft[0].Name; got != name {
		t.Errorf("got %q", got)
	}
}

func sample(game mission.Game) string {
	return fmt.Sprintf("testdata/%s-%d.sabre-challenge", game, codeVersion)
}

// Whatever becomes of the rules and the data, these open, can be flown and tell the same result.
func TestTheStoredChallengesOpen(t *testing.T) {
	for _, game := range bothGames {
		if *record {
			code := must(Code(flown(generated(game, 3)).Record()))
			must(0, os.WriteFile(sample(game), []byte(code+"\n"), 0o600))
		}
		text := string(must(os.ReadFile(sample(game))))
		said, _, _ := readCode(text)
		c := must(ReadChallenge(text, catalogue))
		if c.Mission.Game != game || c.Score != said.Score || flown(c.Mission).Finished() == nil {
			t.Errorf("%s: %+v, and it said %+v", game, c.Score, said.Score)
		}
	}
}

// The screens' tour opens this one too.
func TestAStoredChallengeOfEarlierRulesIsUnchecked(t *testing.T) {
	const stored = "testdata/earlier-rules.sabre-challenge"
	if *record {
		code := altered(string(must(os.ReadFile(sample(mission.Dogfight)))), func(l *letter) { l.Rules-- })
		must(0, os.WriteFile(stored, []byte(code+"\n"), 0o600))
	}
	if c := must(ReadChallenge(string(must(os.ReadFile(stored))), catalogue)); c.Record != nil {
		t.Error("it was checked")
	}
}

// FuzzChallenge changes what a code holds, since a change to the code itself gets no further than the checksum.
func FuzzChallenge(f *testing.F) {
	for _, game := range bothGames {
		text := string(must(os.ReadFile(sample(game))))
		l, _, _ := readCode(text)
		f.Add(text, l.Mission, l.Moves[0][0], l.Moves[0][1], uint8(0))
	}
	base := must(ReadChallenge(string(must(os.ReadFile(sample(mission.Dogfight)))), catalogue)).Code
	f.Fuzz(func(t *testing.T, text, missionText, unit, order string, at uint8) {
		l, _, err := readCode(text)
		if err != nil {
			l, _, _ = readCode(base)
		}
		l.Mission, l.Moves = missionText, append(l.Moves, [3]string{})
		l.Moves[int(at)%len(l.Moves)] = [3]string{unit, order}
		l.Moves = l.Moves[:len(l.Moves)-1]
		code, _ := l.code()
		for _, text := range []string{text, code} {
			if c, err := ReadChallenge(text, catalogue); err == nil {
				must(replay.Record(c.Mission))
			}
		}
	})
}
