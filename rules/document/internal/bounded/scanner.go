package bounded

import "bytes"

// maxDepth is encoding/json's limit of brackets within brackets.
const maxDepth = 10_000

// scanner goes through JSON. At the first mistake it is broken, and finds nothing more.
type scanner struct {
	text   []byte
	at     int
	depth  int
	broken bool
}

func (s *scanner) fail() { s.at, s.broken = len(s.text), true }

// peek passes over white space, and returns the byte that follows; 0 at the end.
func (s *scanner) peek() byte {
	for ; s.at < len(s.text); s.at++ {
		if c := s.text[s.at]; c > ' ' || c != ' ' && c != '\t' && c != '\r' && c != '\n' {
			return c
		}
	}
	return 0
}

// take passes over the very next byte if it is c.
func (s *scanner) take(c byte) bool {
	if s.at < len(s.text) && s.text[s.at] == c {
		s.at++
		return true
	}
	return false
}

// open passes an opening bracket, and reports whether an item follows. If not, it passes the closing one.
func (s *scanner) open(closing byte) bool {
	s.at++
	switch {
	case s.depth == maxDepth:
		s.fail()
	case s.peek() == closing:
		s.at++
	default:
		s.depth++
		return true
	}
	return false
}

// more passes a comma after an item, or else the closing bracket, and reports whether another item follows.
func (s *scanner) more(closing byte) bool {
	switch s.peek() {
	case ',':
		s.at++
		return true
	case closing:
		s.at++
		s.depth--
	default:
		s.fail()
	}
	return false
}

// skipKey passes over a key and its colon, and returns the key in its quotes.
func (s *scanner) skipKey() []byte {
	if s.peek() != '"' {
		s.fail()
	}
	quoted := s.skip()
	if s.peek(); !s.take(':') {
		s.fail()
	}
	return quoted
}

// skip passes over a value, and returns its text.
func (s *scanner) skip() []byte {
	first := s.peek()
	start := s.at
	switch first {
	case '"':
		s.skipString()
	case '[':
		for more := s.open(']'); more; more = s.more(']') {
			s.skip()
		}
	case '{':
		for more := s.open('}'); more; more = s.more('}') {
			s.skipKey()
			s.skip()
		}
	case 't':
		s.skipWord("true")
	case 'f':
		s.skipWord("false")
	case 'n':
		s.skipWord("null")
	default:
		s.skipNumber()
	}
	return s.text[start:s.at]
}

// startsWith reports whether the very next bytes are these.
func (s *scanner) startsWith(word string) bool {
	rest := s.text[s.at:]
	return len(rest) >= len(word) && string(rest[:len(word)]) == word
}

func (s *scanner) skipWord(word string) {
	if s.startsWith(word) {
		s.at += len(word)
	} else {
		s.fail()
	}
}

func (s *scanner) skipString() {
	text := s.text
	for at := s.at + 1; at < len(text) && text[at] >= ' '; at++ {
		if text[at] == '"' {
			s.at = at + 1
			return
		}
		if text[at] == '\\' {
			if at++; !isEscape(text[at:]) {
				break
			}
		}
	}
	s.fail()
}

// isEscape reports whether text begins with what may follow a backslash.
func isEscape(text []byte) bool {
	if len(text) > 4 && text[0] == 'u' {
		return isHex(text[1]) && isHex(text[2]) && isHex(text[3]) && isHex(text[4])
	}
	return len(text) > 0 && bytes.IndexByte([]byte(`"\/bfnrt`), text[0]) >= 0
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isHex(c byte) bool { return isDigit(c) || c >= 'a' && c <= 'f' || c >= 'A' && c <= 'F' }

func (s *scanner) skipNumber() {
	s.take('-')
	if !s.take('0') {
		s.skipDigits()
	}
	if s.take('.') {
		s.skipDigits()
	}
	if s.take('e') || s.take('E') {
		_ = s.take('+') || s.take('-')
		s.skipDigits()
	}
}

func (s *scanner) skipDigits() {
	start := s.at
	for s.at < len(s.text) && isDigit(s.text[s.at]) {
		s.at++
	}
	if s.at == start {
		s.fail()
	}
}
