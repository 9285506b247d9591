package tree_test

import (
	"fmt"
	"testing"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

func TestSameName(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"aggroRange", "aggro_range"}: true, {"Äx", "äx"}: true, {"_Remove", "_remove"}: true, {"wave_1", "Wave1"}: true,
		{"_remove", "remove"}: false, {"w_1_11", "w_11_1"}: false, {"", "_"}: false,
	} {
		if tree.SameName(pair[0], pair[1]) != want {
			t.Errorf("%q: want %v", pair, want)
		}
	}
}

func TestChangingACopyLeavesTheOriginal(t *testing.T) {
	for _, size := range []int{3, 100} { // a large table has an index
		table := tree.NewTable(diag.Pos{})
		for i := range size {
			table.Set(fmt.Sprint(i), tree.NewString(fmt.Sprint(i), diag.Pos{}))
		}
		before, changed := table.JSON(), table.Copy(0)
		changed.Put("0", nil)
		changed.Put("new", table.Get("1"))
		changed.Compact()
		changed.Set("1", nil)
		if table.JSON() != before || table.Get("new") != nil || len(changed.Keys) != size-1 ||
			changed.Get("0") != nil || changed.Get("2").Str() != "2" || changed.Field("N_ew").Str() != "1" {
			t.Errorf("the original is %s, and the copy %s", table.JSON(), changed.JSON())
		}
	}
}
