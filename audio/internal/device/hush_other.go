//go:build !linux && !js

package device

// hushDriver has nothing to do: only Linux's driver prints.
func hushDriver() {}
