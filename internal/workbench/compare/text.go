package compare

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"duskward/internal/game"
	"duskward/internal/play"
)

const (
	barWidth     = 20
	survivalRows = 10
	weaponRows   = 12
)

// Write prints the table and the charts.
func (c Comparison) Write(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	first := c.With[0].Seed
	fmt.Fprintf(w, "Mean of seeds %d to %d\twithout\twith %s\tchange\n", first, first+uint64(c.Runs)-1, c.Mod)
	for i, m := range c.Measures {
		format, sign, spread := measures[i].format, "+", ""
		if m.Change < 0 {
			sign = "-"
		}
		if m.Error != nil {
			spread = " ± " + format(*m.Error)
		}
		fmt.Fprintf(w, "%s\t%s\t%s\t%s%s%s\n",
			measures[i].label, format(m.Without), format(m.With), sign, format(math.Abs(m.Change)), spread)
	}
	if c.Runs > 1 {
		fmt.Fprintln(w, "± is the standard error: a change of less than twice that may well be chance.")
	}
	c.writeSurvival(w)
	c.writeWeapons(w)
	return w.Flush()
}

func (c Comparison) writeSurvival(w io.Writer) {
	longest := 0.0
	for _, s := range slices.Concat(c.Without, c.With) {
		longest = max(longest, s.Seconds)
	}
	fmt.Fprintf(w, "\nAlive at\twithout\twith %s\n", c.Mod)
	for row := range survivalRows {
		at := longest * (float64(row+1) / survivalRows)
		without, with := alive(c.Without, at), alive(c.With, at)
		fmt.Fprintf(w, "%s\t%s %s\t%s %s\n", clock(at), bar(without), percent(without), bar(with), percent(with))
	}
}

// alive returns the share of runs that had not been lost by a time.
func alive(runs []play.Summary, seconds float64) (sum float64) {
	for _, s := range runs {
		sum += share(s.Outcome != game.Defeat || s.Seconds > seconds)
	}
	return sum / float64(len(runs))
}

// writeWeapons shows the weapons that deal the most, and the mod's own.
func (c Comparison) writeWeapons(w io.Writer) {
	if len(c.Weapons) == 0 {
		return
	}
	most := max(c.Weapons[0].With, c.Weapons[0].Without, 1)
	fmt.Fprintf(w, "\nDamage by\twithout\twith %s\n", c.Mod)
	for i, m := range c.Weapons {
		if i < weaponRows || strings.HasPrefix(m.Name, c.Mod+":") {
			fmt.Fprintf(w, "%s\t%s %s\t%s %s\n", m.Name, bar(m.Without/most), figure(m.Without), bar(m.With/most), figure(m.With))
		}
	}
}

func bar(share float64) string {
	full := int(math.Round(min(max(share, 0), 1) * barWidth))
	return strings.Repeat("#", full) + strings.Repeat(".", barWidth-full)
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", share*100) }

func clock(seconds float64) string {
	whole := int(math.Round(seconds))
	return fmt.Sprintf("%d:%02d", whole/60, whole%60)
}

func figure(n float64) string {
	if n >= 100 {
		return fmt.Sprintf("%.0f", n)
	}
	return fmt.Sprintf("%.1f", n)
}
