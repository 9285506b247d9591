package parallel

import (
	"testing"

	"pgregory.net/rapid"
)

type visits []int

func (v visits) Do(from, to int) {
	for i := from; i < to; i++ {
		v[i]++
	}
}

func TestEachRoundIsDoneOnce(t *testing.T) {
	var loop Loop
	rapid.Check(t, func(t *rapid.T) {
		counts := make(visits, rapid.IntRange(0, 20*batch).Draw(t, "rounds"))
		loop.Run(len(counts), rapid.IntRange(1, 4).Draw(t, "threads"), counts)
		for round, count := range counts {
			if count != 1 {
				t.Fatalf("round %d was done %d times", round, count)
			}
		}
	})
}
