package dist

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/base64"
	"encoding/binary"
	"encoding/xml"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

const bundleContents = "Sabre & Bullet.app/Contents/"

// smallBundle holds a program that does nothing, for Apple Silicon.
func smallBundle(t *testing.T) files {
	folder := t.TempDir()
	must(0, files{"main.go": {data: []byte("package main\nfunc main() {}\n")}}.write(folder))
	must(source{root: folder}.output(t.Context(), platform{"darwin", "arm64"}.env(),
		"go", "build", "-trimpath", "-ldflags=-s -w", "-o", "small", "main.go"))
	return must(layOutMac(file{must(os.ReadFile(filepath.Join(folder, "small"))), true}, file{}, "v1.2.3-4-gabc"))
}

func TestTheMacBundleNamesItsProgramAndIcon(t *testing.T) {
	bundle := smallBundle(t)
	var plist struct {
		Keys   []string `xml:"dict>key"`
		Values []string `xml:"dict>string"`
	}
	must(0, xml.Unmarshal(bundle[bundleContents+"Info.plist"].data, &plist))
	value := func(key string) string { return plist.Values[slices.Index(plist.Keys, key)] }
	if !bundle[bundleContents+"MacOS/"+value("CFBundleExecutable")].executable || value("CFBundleVersion") != "1.2.3" {
		t.Errorf("the bundle %v does not fit %v", bundle.names(), plist)
	}
	icon := bundle[bundleContents+"Resources/"+value("CFBundleIconFile")+".icns"].data
	whole := int(binary.BigEndian.Uint32(icon[4:])) == len(icon)
	if !bytes.HasPrefix(icon, []byte("icns")) || !whole || string(icon[17:20]) != "PNG" {
		t.Errorf("the icon begins %q", icon[:20])
	}
}

func TestTheMacBundleIsSealed(t *testing.T) { checkSeal(t, smallBundle(t), bundleContents) }

// checkSeal works every hash of a bundle's seal out again, without the library that made it.
func checkSeal(t *testing.T, bundle files, contents string) {
	t.Helper()
	program, resources := bundle[contents+"MacOS/sabre"].data, bundle[contents+"_CodeSignature/CodeResources"].data
	code, blobs := splitSignature(t, program)
	const directorySlot, requirementsSlot, adHoc = 0, 2, 2
	directory := blobs[directorySlot]
	field := func(offset int) int { return int(binary.BigEndian.Uint32(directory[offset:])) }
	flags, hashes, name, special, pages, limit := field(12), field(16), field(20), field(24), field(28), field(32)
	if flags != adHoc || special != 3 || limit != len(code) || !bytes.HasPrefix(directory[name:], []byte(bundleID)) {
		t.Fatalf("flags %#x and %d special slots, over %d bytes of %d", flags, special, limit, len(code))
	}
	covered := slices.AppendSeq([][]byte{resources, blobs[requirementsSlot], bundle[contents+"Info.plist"].data},
		slices.Chunk(code, 1<<directory[39]))
	if len(covered) != special+pages {
		t.Fatalf("%d hashes for %d parts", special+pages, len(covered))
	}
	for i, part := range covered {
		if sum := sha256.Sum256(part); !bytes.HasPrefix(directory[hashes+(i-special)*sha256.Size:], sum[:]) {
			t.Errorf("the hash in slot %d is wrong", i-special)
		}
	}
	var listed struct {
		Hash string `xml:"dict>dict>dict>data"`
	}
	must(0, xml.Unmarshal(resources, &listed))
	icon := sha256.Sum256(bundle[contents+"Resources/sabre.icns"].data)
	if listed.Hash != base64.StdEncoding.EncodeToString(icon[:]) {
		t.Errorf("the icon is listed as %q", listed.Hash)
	}
}

// splitSignature returns the signed part of a program, and the parts of its signature by slot.
func splitSignature(t *testing.T, program []byte) (code []byte, blobs map[uint32][]byte) {
	t.Helper()
	const signatureCommand = 0x1d
	little, big := binary.LittleEndian.Uint32, binary.BigEndian.Uint32
	loads := must(macho.NewFile(bytes.NewReader(program))).Loads
	at := slices.IndexFunc(loads, func(l macho.Load) bool { return little(l.Raw()) == signatureCommand })
	if at < 0 {
		t.Fatal("the program has no signature")
	}
	start, size := little(loads[at].Raw()[8:]), little(loads[at].Raw()[12:])
	if int(start+size) != len(program) {
		t.Fatalf("the signature ends at %d, and the program at %d", start+size, len(program))
	}
	signature := program[start:]
	blobs = map[uint32][]byte{}
	for i := range big(signature[8:]) {
		blob := signature[big(signature[16+8*i:]):]
		blobs[big(signature[12+8*i:])] = blob[:big(blob[4:])]
	}
	return program[:start], blobs
}
