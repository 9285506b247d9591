// Package ui is the game as a player meets it: screens, and what their buttons ask of package play.
// It takes the state of the devices and gives a draw list, so it runs without a window.
package ui

import (
	"cmp"
	"io/fs"
	"slices"
	"sync"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/launcher"
	"duskward/internal/logging"
	"duskward/internal/mods"
	"duskward/internal/play"
	"duskward/internal/save"
	"duskward/internal/ui/editor"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

// Frame is what the window knows at the start of a frame.
type Frame struct {
	Devices []input.Device
	// Pointer is in screen units, and Camera is the place in the world at the middle of the screen.
	Pointer, Camera vec.V
	// Fingers are in screen units too, and Margin is what the window has on each side of the view.
	Fingers []Finger
	Margin  vec.V
	// Typed is the text that has been typed since the last frame.
	Typed string
	// Wheel is the rows to scroll down by.
	Wheel     int
	Unfocused bool
	// Dropped holds the files that were dropped on the window, or is nil.
	Dropped fs.FS
}

// Options are an App's surroundings.
type Options struct {
	Library *launcher.Library
	Journal *logging.Journal
	// Seed gives the seed of each new run.
	Seed func() uint64
	// Today, if set, gives the date of each new run, as 2026-12-31.
	Today func() string
	// TodayUTC, if set, gives the date of the daily night.
	TodayUTC func() string
	// TitleMode is the full id of the mode that the title screen is in, if it is not the ordinary one.
	TitleMode string
	// OpenFolder, if set, shows a folder in the system's file manager.
	OpenFolder func(dir string) error
	// OpenWorkshop is set in a browser. It shows the page's editor, which stands in for unpacking the files.
	OpenWorkshop func()
	// KeyName, if set, returns what is printed on the player's key, given one of data.KeyNames, or "" if it is unknown.
	KeyName func(name string) string
	// Paced is set if frames follow the clock, so that slow scripts are worth a warning.
	Paced bool
}

// App is the game, a frame at a time. It is not safe for concurrent use.
type App struct {
	// Events holds what has happened in this frame, for picture and sound to follow.
	Events []game.Event
	// Advanced is set if the world's time passed in this frame, or may as well have: the run is over.
	Advanced bool
	// Jumped is set if the run has gone to another tick than the next, so that nothing of the last picture holds.
	Jumped bool
	// Behind is the share of a tick by which the next Draw trails the world. The window sets it.
	Behind float32
	// Screenshot is set in the frame in which the player asks for one.
	Screenshot bool
	// Quit is set once the player has asked to leave.
	Quit bool
	// BesideEditor is set by a page that shows an editor of the files. A practice run then goes on without the focus.
	BesideEditor bool

	options    Options
	bundle     *mods.Bundle
	generation uint64
	tracker    *input.Tracker
	frame      Frame
	pointed    bool  // the pointer has moved in this frame
	mouse      vec.V // where it is, though frame.Pointer may be a tap's
	touch      touch

	// Either a run is on, or the menus' scripts run on a world that never starts.
	session *session
	menus   *play.Session
	slot    *play.Slot
	// phrasebook translates the text that comes from the rules and from scripts.
	phrasebook *data.Phrasebook
	// closingScreen is set when the player closes a script's screen, which is an input like any other.
	closingScreen bool

	// modeScreen is the screen for which a mode is on in the menus.
	modeScreen *screen
	// request is this frame's game.startRun. unattended counts the runs that those have started since anybody played,
	// and refusedRun is the last whose request was refused.
	request    string
	unattended int
	refusedRun *play.Session

	// stack holds the screens that the player has opened; the others follow from the state.
	stack   []*screen
	screens map[string]*screen
	front   *screen
	values  widget.Values // those worked out in this frame
	env     widget.Env

	// These remember chosenFor, noteOverfull and unansweredNames until the content changes.
	chosenKeys           map[input.Key][]string
	overfull, unanswered diag.List
	unansweredBy         *play.Session

	// droppedMods is set from going without mods until the player keeps them off.
	droppedMods bool
	diagnosing  bool
	// rebinding holds the input that waits for its new key, and remark what remarker is saying.
	banner, notice, rebinding, remark timedText
	remarker                          string
	shelf                             string // of the codex
	achievementGroup                  string
	modsPage                          modsPage
	setsPage                          setsPage
	moments                           moments
	editing                           liveEditor
	crashReport                       string
	// finished holds what work in the background has left for the game's goroutine to do.
	finished  []func()
	finishing sync.Mutex
}

// timedText is shown for a number of frames.
type timedText struct {
	text   string
	frames int32
}

func (t *timedText) age() {
	t.frames--
	if t.frames <= 0 {
		*t = timedText{}
	}
}

// New returns the game at its title screen.
func New(options Options) *App {
	a := &App{options: options, tracker: input.NewTracker(), screens: map[string]*screen{}}
	a.bundle, a.generation = options.Library.Current()
	a.env = widget.Env{Bundle: a.bundle, Value: a.value}
	a.values, a.chosenKeys = widget.Values{}, map[input.Key][]string{}
	a.tracker.Serves = a.serves
	a.editing = liveEditor{host: a, library: options.Library, journal: options.Journal, patch: editor.Patch{}}
	a.editing.saver.Library = options.Library
	a.phrasebook = data.NewPhrasebook(a.bundle.Rules, a.bundle.Content)
	a.slot = play.OpenSlot(options.Library, slotListener{a})
	a.recallCrash()
	return a
}

// Bundle returns the content that this frame is made from.
func (a *App) Bundle() *mods.Bundle { return a.bundle }

func (a *App) content() *data.Content { return a.bundle.Content }

// World returns the world to draw behind the screens, or nil.
func (a *App) World() *game.World {
	if a.session == nil {
		return nil
	}
	return a.session.World
}

// run returns whichever of the session and the menus has the scripts, or nil.
func (a *App) run() *play.Session {
	if a.session != nil {
		return a.session.Session
	}
	return a.menus
}

// Update advances the game by one frame.
func (a *App) Update(frame Frame) {
	lostFocus := frame.Unfocused && !a.frame.Unfocused
	// The window reports 0, 0 until it knows where the pointer rests, and learning that is no move.
	a.pointed, a.mouse, a.frame = frame.Pointer != a.mouse && a.mouse != (vec.V{}), frame.Pointer, frame
	a.Events, a.Advanced, a.Jumped = a.Events[:0], false, false
	a.catchUp()
	a.leaveMode()
	defer a.followMoments()
	a.readDevices()
	if a.askedToDropMods() {
		a.dropMods()
	}
	a.notice.age()
	a.rebinding.age()
	if a.session == nil || a.Screen() == a.hud() { // these wait behind a menu
		a.banner.age()
		a.remark.age()
	}
	if a.rebinding.text != "" {
		a.captureBinding()
		a.tracker.Mute()
	}
	a.typeSetName()
	if frame.Dropped != nil {
		a.install(frame.Dropped)
	}

	everybody := a.tracker.Of(nil)
	if everybody.Pressed("diagnostics") {
		a.diagnosing = !a.diagnosing
	}
	a.Screenshot = everybody.Pressed("screenshot")
	if everybody.Pressed("fullscreen") {
		a.set("settings.fullscreen", !a.content().Settings.Fullscreen)
	}
	if (lostFocus && !a.isModding() && a.content().Settings.PauseUnfocused) || len(a.tracker.Unplugged) > 0 {
		a.pause()
	}
	if !a.usable(a.topScreen()) {
		return
	}
	a.operateTimeline()
	a.operateEditor()
	var order game.Order
	if !a.editing.hasFocus() {
		order = a.operateScreens()
	}
	if a.closingScreen {
		order, a.closingScreen = game.Order{Verb: game.CloseScreen}, false
	}
	defer a.answerRequest(order.Verb == game.Signal)
	if a.session == nil {
		a.leaveMode()
		a.advanceMenus(order)
		return
	}
	a.advance(order)
}

// isModding reports whether a player who leaves the window does so for an editor, to watch the game change.
func (a *App) isModding() bool {
	return a.diagnosing || a.editing.open || a.bar() == timelineScreen || (a.BesideEditor && a.session != nil && a.session.ID() == "")
}

// catchUp takes over what has been loaded or finished since the last frame.
func (a *App) catchUp() {
	if a.options.Library.Bundle().Mode != a.bundle.Mode {
		a.holdMode()
	}
	a.adopt()
	a.slot.Poll()
	a.finishing.Lock()
	finished := a.finished
	a.finished = nil
	a.finishing.Unlock()
	for _, do := range finished {
		do()
	}
}

// adopt takes over the library's content, if that is new.
func (a *App) adopt() {
	// A run must never be given another mode's rules. The next catchUp deals with those.
	if bundle, generation := a.options.Library.Current(); generation != a.generation && (a.run() == nil || bundle.Mode == a.bundle.Mode) {
		a.bundle, a.generation, a.env.Bundle = bundle, generation, bundle
		a.phrasebook = data.NewPhrasebook(bundle.Rules, bundle.Content)
		clear(a.chosenKeys)
		clear(a.values)
		a.overfull, a.unansweredBy = nil, nil
		a.stack = slices.DeleteFunc(a.stack, func(s *screen) bool { return bundle.Content.Screens.Get(s.id) == nil })
		if run := a.run(); run != nil {
			run.Reload(bundle)
		}
		a.options.Journal.Reloaded(generation)
	}
}

// later has the game's goroutine do something in the next frame. Any goroutine may call it.
func (a *App) later(do func()) {
	a.finishing.Lock()
	defer a.finishing.Unlock()
	a.finished = append(a.finished, do)
}

// take passes a step's events on, and shows those that are for the screens.
func (a *App) take(events []game.Event) {
	a.Events = append(a.Events, events...)
	feel := &a.content().Feel
	for i := range events {
		switch e := &events[i]; e.Kind {
		case game.Announced:
			a.banner = timedText{a.phrasebook.Translate(e.Name), game.Ticks(feel.BannerSeconds)}
		case game.EffectPlayed:
			if effect := a.content().Effects.Get(e.Name); effect != nil && effect.Banner != "" {
				a.banner = timedText{string(effect.Banner), game.Ticks(feel.BannerSeconds)}
			}
		case game.Remarked:
			a.remark, a.remarker = timedText{a.phrasebook.Translate(e.Detail), game.Ticks(feel.RemarkSeconds)}, e.Name
		case game.Died:
			a.session.noteFall(e)
		case game.RunAsked:
			a.request = e.Name
		case game.ScreenAsked:
			if a.session == nil || a.session.ByPeople() {
				a.open(e.Name)
			}
		}
	}
}

// Music returns the id of the music that fits this frame, or "".
func (a *App) Music() string {
	switch w := a.World(); {
	case w == nil:
		return a.menuMusic()
	case w.Outcome == game.Victory:
		return w.Stage().DawnMusic
	case w.Outcome != game.Running || a.session.returnsTo != nil:
		return ""
	default:
		return cmp.Or(a.bossMusic(w), w.Stage().Music)
	}
}

// menuMusic is that of the topmost open screen which has its own.
func (a *App) menuMusic() string {
	sounds := &a.content().UI.Sounds
	for _, s := range slices.Backward(a.stack) {
		if music := sounds.ScreenMusic.Get(s.id); music != nil {
			return *music
		}
	}
	return sounds.Music
}

// bossMusic follows the latest boss, if there is one. A mod's own boss_music wins over the themes that came before it.
func (a *App) bossMusic(w *game.World) string {
	if len(w.Bosses()) == 0 {
		return ""
	}
	boss, _ := w.Entity(slices.Max(w.Bosses()))
	def, audio := w.Enemy(boss.Type), &a.content().Audio
	if def == nil {
		return w.Stage().BossMusic
	}
	theme, ofStage := audio.Get(def.Music), audio.Get(w.Stage().BossMusic)
	if theme == nil || ofStage != nil && a.bundle.Supplants(ofStage.File, theme.File) {
		return w.Stage().BossMusic
	}
	return def.Music
}

func (a *App) sound(id string) {
	a.Events = append(a.Events, game.Event{Kind: game.SoundPlayed, Name: id})
}

func (a *App) label(name string, values widget.Values) string { return a.env.With(values).Label(name) }

// notify shows a label at the edge of every screen for a while.
func (a *App) notify(label string, values widget.Values) {
	a.notice = timedText{a.label(label, values), game.Ticks(a.content().UI.NoticeSeconds)}
}

// saved tells the player if something could not be written.
func (a *App) saved(err error) {
	if err != nil {
		a.notify("not_saved", widget.Values{"reason": err.Error()})
	}
}

// set covers the data at a path with the player's choice.
func (a *App) set(path string, value any) {
	a.saved(a.options.Library.Choose(func(s *save.Settings) { s.Set(path, value) }))
}

// Photographed tells the player where their screenshot is, or why there is none.
func (a *App) Photographed(path string, err error) {
	a.notify("screenshot_saved", widget.Values{"path": path})
	a.saved(err)
}

// Interrupt asks the game to leave as if its window were closed. Any goroutine may call it.
func (a *App) Interrupt() { a.later(func() { a.Quit = true }) }

// Close ends whatever is running, and keeps what is to be kept.
func (a *App) Close() {
	a.endSession()
	a.closeMenus()
}
