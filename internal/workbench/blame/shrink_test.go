package blame

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duskward/internal/mods"
	"duskward/internal/workbench/modset"
)

func TestShrink(t *testing.T) {
	var all modset.Set
	for i := range 100 {
		all = append(all, mods.Mod{ID: fmt.Sprint("m", i)})
	}
	all[70].Dependencies, all[40].Dependencies = []string{"m40 >= 1.1"}, []string{"M3"}

	for needed, wanted := range map[string]string{"": "", "m99": "m99", "m0 m98": "m0 m98", "m40": "m3 m40", "m70 m5": "m3 m5 m40 m70"} {
		trials := 0
		got := Shrink(all, func(set modset.Set) bool {
			trials++
			if (set.Has("m70") && !set.Has("m40")) || (set.Has("m40") && !set.Has("m3")) {
				t.Errorf("%v cannot load", set.IDs())
			}
			return !slices.ContainsFunc(strings.Fields(needed), func(id string) bool { return !set.Has(id) })
		})
		if strings.Join(got.IDs(), " ") != wanted || trials > 50 {
			t.Errorf("a fault that needs %q: got %v in %d trials", needed, got.IDs(), trials)
		}
	}
}
