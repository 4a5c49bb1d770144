package datafile

import (
	"bytes"
	"encoding/binary"
	"unicode/utf16"
	"unicode/utf8"
)

// cleanText turns a file as any editor saves it into UTF-8 with plain line ends.
func (f *File) cleanText(data []byte) ([]byte, error) {
	if len(data) >= 2 {
		switch {
		case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
			data = fromUTF16(data, binary.LittleEndian)
		case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
			data = fromUTF16(data, binary.BigEndian)
		}
	}
	data = bytes.TrimRight(bytes.TrimLeft(data, "\ufeff"), "\x1a")
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	number := 0
	for line := range bytes.Lines(data) {
		number++
		if !utf8.Valid(line) {
			return nil, f.errorAt(number, "this is not Unicode text; save the file as UTF-8")
		}
	}
	return data, nil
}

func fromUTF16(data []byte, order binary.ByteOrder) []byte {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return []byte(string(utf16.Decode(units)))
}

// noBreakSpace comes with text that was copied from a web page.
const noBreakSpace = "\u00a0"

// skim goes over what lies outside strings and comments. It makes spaces plain, and counts
// brackets so that a hostile file is refused before the parser descends into it.
func (f *File) skim(text []byte) error {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '#':
			i = endOfLine(text, i)
		case '"', '\'':
			i = endOfString(text, i)
		case noBreakSpace[0]:
			if bytes.HasPrefix(text[i:], []byte(noBreakSpace)) {
				copy(text[i:], "  ")
			}
		case ']', '}':
			depth = max(depth-1, 0)
		case '[', '{':
			if depth++; depth > maxDepth {
				return f.tooDeep(1 + bytes.Count(text[:i], []byte("\n")))
			}
		}
	}
	return nil
}

func (f *File) tooDeep(line int) error {
	return f.errorAt(line, "nested deeper than the limit of %d levels", maxDepth)
}

// Values is about how many values a file's text holds, and so what it would cost to parse.
// It counts the commas, dots and equals signs outside strings and comments.
func Values(data []byte) (count int) {
	text, err := new(File).cleanText(data)
	if err != nil {
		return 0
	}
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '#':
			i = endOfLine(text, i)
		case '"', '\'':
			i = endOfString(text, i)
		case ',', '.', '=':
			count++
		}
	}
	return count
}

func endOfLine(text []byte, start int) int {
	line, _, _ := bytes.Cut(text[start:], []byte("\n"))
	return start + len(line)
}

// endOfString returns the index of the last quote of the string that opens at start.
func endOfString(text []byte, start int) int {
	quote := text[start : start+1]
	if triple := bytes.Repeat(quote, 3); bytes.HasPrefix(text[start:], triple) {
		quote = triple
	}
	for i := start + len(quote); i < len(text); i++ {
		if text[i] == '\\' && quote[0] == '"' {
			i++
		} else if bytes.HasPrefix(text[i:], quote) {
			for i+1 < len(text) && text[i+1] == quote[0] {
				i++
			}
			return i
		}
	}
	return len(text)
}
