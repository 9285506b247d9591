// Package layout works out, from paths alone, where a layer begins inside a folder or archive
// and what each of its files is for.
package layout

import (
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/mods/filename"
)

// Kind is what a file is for.
type Kind uint8

// The kinds.
const (
	Unread Kind = iota
	Manifest
	Document
	Script
	Picture
	Atlas
	Sound
	// Map is a Tiled map or tileset. In a .json file, only the content tells which.
	Map
	Shader
	Font
	Plugin
	Signature
	// DataScript is a Lua file that computes data at load.
	DataScript
)

// A mod has at most one plugin, at these paths.
const (
	PluginPath    = "Plugins/ai.wasm"
	SignaturePath = "Plugins/ai.sig"
)

// BaseScriptsFolder holds the scripts that stand in for those at the same paths in the base game's Scripts/.
const BaseScriptsFolder = "BaseScripts"

// folders are those at the top of a layer, and what the game reads in each.
var folders = []folder{
	{"Data", append(slices.Clone(dataEndings), ".lua")},
	{"Dialogue", []string{".yaml", ".toml", ".json", ".yml"}}, {"Locale", dataEndings},
	{"Scripts", []string{".lua"}}, {"Sprites", []string{".png", ".json"}}, {"Audio", soundEndings},
	{"entities", dataEndings}, {"items", dataEndings}, {"recipes", dataEndings}, {"loot", dataEndings},
	{"Maps", append(slices.Clone(mapEndings), ".png")}, {"Shaders", []string{".kage"}}, {"Fonts", fontEndings},
	{"Plugins", []string{".wasm", ".sig"}}, {BaseScriptsFolder, []string{".lua"}},
}

type folder struct {
	name    string
	endings []string
}

var (
	dataEndings  = []string{".toml", ".yaml", ".json", ".yml"}
	soundEndings = []string{".wav", ".ogg", ".mp3", ".flac"}
	fontEndings  = []string{".ttf", ".otf"}
	mapEndings   = []string{".tmx", ".tmj", ".tsx", ".tsj", ".json"}
	// manifests are in the order of preference.
	manifests = []string{"mod.toml", "mod.json"}
)

func findFolder(name string) *folder {
	if i := slices.IndexFunc(folders, func(f folder) bool { return strings.EqualFold(f.name, name) }); i >= 0 {
		return &folders[i]
	}
	return nil
}

// IsFolder reports whether a name is that of a folder at the top of a layer, such as Data.
func IsFolder(name string) bool { return findFolder(name) != nil }

// KindOf tells what the file at a layer-relative path is for.
func KindOf(path string) Kind {
	top, _, nested := strings.Cut(strings.ToLower(path), "/")
	switch ending := filename.Ext(path); {
	case !nested && slices.Contains(manifests, top):
		return Manifest
	case !nested:
		return Unread
	case (top == "scripts" || top == "basescripts") && ending == ".lua":
		return Script
	case top == "data" && ending == ".lua":
		return DataScript
	case (top == "sprites" || top == "maps") && ending == ".png":
		return Picture
	case top == "sprites" && ending == ".json":
		return Atlas
	case top == "audio" && slices.Contains(soundEndings, ending):
		return Sound
	case top == "maps" && slices.Contains(mapEndings, ending):
		return Map
	case top == "shaders" && ending == ".kage":
		return Shader
	case top == "fonts" && slices.Contains(fontEndings, ending):
		return Font
	case strings.EqualFold(path, PluginPath):
		return Plugin
	case strings.EqualFold(path, SignaturePath):
		return Signature
	case data.IsDocument(path):
		return Document
	}
	return Unread
}
