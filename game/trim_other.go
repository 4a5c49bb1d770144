//go:build !linux

package game

func trimDriver() {}
