package browser

import "duskward/internal/game"

// State is what the page shows of the game.
type State struct {
	Language string `json:"language"`
	Screen   string `json:"screen"`
	// Load counts the loads of the content.
	Load uint64 `json:"load"`
	// Edited is the id of the workshop's mod, which is among Mods once it has a file.
	Edited string `json:"edited"`
	Mods   []Mod  `json:"mods"`
	// Awaited counts the sounds that are still to come.
	Awaited int `json:"awaited"`
	// Unlike says why the replay that the game was started with may go otherwise, such as a missing mod.
	Unlike string `json:"unlike"`
	Run    *Run   `json:"run"`
}

// Mod is one that is installed, or an example.
type Mod struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Active bool   `json:"active"`
}

// Run is the night that is on.
type Run struct {
	Seed uint64 `json:"seed,string"`
	Tick int    `json:"tick"`
	// X and Y are the first player's.
	X       float32 `json:"x"`
	Y       float32 `json:"y"`
	Enemies int     `json:"enemies"`
	// StepMilliseconds is what F1 shows for a step.
	StepMilliseconds float64 `json:"stepMilliseconds"`
	Counts           bool    `json:"counts"`
	// Hash is set at the end of a replay, and Differs if that went otherwise than it was recorded.
	Hash    string `json:"hash"`
	Differs string `json:"differs"`
}

// State is cheap enough to ask for several times a second.
func (h *Host) State() State {
	bundle, load := h.Library.Current()
	state := State{Language: bundle.Content.Settings.Language, Screen: h.App.Screen(), Load: load, Edited: h.mod.ID(), Mods: []Mod{}}
	if n := len(h.unlike); n > 0 {
		state.Unlike = h.unlike[n-1] // the most telling
	}
	for _, mod := range bundle.Mods {
		if !mod.Spare {
			state.Mods = append(state.Mods, Mod{mod.ID, mod.Name, mod.Active})
		}
	}
	for _, sound := range bundle.Sounds {
		if sound == nil {
			state.Awaited++
		}
	}
	if s := h.App.Session(); s != nil {
		w := s.World
		state.Run = &Run{
			Seed: w.Setup.Seed, Tick: w.Tick, X: w.Players[0].Pos.X, Y: w.Players[0].Pos.Y, Enemies: w.Count(game.ClassEnemy),
			StepMilliseconds: s.StepTime.Seconds() * 1000, Counts: s.ID() != "",
		}
		if over, difference := s.Verdict(); difference != nil {
			state.Run.Differs = difference.Error()
		} else if over {
			state.Run.Hash = s.Hash()
		}
	}
	return state
}

// Value returns the JSON of the value at a path, such as enemies.slime.speed, in the content that is played.
func (h *Host) Value(path string) string {
	if value := h.App.Bundle().Content.Lookup(path); value != nil {
		return value.JSON()
	}
	return "null"
}
