package device

import "github.com/ebitengine/purego"

// hushDriver stops ALSA from printing a page of complaints on a machine with no sound card.
func hushDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	if setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
