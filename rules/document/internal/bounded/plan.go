package bounded

import (
	"cmp"
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// way is how a type is decoded.
type way uint8

const (
	delegated way = iota // to encoding/json
	byUnmarshalJSON
	byUnmarshalText
	asScalar
	asPointer
	asList
	asStruct
)

// plan is what the decoder needs to know of a type.
type plan struct {
	way  way
	size int
	// element is what a pointer points to, or a list holds.
	element *plan
	// empty is a slice that is empty, but not nil.
	empty reflect.Value
	// fields has each under its key, and under that in lower case.
	fields map[string]*field
	// written has them in the order in which encoding/json writes them.
	written []*field
}

type field struct {
	name string
	// opening is the name in quotes, with its colon.
	opening string
	index   []int
	plan    *plan
}

var (
	planning sync.Mutex
	plans    = map[reflect.Type]*plan{}
)

func planFor(t reflect.Type) *plan {
	planning.Lock()
	defer planning.Unlock()
	return makePlan(t)
}

func makePlan(t reflect.Type) *plan {
	if p := plans[t]; p != nil {
		return p
	}
	p := &plan{size: int(t.Size())}
	plans[t] = p // before its parts, which may lead back to it
	switch kind, methods := t.Kind(), reflect.PointerTo(t); {
	case methods.Implements(reflect.TypeFor[json.Unmarshaler]()):
		p.way = byUnmarshalJSON
	case methods.Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		p.way = byUnmarshalText
	case kind == reflect.Pointer:
		p.way, p.element = asPointer, makePlan(t.Elem())
	case kind == reflect.Array:
		p.way, p.element = asList, makePlan(t.Elem())
	case kind == reflect.Slice:
		p.way, p.element, p.empty = asList, makePlan(t.Elem()), reflect.MakeSlice(t, 0, 0)
	case kind == reflect.Struct && !slices.ContainsFunc(reflect.VisibleFields(t), isUnusual):
		p.way, p.fields = asStruct, fieldsOf(t)
		p.written = inOrder(p.fields)
	case t != reflect.TypeFor[json.Number]():
		p.way = asScalar
	}
	return p
}

func inOrder(fields map[string]*field) (written []*field) {
	for key, f := range fields {
		if key == f.name {
			written = append(written, f)
		}
	}
	slices.SortFunc(written, func(a, b *field) int { return slices.Compare(a.index, b.index) })
	return written
}

// isUnusual reports a field for whose sake its whole struct is left to encoding/json.
func isUnusual(f reflect.StructField) bool {
	tag := f.Tag.Get("json")
	return strings.Contains(tag, ",string") || f.Anonymous && (tag != "" || f.Type.Kind() != reflect.Struct)
}

// fieldsOf lists a struct's fields with those of the structs embedded in it. Of two with one key, the outer counts.
func fieldsOf(t reflect.Type) map[string]*field {
	fields := map[string]*field{}
	for f := range t.Fields() {
		if !f.Anonymous {
			continue
		}
		for key, inner := range fieldsOf(f.Type) {
			fields[key] = &field{inner.name, inner.opening, slices.Concat(f.Index, inner.index), inner.plan}
		}
	}
	for f := range t.Fields() {
		if tag := f.Tag.Get("json"); f.IsExported() && !f.Anonymous && tag != "-" {
			name, _, _ := strings.Cut(tag, ",")
			name = cmp.Or(name, f.Name)
			own := &field{name, `"` + name + `":`, f.Index, makePlan(f.Type)}
			fields[own.name], fields[strings.ToLower(own.name)] = own, own
		}
	}
	return fields
}
