package play

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/game"
	"duskward/internal/lua/plain"
	"duskward/internal/save"
)

// The files in testdata/stored are as players have them. They are never written anew: a new version
// of a format gets a folder of its own.
const stored = "testdata/stored"

// lost lists where have lacks something that was in want.
func lost(path string, want, have any) (paths []string) {
	switch want := want.(type) {
	case map[string]any:
		table, _ := have.(map[string]any)
		if follows, isOldShot := want["Follows"]; isOldShot && table["Follows"] == nil { // version 2 made a motion of it
			delete(want, "Follows")
			if follows == true {
				want["Motion"] = float64(game.Following)
			}
		}
		for key, value := range want {
			paths = append(paths, lost(path+"."+key, value, table[key])...)
		}
	case []any:
		list, _ := have.([]any)
		if len(list) != len(want) {
			return []string{path}
		}
		for i, value := range want {
			paths = append(paths, lost(fmt.Sprint(path, ".", i), value, list[i])...)
		}
	default:
		// What follows from the content may change with it.
		if want != have && !strings.HasSuffix(path, "Radius") && !strings.Contains(path, "Health") {
			return []string{path}
		}
	}
	return paths
}

func wantWhole(t *testing.T, before json.RawMessage, after any) {
	t.Helper()
	var want, have any
	orFail(0, json.Unmarshal(before, &want))
	orFail(0, json.Unmarshal(orFail(json.Marshal(after)), &have))
	if paths := lost("", want, have); len(paths) > 0 || want == nil {
		t.Errorf("lost or changed: %v", paths)
	}
}

// wantScriptsWhole allows that the base game's scripts have changed since: they start again, and may add to their storage.
func wantScriptsWhole(t *testing.T, before, after json.RawMessage) {
	t.Helper()
	var want, have struct {
		Mods map[string]struct{ Storage json.RawMessage }
	}
	var all map[string]any
	orFail(0, errors.Join(json.Unmarshal(before, &want), json.Unmarshal(after, &have), json.Unmarshal(before, &all)))
	base := all["Mods"].(map[string]any)["base"].(map[string]any)
	delete(base, "Image")
	delete(base, "Storage")
	wantWhole(t, orFail(json.Marshal(all)), after)

	old, _, oldErr := plain.Restore(want.Mods["base"].Storage)
	now, _, err := plain.Restore(have.Mods["base"].Storage)
	orFail(0, errors.Join(oldErr, err))
	var compare func(path string, old, now glua.LValue)
	compare = func(path string, old, now glua.LValue) {
		was, _ := old.(*glua.LTable)
		if is, _ := now.(*glua.LTable); was != nil && is != nil {
			was.ForEach(func(key, value glua.LValue) { compare(path+"."+key.String(), value, is.RawGet(key)) })
		} else if old != now {
			t.Errorf("lost or changed: %s", path)
		}
	}
	compare("base's storage", old, now)
}

// dataOf reads a stored file's data with none of the game's code.
func dataOf(path string) json.RawMessage {
	file := orFail(os.Open(path))
	defer file.Close() //nolint:errcheck // only read
	content := io.Reader(file)
	if filepath.Ext(path) != ".json" {
		content = orFail(gzip.NewReader(file))
	}
	var envelope struct{ Data json.RawMessage }
	orFail(0, json.NewDecoder(content).Decode(&envelope))
	return envelope.Data
}

func TestEveryStoredVersionOpensWhole(t *testing.T) {
	for _, version := range orFail(os.ReadDir(stored)) {
		t.Run(version.Name(), func(t *testing.T) {
			dir := t.TempDir()
			orFail(0, os.CopyFS(dir, os.DirFS(filepath.Join(stored, version.Name()))))
			settings, profile, night := (save.Folder{Path: dir}).Settings(), (save.Folder{Path: dir}).Profile(1), (save.Folder{Path: dir}).Run(1)
			wantWhole(t, dataOf(profile.Path), orFail(profile.Load()))
			if strings.HasPrefix(version.Name(), "profile") { // only that format has changed
				return
			}
			wantWhole(t, dataOf(settings.Path), orFail(settings.Load()))
			wantWhole(t, dataOf(night.Path), orFail(night.Load()))
			replay := filepath.Join(dir, "night.replay")
			wantWhole(t, dataOf(replay), orFail(save.RecordingFormat.Read(replay)))

			library, options := openFolder(dir)
			saved := orFail(night.Load())
			run := orFail(Resume(library.Bundle(), saved, 1, options))
			again := orFail(run.snapshot())
			wantWhole(t, saved.World, again.World)
			wantScriptsWhole(t, saved.Scripts, again.Scripts)
			if autoplay(t, run, 2); len(run.Problems()) > 0 || len(run.World.Missing()) > 0 || library.Bundle().Content.Settings.Volume != 0.3 {
				t.Errorf("%v; missing %v; volume %v", run.Problems(), run.World.Missing(), library.Bundle().Content.Settings.Volume)
			}
		})
	}
}
