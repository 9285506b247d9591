package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"duskward"
	"duskward/internal/play/bench"
)

func benchCommand() *cobra.Command {
	var enemies int
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Time the rules under a horde",
		Long: `Times 600 ticks of the real rules, with N enemies that chase and push each other apart, N/20 projectiles,
and the dead replaced at the rim. A tick has 16.7 ms at 60 a second.
It uses the built-in content only, so that its figures can be compared between machines.`,
		Example: `  duskward bench --enemies 50000`,
		Args:    cobra.NoArgs,
		RunE: action(func(*cobra.Command, []string) error {
			if enemies < 1 || enemies > bench.MaxEnemies {
				return usagef("--enemies must be from 1 to %d", bench.MaxEnemies)
			}
			content, err := bench.Content(duskward.Assets())
			if err != nil {
				return err
			}
			result := bench.New(content, enemies).Measure()
			if asJSON {
				return printJSON(os.Stdout, result)
			}
			_, err = fmt.Printf("%d enemies: %.2f ms a tick (99th percentile %.2f), %g allocations a tick, %d kills, %d MB, %d threads\n",
				result.Enemies, result.Median, result.P99, result.AllocsPerTick, result.Kills, result.MemoryMB, result.Threads)
			return err
		}),
	}
	cmd.Flags().IntVar(&enemies, "enemies", 20_000, "the size of the horde")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON")
	return cmd
}
