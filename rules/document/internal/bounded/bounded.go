// Package bounded decodes JSON as encoding/json does, but within a budget of memory.
//
// encoding/json cannot be stopped: it makes a whole struct of each "{}," in a list, so that 4 MB of text become
// a gigabyte. It is also too slow to find, within a second, a fault at the end of the longest replay. Here it still
// words a mistake of syntax and decodes whatever is rare. The rest is one walk over the text, by a plan made once for
// each type, which pays for memory before it takes it.
package bounded

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"
)

// ErrOverBudget stops the decoding of a value that would take too much memory.
var ErrOverBudget = errors.New("over budget")

// errSyntax stops the walk. encoding/json then says what is wrong.
var errSyntax = errors.New("not JSON")

// What takes more time than memory is charged too, in bytes.
const (
	leastItemCost     = 32   // an item of a list
	delegationCost    = 1024 // a value or a key that encoding/json decodes,
	delegatedByteCost = 4    // and each byte of that value
)

// Unmarshal is json.Unmarshal, but stops at the first error. It returns how many bytes of the budget it spent.
// An empty slice that has room is filled where it is.
func Unmarshal(text []byte, into any, budget int) (spent int, err error) {
	target := reflect.ValueOf(into)
	if target.Kind() != reflect.Pointer || target.IsNil() {
		return 0, json.Unmarshal(text, into) // which says what is wrong before it decodes anything
	}
	d := decoder{scanner: scanner{text: text}, left: budget}
	err = d.value(target.Elem(), planFor(target.Type().Elem()))
	if d.peek(); err == nil && (d.broken || d.at < len(text)) {
		err = errSyntax
	}
	if err != nil && !json.Valid(text) {
		return 0, json.Unmarshal(text, into)
	}
	return budget - d.left, err
}

type decoder struct {
	scanner
	left int
}

func (d *decoder) pay(cost int) error {
	if d.left -= cost; d.left < 0 {
		return ErrOverBudget
	}
	return nil
}

func (d *decoder) value(v reflect.Value, p *plan) error {
	switch first := d.peek(); {
	case p.way == asPointer && first != 'n':
		return d.pointer(v, p)
	case p.way == asStruct && first == '{':
		return d.object(v, p)
	case p.way == asList && first == '[':
		return d.list(v, p)
	}
	text := d.skip()
	if d.broken {
		return errSyntax
	}
	if p.way == byUnmarshalJSON {
		return errors.Join(d.pay(len(text)), v.Addr().Interface().(json.Unmarshaler).UnmarshalJSON(text))
	}
	if p.way == byUnmarshalText && isPlainString(text) {
		return v.Addr().Interface().(encoding.TextUnmarshaler).UnmarshalText(text[1 : len(text)-1])
	}
	if p.way == asScalar && setScalar(v, text) {
		return d.pay(len(text))
	}
	if err := d.pay(delegationCost + delegatedByteCost*len(text)); err != nil {
		return err
	}
	return json.Unmarshal(text, v.Addr().Interface())
}

func (d *decoder) pointer(v reflect.Value, p *plan) error {
	if v.IsNil() {
		if err := d.pay(p.element.size); err != nil {
			return err
		}
		v.Set(reflect.New(v.Type().Elem()))
	}
	return d.value(v.Elem(), p.element)
}

func (d *decoder) object(v reflect.Value, p *plan) error {
	keys, likely := 0, p.written
	for more := d.open('}'); more; more = d.more('}') {
		f, err := d.key(p, &likely)
		if keys++; keys > len(p.fields) {
			err = d.pay(delegationCost) // some key is there again
		}
		if err != nil {
			return err
		}
		if f == nil {
			d.skip()
		} else if err := d.value(v.FieldByIndex(f.index), f.plan); err != nil {
			return within(f.name, err)
		}
	}
	return nil
}

// key reads a key and its colon, and returns the field that it names, or nil.
// Keys nearly always come in the order of their fields, so those after the last one found are tried first.
func (d *decoder) key(p *plan, likely *[]*field) (*field, error) {
	for i, f := range *likely {
		if d.at+1 < len(d.text) && d.text[d.at+1] == f.opening[1] && d.startsWith(f.opening) {
			d.at += len(f.opening)
			*likely = (*likely)[i+1:]
			return f, nil
		}
	}
	quoted := d.skipKey()
	if d.broken {
		return nil, errSyntax
	}
	if f := p.fields[string(quoted[1:len(quoted)-1])]; f != nil {
		return f, nil
	}
	var name string
	err := errors.Join(d.pay(delegationCost), json.Unmarshal(quoted, &name))
	return p.fields[strings.ToLower(name)], err
}

// within puts a key in front of the place that a mismatch names.
func within(key string, err error) error {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		mismatch.Field = strings.TrimSuffix(key+"."+mismatch.Field, ".")
	}
	return err
}

// list fills a slice or an array, which leaves out what it has no room for.
func (d *decoder) list(v reflect.Value, p *plan) error {
	grows := v.Kind() == reflect.Slice
	switch {
	case !grows:
		v.SetZero()
	case v.Len() > 0 || v.Cap() == 0:
		v.Set(p.empty)
	}
	for i, more := 0, d.open(']'); more; i, more = i+1, d.more(']') {
		if err := d.pay(max(p.element.size, leastItemCost)); err != nil {
			return err
		}
		if grows && i == v.Cap() {
			v.Grow(max(i, 2))
		}
		if grows {
			v.SetLen(i + 1)
			v.Index(i).SetZero()
		}
		if i >= v.Len() {
			d.skip()
		} else if err := d.value(v.Index(i), p.element); err != nil {
			return err
		}
	}
	return nil
}

func isPlainString(text []byte) bool {
	return text[0] == '"' && bytes.IndexByte(text, '\\') < 0 && utf8.Valid(text)
}

// setScalar reports false for whatever is not plainly a value of v's kind.
func setScalar(v reflect.Value, text []byte) bool {
	switch {
	case v.CanInt():
		n, err := strconv.ParseInt(string(text), 10, 64)
		if err != nil || v.OverflowInt(n) {
			return false
		}
		v.SetInt(n)
	case v.Kind() == reflect.String && isPlainString(text):
		v.SetString(string(text[1 : len(text)-1]))
	case v.Kind() == reflect.Bool && (text[0] == 't' || text[0] == 'f'):
		v.SetBool(text[0] == 't')
	case v.Kind() == reflect.Float64:
		x, err := strconv.ParseFloat(string(text), 64)
		if err != nil {
			return false
		}
		v.SetFloat(x)
	default:
		return false
	}
	return true
}
