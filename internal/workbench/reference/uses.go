package reference

import (
	"maps"
	"slices"
	"strings"
)

// Use says which files of a layer a schema is for.
type Use struct {
	// Schema is its path in the reference.
	Schema string
	// Stems are glob patterns that lack only an ending.
	Stems []string
}

// Uses lists every schema.
func Uses() []Use {
	return each(slices.Sorted(maps.Keys(schemas())), func(name string) Use {
		use := Use{Schema: "schemas/" + name + ".json", Stems: []string{"Data/" + name, "Data/" + name + "/**/*"}}
		switch folder, isBlueprint := strings.CutPrefix(name, blueprintPrefix); {
		case name == "mod":
			use.Stems = []string{name}
		case name == dialogueFile:
			use.Stems = []string{"Dialogue/*"}
		case isBlueprint:
			use.Stems = []string{folder + "/*"}
		}
		return use
	})
}
