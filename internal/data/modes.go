package data

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// NoMode names the ordinary game where leaving the mode out would mean something else. No full id can be the same.
const NoMode = "none"

// Mode is a way to play, beside the ordinary game.
type Mode struct {
	Named
	Picture        string   `doc:"Its picture where modes are chosen. It lies in the mod's own Sprites/, not the mode's." file:"picture"`
	Folder         string   `doc:"The folder in its mod's Modes/ that is on while it is played. Without one, that of its own name."`
	HUD            string   `doc:"The id of the screen that is shown during play, in place of hud."`
	Scripts        []string `doc:"Files in its mod's Scripts/ that run only in the modes that list them, such as \"waves.lua\"."`
	DisableScripts []string `doc:"Scripts that do not run in it, such as \"base:spawn.lua\"."`
	Stages         []string `doc:"The ids of the stages that it offers, locked or not, the default first. Without any, those of the game."`
	Characters     []string `doc:"The same for characters."`
	Rewards        bool     `doc:"If false, its runs bring no gold home and count for no achievement." default:"true"`
	Main           bool     `doc:"If true, its mod is nothing but this game: naming the mod, as with --mods, is enough to play it."`

	// unknown holds the ids in HUD, Stages and Characters that stand for nothing, which may be for want of its folder.
	unknown []modeReference
}

// Written is a text in a data file, with its place and the mod that wrote it.
type Written struct {
	Text, Mod string
	Pos       diag.Pos
}

type modeReference struct {
	Written
	kind string
}

// Mod returns the id of the mod that declared it.
func (m *Mode) Mod() string {
	mod, _, _ := strings.Cut(m.ID, ":")
	return mod
}

// ModeField returns the texts in a field of a mode, which holds one or a list of them.
func (c *Content) ModeField(id, field string) []Written {
	node := c.merged.Root.Get("modes").Get(id).Get(field)
	if node == nil {
		return nil
	}
	items := node.Items
	if node.Is(tree.String) {
		items = []*tree.Node{node}
	}
	var texts []Written
	for _, item := range items {
		if write := cmp.Or(item.Write, node.Write); write != nil && item.Text != "" {
			texts = append(texts, Written{item.Text, write.Source.Namespace, item.Pos})
		}
	}
	return texts
}

// resolveModes makes full ids of what modes name. These are no ref fields, since what they name may be there only in the mode.
func (c *Content) resolveModes() {
	for id, mode := range c.Modes.All() {
		resolve := func(field, kind string) (ids []string) {
			for _, name := range c.ModeField(id, field) {
				if full, _ := c.merged.Resolve([]string{kind}, name.Text, c.source(name.Mod)); full != "" {
					ids = append(ids, full)
				} else {
					mode.unknown = append(mode.unknown, modeReference{name, kind})
				}
			}
			return ids
		}
		mode.HUD = strings.Join(resolve("hud", "screens"), "")
		mode.Stages, mode.Characters = resolve("stages", "stages"), resolve("characters", "characters")
	}
}

// CheckMode reports what a mode names and the content lacks. The content must be the mode's own.
func (c *Content) CheckMode(mode *Mode) diag.List {
	const most = 20
	var problems diag.List
	for _, name := range mode.unknown[:min(len(mode.unknown), most)] {
		if _, err := c.Resolve(name.Text, name.Mod, name.kind); err != nil {
			problems.Add(name.Mod, diag.Errorf(name.Pos, "modes.%s: %v", mode.ID, err))
		}
	}
	return problems
}

// Mode returns the mode of a full id. For the ordinary game, or a mode that is gone, it is one that changes nothing.
func (c *Content) Mode(id string) *Mode { return cmp.Or(c.Modes.Get(id), &ordinaryGame) }

var ordinaryGame = Mode{Rewards: true}

// FindMode returns the full id that a person means by a mode's name, or "" for NoMode. A bare name will do if only one mode has it.
func (c *Content) FindMode(name string) (string, error) {
	if strings.EqualFold(name, NoMode) {
		return "", nil
	}
	var found []string
	for _, id := range c.Modes.Keys {
		if _, bare, _ := strings.Cut(id, ":"); tree.SameName(name, id) || tree.SameName(name, bare) {
			found = append(found, id)
		}
	}
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return "", fmt.Errorf("several modes are named %q; choose from %s", name, strings.Join(found, ", "))
	case len(c.Modes.Keys) == 0:
		return "", fmt.Errorf("there is no mode %q, as no mod that is on has any", name)
	}
	return "", fmt.Errorf("there is no mode %q in the mods that are on; choose from %s", name,
		strings.Join(append(slices.Clone(c.Modes.Keys), NoMode), ", "))
}

// ImpliedMode returns the mode that is meant where mods are named and no mode is, or "": the main one, if only its mod has modes.
func (c *Content) ImpliedMode(mods []string) string {
	var owner, main string
	for id, mode := range c.Modes.All() {
		if !slices.Contains(mods, mode.Mod()) {
			continue
		}
		if owner != "" && owner != mode.Mod() {
			return ""
		}
		owner = mode.Mod()
		if mode.Main {
			main = cmp.Or(main, id)
		}
	}
	return main
}
