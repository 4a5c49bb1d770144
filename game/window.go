package game

import (
	"image"
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/sprites"
)

var (
	usualWindow = image.Pt(1600, 900)
	leastWindow = image.Pt(360, 320)
)

// window keeps the system's window and the settings in step.
type window struct {
	title      string
	wanted     bool
	fullscreen bool
	// system is how the system last said that the window stands, and answer brings its next word.
	system standing
	answer chan standing
}

type standing struct{ unfocused, fullscreen bool }

// enquire asks the system about the window without waiting: the answer needs the main thread, which may be busy for milliseconds.
func (w *window) enquire() {
	if w.answer != nil {
		select {
		case w.system = <-w.answer:
		default:
			return
		}
	}
	answer := make(chan standing, 1)
	w.answer = answer
	go func() { answer <- standing{!ebiten.IsFocused(), ebiten.IsFullscreen()} }()
}

func (w *window) prepare(content fs.FS, size image.Point, fullscreen bool) {
	if size == (image.Point{}) {
		size = usualWindow
		if monitor := ebiten.Monitor(); monitor != nil {
			size = fitWindow(image.Pt(monitor.Size()))
		}
	}
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(leastWindow.X, leastWindow.Y, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowIcon([]image.Image{sprites.AppIconOf(content, 32), sprites.AppIconOf(content, 128)})
	// Every screen paints the whole window.
	ebiten.SetScreenClearedEveryFrame(false)
	w.wanted = fullscreen
	if fullscreen {
		ebiten.SetFullscreen(true)
	}
}

// fitWindow is the usual window, shrunk to leave room for a monitor's bars and the window's frame.
func fitWindow(monitor image.Point) image.Point {
	width := min(usualWindow.X, monitor.X*94/100, monitor.Y*88/100*usualWindow.X/usualWindow.Y)
	width = max(width, leastWindow.X)
	return image.Pt(width, width*usualWindow.Y/usualWindow.X)
}

// name gives the window the game's title and language.
func (w *window) name(title string, language lang.Language) {
	if title != w.title {
		w.title = title
		ebiten.SetWindowTitle(title)
		setPageLanguage(language)
	}
}

// follow applies the fullscreen setting, which a key may toggle, and takes up a change made by the system.
func (w *window) follow(setting *bool, toggled bool) {
	if toggled {
		*setting = !*setting
	}
	*setting = *setting && input.CanFullscreen()
	if *setting != w.wanted {
		ebiten.SetFullscreen(*setting)
	} else if now := w.system.fullscreen; now != w.fullscreen {
		w.fullscreen, *setting = now, now
	}
	w.wanted = *setting
}
