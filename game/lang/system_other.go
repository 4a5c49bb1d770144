//go:build !windows

package lang

import "github.com/jeandeaual/go-locale"

func systemLanguages() ([]string, error) { return locale.GetLocales() }
