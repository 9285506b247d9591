package unpacked

import "duskward/internal/data/tree"

// Edits returns a data file without the values that are as they were unpacked, so that those come from
// the current release. A changed table that the release no longer has stays whole.
func Edits(edited, original, current *tree.Node) *tree.Node {
	if !edited.Is(tree.Table) || !original.Is(tree.Table) || !current.Is(tree.Table) || edited.Field("_replace").IsTrue() {
		return edited
	}
	edits := edited.Copy(0)
	for i, key := range edited.Keys {
		if tree.Equal(edited.Items[i], original.Get(key)) {
			edits.Put(key, nil)
		} else {
			edits.Put(key, Edits(edited.Items[i], original.Get(key), current.Get(key)))
		}
	}
	edits.Compact()
	return edits
}
