package lang

import (
	"testing"

	"golang.org/x/sys/windows"
)

func TestTheDisplayLanguageCountsAndNotTheRegionalFormat(t *testing.T) {
	ntdll := windows.NewLazySystemDLL("ntdll.dll")
	if ntdll.NewProc("wine_get_version").Find() != nil {
		t.Skip("only under Wine can one process have a display language of its own")
	}
	for id, want := range map[uintptr]Language{0x419: Russian, 0x409: English} {
		if status, _, _ := ntdll.NewProc("NtSetDefaultUILanguage").Call(id); status != 0 {
			t.Fatalf("the language %#x cannot be set: %#x", id, status)
		}
		if got := System(); got != want {
			t.Errorf("with the display language %#x the game's is %s", id, got)
		}
	}
}
