package document

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestADocumentThatHoldsAPackedFileOfAnyLengthReadsBack(t *testing.T) {
	type career struct {
		Before string
		Battle []byte
		After  string
	}
	format, noise := Format{Kind: "career", Version: 1}, rand.NewChaCha8([32]byte{})
	// The same words on both sides tempt the packer to refer back across the file.
	words := strings.Repeat("a small squadron holds a border ", 9)
	// In base64, the middle lengths lie about the end of a stored block.
	for _, length := range []int{0, 9, 3066, 3069, 3072, 49146, 49149, 49152, 300_000} {
		written := career{words, append([]byte(gzipHeader[:3]), make([]byte, length)...), words}
		_, _ = noise.Read(written.Battle[3:]) // it never fails
		file, err := Write(Head{Format: format}, written)
		var read career
		if err == nil {
			err = Read("career", file, format, &read, func() error { return nil })
		}
		if err != nil || read.Before != words || read.After != words || !bytes.Equal(read.Battle, written.Battle) {
			t.Errorf("with %d bytes inside, it has changed: %v", length, err)
		}
		if stored := bytes.Contains(file, []byte("H4sI")); stored != (length >= 3069) {
			t.Errorf("with %d bytes inside, stored as they are is %v", length, stored)
		}
	}
}
