// Package launcher is the content of one launch of the game: the loader, with the player's settings that shape it.
package launcher

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"

	"duskward"
	"duskward/internal/data/diag"
	"duskward/internal/mods"
	"duskward/internal/mods/workshop"
	"duskward/internal/save"
)

// Library is the content of one launch of the game, with the player's settings that shape it.
type Library struct {
	*mods.Loader
	*mods.Reloader
	*mods.Catalog
	*mods.Store
	// Options are those that the loader was made with.
	Options mods.Options
	// User is the user folder, on the file system of Options.
	User     save.Folder
	Settings save.File[save.Settings]
	Workshop workshop.Place

	choosing sync.Mutex // held for all of a Choose
	mu       sync.Mutex
	notices  diag.List
	// edits are the live editor's changes, and noMods the mods that are off for this launch. Neither is stored.
	edits  []string
	noMods []string
	// mode, once it is set, stands in for that of the choices.
	mode *string
	// unsaved holds the changes to the settings that could not be written. They last for this launch.
	unsaved []func(*save.Settings)
}

// Open loads the content. It fills in the versions and, unless options has its own,
// the built-in layer and the Choices of the settings in the user folder.
func Open(options mods.Options) *Library {
	l := OpenUnloaded(options)
	l.Store = mods.NewStore(l.Load())
	return l
}

// OpenUnloaded is Open for managing mods and settings. Its bundle is empty, so no content can get in the way of that.
func OpenUnloaded(options mods.Options) *Library {
	l := &Library{User: save.Folder{FS: options.FS, Path: options.UserDir}, Store: mods.NewStore(&mods.Bundle{})}
	l.Settings = l.User.Settings()
	l.Settings.Notice = func(message string) { l.Notice(l.Settings.Path, message) }
	if options.Builtin == nil {
		options.Builtin = duskward.Assets()
	}
	options.GameVersion, options.APIVersion = duskward.Version, duskward.APIVersion
	l.findWorkshop(&options)
	choose := options.Choices
	if choose == nil {
		choose, options.ChoicesFile = l.storedChoices, l.Settings.Path
	} else {
		choose = l.withOwnPreferences(choose, options.UserDir)
	}
	options.Choices = func() mods.Choices {
		choices := choose()
		l.mu.Lock()
		defer l.mu.Unlock()
		choices.Sets = slices.Concat(choices.Sets, l.edits)
		enabled := map[string]bool{}
		maps.Copy(enabled, choices.Enabled)
		for _, id := range l.noMods {
			enabled[id] = false
		}
		choices.Enabled, choices.None = enabled, len(l.noMods) > 0 && len(options.Mods) > 0
		if l.mode != nil {
			choices.Mode = *l.mode
		}
		return choices
	}
	l.Options, l.Loader, l.Catalog = options, mods.NewLoader(options), mods.NewCatalog(options)
	l.Reloader = mods.NewReloader(l.Loader)
	return l
}

func (l *Library) storedChoices() mods.Choices { return l.Chosen().Choices() }

// Chosen returns the player's settings.
func (l *Library) Chosen() *save.Settings {
	settings, err := l.Settings.Load()
	if err != nil {
		l.Notice(l.Settings.Path, err.Error()+"; the default settings are used")
	}
	if settings == nil {
		settings = new(save.Settings)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, change := range l.unsaved {
		change(settings)
	}
	return settings
}

// Bundle returns the live bundle.
func (l *Library) Bundle() *mods.Bundle {
	bundle, _ := l.Current()
	return bundle
}

// Follow keeps the library up to date with the files until the context is done. swapped may be nil.
func (l *Library) Follow(ctx context.Context, swapped func(*mods.Bundle)) {
	l.Watch(ctx, l.Store, swapped)
}

// Choose changes the player's settings. A library that is following then reloads. A change that
// cannot be written holds all the same, so it may be called again later, on any goroutine.
func (l *Library) Choose(change func(*save.Settings)) error {
	l.choosing.Lock()
	defer l.choosing.Unlock()
	l.mu.Lock()
	l.unsaved = append(l.unsaved, change)
	changes := l.unsaved
	l.mu.Unlock()
	_, err := l.Settings.Update(func(s *save.Settings) {
		for _, change := range changes {
			change(s)
		}
	})
	if err == nil {
		l.mu.Lock()
		l.unsaved = nil
		l.mu.Unlock()
	}
	l.Refresh()
	return err
}

// Enable switches a mod on or off, also one that WithoutMods has left out.
func (l *Library) Enable(id string, on bool) error {
	l.mu.Lock()
	l.noMods = slices.DeleteFunc(l.noMods, func(off string) bool { return off == id })
	l.mu.Unlock()
	return l.Choose(func(s *save.Settings) { s.Enable(id, on) })
}

// Edit covers the content with these PATH=VALUE, in place of the last, until the game ends.
func (l *Library) Edit(sets []string) {
	l.mu.Lock()
	l.edits = sets
	l.mu.Unlock()
	l.Refresh()
}

// WithoutMods switches every mod off until the game ends or it is enabled, and reloads at once.
func (l *Library) WithoutMods() {
	l.mu.Lock()
	for _, mod := range l.Bundle().Mods {
		l.noMods = append(l.noMods, mod.ID)
	}
	l.mu.Unlock()
	l.Swap(l.Load())
}

// UseMode goes over to the mode of a full id, or for "" to the ordinary game, and reloads at once if that is a change.
// If there is no such mode it reports false, and the content is the ordinary game's.
func (l *Library) UseMode(id string) bool {
	l.mu.Lock()
	l.mode = &id
	l.mu.Unlock()
	if bundle := l.Bundle(); bundle.Mode != id || bundle.Rules == nil {
		l.Swap(l.Load())
		l.Refresh() // in case a reload that began before this one is swapped in after it
	}
	return l.Bundle().Mode == id
}

// Notice keeps a warning about a file in the user folder, once.
func (l *Library) Notice(file, message string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	notice := *diag.Warningf(diag.Pos{File: file}, "%s", strings.Replace(message, file, "the file", 1))
	if !slices.Contains(l.notices, notice) {
		l.notices = append(l.notices, notice)
	}
}

// Notices returns the warnings about files in the user folder.
func (l *Library) Notices() diag.List {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.notices)
}

// Problems returns what is wrong with the live content, and the notices.
func (l *Library) Problems() diag.List { return append(l.Notices(), l.Bundle().Diagnostics...) }
