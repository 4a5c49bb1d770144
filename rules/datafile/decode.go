package datafile

import (
	"encoding"
	"errors"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"sabreandbullet/rules/reason"
)

// Decode fills the struct or map that target points to. Fields are named by their
// `toml` tags; those that the file leaves out keep their values, and a struct with
// a SetDefaults method has it called first. Text goes to an UnmarshalText method
// where there is one, and to the SetPlain of a map that has one. Two more tags check a field, or each item of a list:
//
//	data:"required,word"  it must be given; its text (or a map's keys) is folded
//	range:"1..20"         the bounds of a whole number
//
// It reads on after a mistake, and its *Error holds all that it found.
func (f *File) Decode(target any) error {
	return f.decode(f.root, reflect.ValueOf(target).Elem(), "")
}

// Marshal writes a value as TOML that Decode reads back.
func Marshal(value any) ([]byte, error) { return toml.Marshal(value) }

func hasOption(tag reflect.StructTag, option string) bool {
	options := tag.Get("data")
	return options != "" && slices.Contains(strings.Split(options, ","), option)
}

func (f *File) decode(n *node, v reflect.Value, tag reflect.StructTag) error {
	err := f.decodeValue(n, v, tag)
	n.misread = err != nil
	return err
}

func (f *File) decodeValue(n *node, v reflect.Value, tag reflect.StructTag) error {
	if reader, ok := v.Addr().Interface().(encoding.TextUnmarshaler); ok {
		if n.kind == table || n.kind == list {
			return f.mismatch(n, reason.Errorf("text in quotes"))
		}
		if err := reader.UnmarshalText([]byte(strings.TrimSpace(n.text))); err != nil {
			return f.errorAt(n.line, "%s: %v", n.key, err)
		}
		return nil
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return f.decode(n, v.Elem(), tag)
	case reflect.Struct:
		return f.decodeStruct(n, v)
	case reflect.Map:
		return f.decodeMap(n, v, tag)
	case reflect.Slice, reflect.Array:
		return f.decodeList(n, v, tag)
	default:
		return f.decodeScalar(n, v, tag)
	}
}

func (f *File) mismatch(n *node, want error) error {
	got := errors.New(quote(n.text))
	switch n.kind {
	case table:
		got = reason.Errorf("a table")
	case list:
		got = reason.Errorf("a list of %d", len(n.children))
	default:
	}
	return f.errorAt(n.line, "%s must be %s, not %s", n.key, want, got)
}

type keyedFields struct {
	keys   []string
	fields []reflect.StructField
}

// knownFields has the keyedFields of each type, for a file may list thousands of one.
var knownFields sync.Map

func fieldsOf(t reflect.Type) ([]string, []reflect.StructField) {
	if known, ok := knownFields.Load(t); ok {
		return known.(keyedFields).keys, known.(keyedFields).fields
	}
	var found keyedFields
	for _, field := range reflect.VisibleFields(t) {
		if key, _, _ := strings.Cut(field.Tag.Get("toml"), ","); key != "" && key != "-" {
			found.keys, found.fields = append(found.keys, key), append(found.fields, field)
		}
	}
	knownFields.Store(t, found)
	return found.keys, found.fields
}

func (f *File) decodeStruct(n *node, v reflect.Value) error {
	if n.kind != table {
		return f.mismatch(n, reason.Errorf("a table"))
	}
	if defaulter, ok := v.Addr().Interface().(interface{ SetDefaults() }); ok {
		defaulter.SetDefaults()
	}
	keys, fields := fieldsOf(v.Type())
	var mistakes []error
	var meant []string // by unknown keys, and so not to be missed as well
	for _, child := range n.children {
		var err error
		if i := slices.Index(keys, foldKey(child.key)); i >= 0 {
			err = f.decode(child, v.FieldByIndex(fields[i].Index), fields[i].Tag)
		} else {
			meant = append(meant, nearest(child.key, keys))
			err = f.errorAt(child.line, "unknown key %s; %s", quote(child.key), suggest(child.key, keys))
		}
		if err != nil {
			if mistakes = append(mistakes, err); len(mistakes) == maxMistakes {
				break
			}
		}
	}
	for i, field := range fields {
		if hasOption(field.Tag, "required") && n.byKey[keys[i]] == nil && !slices.Contains(meant, keys[i]) {
			mistakes = append(mistakes, f.errorAt(n.line, "%s is missing", strings.TrimPrefix(n.key+"."+keys[i], ".")))
		}
	}
	return Join(mistakes...)
}

