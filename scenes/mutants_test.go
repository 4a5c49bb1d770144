package scenes

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
)

// object is decoded JSON with keys.
type object = map[string]any

func linesOf(file []byte) (lines []any) {
	if unpacked, err := gzip.NewReader(bytes.NewReader(file)); err == nil {
		file = must(io.ReadAll(unpacked))
	}
	decoder := json.NewDecoder(bytes.NewReader(file))
	for decoder.UseNumber(); decoder.More(); {
		var line any
		must(decoder, decoder.Decode(&line))
		lines = append(lines, line)
	}
	return lines
}

func fileOf(lines []any) (file []byte) {
	for _, line := range lines {
		file = append(append(file, must(json.Marshal(line))...), '\n')
	}
	return file
}

// mutant is a file with one field changed.
type mutant struct {
	// change begins with the part of the file that it is in.
	change string
	file   func() []byte
}

// wrongValues are what is put in a value's place. Each is of its type, so that it gets past the decoder.
func wrongValues(value any) []any {
	switch value := value.(type) {
	case json.Number:
		return []any{nil, -1, 9, 1000, 1 << 20, -1 << 62}
	case string:
		return []any{nil, "nobody"}
	case bool:
		return []any{!value}
	case []any:
		return []any{nil, slices.Concat(value, value), slices.Repeat(value, 100)}
	}
	return []any{nil, object{}}
}

// mutator makes mutants of each field once, in the first file in which it meets it.
type mutator struct {
	met     map[string]bool
	mutants []mutant
}

// visit mutates a value of a file's lines and all within it. Set replaces the value.
func (m *mutator) visit(lines []any, path string, value any, set func(any)) {
	if !m.met[path] {
		m.met[path] = true
		for _, wrong := range wrongValues(value) {
			m.add(lines, fmt.Sprintf("%s = %.30s", path, must(json.Marshal(wrong))), value, wrong, set)
		}
	}
	switch value := value.(type) {
	case object:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			m.visit(lines, path+"."+key, value[key], func(v any) { value[key] = v })
		}
	case []any:
		for i := range value {
			m.visit(lines, path+"[]", value[i], func(v any) { value[i] = v })
		}
	}
}

func (m *mutator) add(lines []any, change string, right, wrong any, set func(any)) {
	m.mutants = append(m.mutants, mutant{change, func() []byte {
		set(wrong)
		defer set(right)
		return fileOf(lines)
	}})
}

func (m *mutator) visitLine(lines []any, i int, name string) {
	m.visit(lines, name, lines[i], func(v any) { lines[i] = v })
}

// visitBattle mutates excerpts of a battle, each so short that its mutation is soon on the screen.
func (m *mutator) visitBattle(lines []any, list string) {
	head := maps.Clone(lines[0].(object))
	head["moves"] = json.Number("1")
	whole := func(step object) []any { return []any{head, lines[1], lines[2], step} }
	for _, line := range lines[3:] {
		step := maps.Clone(line.(object))
		events, _ := step[list].([]any)
		delete(step, list)
		for i := range events {
			excerpt := maps.Clone(step)
			excerpt[list] = events[max(i-1, 0):min(i+2, len(events))]
			m.visitEvent(whole(excerpt), list, events[i].(object))
		}
		// With no outcome it can be taken over, and its moves cannot be made, so it goes on from its checkpoint.
		going := whole(step)
		going[0] = maps.Clone(head)
		delete(going[0].(object), "outcome")
		m.visitLine(going, 3, "step")
	}
	first := whole(lines[3].(object))
	m.visitLine(first, 0, "summary")
	m.visitLine(first, 1, "setting")
}

// visitEvent mutates an event's own fields in each kind of event, and what lies deeper once for all kinds.
func (m *mutator) visitEvent(lines []any, list string, event object) {
	name := fmt.Sprint("event ", event["kind"])
	if list == "road" && event["other"] == nil {
		event["other"] = json.Number("0") // the first vehicle is left out
	}
	for _, key := range slices.Sorted(maps.Keys(event)) {
		set := func(v any) { event[key] = v }
		if key == "round" || key == "time" {
			m.visit(lines, "event."+key, event[key], set)
			continue
		}
		if _, deep := event[key].(object); !deep {
			m.visit(lines, name+"."+key, event[key], set)
			continue
		}
		if !m.met[name+"."+key] {
			m.met[name+"."+key] = true
			m.add(lines, name+"."+key+" = null", event[key], nil, set)
		}
		m.visit(lines, "event."+key, event[key], set)
	}
}
