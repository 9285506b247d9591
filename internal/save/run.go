package save

import (
	"encoding/json"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/mods"
)

// The formats of the files that commands name.
var (
	RunFormat       = Format[Run]{name: "duskward run", version: 2, gzipped: true}
	RecordingFormat = Format[Recording]{name: "duskward recording", version: 2, gzipped: true}
)

// Origin says what content a run was played with.
type Origin struct {
	Build string `json:"build"`
	// Mods lists the ids of the active mods, in load order, and ModsOff those that were switched off.
	// One that failed to load is in neither.
	Mods    []string `json:"mods"`
	ModsOff []string `json:"mods_off,omitempty"`
	// Mode is the full id of the mode, or data.NoMode. Version 1 has none.
	Mode string `json:"mode,omitempty"`
	// Settings and Sets are the two highest layers, as PATH=VALUE.
	Settings    []string `json:"settings,omitempty"`
	Sets        []string `json:"sets,omitempty"`
	ContentHash string   `json:"content_hash"`
}

// Choices returns what the player of the run had chosen, as the loader takes it.
func (o Origin) Choices() mods.Choices {
	choices := mods.Choices{Sets: data.WithoutPreferences(o.Settings), Order: o.Mods, Enabled: map[string]bool{}}
	for _, id := range o.Mods {
		choices.Enabled[id] = true
	}
	for _, id := range o.ModsOff {
		choices.Enabled[id] = false
	}
	return choices
}

// ModeIn returns the full id of the mode that the run was played in, or "" for the ordinary game.
func (o Origin) ModeIn(content *data.Content) string {
	switch o.Mode {
	case "":
		return content.ImpliedMode(o.Mods)
	case data.NoMode:
		return ""
	}
	return o.Mode
}

// Run is a suspended run.
type Run struct {
	Origin
	// ID tells it from all other runs of a profile. Clock and Level repeat what World says, and Gold is what it would bring home.
	ID    string     `json:"id,omitempty"`
	Clock game.Clock `json:"clock"`
	Level int        `json:"level"`
	Gold  float64    `json:"gold"`
	// Bot is who was playing, if no person was.
	Bot     string          `json:"bot,omitempty"`
	World   json.RawMessage `json:"world"`
	Scripts json.RawMessage `json:"scripts"`
}

// Recording is all that it takes to play a run again.
type Recording struct {
	Origin
	Setup game.Setup `json:"setup"`
	// Profile holds each mod's game.profile as the run began.
	Profile map[string]json.RawMessage `json:"profile,omitempty"`
	// From is where it begins, for a run that was resumed.
	From     *Run      `json:"from,omitempty"`
	FromSlot int       `json:"from_slot,omitempty"`
	Inputs   []Stretch `json:"inputs"`
	// Files holds the rule files that were changed during the run, as they were at its start.
	Files mods.Texts `json:"files,omitempty"`
	// Checks and Sums have an element for every CheckEvery steps, to tell where a replay goes astray. Checks covers
	// the players, and Sums everything. Version 1 has no Sums.
	Checks []uint32 `json:"checks"`
	Sums   []uint32 `json:"sums"`
	// Hash is that of the state after the last input. It can be compared only where there are Sums.
	Hash string `json:"hash"`
	// Cut says why the recording stops before the run did, if it does.
	Cut string `json:"cut,omitempty"`
}

// CheckEvery is the number of steps between two of a recording's checks.
const CheckEvery = 30

// Stretch is a number of steps with the same inputs, or one thing that was done between two steps.
type Stretch struct {
	Steps  int          `json:"n,omitempty"`
	Inputs []game.Input `json:"in,omitempty"`
	// Chosen is there if cards or a dialogue were waiting. It holds for each player the id of what their order picks, or "".
	// Without it, as in version 1, a choice goes by its index.
	Chosen []string `json:"chosen,omitempty"`

	// SavedTo is a save, which scripts are told of.
	SavedTo *int     `json:"saved_to,omitempty"`
	Reload  *Reload  `json:"reload,omitempty"`
	Console *Console `json:"console,omitempty"`
	// Spawn is the id of what the editor put before the first player.
	Spawn string `json:"spawn,omitempty"`
}

// Reload is a change of the rules during a run.
type Reload struct {
	// Mods and Settings are those of Origin from here on, and Files holds the rule files that were saved.
	Mods     []string   `json:"mods"`
	Settings []string   `json:"settings,omitempty"`
	Files    mods.Texts `json:"files,omitempty"`
	// Data is set unless only code has changed.
	Data bool `json:"data,omitempty"`
}

// Console is a line that was run in the editor's console, and the mod and file that it ran in, if any.
type Console struct {
	Mod  string `json:"mod,omitempty"`
	File string `json:"file,omitempty"`
	Line string `json:"line"`
}
