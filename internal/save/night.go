package save

import "duskward/internal/game"

// A profile keeps its last KeptNights runs, and of each list in one the first KeptOfEach ids.
const (
	KeptNights = 50
	KeptOfEach = 24
)

// GivenUp is the outcome of a Night that the players ended themselves. For the world it is a defeat.
const GivenUp game.Outcome = "given_up"

// Night is a run in brief.
type Night struct {
	Run string `json:"run"`
	// Number counts it among the profile's runs, from 1.
	Number int `json:"number"`
	// Setup begins it again. It has every character who joined, and no progress.
	Setup   game.Setup   `json:"setup"`
	Outcome game.Outcome `json:"outcome"`
	// Killer is the enemy or weapon that ended it, and KillerKind what that counts as, as a boss does in its later forms.
	Killer     string     `json:"killer,omitempty"`
	KillerKind string     `json:"killer_kind,omitempty"`
	Clock      game.Clock `json:"clock"`
	Seconds    float64    `json:"seconds"`
	Hours      int        `json:"hours"`
	Level      int        `json:"level"`
	Kills      int        `json:"kills"`
	Gold       float64    `json:"gold"`
	Score      float64    `json:"score,omitempty"`
	// Weapons, Upgrades and Relics are the first player's.
	Weapons    []game.Holding `json:"weapons,omitempty"`
	Upgrades   []game.Holding `json:"upgrades,omitempty"`
	Relics     []string       `json:"relics,omitempty"`
	Companions []string       `json:"companions,omitempty"`
	// Bosses lists those slain, and Firsts the tallies that no run before it had added to.
	Bosses []string `json:"bosses,omitempty"`
	Firsts []string `json:"firsts,omitempty"`
}

// Heard is what the player has heard from one guest at the campfire.
type Heard struct {
	// Run is the night that the last of Lines was about.
	Run string `json:"run,omitempty"`
	// Lines names each line once, the latest last.
	Lines []string `json:"lines,omitempty"`
	// Asked and Thanked list the steps of their quest that they have spoken of.
	Asked   []string `json:"asked,omitempty"`
	Thanked []string `json:"thanked,omitempty"`
}

// LastNight returns the run that ended last. A profile that has kept none gives one that has only its number.
func (p *Profile) LastNight() *Night {
	if len(p.Nights) == 0 {
		return &Night{Number: int(p.Totals["runs"][""])}
	}
	return &p.Nights[len(p.Nights)-1]
}
