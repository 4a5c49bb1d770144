//go:build !js && !windows

package input

import (
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
)

// motionSetting is a desktop's setting for motion: the command that prints it, and its value when motion is reduced.
type motionSetting struct {
	command []string
	reduced bool
}

var motionSettings = map[string]motionSetting{
	"linux":  {[]string{"gsettings", "get", "org.gnome.desktop.interface", "enable-animations"}, false},
	"darwin": {[]string{"defaults", "read", "com.apple.universalaccess", "reduceMotion"}, true},
}

var (
	askForMotion = sync.OnceFunc(func() {
		if setting, has := motionSettings[runtime.GOOS]; has {
			go func() { systemReduces.Store(setting.read()) }()
		}
	})
	systemReduces atomic.Pointer[bool]
)

// read gives whether motion is reduced, or nil if the desktop does not say.
func (s motionSetting) read() *bool {
	printed, err := exec.Command(s.command[0], s.command[1:]...).Output()
	if err != nil {
		return nil
	}
	value, err := strconv.ParseBool(strings.TrimSpace(string(printed)))
	if err != nil {
		return nil
	}
	return new(value == s.reduced)
}

// SystemReducesMotion reports whether the player has asked the system for less motion, and whether it can tell.
// It never waits: until the desktop has answered, it cannot tell.
func SystemReducesMotion() (reduces, tells bool) {
	askForMotion()
	answer := systemReduces.Load()
	return answer != nil && *answer, answer != nil
}
