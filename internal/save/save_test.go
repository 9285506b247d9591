package save

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"duskward/internal/disk"
	"duskward/internal/game"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func earn(t *testing.T, file File[Profile], gold float64) {
	t.Helper()
	if _, err := file.Update(func(p *Profile) { p.Gold += gold }); err != nil {
		t.Error(err)
	}
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := (disk.FS{}).Write(path, disk.Bytes([]byte(content))); err != nil {
		t.Fatal(err)
	}
}

func TestNothingIsWrittenByLooking(t *testing.T) {
	dir := t.TempDir()
	if profile, err := (Folder{Path: dir}).Profile(1).Load(); profile != nil || err != nil {
		t.Errorf("got %v, %v from an empty folder", profile, err)
	}
	if entries := must(os.ReadDir(dir)); len(entries) > 0 {
		t.Errorf("looking made %v", entries)
	}
}

func TestAProfileComesBackAsItWent(t *testing.T) {
	file := (Folder{Path: t.TempDir()}).Profile(2)
	rapid.Check(t, func(t *rapid.T) {
		amounts := rapid.Float64Range(0, 1e15)
		want := Profile{
			Gold:         amounts.Draw(t, "gold"),
			Achievements: rapid.SliceOf(rapid.String()).Draw(t, "achievements"),
			Flags:        rapid.MapOf(rapid.String(), rapid.Bool()).Draw(t, "flags"),
			Totals:       game.Tally{"kills": rapid.MapOf(rapid.String(), amounts).Draw(t, "kills")},
		}
		encoded := must(file.format.encode(&want))
		if diff := cmp.Diff(&want, must(file.format.decode(bytes.NewReader(encoded))), cmpopts.EquateEmpty()); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestADamagedFileIsSetAsideAndItsBackupUsed(t *testing.T) {
	for name, damage := range map[string]string{"cut off": `{"format": "duskward pro`, "empty": "", "zeros": "\x00\x00\x00", "wrong inside": `{"format":"duskward profile","version":1,"data":{"gold":"x"}}`} {
		t.Run(name, func(t *testing.T) {
			var notices []string
			file := (Folder{Path: t.TempDir()}).Profile(1)
			file.Notice = func(message string) { notices = append(notices, message) }
			earn(t, file, 10)
			earn(t, file, 5)
			write(t, file.Path, damage)

			for range 2 {
				if gold := must(file.Load()).Gold; gold != 10 {
					t.Errorf("%v gold, want the backup's 10", gold)
				}
			}
			if kept := string(must(os.ReadFile(file.Path + ".damaged"))); kept != damage {
				t.Errorf("set aside %q", kept)
			}
			if len(notices) != 1 || !strings.Contains(notices[0], "backup is used") {
				t.Errorf("notices: %q", notices)
			}
		})
	}
}

func TestANewerFileIsNeverTouched(t *testing.T) {
	const newer = `{"format": "duskward profile", "version": 3, "data": {"gold": 7}}`
	file := (Folder{Path: t.TempDir()}).Profile(1)
	write(t, file.Path, newer)
	_, loadErr := file.Load()
	_, updateErr := file.Update(func(p *Profile) { p.Gold = 1 })
	for _, err := range []error{loadErr, updateErr, file.Delete(), file.format.Write(file.Path, &Profile{})} {
		if !errors.Is(err, ErrNewer) {
			t.Errorf("got %v", err)
		}
	}
	if got := string(must(os.ReadFile(file.Path))); got != newer {
		t.Errorf("the file is now %q", got)
	}
}

func TestWriteReplacesOnlyItsOwnKind(t *testing.T) {
	dir := t.TempDir()
	letter, recording := filepath.Join(dir, "letter.txt"), filepath.Join(dir, "a.replay")
	write(t, letter, "Dear Leere")
	for range 2 {
		if err := RecordingFormat.Write(recording, &Recording{}); err != nil {
			t.Fatal(err)
		}
	}
	for _, path := range []string{letter, recording, dir} {
		if err := RunFormat.Write(path, &Run{}); err == nil {
			t.Errorf("%s was overwritten", path)
		}
	}
}

func TestSettingsAsAnEditorSavesThem(t *testing.T) {
	file := (Folder{Path: t.TempDir()}).Settings()
	write(t, file.Path, "\ufeff{\r\n\"format\": \"duskward settings\", \"version\": 1,\r\n\"data\": {\"values\": {\"input.bindings.up.keys\": [\r\n\"I\"\r\n]}}}")
	sets := must(file.Load()).Choices().Sets
	if len(sets) != 1 || strings.Join(strings.Fields(sets[0]), "") != `input.bindings.up.keys=["I"]` {
		t.Errorf("got %q", sets)
	}
}

func TestTwoCopiesAddUp(t *testing.T) {
	dir := t.TempDir()
	var copies sync.WaitGroup
	for range 2 {
		copies.Go(func() {
			for range 15 {
				earn(t, (Folder{Path: dir}).Profile(1), 1)
			}
		})
	}
	copies.Wait()
	if gold := must((Folder{Path: dir}).Profile(1).Load()).Gold; gold != 30 {
		t.Errorf("%v gold, want 30", gold)
	}
}

func TestOneCopyAtATimeHasASlotsRun(t *testing.T) {
	dir := t.TempDir()
	release := must((Folder{Path: dir}).Claim(1))
	if must((Folder{Path: dir}).Claim(1)) != nil || must((Folder{Path: dir}).Claim(2)) == nil {
		t.Error("slot 1 should be taken, and slot 2 free")
	}
	if release(); must((Folder{Path: dir}).Claim(1)) == nil {
		t.Error("slot 1 should be free again")
	}
}

// TestSaveForEver is the process that the next test kills. It prints the gold that it has saved.
func TestSaveForEver(t *testing.T) {
	dir := os.Getenv("DUSKWARD_SAVE_TO")
	if dir == "" {
		t.Skip("run by TestKillingLosesOnlyTheSaveUnderWay")
	}
	for range 100_000 {
		profile := must((Folder{Path: dir}).Profile(1).Update(func(p *Profile) {
			p.Gold, p.Achievements = p.Gold+1, strings.Fields(strings.Repeat("base:ballast ", 5000))
		}))
		fmt.Println(profile.Gold)
	}
}

func TestKillingLosesOnlyTheSaveUnderWay(t *testing.T) {
	dir := t.TempDir()
	for round := range 20 {
		saver := exec.Command(os.Args[0], "-test.run=^TestSaveForEver$")
		saver.Env = append(os.Environ(), "DUSKWARD_SAVE_TO="+dir)
		lines := bufio.NewScanner(must(saver.StdoutPipe()))
		if err := saver.Start(); err != nil || !lines.Scan() {
			t.Fatal("the saver did not start: ", err)
		}
		time.Sleep(time.Duration(round) * 370 * time.Microsecond) // to strike at another point each time
		if err := saver.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		var reported float64
		for more := true; more; more = lines.Scan() {
			must(fmt.Sscan(lines.Text(), &reported))
		}
		_ = saver.Wait() // it was killed

		file := (Folder{Path: dir}).Profile(1)
		file.Notice = func(message string) { t.Error(message) }
		if gold := must(file.Load()).Gold; gold != reported && gold != reported+1 {
			t.Fatalf("%v gold on disk after %v was reported saved", gold, reported)
		}
	}
}

func TestOnlyTheOldestOwnRecordingsGo(t *testing.T) {
	dir := t.TempDir()
	named := filepath.Join(dir, "replays", "0 my best.replay")
	write(t, named, "")
	for day := range keptRecordings {
		write(t, filepath.Join(dir, "replays", fmt.Sprintf("2001-01-%02d_00-00-00.000.replay", day+1)), "")
	}
	if err := (Folder{Path: dir}).KeepRecording(&Recording{}); err != nil {
		t.Fatal(err)
	}
	if count := len(must(os.ReadDir(filepath.Dir(named)))); count != keptRecordings+1 || !exists(named) || exists(filepath.Join(dir, "replays", "2001-01-01_00-00-00.000.replay")) {
		t.Errorf("%d files are left", count)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(must(RunFormat.encode(&Run{ID: "a"})))
	f.Add(must((Folder{Path: ""}).Settings().format.encode(&Settings{Slot: 2})))
	f.Fuzz(func(t *testing.T, content []byte) {
		run, runErr := RunFormat.decode(bytes.NewReader(content))
		settings, settingsErr := (Folder{Path: ""}).Settings().format.decode(bytes.NewReader(content))
		if (run == nil) == (runErr == nil) || (settings == nil) == (settingsErr == nil) {
			t.Error("there must be a value or an error")
		}
	})
}
