package data_test

import "testing"

func TestASolidBreakableThatCannotAllBlockIsNamed(t *testing.T) {
	const gate = "[gate]\ncollider = { width = 900, height = 8 }\n"
	runExamples(t, map[string]example{
		"not solid": {files: files{"a/Data/breakables.toml": gate}},
		"solid":     {files: files{"a/Data/breakables.toml": gate + "solid = true"}, problems: says("only 512 of them can be solid")},
	})
}
