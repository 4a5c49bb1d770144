package draft

import (
	"encoding"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"sabreandbullet/rules/mission"
)

// Path is the keys and indexes that lead to a part of a mission, as in its file: "sky.aircraft.2.speed".
// The empty one is the whole mission.
type Path string

// To is a key, or several joined by dots, under the path.
func (p Path) To(key string) Path { return Path(strings.TrimPrefix(string(p)+"."+key, ".")) }

// Item is an entry of the list at the path.
func (p Path) Item(i int) Path { return p.To(strconv.Itoa(i)) }

// Key is the path's last part.
func (p Path) Key() string { return string(p[strings.LastIndexByte(string(p), '.')+1:]) }

// Index is the place in its list of the entry at the path.
func (p Path) Index() int {
	i, _ := strconv.Atoi(p.Key())
	return i
}

// Up is what holds the part at the path.
func (p Path) Up() Path { return p[:max(strings.LastIndexByte(string(p), '.'), 0)] }

// Within reports whether the path is another, or lies under it.
func (p Path) Within(outer Path) bool {
	return outer == "" || p == outer || strings.HasPrefix(string(p), string(outer)+".")
}

// pattern is the path with # for each index.
func (p Path) pattern() string {
	parts := strings.Split(string(p), ".")
	for i, part := range parts {
		if part != "" && part[0] <= '9' {
			parts[i] = "#"
		}
	}
	return strings.Join(parts, ".")
}

// fieldsByKey has each struct's fields by their keys in a file.
var fieldsByKey sync.Map

func fieldOf(t reflect.Type, key string) (reflect.StructField, bool) {
	known, ok := fieldsByKey.Load(t)
	if !ok {
		fields := map[string]reflect.StructField{}
		for _, field := range reflect.VisibleFields(t) {
			name, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
			fields[name] = field
		}
		known, _ = fieldsByKey.LoadOrStore(t, fields)
	}
	field, ok := known.(map[string]reflect.StructField)[key]
	return field, ok
}

// find gives the value at a path, which is not valid if there is none, and the tag of its field.
func find(m *mission.Mission, p Path) (v reflect.Value, tag reflect.StructTag) {
	v = reflect.ValueOf(m)
	for part := range strings.FieldsFuncSeq(string(p), func(r rune) bool { return r == '.' }) {
		switch v = reflect.Indirect(v); v.Kind() {
		case reflect.Struct:
			field, ok := fieldOf(v.Type(), part)
			if !ok {
				return reflect.Value{}, ""
			}
			v, tag = v.FieldByIndex(field.Index), field.Tag
		case reflect.Slice, reflect.Array:
			i, err := strconv.Atoi(part)
			if err != nil || i < 0 || i >= v.Len() {
				return reflect.Value{}, ""
			}
			v = v.Index(i)
		default:
			return reflect.Value{}, ""
		}
	}
	return v, tag
}

// Part is the part of a mission at a path, which must be there and of that type.
func Part[T any](m *mission.Mission, p Path) *T {
	v, _ := find(m, p)
	return v.Addr().Interface().(*T)
}

// erase takes an entry out of its list, or clears a key.
func erase(m *mission.Mission, p Path) {
	list, _ := find(m, p.Up())
	if i := p.Index(); list.Kind() == reflect.Slice {
		list.Set(reflect.AppendSlice(list.Slice(0, i), list.Slice(i+1, list.Len())))
	} else if v, _ := find(m, p); v.IsValid() {
		v.SetZero()
	}
}

// wordOf is a single value as a file has it, or "" for a pointer to none.
func wordOf(v reflect.Value) string {
	if v = reflect.Indirect(v); !v.IsValid() {
		return ""
	}
	if named, ok := v.Interface().(encoding.TextMarshaler); ok {
		text, _ := named.MarshalText() // sides and headings cannot fail
		return string(text)
	}
	switch {
	case v.Kind() == reflect.Bool:
		return strconv.FormatBool(v.Bool())
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	}
	return v.String()
}

func wordsOf(list reflect.Value) (words []string) {
	for i := range list.Len() {
		words = append(words, wordOf(list.Index(i)))
	}
	return words
}

// setWord is the reverse of wordOf. In a list it adds the word, or takes it out if it is there.
func setWord(v reflect.Value, word string) {
	number, _ := strconv.Atoi(word)
	reader, named := v.Addr().Interface().(encoding.TextUnmarshaler)
	switch {
	case word == "":
		v.SetZero()
	case v.Kind() == reflect.Slice:
		toggle(v, word)
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		setWord(v.Elem(), word)
	case named:
		_ = reader.UnmarshalText([]byte(word)) // a word that is none of its own leaves the value as it is
	case v.Kind() == reflect.Bool:
		v.SetBool(word == "true")
	case v.CanInt():
		v.SetInt(int64(number))
	case v.CanUint():
		v.SetUint(uint64(number))
	default:
		v.SetString(word)
	}
}

func toggle(list reflect.Value, word string) {
	words := wordsOf(list)
	if slices.Contains(words, word) {
		words = slices.DeleteFunc(words, func(other string) bool { return other == word })
	} else {
		words = append(words, word)
	}
	list.Set(reflect.MakeSlice(list.Type(), len(words), len(words)))
	for i, word := range words {
		setWord(list.Index(i), word)
	}
}

// copyOf shares nothing that an edit can change. Its empty lists and tables are nil.
func copyOf[T any](original *T) *T {
	twin := *original
	unshare(reflect.ValueOf(&twin).Elem())
	return &twin
}

func unshare(v reflect.Value) {
	switch kind := v.Kind(); {
	case !v.CanSet():
	case kind == reflect.Struct:
		for i := range v.NumField() {
			unshare(v.Field(i))
		}
	case kind == reflect.Pointer && !v.IsNil():
		twin := reflect.New(v.Type().Elem())
		twin.Elem().Set(v.Elem())
		v.Set(twin)
		unshare(twin.Elem())
	case (kind == reflect.Slice || kind == reflect.Map) && v.Len() == 0:
		v.SetZero()
	case kind == reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
		for i := range v.Len() {
			unshare(v.Index(i))
		}
	case kind == reflect.Map:
		twin := reflect.MakeMap(v.Type())
		for entries := v.MapRange(); entries.Next(); {
			twin.SetMapIndex(entries.Key(), entries.Value())
		}
		v.Set(twin)
	}
}
