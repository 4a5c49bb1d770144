package store

import (
	"path"
	"regexp"
	"strings"
)

var (
	forbidden = regexp.MustCompile(`[\x00-\x1f<>:"|?*]`)
	// reserved are the names that Windows keeps for devices.
	reserved = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)`)
)

// portable makes a name from elsewhere one that a file can have on every system.
func portable(name string) string {
	const longestStem = 180
	name = forbidden.ReplaceAllString(path.Base(strings.ReplaceAll(name, `\`, "/")), "-")
	extension := path.Ext(name)
	stem := strings.TrimLeft(strings.TrimSuffix(name, extension), ". ")
	stem = strings.ToValidUTF8(stem[:min(len(stem), longestStem)], "")
	if stem == "" || reserved.MatchString(stem) {
		stem = "_" + stem
	}
	return stem + extension
}
