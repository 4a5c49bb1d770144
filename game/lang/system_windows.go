package lang

import "golang.org/x/sys/windows"

// systemLanguages are the display languages. The locale is only the regional format here.
func systemLanguages() ([]string, error) {
	return windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
}
