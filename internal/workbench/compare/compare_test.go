package compare

import (
	"strings"
	"testing"

	"duskward/internal/game"
	"duskward/internal/play"
)

func TestFigures(t *testing.T) {
	run := func(outcome game.Outcome, seconds float64, weapon string) play.Summary {
		return play.Summary{Seed: 1, Outcome: outcome, Seconds: seconds, Damage: map[string]float64{weapon: seconds * 2}}
	}
	var out strings.Builder
	err := New("x",
		[]play.Summary{run(game.Victory, 900, "base:a"), run(game.Victory, 900, "base:a")},
		[]play.Summary{run(game.Defeat, 300, "x:b"), run(game.Victory, 900, "base:a")}).Write(&out)
	for _, wanted := range []string{
		"win rate 100% 50% -50% ± 50%", "survival 15:00 10:00 -5:00 ± 5:00", "damage dealt 1800 1200 -600 ± 600",
		"4:30 #################### 100% #################### 100%", "15:00 #################### 100% ##########.......... 50%",
		"x:b .................... 0.0 ###................. 300",
	} {
		if err != nil || !strings.Contains(strings.Join(strings.Fields(out.String()), " "), wanted) {
			t.Errorf("wanted %q; %v in\n%s", wanted, err, &out)
		}
	}
}
