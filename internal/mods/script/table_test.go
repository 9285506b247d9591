package script_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/mods/script"
	"duskward/internal/play"
	"duskward/internal/play/bot"
)

// files maps paths under Mods/ to their text.
type files map[string]string

const mainFile = "arena/Scripts/main.lua"

// table is a modder's: a game folder with the arena in it, and a run that follows the files.
type table struct {
	*play.Run
	t       testing.TB
	root    string
	library *launcher.Library
	saves   int
	lines   []string
}

func newTable(t testing.TB, written files) *table {
	t.Helper()
	b := &table{t: t, root: t.TempDir()}
	must(t, os.CopyFS(filepath.Join(b.root, "Mods", "arena"), os.DirFS("testdata/mods/arena")))
	b.write(written)
	b.library = launcher.Open(mods.Options{Root: b.root, UserDir: t.TempDir()})
	return b
}

// start begins a run in the arena.
func start(t testing.TB, written files) *table {
	t.Helper()
	b := newTable(t, written)
	b.begin(1)
	return b
}

func arena(seed uint64) game.Setup {
	return game.Setup{Seed: seed, Stage: "arena:floor", Characters: []string{"arena:tester"}}
}

func (b *table) begin(seed uint64) {
	b.t.Helper()
	b.adopt(play.Start(b.library.Load(), arena(seed), b.options()))
}

func (b *table) adopt(run *play.Run, err error) {
	b.t.Helper()
	must(b.t, err)
	b.Run = run
	b.t.Cleanup(run.Close)
}

func (b *table) options() play.Options {
	log := func(mod, text string) { b.lines = append(b.lines, "["+mod+"] "+text) }
	return play.Options{Options: script.Options{Log: log}}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}

func (b *table) write(written files) {
	b.saves++
	for name, text := range written {
		path := filepath.Join(b.root, "Mods", name)
		must(b.t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(b.t, os.WriteFile(path, []byte(text), 0o644))
		at := time.Unix(1_600_000_000+10*int64(b.saves), 0) // each save shows, however coarse the clock
		must(b.t, os.Chtimes(path, at, at))
	}
}

// save writes files as an editor would, and lets the run take them over.
func (b *table) save(written files) {
	b.write(written)
	b.Reload(b.library.Load())
}

func (b *table) remove(name string) {
	must(b.t, os.RemoveAll(filepath.Join(b.root, "Mods", name)))
	b.Reload(b.library.Load())
}

// resume suspends the run, and goes on from the save.
func (b *table) resume() {
	b.t.Helper()
	const slot = 2
	saved, err := b.Suspend(slot)
	must(b.t, err)
	b.adopt(play.Resume(b.library.Load(), saved, slot, b.options()))
}

// relaunch is resume in a new start of the game, which knows no earlier version of any file.
func (b *table) relaunch() {
	b.t.Helper()
	b.library = launcher.Open(mods.Options{Root: b.root, UserDir: b.t.TempDir()})
	b.resume()
}

func (b *table) ticks(count int) {
	b.t.Helper()
	must(b.t, b.Autoplay(bot.New("idle"), float64(count)/game.TicksPerSecond))
}

// said returns the lines logged since it was last called, without their mods.
func (b *table) said() string {
	var texts []string
	for _, line := range b.lines {
		if mod, text, _ := strings.Cut(line, "] "); mod != "[base" {
			texts = append(texts, text)
		}
	}
	b.lines = nil
	return strings.Join(texts, ", ")
}

func (b *table) wantSaid(wanted string) {
	b.t.Helper()
	if got := b.said(); got != wanted {
		b.t.Errorf("scripts said %q, not %q; problems: %v", got, wanted, b.Problems())
	}
}

func (b *table) wantClean() {
	b.t.Helper()
	for _, problem := range b.Problems() {
		b.t.Error(problem)
	}
}

// wantProblem looks for a diagnostic at a place such as "main.lua:2:".
func (b *table) wantProblem(place, words string) {
	b.t.Helper()
	if !slices.ContainsFunc(b.Problems(), func(d diag.Diagnostic) bool {
		return strings.Contains(d.Pos.String(), place) && strings.Contains(d.Message, words)
	}) {
		b.t.Errorf("no problem at %s says %q, among %v", place, words, b.Problems())
	}
}

func wantEqual[T comparable](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, not %v", what, got, wanted)
	}
}
