package attempt

import (
	"bytes"
	"compress/zlib"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"sabreandbullet/rules/document"
	"sabreandbullet/rules/reason"
)

// A code is "challenge.1." and then a letter as JSON, under zlib and in the base64 of URLs.
const (
	// CodePrefix begins the code of every version.
	CodePrefix  = "challenge."
	codeVersion = 1
)

// Limits of a challenge.
const (
	mostCharacters = 16_000
	mostUnpacked   = 256 << 10
	mostMoves      = 2000
)

// dictionary is what letters usually say, which then costs next to nothing. It is a part of version 1: never change it.
// It has no line ends for a checkout to convert.
//
//go:embed dictionary1.txt
var dictionary []byte

// Why a text is refused, beside the errors of package document.
var (
	ErrNoChallenge = reason.Errorf("there is no challenge in this text")
	ErrCutShort    = reason.Errorf("the challenge is cut short")
)

func errTooLarge() error {
	return reason.Errorf("%w of %d characters, %d KB unpacked and %d moves",
		document.ErrTooLarge, mostCharacters, mostUnpacked>>10, mostMoves)
}

// envelope is a kind of code.
type envelope struct {
	prefix string
	// inText lets a code run over lines, as mail leaves it. Words that follow it are never unpacked.
	inText   *regexp.Regexp
	tooLarge func() error
	cutShort error
}

func newEnvelope(prefix string, tooLarge func() error, cutShort error) envelope {
	return envelope{prefix, regexp.MustCompile(regexp.QuoteMeta(prefix) + `(\d{1,6})\.([\w\s-]*)`), tooLarge, cutShort}
}

var challenges = newEnvelope(CodePrefix, errTooLarge, ErrCutShort)

func (l *letter) code() (string, error) {
	text, err := json.Marshal(l)
	if err != nil {
		return "", err
	}
	return challenges.seal(text)
}

// readCode also returns the code by itself.
func readCode(text string) (l letter, code string, err error) {
	content, code, err := challenges.open(text)
	switch {
	case err != nil:
		return l, "", err
	case json.Unmarshal(content, &l) != nil:
		return l, "", errAltered()
	case len(l.Moves) > mostMoves:
		return l, "", errTooLarge()
	}
	return l, code, nil
}

func errAltered() error { return reason.Errorf("%w: %w", document.ErrDamaged, document.ErrAltered) }

func (e envelope) seal(content []byte) (string, error) {
	var packed bytes.Buffer
	w, err := zlib.NewWriterLevelDict(&packed, zlib.BestCompression, dictionary)
	if err != nil {
		return "", err
	}
	_, err = w.Write(content)
	if err := errors.Join(err, w.Close()); err != nil {
		return "", err
	}
	// Messengers leave a last - or _ out of a link. This byte is never read, and makes the last character a letter.
	packed.WriteByte(0)
	body := base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if len(body) > mostCharacters || len(content) > mostUnpacked {
		return "", e.tooLarge()
	}
	return e.prefix + strconv.Itoa(codeVersion) + "." + body, nil
}

// open finds a code in a text, and returns what it holds and the code by itself.
func (e envelope) open(text string) (content []byte, code string, err error) {
	text = text[:min(len(text), 8*mostCharacters)]
	found := e.inText.FindStringSubmatch(text)
	if found == nil && strings.Contains(text, "#"+e.prefix) {
		return nil, "", e.cutShort
	} else if found == nil {
		return nil, "", ErrNoChallenge
	}
	if version, _ := strconv.Atoi(found[1]); version > codeVersion {
		return nil, "", reason.Errorf("%w: its format is version %d, and this release reads up to %d",
			document.ErrNewer, version, codeVersion)
	}
	body := strings.Join(strings.Fields(found[2]), "")
	if len(body) > mostCharacters {
		return nil, "", e.tooLarge()
	}
	// A character that is left over holds no byte, and zlib will miss whatever else is gone.
	packed, _ := base64.RawURLEncoding.DecodeString(body)
	source := bytes.NewReader(packed)
	if content, err = e.unpack(source); err != nil {
		return nil, "", err
	}
	used := append(packed[:len(packed)-source.Len()], 0)
	return content, e.prefix + strconv.Itoa(codeVersion) + "." + base64.RawURLEncoding.EncodeToString(used), nil
}

func (e envelope) unpack(source *bytes.Reader) (content []byte, err error) {
	r, err := zlib.NewReaderDict(source, dictionary)
	if err == nil {
		content, err = io.ReadAll(io.LimitReader(r, mostUnpacked+1))
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, e.cutShort
	case len(content) > mostUnpacked:
		return nil, e.tooLarge()
	case err != nil:
		return nil, errAltered()
	}
	return content, nil
}
