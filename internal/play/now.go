package play

import (
	"math/rand/v2"
	"time"
)

// NewSeed returns one that is short enough to read off the screen and type again.
func NewSeed() uint64 { return rand.Uint64N(1e9) }

// Today returns the date of a run that begins now.
func Today() string { return time.Now().Format(time.DateOnly) }

// TodayUTC returns the date of the daily night.
func TodayUTC() string { return time.Now().UTC().Format(time.DateOnly) }
