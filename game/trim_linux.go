package game

import "github.com/ebitengine/purego"

// trimDriver hands back the memory that the graphics driver has freed. glibc would keep it, in holes between textures.
func trimDriver() {
	// Another C library has no such call, nor the need.
	if trim, err := purego.Dlsym(purego.RTLD_DEFAULT, "malloc_trim"); err == nil {
		purego.SyscallN(trim, 0)
	}
}
