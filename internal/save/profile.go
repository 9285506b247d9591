package save

import (
	"encoding/json"
	"fmt"
	"path/filepath"

	"duskward/internal/game"
)

// Slots is the number of profiles.
const Slots = 3

var profileFormat = Format[Profile]{name: "duskward profile", version: 2}

// Profile is what lasts from run to run. It goes by ids, and keeps those of mods that are gone.
type Profile struct {
	Gold  float64             `json:"gold"`
	Wares map[string]Purchase `json:"wares,omitempty"`
	// Achievements lists those earned, in that order.
	Achievements []string        `json:"achievements,omitempty"`
	Flags        map[string]bool `json:"flags,omitempty"`
	// Owners says which mod made each flag and tally, since each mod may have only so many.
	Owners game.Owners `json:"owners,omitempty"`
	// Totals sums the tallies of all runs, and Bests holds the highest of any one.
	Totals game.Tally `json:"totals,omitempty"`
	Bests  game.Tally `json:"bests,omitempty"`
	// Ledger holds what the latest runs have already added, so that none is counted twice.
	Ledger []Banked `json:"ledger,omitempty"`
	// Picks holds the mode, character, stage and difficulty that the player last chose. Each mode has its own of the last three.
	Picks map[string]string `json:"picks,omitempty"`
	// Mods lists the mods that were on in the last run.
	Mods []string `json:"mods,omitempty"`
	// Scripts holds each mod's game.profile by mod id.
	Scripts map[string]json.RawMessage `json:"scripts,omitempty"`

	// Version 2 added the rest. A profile of version 1 has no past runs, has heard nothing and has begun no quest.

	// Nights holds the last KeptNights runs that ended, the latest last.
	Nights []Night `json:"nights,omitempty"`
	// Steps holds the count of each achievement that counts only in some nights.
	Steps map[string]float64 `json:"steps,omitempty"`
	// Heard holds by guest what has been heard at the campfire.
	Heard map[string]Heard `json:"heard,omitempty"`
}

// Purchase is what has been bought of one ware.
type Purchase struct {
	Level int     `json:"level"`
	Paid  float64 `json:"paid"`
}

// Banked is what one run has added to a profile so far.
type Banked struct {
	Run   string     `json:"run"`
	Gold  float64    `json:"gold"`
	Tally game.Tally `json:"tally"`
	// Steps has a key for each of Profile.Steps that was open as the run began.
	Steps map[string]float64 `json:"steps,omitempty"`
}

func (d Folder) inSlot(slot int, name string) string {
	return filepath.Join(d.Path, "saves", fmt.Sprint("slot", slot), name)
}

// Profile returns the profile in a slot.
func (d Folder) Profile(slot int) File[Profile] {
	return File[Profile]{format: profileFormat.On(d.FS), Path: d.inSlot(slot, "profile.json")}
}

// Run returns the suspended run in a slot.
func (d Folder) Run(slot int) File[Run] {
	return File[Run]{format: RunFormat.On(d.FS), Path: d.inSlot(slot, "night.run")}
}

// Claim reserves a slot's suspended run for this process, until release is called or the process ends.
// release is nil if another copy of the game has it.
func (d Folder) Claim(slot int) (release func(), err error) {
	unlock, err := d.FS.TryLock(d.inSlot(slot, "playing.lock"))
	if unlock == nil {
		return nil, err
	}
	return func() { _ = unlock() }, nil // failing that, it ends with the process
}