func (f *File) decodeMap(n *node, v reflect.Value, tag reflect.StructTag) error {
	if plain, ok := v.Addr().Interface().(interface{ SetPlain(string) }); ok && n.kind == unstable.String {
		plain.SetPlain(n.text)
		return nil
	}
	if n.kind != table {
		return f.mismatch(n, reason.Errorf("a table"))
	}
	v.Set(reflect.MakeMap(v.Type()))
	for _, child := range n.children {
		key, item := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		name := &node{kind: unstable.String, key: n.key, line: child.line, text: child.key}
		if err := f.decode(name, key, tag); err != nil {
			return err
		}
		if err := f.decode(child, item, ""); err != nil {
			return err
		}
		v.SetMapIndex(key, item)
	}
	return nil
}

func (f *File) decodeList(n *node, v reflect.Value, tag reflect.StructTag) error {
	switch {
	case v.Kind() == reflect.Array && (n.kind != list || len(n.children) != v.Len()):
		return f.mismatch(n, reason.Errorf("a list of %d", v.Len()))
	case n.kind == table:
		return f.errorAt(n.line, "%s must be a list: write [[%[1]s]] above each entry", n.key)
	case n.kind != list:
		return f.mismatch(n, reason.Errorf("a list in square brackets"))
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), len(n.children), len(n.children)))
	}
	var mistakes []error
	for i := 0; i < len(n.children) && len(mistakes) < maxMistakes; i++ {
		if err := f.decode(n.children[i], v.Index(i), tag); err != nil {
			mistakes = append(mistakes, err)
		}
	}
	return Join(mistakes...)
}

func (f *File) decodeScalar(n *node, v reflect.Value, tag reflect.StructTag) error {
	word := Fold(n.text)
	switch {
	case v.Kind() == reflect.String:
		if n.kind == table || n.kind == list {
			return f.mismatch(n, reason.Errorf("text in quotes"))
		}
		if !hasOption(tag, "word") {
			word = n.text
		}
		v.SetString(word)
	case v.Kind() == reflect.Bool:
		if word != "true" && word != "false" {
			return f.mismatch(n, reason.Errorf("true or false"))
		}
		v.SetBool(word == "true")
	case v.CanFloat():
		number, err := strconv.ParseFloat(strings.ReplaceAll(word, "_", ""), 64)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			return f.mismatch(n, reason.Errorf("a number"))
		}
		v.SetFloat(number)
	case v.CanInt(), v.CanUint():
		return f.decodeWhole(n, v, tag)
	default:
		return f.errorAt(n.line, "%s cannot be read into a %v", n.key, v.Type())
	}
	return nil
}

func (f *File) decodeWhole(n *node, v reflect.Value, tag reflect.StructTag) error {
	base := 10
	if n.kind == unstable.Integer {
		base = 0
	}
	number, err := strconv.ParseInt(strings.TrimSuffix(Fold(n.text), ".0"), base, 64)
	if from, to, bounded := strings.Cut(tag.Get("range"), ".."); bounded {
		low, _ := strconv.ParseInt(from, 10, 64)
		high, _ := strconv.ParseInt(to, 10, 64)
		if err != nil || number < low || number > high {
			return f.mismatch(n, reason.Errorf("a whole number from %d to %d", low, high))
		}
	}
	switch {
	case err != nil:
		return f.mismatch(n, reason.Errorf("a whole number"))
	case v.CanInt() && !v.OverflowInt(number):
		v.SetInt(number)
	case v.CanUint() && number >= 0 && !v.OverflowUint(uint64(number)):
		v.SetUint(uint64(number))
	default:
		return f.errorAt(n.line, "%s is out of range: %d", n.key, number)
	}
	return nil
}
