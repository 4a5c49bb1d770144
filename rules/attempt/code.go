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

func (l *letter) code() (string, error) {
	text, err := json.Marshal(l)
	if err != nil {
		return "", err
	}
	var packed bytes.Buffer
	w, err := zlib.NewWriterLevelDict(&packed, zlib.BestCompression, dictionary)
	if err != nil {
		return "", err
	}
	_, err = w.Write(text)
	if err := errors.Join(err, w.Close()); err != nil {
		return "", err
	}
	// Messengers leave a last - or _ out of a link. This byte is never read, and makes the last character a letter.
	packed.WriteByte(0)
	body := base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if len(body) > mostCharacters || len(text) > mostUnpacked {
		return "", errTooLarge()
	}
	return CodePrefix + strconv.Itoa(codeVersion) + "." + body, nil
}

// codeInText lets a code run over lines, as mail leaves it. Words that follow it are never unpacked.
var codeInText = regexp.MustCompile(regexp.QuoteMeta(CodePrefix) + `(\d{1,6})\.([\w\s-]*)`)

// readCode also returns the code by itself.
func readCode(text string) (l letter, code string, err error) {
	text = text[:min(len(text), 8*mostCharacters)]
	found := codeInText.FindStringSubmatch(text)
	if found == nil && strings.Contains(text, "#"+CodePrefix) {
		return l, "", ErrCutShort
	} else if found == nil {
		return l, "", ErrNoChallenge
	}
	if version, _ := strconv.Atoi(found[1]); version > codeVersion {
		return l, "", reason.Errorf("%w: its format is version %d, and this release reads up to %d",
			document.ErrNewer, version, codeVersion)
	}
	body := strings.Join(strings.Fields(found[2]), "")
	if len(body) > mostCharacters {
		return l, "", errTooLarge()
	}
	// A character that is left over holds no byte, and zlib will miss whatever else is gone.
	packed, _ := base64.RawURLEncoding.DecodeString(body)
	source := bytes.NewReader(packed)
	if err := l.unpack(source); err != nil {
		return l, "", err
	}
	used := append(packed[:len(packed)-source.Len()], 0)
	return l, CodePrefix + strconv.Itoa(codeVersion) + "." + base64.RawURLEncoding.EncodeToString(used), nil
}

func (l *letter) unpack(source *bytes.Reader) error {
	var text []byte
	r, err := zlib.NewReaderDict(source, dictionary)
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(r, mostUnpacked+1))
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return ErrCutShort
	case len(text) > mostUnpacked:
		return errTooLarge()
	case err != nil || json.Unmarshal(text, l) != nil:
		return reason.Errorf("%w: %w", document.ErrDamaged, document.ErrAltered)
	case len(l.Moves) > mostMoves:
		return errTooLarge()
	}
	return nil
}
