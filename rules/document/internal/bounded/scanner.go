package bounded

// scanner goes through valid JSON, and so looks for no mistakes.
type scanner struct {
	text []byte
	at   int
}

// peek passes over white space, and returns the byte that follows.
func (s *scanner) peek() byte {
	for s.text[s.at] <= ' ' {
		s.at++
	}
	return s.text[s.at]
}

// more passes an opening bracket or a comma, and reports whether an item follows. If not, it passes the closing one.
func (s *scanner) more() bool {
	if !closes(s.peek()) {
		s.at++
	}
	if closes(s.peek()) {
		s.at++
		return false
	}
	return true
}

func closes(c byte) bool { return c == ']' || c == '}' }

// skip passes over a value, and returns its text.
func (s *scanner) skip() []byte {
	first := s.peek()
	start := s.at
	switch first {
	case '"':
		s.at = endOfString(s.text, start)
	case '[', '{':
		s.at = endOfBrackets(s.text, start)
	default:
		s.at = endOfWord(s.text, start)
	}
	return s.text[start:s.at]
}

func endOfString(text []byte, at int) int {
	for at++; text[at] != '"'; at++ {
		if text[at] == '\\' {
			at++
		}
	}
	return at + 1
}

func endOfBrackets(text []byte, at int) int {
	for depth := 0; ; at++ {
		switch text[at] {
		case '"':
			at = endOfString(text, at) - 1
		case '[', '{':
			depth++
		case ']', '}':
			if depth--; depth == 0 {
				return at + 1
			}
		}
	}
}

func endOfWord(text []byte, at int) int {
	for at < len(text) && text[at] > ' ' && text[at] != ',' && !closes(text[at]) {
		at++
	}
	return at
}
