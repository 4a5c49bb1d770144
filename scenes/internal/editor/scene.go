// Package editor is the screen on which a mission is made, and the page from which one is begun. It decides nothing:
// every edit, choice and mistake is package draft's.
package editor

import (
	"cmp"

	"sabreandbullet/audio"
	"sabreandbullet/game/background"
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/draft"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/games"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites/typeface"
)

// Scene is the editor, with a draft open.
type Scene struct {
	stage *stage.Stage
	draft *draft.Draft
	fonts *typeface.Fonts
	// id is the draft's on its shelf, which holds the version kept; empty while it has no unsaved edit.
	id   store.ID
	kept *draft.Version

	board  board
	panel  panel
	trial  trial
	survey survey
	// over, unless nil, is a sheet over the screen, which reports when it is to be put away.
	over func(f *ui.Frame) (left bool)
	// deed is done once the screen has been laid out, so that all of one pass sees one version.
	deed func()
	// news stands on the map until a time.
	news      string
	newsUntil float64
}

// survey is what is known of a version beyond its mistakes.
type survey struct {
	of *draft.Version
	// story is nil unless it can be played.
	story    *view.Story
	review   *background.Sliced[*mission.Review]
	warnings []draft.Remark
}

// New opens the draft that a route names, or else the first page.
func New(st *stage.Stage, route stage.Editor) (stage.Scene, error) {
	if route == (stage.Editor{}) {
		return newLobby(st), nil
	}
	fonts, err := typeface.Load(st.Content)
	if err != nil {
		return nil, err
	}
	s := &Scene{stage: st, draft: route.Draft, id: route.ID, fonts: fonts}
	if s.draft == nil {
		kept, err := st.Store.Drafts.Load(route.ID)
		if err != nil {
			return nil, err
		}
		if s.draft, err = kept.Resume(st.Catalogue); err != nil {
			return nil, err
		}
	}
	s.kept, s.board.Scene, s.panel.Scene = s.draft.Now(), s, s
	s.panel.unfolded = map[draft.Group]bool{}
	return s, nil
}

// Status names the screen.
func (s *Scene) Status() string { return "editor/" + string(s.draft.Now().Game) }

// Close frees the land. The scene can be shown again.
func (s *Scene) Close() {
	s.draft.End()
	s.keep()
	s.board.land.forget()
}

// Update keeps the draft, and follows its changes.
func (s *Scene) Update(f *ui.Frame) {
	const typingPause = 1.2 // seconds after which more typing is another edit
	f.Sound.Music(audio.Hangar)
	s.panel.language = cmp.Or(s.panel.language, f.Language())
	if s.draft.PlaceName == nil {
		s.draft.PlaceName = func(n int) mission.Text {
			return mission.Text{string(f.Language()): f.T("editor.place_name", lang.Int("n", n))}
		}
	}
	if s.board.held == "" {
		if f.Time > s.panel.typedAt+typingPause {
			s.draft.End()
		}
		s.keep()
		s.look()
		s.board.land.follow(s.draft.Now())
	}
}

// keep puts each unsaved version on the shelf, and takes the draft off it once it is saved.
func (s *Scene) keep() {
	switch now := s.draft.Now(); {
	case !s.draft.Unsaved() && s.id != "":
		s.stage.Store.Drafts.Delete(s.id)
		s.id = ""
	case s.draft.Unsaved() && (now != s.kept || s.id == ""):
		s.id, s.kept = cmp.Or(s.id, store.NewID("draft")), now
		s.stage.KeepIn(s.stage.Store.Drafts.Put, s.id, s.draft.Document)
	}
}

// look surveys the present version. The last one's warnings stand until its own are known.
func (s *Scene) look() {
	v, now := &s.survey, s.draft.Now()
	if v.of != now {
		v.of, v.story, v.review = now, nil, nil
		if now.Playable == nil {
			v.warnings = nil
			return
		}
		v.story = games.Of(now.Game).Story(now.Playable)
		if review, err := now.Review(s.fonts.Lack); err != nil {
			v.warnings = []draft.Remark{{Cause: err}}
		} else {
			v.review = background.InSlices(review)
		}
	}
	if v.review != nil && v.review.Ready() {
		v.warnings = nil
		for _, w := range v.review.Work.Warnings() {
			v.warnings = append(v.warnings, draft.Remark{Path: draft.Path(w.Path), Cause: w.Cause})
		}
		v.review = nil
	}
}

// remark is a mistake or a warning as it is shown.
type remark struct {
	thing   draft.Path
	text    string
	mistake bool
}

func (s *Scene) remarks(f *ui.Frame) (all []remark) {
	mistakes := s.draft.Now().Mistakes
	for i, r := range append(mistakes[:len(mistakes):len(mistakes)], s.survey.warnings...) {
		if s.draft.Has(r.Path.Owner()) {
			all = append(all, remark{r.Path.Owner(), s.reason(f, r.Cause), i < len(mistakes)})
		}
	}
	return all
}

// later makes a control's deed. Whatever is held on the map is set down first, since the deed may take it away.
func (s *Scene) later(do func()) func() {
	return func() {
		s.deed = func() {
			s.board.setDown()
			do()
		}
	}
}

// refuse tells why an edit was not made, unless it was.
func (s *Scene) refuse(f *ui.Frame, err error) {
	if err != nil {
		f.Sound.Play(audio.Refuse, 0)
		s.tell(f, s.reason(f, err))
	}
}

func (s *Scene) tell(f *ui.Frame, text string) { s.news, s.newsUntil = text, f.Time+4 }

// pick opens a thing's form, and brings the thing into view.
func (s *Scene) pick(thing draft.Path) {
	s.draft.Picked, s.panel.open, s.board.seeking = thing, true, true
}

// Show lays out the map, the panel and the bars.
func (s *Scene) Show(f *ui.Frame) {
	room := f.Bounds
	top, bottom := cutBars(f, &room)
	remarks, form := s.remarks(f), s.panel.cut(f, &room)
	news := form
	if room.H > 0 {
		news = room
		s.board.show(f, room, remarks)
	}
	if form.W > 0 {
		s.panel.show(f, form, remarks)
	}
	s.showBars(f, top, bottom, remarks)
	if f.Take(input.Back) {
		s.deed = s.stepBack
	}
	if s.over != nil {
		if sheet.Dim(f); s.over(f) {
			s.over = nil
		}
	}
	s.showNews(f, news)
	if deed := s.deed; deed != nil {
		s.deed = nil
		deed()
	}
}

// stepBack puts down whatever was taken up last.
func (s *Scene) stepBack() {
	switch {
	case s.board.held != "":
		s.draft.Cancel()
		s.board.held = ""
	case s.board.tool != "":
		s.board.tool = ""
	case s.draft.Picked != "":
		s.draft.Picked = ""
	case s.panel.folds && s.panel.open:
		s.panel.open = false
	default:
		s.leave()
	}
}
