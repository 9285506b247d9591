package save

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"

	"duskward/internal/mods"
	"duskward/internal/mods/manifest"
)

// Settings is what the player has chosen in the game's menus.
type Settings struct {
	// ModOrder and ModsEnabled go by id, and keep the mods that are gone.
	ModOrder    []string        `json:"mod_order,omitempty"`
	ModsEnabled map[string]bool `json:"mods_enabled,omitempty"`
	ModSets     []ModSet        `json:"mod_sets,omitempty"`
	// Values covers the data at these paths, such as "settings.volume".
	Values map[string]json.RawMessage `json:"values,omitempty"`
	// Slot is the profile in use, from 1. 0 stands for 1.
	Slot int `json:"slot,omitempty"`
	// TrustedKeys holds the public key whose plugin may run, by mod.
	TrustedKeys map[string]string `json:"trusted_keys,omitempty"`
	// SteamAppID and WorkshopFolder are for a game that does not lie in a Steam library.
	SteamAppID     uint32 `json:"steam_app_id,omitempty"`
	WorkshopFolder string `json:"workshop_folder,omitempty"`
}

var settingsFormat = Format[Settings]{name: "duskward settings", version: 1}

// Settings returns the player's settings.
func (d Folder) Settings() File[Settings] {
	return File[Settings]{format: settingsFormat.On(d.FS), Path: filepath.Join(d.Path, "settings.json")}
}

// Enable switches a mod on or off.
func (s *Settings) Enable(id string, on bool) {
	if s.ModsEnabled == nil {
		s.ModsEnabled = map[string]bool{}
	}
	maps.DeleteFunc(s.ModsEnabled, func(other string, _ bool) bool { return manifest.Key(other) == manifest.Key(id) })
	s.ModsEnabled[id] = on
}

// Trust lets a mod's plugin run if this key signed it. With no key, it does not run.
func (s *Settings) Trust(id, key string) {
	if s.TrustedKeys == nil {
		s.TrustedKeys = map[string]string{}
	}
	s.TrustedKeys[manifest.Key(id)] = key
	if key == "" {
		delete(s.TrustedKeys, manifest.Key(id))
	}
}

// Set covers the data at a path with true or false, a number, a string, or a list of strings.
func (s *Settings) Set(path string, value any) {
	if s.Values == nil {
		s.Values = map[string]json.RawMessage{}
	}
	s.Values[path], _ = json.Marshal(value) // cannot fail for those
}

// Choices returns the settings as the loader takes them. The JSON of the values is TOML too.
func (s *Settings) Choices() mods.Choices {
	choices := mods.Choices{Order: s.ModOrder, Enabled: s.ModsEnabled, Trusted: s.TrustedKeys}
	for _, path := range slices.Sorted(maps.Keys(s.Values)) {
		choices.Sets = append(choices.Sets, path+"="+string(s.Values[path]))
	}
	return choices
}
