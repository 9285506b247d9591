// Package mods is where content comes from. It finds the layers, puts the mods in order, reads
// their files into a Bundle, and builds another whenever a file changes.
package mods

import (
	"image"
	"maps"
	"slices"
	"strings"

	"duskward/internal/asset/font"
	"duskward/internal/asset/shader"
	"duskward/internal/asset/sound"
	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/lua"
	"duskward/internal/mods/picture"
)

// Bundle is all the content at one moment. Nothing in it may be changed: bundles share their parts.
type Bundle struct {
	// Content is as this player is shown it, with their settings, keys and language. Rules is the same without
	// those, and is all that a world or a script may see.
	Content, Rules *data.Content
	// Diagnostics name their files relative to the root.
	Diagnostics diag.List
	// Mods lists every mod that was found, on or off, in load order.
	Mods []Mod
	// Conflicts are those over fields, then those over files.
	Conflicts []data.Conflict
	// Pictures, Sounds, Shaders and Fonts are keyed by data.PathKey. A sound is nil while it is awaited.
	Pictures map[string]*Picture
	Sounds   map[string]*sound.Sound
	Shaders  map[string]*shader.Program
	Fonts    *font.Set
	// MusicLayers holds, by the id in audio, those of its layers that can play.
	MusicLayers map[string][]*data.MusicLayer
	// Scripts are in the order in which they run.
	Scripts []Script
	// Libraries maps a namespace, then a name for require in lower case, to a script.
	Libraries map[string]map[string]Script
	// Plugins are those that may run, in load order.
	Plugins []Plugin
	// Mode is the full id of the mode whose files are in it, if any.
	Mode string
	// Hash covers what can change the course of a run: not preferences, pictures, sounds, line endings or where files lie.
	Hash string
	// Settings are the PATH=VALUE of the player's choices and the editor that are in Rules.
	Settings []string

	// sources holds the files that the rules are made of, by layer and key.
	sources map[string]map[string]source
	// standIns maps the name of each file in a BaseScripts/ to its mod.
	standIns map[string]string
	// parts are the versions of files that went into the bundle, which tell two bundles apart.
	parts []*version
	// soundOrder holds the order of the layer that supplies each sound.
	soundOrder map[string]int
	// accounts holds what each layer has drawn on its budget, by its order.
	accounts map[int]*account
}

// SameRules reports whether a run would notice no difference between two bundles.
func (b *Bundle) SameRules(other *Bundle) bool {
	return b.Rules == other.Rules && slices.Equal(b.Scripts, other.Scripts) && slices.Equal(b.Plugins, other.Plugins) &&
		maps.EqualFunc(b.Libraries, other.Libraries, maps.Equal)
}

// Script is one Lua file.
type Script struct {
	// Mod is "base" or a mod's id. A file in BaseScripts/ has the Mod and Path of the script that it stands in for.
	Mod string
	// Path is data.PathKey of its path in the layer, and File its name for messages.
	Path, File string
	// Compiled is made anew each time that the file is saved, and only then.
	Compiled *lua.Chunk
}

// Mod describes a mod that was found.
type Mod struct {
	ID, Name, Version, Author, Description string
	// Location is its folder or archive, relative to the root if it lies there.
	Location string
	// Enabled says that it is wanted, and Active that it is loaded; if not, Reason says why.
	Enabled, Active bool
	Reason          string
	// Files lists the pictures, sounds, maps and scripts that it supplies.
	Files []string
	// Dependencies lists what it cannot do without, as in "coins >= 1.1".
	Dependencies []string
	// Spare marks a second copy of an id, which does not load.
	Spare bool
	// PluginKey is the key that signed its plugin, if it is active and has one with a good signature.
	PluginKey     string
	PluginTrusted bool
}

// Picture is a sheet of one or more frames.
type Picture struct {
	// Image keeps its pointer for as long as the file is unchanged.
	Image  *image.RGBA
	Frames []image.Rectangle
	// Animations are keyed in lower case.
	Animations map[string]Animation
	// Resized says that its size differs from that of the lowest layer's picture at the same path.
	Resized bool

	// other answers to any name that Animations lacks.
	other Animation
}

// Animation lists frames by their index, and says which shows when.
type Animation = picture.Animation

// Animation returns the named animation. A sheet that lacks it answers with "walk", "idle" or
// its first by name, and one with no animations with all its frames.
func (p *Picture) Animation(name string) Animation {
	if animation, ok := p.Animations[strings.ToLower(name)]; ok {
		return animation
	}
	if p.other.Frames == nil { // not made by a Loader
		return p.fallback()
	}
	return p.other
}

func (p *Picture) fallback() Animation {
	for _, name := range append([]string{"walk", "idle"}, slices.Sorted(maps.Keys(p.Animations))...) {
		if animation, ok := p.Animations[name]; ok {
			return animation
		}
	}
	return Animation{Frames: picture.Sequence(0, max(len(p.Frames), 1)-1)}
}
