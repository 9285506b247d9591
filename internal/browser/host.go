// Package browser is what the page asks of the game. It needs no browser itself: cmd/web hands its methods to the page.
//
// The user folder lies in memory, and the page mirrors it to IndexedDB. A page has one thread, so it calls only between frames.
package browser

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"duskward/internal/asset/shader"
	"duskward/internal/data"
	"duskward/internal/disk"
	"duskward/internal/disk/memory"
	"duskward/internal/launcher"
	"duskward/internal/logging"
	"duskward/internal/mods"
	"duskward/internal/mods/share"
	"duskward/internal/mods/volume"
	"duskward/internal/play"
	"duskward/internal/save"
	"duskward/internal/ui"
	"duskward/internal/workbench/modedit"
)

const userDir = "/Duskward"

// Options say how the game starts.
type Options struct {
	// Base is a zip with the folders Assets and Mods.
	Base []byte
	// Stored holds the files of the user folder, by their path in it.
	Stored map[string][]byte
	// Link is the fragment of a shared link to open, and Replay a recording to watch. Either may be empty.
	Link   string
	Replay []byte
	// NoMods switches all mods off for this start.
	NoMods bool
	// Language is the browser's, for a player who has yet to choose one.
	Language string
	// ModName is what the workshop calls a new mod.
	ModName string
	// Changed is called when the user folder may have changed, and must not call back.
	Changed func()

	OpenWorkshop func()
	TryShader    shader.Trial
	KeyName      func(name string) string
	Log          io.Writer
}

// Host is one start of the game in a page.
type Host struct {
	App     *ui.App
	Library *launcher.Library
	Journal *logging.Journal

	fs       disk.FS
	builtin  *builtin
	mirrored map[string]File
	// mod is the one that the workshop edits, and link is set if that came in one.
	mod     *modedit.Mod
	link    *share.Link
	modName string
	// unlike says how the game differs from the one in which the replay was recorded.
	unlike []string
}

// Open loads the game.
func Open(o Options) (_ *Host, err error) {
	h := &Host{fs: memory.Watched(o.Changed), Journal: logging.NewJournal(o.Log), modName: o.ModName}
	if o.Link != "" {
		if h.link, err = share.ReadLink(o.Link); err != nil {
			return nil, err
		}
	}
	base, err := openZip(o.Base)
	if err == nil {
		err = h.lay(base, o.Stored)
	}
	if err != nil {
		return nil, err
	}
	options := mods.Options{
		FS: h.fs, Root: userDir, UserDir: userDir, Builtin: h.builtin, ModFolders: []string{examplesDir}, NoMods: o.NoMods,
		TryShader: o.TryShader,
	}
	var recording *save.Recording
	if len(o.Replay) > 0 {
		if recording, err = readAs(h, "the file", o.Replay, save.RecordingFormat.On(h.fs).Read); err != nil {
			return nil, err
		}
		options.Choices, options.Sets = recording.Choices, data.WithoutPreferences(recording.Sets)
		options.Mods, options.NoMods = recording.Mods, len(recording.Mods) == 0
	}
	h.Library = launcher.OpenUnloaded(options)
	h.prepareSettings(o.Language)
	if err := h.openMod(); err != nil {
		return nil, err
	}
	h.Library.UseMode("")
	if recording != nil && !h.Library.UseMode(recording.ModeIn(h.Library.Bundle().Rules)) {
		return nil, fmt.Errorf("the replay is of the mode %q; install its mod first", recording.Mode)
	}
	h.App = ui.New(ui.Options{
		Library: h.Library, Journal: h.Journal, Seed: play.NewSeed, Today: play.Today, TodayUTC: play.TodayUTC, Paced: true,
		OpenWorkshop: o.OpenWorkshop, KeyName: o.KeyName,
	})
	h.pointEditor()
	h.Journal.ReportNew(h.Library.Problems())
	if recording != nil {
		h.unlike, err = h.App.WatchFrom(recording, nil)
	}
	return h, err
}

// lay fills the file system.
func (h *Host) lay(base *zip.Reader, stored map[string][]byte) error {
	assets, _ := fs.Sub(base, "Assets") // fails only for a malformed name
	h.builtin = &builtin{first: assets}
	examples, err := volume.FS(base, "Mods")
	if err == nil {
		err = cmp.Or(examples.WriteFolder(h.fs, examplesDir), h.fs.MkdirAll(userDir))
	}
	for name, content := range stored {
		err = cmp.Or(err, h.fs.Create(inUserDir(name), disk.Bytes(content)))
	}
	h.mirrored = list(h.fs)
	return err
}

// inUserDir never leads out of it.
func inUserDir(name string) string { return path.Join(userDir, path.Clean("/"+name)) }

// prepareSettings starts in a window, as only a click may fill the screen, and a new player in the browser's language.
func (h *Host) prepareSettings(language string) {
	const fullscreenPath, languagePath = "settings.fullscreen", "settings.language"
	chosen := h.Library.Chosen()
	_, err := fs.Stat(h.builtin, "Locale/"+language+".toml")
	translate := err == nil && chosen.Values[languagePath] == nil
	if !translate && chosen.Values[fullscreenPath] == nil {
		return
	}
	_ = h.Library.Choose(func(s *save.Settings) { // the change holds even if a newer game's file keeps it from being written
		delete(s.Values, fullscreenPath)
		if translate {
			s.Set(languagePath, language)
		}
	})
}

// readAs has a reader of files read an upload, which its messages call by a name.
func readAs[T any](h *Host, name string, content []byte, read func(path string) (T, error)) (value T, err error) {
	dir, discard, err := h.fs.TempDir("/")
	if err != nil {
		return value, err
	}
	defer discard()
	file := path.Join(dir, path.Base("/"+name))
	if err := h.fs.Create(file, disk.Bytes(content)); err != nil {
		return value, err
	}
	if value, err = read(file); err != nil {
		err = errors.New(strings.ReplaceAll(err.Error(), dir+"/", ""))
	}
	return value, err
}
