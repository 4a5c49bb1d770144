package replay

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
)

func packed(text []byte) []byte {
	var file bytes.Buffer
	w := must(gzip.NewWriterLevel(&file, gzip.BestSpeed))
	must(w.Write(text))
	must(w, w.Close())
	return file.Bytes()
}

// filled repeats an item, with a number in place of any #, as a list of about so many bytes.
func filled(item string, size int) string {
	var list strings.Builder
	for i := 0; list.Len() < size; i++ {
		list.WriteString(strings.ReplaceAll(item, "#", fmt.Sprintf("%x", i)) + ",")
	}
	return strings.TrimSuffix(list.String(), ",")
}

// bombs are damaged files that are small when packed, and cost as much as they can to read.
// Each has up to so many lines of 4 MB.
func bombs(lines int) map[string]func() []byte {
	const line, file = 4_000_000, 1_040_000
	head := func(game mission.Game, count int) []byte {
		all := bytes.SplitAfter(unpacked(quickBattles()[game]), []byte("\n"))
		return bytes.Join(all[:count], nil)
	}
	steps := func(game mission.Game, around, item string) func() []byte {
		return func() []byte {
			step := fmt.Sprintf(around, filled(item, line)) + "\n"
			return packed(append(head(game, 2), strings.Repeat(step, lines)...))
		}
	}
	start := func(text func() string, path string) func() []byte {
		return func() []byte {
			setting := fmt.Sprintf(`{"mission":%q}`, text())
			if path != "" {
				setting = fmt.Sprintf(`{"data":{%q:%q}}`, path, text())
			}
			return packed(append(head(mission.Pursuit, 1), setting...))
		}
	}
	// A list is cut to just under the limit of values, where it costs most.
	listOf := func(values int, around, item string) func() string {
		return func() string {
			size := values / datafile.Values([]byte(item+",")) * (len(item) + 1)
			return "version=1\n" + fmt.Sprintf(around, filled(item, min(size, file)))
		}
	}
	list := func(around, item string) func() string { return listOf(maxMissionValues-100, around, item) }
	sky, road := mission.Dogfight, mission.Pursuit
	const pursuit = "game='pursuit'\n[road]\ncourse='town'\nvehicle=[{id='a',side='blue',type='tourer'}]\n"
	return map[string]func() []byte{
		"many events":  func() []byte { return must(os.ReadFile("testdata/bad/many-events.sabre")) },
		"numbers":      steps(sky, `{"sky":[%s]}`, "0"),
		"least events": steps(sky, `{"sky":[%s]}`, `{"kind":"round"}`),
		"fit events":   steps(sky, `{"sky":[%s]}`, `{"kind":"turn","who":"red1","after":{"at":[1,1],"heading":"nw"}}`),
		"frames":       steps(road, `{"road":[{"frames":[%s]}]}`, "{}"),
		"fit frames":   steps(road, `{"road":[%s]}`, `{"kind":"moved","vehicle":-1,"round":1,"frames":[{},{},{},{}]}`),
		"unknown keys": steps(sky, `{%s}`, `"#":0`),
		"one key":      steps(sky, `{%s}`, `"round":0`),
		"one word":     steps(sky, `{"sky":[{"kind":"turn","who":"red1","after":{%s}}]}`, `"heading":"nw"`),
		"unknown list": steps(sky, `{"x":[%s]}`, `[]`),
		"a state":      steps(road, `{"state":{"road":{"state":{"vehicles":[%s]}}}}`, "{}"),
		"blank lines":  func() []byte { return packed(append(head(sky, 2), bytes.Repeat([]byte("\n"), lines*line)...)) },
		"empty members": func() []byte {
			return append(packed(head(sky, 2)), bytes.Repeat(packed(nil), lines*line/100)...)
		},
		"titles": func() []byte {
			return packed(fmt.Appendf(nil, `{"sabre":"battle","version":1,"title":{%s}}`, filled(`"#":""`, line)))
		},
		"units":        start(list("game='pursuit'\nroad.vehicle=[%s]", "0"), ""),
		"triggers":     start(list("trigger=[%s]\n"+pursuit, "{}"), ""),
		"segments":     start(list(pursuit+"layout.road=[%s]", "{}"), ""),
		"places":       start(list(pursuit+"place=[%s]", "{id='',at=99999}"), ""),
		"strangers":    start(list(pursuit+"[[trigger]]\nlost=[%s]", "'#'"), ""),
		"talents":      start(list("game='dogfight'\nsky.size=[40,40]\n[[sky.aircraft]]\ntalents=[%s]", "0"), ""),
		"people":       start(listOf(file, "person=[%s]", "{id='#'}"), "data/people.toml"),
		"fewer people": start(listOf(22_000, "person=[%s]", "{id='#'}"), "data/people.toml"),
		"dense":        start(listOf(file, "trigger=[%s]", "{}"), ""),
		"long ids": start(func() string {
			return fmt.Sprintf("version=1\n%splace=[{id='%s',at=1}]\n[[trigger]]\nplace='%[2]s?'", pursuit, filled("x", file/2))
		}, ""),
		"same course": start(listOf(15_000, "vehicle=[]\ncourses=[%s]", "'pass'"), "data/vehicles.toml"),
	}
}

func refuse(tb testing.TB, file []byte) {
	_, err := Read("bad.sabre", file, catalogue())
	if !errors.Is(err, document.ErrDamaged) && !errors.Is(err, document.ErrTooLarge) {
		tb.Fatalf("got %v", err)
	}
}

func TestASmallFileThatWouldFillTheMemoryIsRefusedFirst(t *testing.T) {
	for name, bomb := range bombs(1) {
		t.Run(name, func(t *testing.T) {
			file := bomb()
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			refuse(t, file)
			runtime.ReadMemStats(&after)
			// This counts what has been freed again too.
			if took := (after.TotalAlloc - before.TotalAlloc) >> 20; took > 200 {
				t.Errorf("%d kB took %d MB", len(file)>>10, took)
			}
		})
	}
}

func TestARollOfNobodysIsRefused(t *testing.T) {
	_, err := Read("bad.sabre", must(os.ReadFile("testdata/bad/unknown-roller.sabre")), catalogue())
	if !errors.Is(err, document.ErrDamaged) || !strings.Contains(err.Error(), `"roll" does not fit`) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkRefusal also reads the longest true battles, each damaged in its last line.
func BenchmarkRefusal(b *testing.B) {
	files := bombs(16)
	spoiled := func(file []byte) []byte {
		text := unpacked(file)
		text[bytes.LastIndex(text, []byte(`"unit":"`))+len(`"unit":"`)] = '?'
		return packed(text)
	}
	files["longest in full"] = func() []byte { return spoiled(inFull(longest())) }
	files["longest abridged"] = func() []byte { return spoiled(must(circus(200, "a").File(armistice))) }
	for _, name := range slices.Sorted(maps.Keys(files)) {
		b.Run(name, func(b *testing.B) {
			file := files[name]()
			b.ReportAllocs()
			for b.Loop() {
				refuse(b, file)
			}
		})
	}
}
