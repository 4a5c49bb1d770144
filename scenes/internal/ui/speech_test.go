package ui_test

import (
	"slices"
	"testing"

	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/ui/uitest"
)

func TestWhatStaysOnTheScreenIsReadOutOnce(t *testing.T) {
	f := uitest.BlindFrame(t, lang.English)
	var heard []string
	for _, shown := range []string{"Hit", "Hit", "Missed!", "Hit"} {
		f.Update(func() { ui.Say(f, "Round 2", "", shown) })
		_, news := ui.Speech(f)
		heard = append(heard, news...)
	}
	if want := []string{"Round 2. Hit.", "Round 2. Missed!", "Round 2. Hit."}; !slices.Equal(heard, want) {
		t.Errorf("heard %q, want %q", heard, want)
	}
}

func TestASkimmedTickRepeatsNothingAndLosesNothing(t *testing.T) {
	f := uitest.BlindFrame(t, lang.English)
	var heard []string
	listen := func() {
		_, news := ui.Speech(f)
		heard = append(heard, news...)
	}
	for _, event := range []string{"Hit", "Missed"} {
		f.Update(func() { ui.Say(f, "Round 2") })
		listen()
		f.Skim(func() { ui.Say(f, event) })
		listen()
	}
	if want := []string{"Round 2.", "Hit.", "Missed."}; !slices.Equal(heard, want) {
		t.Errorf("heard %q, want %q", heard, want)
	}
}

func TestTheFocusedControlIsReadOutWithItsStateAndReason(t *testing.T) {
	seed := "1917"
	for want, show := range map[string]func(*ui.Frame){
		"Undo. Nothing to undo.": func(f *ui.Frame) {
			f.Button(ui.Button{Control: ui.Control{ID: "a", Label: "Undo", Why: "Nothing to undo."}, IconOnly: true})
		},
		"Ace. Never misses. Chosen.": func(f *ui.Frame) {
			f.Button(ui.Button{Control: ui.Control{ID: "a", Label: "Ace"}, Note: "Never misses", On: true})
		},
		"1917. Seed.": func(f *ui.Frame) {
			f.Field(ui.Field{Control: ui.Control{ID: "a", Label: "0", Tip: ui.Tip{Title: "Seed"}}, Text: &seed})
		},
		"Previous. 7.": func(f *ui.Frame) {
			value := 7
			ui.Stepper(f, "a", &value, []int{6, 7}, ui.Number[int]).Show(view)
		},
	} {
		f := uitest.BlindFrame(t, lang.English)
		for range 2 {
			f.Update(func() { show(f) })
		}
		if got, _ := ui.Speech(f); got != want {
			t.Errorf("heard %q, want %q", got, want)
		}
	}
}
