package modedit_test

import (
	"flag"

	_ "pgregory.net/rapid"
)

// These hold unless the command line says otherwise. Each check loads the whole game.
func init() { _, _ = flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "6") }
