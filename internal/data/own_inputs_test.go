package data_test

import (
	"fmt"
	"testing"

	"duskward/internal/data"
)

func TestABindingThatScriptsCannotReadIsNamed(t *testing.T) {
	all := "[bindings]\n"
	for i := range data.MaxOwnInputs {
		all += fmt.Sprintf("own%d = { keys = ['F'] }\n", i)
	}
	runExamples(t, map[string]example{
		"at the limit": {files: files{"a/Data/input.toml": all}},
		"past it": {
			files:    files{"a/Data/input.toml": all + "extra = { keys = ['G'] }"},
			problems: says(`they see none from "extra" on`),
		},
	})
}
