package browser

import (
	"encoding/json"
	"maps"
	"path"
	"strings"

	"duskward/internal/data"
	"duskward/internal/mods/manifest"
	"duskward/internal/mods/share"
	"duskward/internal/play"
	"duskward/internal/save"
)

// Share returns the fragment of a link to the workshop's mod. With withSeed it names the night that is on, or else a new one.
func (h *Host) Share(withSeed bool) (fragment string, err error) {
	link := new(share.Link)
	if link.Zip, err = h.Zip(); err != nil {
		return "", err
	}
	setup := h.App.Setup()
	if w := h.App.World(); w != nil {
		setup = w.Setup
	}
	link.Mode = setup.Mode
	if withSeed {
		link.Seed, link.Stage, link.Difficulty = &setup.Seed, setup.Stage, setup.Difficulty
		if len(setup.Characters) > 0 {
			link.Character = setup.Characters[0]
		}
	}
	return link.Fragment()
}

// openLink installs the link's mod and switches on what it needs. The page stores nothing of such a start, and
// gives it only the visitor's settings, of which it keeps the volume, language, keys and their like.
func (h *Host) openLink() error {
	files, err := h.link.Files()
	if err != nil {
		return err
	}
	const staged = userDir + "/Mods/shared"
	if !h.fs.Exists(staged) { // else this is a restart, with the visitor's edits
		if err := files.WriteFolder(h.fs, staged); err != nil {
			return err
		}
	}
	mod, err := h.Library.Inspect(staged)
	if err != nil {
		return err
	}
	_ = h.Library.Choose(func(s *save.Settings) { // the change holds even if it cannot be written
		values := maps.Clone(s.Values)
		maps.DeleteFunc(values, func(path string, _ json.RawMessage) bool { return !data.IsPreference(path) })
		*s = save.Settings{Values: values}
		// The night may come from one of the examples.
		for _, id := range []string{h.link.Mode, h.link.Stage, h.link.Character, h.link.Difficulty} {
			if owner, _, _ := strings.Cut(id, ":"); owner == manifest.Slug(owner) && h.fs.IsDir(path.Join(examplesDir, owner)) {
				s.Enable(owner, true)
			}
		}
	})
	return h.UseMod(mod.ID)
}

// UseMod switches on a link's mod and what it needs, and has the workshop edit it.
func (h *Host) UseMod(id string) error {
	h.EditMod(id)
	mod, err := h.Library.Find(id)
	if err != nil {
		return err
	}
	_ = h.Library.Choose(func(s *save.Settings) { // the change holds even if it cannot be written
		s.Enable(mod.ID, true)
		for _, needed := range mod.Manifest.Dependencies {
			s.Enable(needed.ID, true)
		}
	})
	return nil
}

// Contents is what the workshop's mod holds, for a visitor to read.
type Contents struct {
	Name        string `json:"name"`
	Author      string `json:"author"`
	Description string `json:"description"`
	// Reason says why it cannot load, if it cannot.
	Reason  string   `json:"reason"`
	Changes []Change `json:"changes"`
	// Seed is that of the link, if it has one. It is text, since JavaScript would round a large one.
	Seed *uint64 `json:"seed,string"`
}

// Change is a value that a mod sets, or an entry or file that it adds or removes.
type Change struct {
	// Op is "add", "change", "remove" or "file".
	Op    string `json:"op"`
	Path  string `json:"path"`
	Value string `json:"value"`
}

// Contents describes the workshop's mod.
func (h *Host) Contents() (c Contents) {
	bundle := h.Library.Bundle()
	if h.link != nil {
		c.Seed = h.link.Seed
	}
	for _, mod := range bundle.Mods {
		if manifest.Key(mod.ID) != manifest.Key(h.mod.ID()) || mod.Spare {
			continue
		}
		c.Name, c.Author, c.Description, c.Reason = mod.Name, mod.Author, mod.Description, mod.Reason
		for _, change := range bundle.Content.Changes[mod.ID] {
			row := Change{Op: change.Op, Path: change.Path}
			if value := bundle.Rules.Lookup(change.Path); change.Op == "change" && value != nil {
				row.Value = value.JSON()
			}
			c.Changes = append(c.Changes, row)
		}
		for _, file := range mod.Files {
			c.Changes = append(c.Changes, Change{Op: "file", Path: file})
		}
	}
	return c
}

// Practice begins a night that counts for nothing: the one that the link names, or else of what the player has picked.
// One that was on is saved first.
func (h *Host) Practice(invincible bool) error {
	rules, mode := h.App.Bundle().Rules, h.App.Bundle().Mode
	if h.link != nil {
		if mode = h.link.Mode; rules.Modes.Get(mode) == nil {
			mode = rules.ImpliedMode([]string{h.mod.ID()})
		}
	}
	setup, playable := h.App.SetupIn(mode)
	if !playable {
		return play.ErrUnplayable
	}
	if link, rules := h.link, h.App.Bundle().Rules; link != nil && link.Seed != nil {
		setup.Seed = *link.Seed
		if rules.Stages.Get(link.Stage) != nil {
			setup.Stage = link.Stage
		}
		if rules.Difficulty.Get(link.Difficulty) != nil {
			setup.Difficulty = link.Difficulty
		}
		if rules.Characters.Get(link.Character) != nil {
			setup.Characters[0] = link.Character
		}
	}
	setup.Invincible = invincible
	return h.App.Play(play.Launch{Setup: setup, Practice: true})
}
