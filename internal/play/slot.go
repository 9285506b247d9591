package play

import (
	"cmp"
	"strconv"
	"strings"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/mods/script"
	"duskward/internal/play/progress"
	"duskward/internal/save"
)

// Slot is the save slot in use: its profile and its suspended run, as they were last read or written.
// It belongs to the game's goroutine, and writes runs in the background.
type Slot struct {
	Number  int
	Profile *save.Profile
	// Suspended is the slot's run, if it has one.
	Suspended *save.Run

	library  *launcher.Library
	listener Listener
	// picks holds what has been picked since the slot was opened, whether or not that could be saved.
	picks map[string]string
	// written gives what is left to do of the write under way, once that has ended. It is nil if there is none.
	written chan func()
}

// Listener is told what the player is to know.
type Listener interface {
	// Notify names a label of ui.toml, and gives the values for it.
	Notify(label string, values map[string]any)
	// Earned tells of a new achievement.
	Earned(id string)
}

// The groups that a profile remembers a pick in.
const (
	PickMode       = "mode"
	PickCharacter  = "character"
	PickStage      = "stage"
	PickDifficulty = "difficulty"
	PickLadder     = "ladder"
)

// OpenSlot opens the slot that the player last used.
func OpenSlot(library *launcher.Library, listener Listener) *Slot {
	s := &Slot{library: library, listener: listener}
	s.open(library.Chosen().Slot)
	return s
}

// Use goes over to another slot. It stays in use whichever another copy of the game picks.
func (s *Slot) Use(number int) {
	s.report(s.library.Choose(func(settings *save.Settings) { settings.Slot = number }))
	s.open(number)
}

func (s *Slot) open(number int) {
	s.Wait()
	s.Number, s.picks = min(max(number, 1), save.Slots), map[string]string{}
	s.Read()
}

// Read reads the slot anew. Another copy of the game may have written to it.
func (s *Slot) Read() {
	s.Wait()
	s.Profile, s.Suspended = s.Peek(s.Number), load(s.library, s.runFile())
}

// Peek returns the profile of any slot.
func (s *Slot) Peek(number int) *save.Profile {
	return cmp.Or(load(s.library, s.profileFile(number)), new(save.Profile))
}

// noticed has the library keep what a file has to tell.
func noticed[T any](library *launcher.Library, file save.File[T]) save.File[T] {
	file.Notice = func(message string) { library.Notice(file.Path, message) }
	return file
}

func (s *Slot) profileFile(number int) save.File[save.Profile] {
	return noticed(s.library, s.library.User.Profile(number))
}

func (s *Slot) runFile() save.File[save.Run] {
	return noticed(s.library, s.library.User.Run(s.Number))
}

// load reads a file, or gives nil and a warning.
func load[T any](library *launcher.Library, file save.File[T]) *T {
	value, err := file.Load()
	if err != nil {
		library.Notice(file.Path, err.Error()+"; it is left as it is")
	}
	return value
}

// report tells the player if something could not be written.
func (s *Slot) report(err error) {
	if err != nil {
		s.listener.Notify("not_saved", map[string]any{"reason": err.Error()})
	}
}

// inBackground starts a write. What it returns is called on the game's goroutine, by Poll or Wait.
func (s *Slot) inBackground(write func() (then func())) {
	s.Wait()
	written := make(chan func(), 1)
	s.written = written
	go func() { written <- write() }()
}

// Poll takes over the result of a write that has ended.
func (s *Slot) Poll() {
	if len(s.written) > 0 {
		s.Wait()
	}
}

// Wait returns once no write is under way.
func (s *Slot) Wait() {
	if written := s.written; written != nil {
		s.written = nil
		(<-written)()
	}
}

// Change changes the profile as it is now on disk, and reports whether it could.
func (s *Slot) Change(change func(*save.Profile)) bool {
	s.Wait()
	profile, err := s.profileFile(s.Number).Update(change)
	s.report(err)
	if err == nil {
		s.Profile = profile
	}
	return err == nil
}

// Pick remembers the player's choice in a group, for a mode or for "" the ordinary game.
func (s *Slot) Pick(mode, group, id string) {
	key := pickKey(mode, group)
	s.picks[key] = id
	s.Change(func(p *save.Profile) {
		if p.Picks == nil {
			p.Picks = map[string]string{}
		}
		p.Picks[key] = id
	})
}

// Progress returns what a new run would have from the profile.
func (s *Slot) Progress(content *data.Content) game.MetaProgress {
	return progress.Of(s.Profile, content)
}

// Picked returns what the player last chose in a group, in a mode or for "" in the ordinary game.
func (s *Slot) Picked(mode, group string) string {
	key := pickKey(mode, group)
	return cmp.Or(s.picks[key], s.Profile.Picks[key])
}

func pickKey(mode, group string) string { return strings.TrimPrefix(mode+"/"+group, "/") }

// Setup returns a run of what the player has picked, with no seed yet. What is locked or gone gives way to the default.
func (s *Slot) Setup(bundle *mods.Bundle) game.Setup {
	c, mode := bundle.Rules, bundle.Rules.Mode(bundle.Mode)
	has := s.Progress(c)
	setup := inMode(bundle, game.Setup{})
	setup.Stage, setup.Difficulty = cmp.Or(setup.Stage, c.Progression.Stage), c.Progression.Difficulty
	setup.Characters = append(setup.Characters, c.Player.Character)[:1]
	if def := c.Characters.Get(s.Picked(mode.ID, PickCharacter)); def != nil && offered(mode.Characters, has, def.ID, def.Locked) {
		setup.Characters[0] = def.ID
	}
	if def := c.Stages.Get(s.Picked(mode.ID, PickStage)); def != nil && offered(mode.Stages, has, def.ID, def.Locked) {
		setup.Stage = def.ID
	}
	if def := c.Difficulty.Get(s.Picked(mode.ID, PickDifficulty)); def != nil && has.Offers(def.ID, def.Locked) {
		setup.Difficulty = def.ID
	}
	step, _ := strconv.Atoi(s.Picked(mode.ID, PickLadder)) // no pick is no step
	setup.Ladder = min(max(step, 0), s.OpenSteps(c, &setup))
	return setup
}

// OpenSteps returns how high on the ladder the player may set such a run: one step above the highest won, after a first win.
func (s *Slot) OpenSteps(content *data.Content, setup *game.Setup) int {
	difficulty := content.Difficulty.Get(setup.Difficulty)
	if setup.Mode != "" || s.Profile.Totals["wins"][""] == 0 || difficulty == nil || !difficulty.Ladder {
		return 0
	}
	return int(min(max(s.Profile.Bests["ladder"][""], 0)+1, float64(len(content.Ladder.Keys))))
}

// claim takes the slot's suspended run for this copy of the game, or tells the player why not.
func (s *Slot) claim() (release func()) {
	release, err := s.library.User.Claim(s.Number)
	s.report(err)
	if release == nil && err == nil {
		s.listener.Notify("slot_busy", nil)
	}
	return release
}

func (s *Slot) runOptions(scripts script.Options, byPeople bool) Options {
	scripts.Profile = s.Profile.Scripts
	options := OptionsFor(s.library, scripts)
	options.StartsRuns = byPeople
	return options
}
