package save

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"duskward/internal/disk"
	"duskward/internal/disk/memory"
)

func exists(path string) bool { return disk.FS{}.Exists(path) }

func TestFilesThatAreLinksStayLinks(t *testing.T) {
	user, synced := Folder{Path: t.TempDir()}, t.TempDir()
	settings, profile, run := user.Settings(), user.Profile(1), user.Run(1)
	if err := os.MkdirAll(filepath.Dir(run.Path), 0o755); err != nil {
		t.Fatal(err)
	}
	paths := []string{settings.Path, profile.Path, run.Path}
	for _, path := range paths {
		if err := os.Symlink(filepath.Join(synced, filepath.Base(path)), path); err != nil {
			t.Skipf("no symbolic links here: %v", err)
		}
	}
	must(profile.Update(func(*Profile) {}))
	if err := (disk.FS{}).Write(profile.Path, disk.Bytes([]byte("damaged"))); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		if err := run.Delete(); err != nil {
			t.Fatal(err)
		}
		must(settings.Update(func(s *Settings) { s.Slot++ }))
		must(profile.Update(func(p *Profile) { p.Gold += 5 }))
		must(run.Update(func(r *Run) { r.Level++ }))
	}
	got := fmt.Sprint(must(settingsFormat.Read(filepath.Join(synced, "settings.json"))).Slot,
		must(profileFormat.Read(filepath.Join(synced, "profile.json"))).Gold,
		must(RunFormat.Read(filepath.Join(synced, "night.run"))).Level)
	if got != "2 10 1" {
		t.Errorf("the synced folder holds %s", got)
	}
	for _, path := range paths {
		if _, err := os.Readlink(path); err != nil {
			t.Error(err)
		}
	}
}

func TestWhatCouldNotBeReadAgainReplacesNothing(t *testing.T) {
	nested := func(depth int) json.RawMessage {
		return json.RawMessage(strings.Repeat("[", depth) + strings.Repeat("]", depth))
	}
	file := Folder{FS: memory.New(), Path: "/user"}.Profile(1)
	must(file.Update(func(p *Profile) { p.Gold = 1 }))
	must(file.Update(func(p *Profile) { p.Gold = 2 }))
	for reason, change := range map[string]func(*Profile){
		"over the limit": func(p *Profile) { p.Mods = []string{strings.Repeat("<", maxSize/len(`\u003c`)+1)} },
		"is not written": func(p *Profile) { p.Scripts = map[string]json.RawMessage{"m": nested(9998)} },
	} {
		if _, err := file.Update(change); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got the error %v, want %q", err, reason)
		}
		if now, before := must(file.Load()), must(file.format.Read(file.backup())); now.Gold != 2 || before.Gold != 1 {
			t.Errorf("the gold is %v, and in the backup %v", now.Gold, before.Gold)
		}
	}
}

func TestTheNewestRecordingIsKeptWhenTheClockWasSetBack(t *testing.T) {
	user := Folder{FS: memory.New(), Path: "/user"}
	for i := range keptRecordings {
		_ = user.FS.Write(fmt.Sprintf("/user/replays/2999-01-01_00-00-%02d.000.replay", i), disk.Bytes(nil))
	}
	if err := user.KeepRecording(&Recording{}); err != nil {
		t.Fatal(err)
	}
	if kept := must(user.FS.ReadDir("/user/replays")); len(kept) != keptRecordings || strings.HasPrefix(kept[0].Name(), "2999") {
		t.Errorf("kept %v", kept)
	}
}
