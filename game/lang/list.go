package lang

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// nameFile is the part of a catalogue that names its language, so that the name can be had without the rest.
const nameFile = "language.toml"

// List gives the languages of some content in alphabetical order: the folders in lang/ that have a language.toml.
func List(content fs.FS) []Language {
	files, _ := fs.Glob(content, path.Join("lang", "*", nameFile)) // the pattern is well formed
	languages := make([]Language, len(files))
	for i, file := range files {
		languages[i] = Language(path.Base(path.Dir(file)))
	}
	return languages
}

// Names gives each language of some content its name for itself, or its code if it has none.
func Names(content fs.FS) (map[Language]string, error) {
	names := map[Language]string{}
	for _, l := range List(content) {
		c := newCatalog(l)
		if err := c.read(content, path.Join("lang", string(l), nameFile)); err != nil {
			return nil, err
		}
		names[l] = cmp.Or(c.messages["language.name"], string(l))
	}
	return names, nil
}

// Preferred is the first of the system's preferred languages that is among those given, or else English.
func Preferred(among []Language) Language {
	// A system that cannot say gets English.
	preferred, _ := systemLanguages()
	return choose(preferred, among)
}

func choose(preferred []string, among []Language) Language {
	for _, name := range preferred {
		code, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(name), "_", "-"), "-")
		if slices.Contains(among, Language(code)) {
			return Language(code)
		}
	}
	return English
}
