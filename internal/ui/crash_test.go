package ui

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"duskward/internal/launcher"
	"duskward/internal/logging"
	"duskward/internal/mods"
	"duskward/internal/play"
	"duskward/internal/save"
)

func TestTheOfferToGoWithoutModsStandsUntilItIsAnswered(t *testing.T) {
	r := newRig(t, nil)
	r.crash()

	straightIn := New(Options{
		Library: launcher.Open(mods.Options{Root: r.root, UserDir: r.user}), Journal: logging.NewJournal(io.Discard),
		Seed: func() uint64 { return 1 },
	})
	if err := straightIn.Play(play.Launch{Practice: true}); err != nil {
		t.Fatal(err)
	}
	for range 3 {
		straightIn.Update(Frame{})
	}
	straightIn.Close()

	for _, after := range []string{"play", "a start that was left at the offer"} {
		r.launch()
		if r.Screen() != crashScreen {
			t.Fatalf("after %s the game starts on %s", after, r.Screen())
		}
	}
	r.click("back")
	r.frames(1)
	r.launch()
	if r.Screen() != titleScreen {
		t.Errorf("after the answer the game starts on %s", r.Screen())
	}
}

func TestACrashReportNamesNoFolderOfThePlayers(t *testing.T) {
	r := newRig(t, map[string]string{"Mods/beside/Data/enemies.toml": "slime.speed = 7"})
	elsewhere := t.TempDir()
	for _, folder := range []string{filepath.Join(r.user, "Mods", "own"), filepath.Join(elsewhere, "far")} {
		if err := os.CopyFS(folder, os.DirFS(filepath.Join(r.root, "Mods", "beside"))); err != nil {
			t.Fatal(err)
		}
	}
	library := launcher.Open(mods.Options{Root: r.root, UserDir: r.user, ModFolders: []string{elsewhere}})
	var failure error
	func() {
		defer New(Options{Library: library}).Rescue(&failure)
		panic("cannot read " + filepath.ToSlash(r.user) + "/settings.json")
	}()
	report, err := os.ReadFile(filepath.Join((save.Folder{Path: r.user}).LastCrash(), "report.txt"))
	for _, want := range []string{
		" Mods/beside\n", " <user folder>/Mods/own\n", "/far\n", "read <user folder>/settings.json", "ui/crash.go:",
	} {
		if !strings.Contains(string(report), want) {
			t.Errorf("no %q (%v) in:\n%s", want, err, report)
		}
	}
	if text := string(report); strings.Contains(text, filepath.ToSlash(filepath.Dir(r.user))) || strings.Contains(text, "\t/") {
		t.Errorf("a whole path is in:\n%s", report)
	}
}

func TestAfterARestartTheRunGoesOnAndTheShaderIsNamed(t *testing.T) {
	r := newRig(t, nil)
	r.begin()
	r.frames(40)
	tick, resumable := r.World().Tick, r.Resumable()
	r.Close()
	r.launch()
	r.Restarted("Mods/m/Shaders/x.kage", resumable)
	r.frames(1)
	r.wantShown("refuses Mods/m/Shaders/x.kage")
	if r.World() == nil || r.World().Tick != tick || r.Screen() != pauseScreen {
		t.Errorf("the game is on %s, and not paused at tick %d", r.Screen(), tick)
	}
}
