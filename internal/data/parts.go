package data

import "duskward/internal/data/schema"

// builtinPart is a part that Go implements. Its name in data is that of its struct in snake_case, less any "Modifier",
// its defaults are in the data file named after its family, and internal/game acts on it.
type builtinPart struct {
	parameters any
	doc        string
}

var builtinParts = map[string][]builtinPart{
	"ai_types": aiTypes, "behaviours": behaviours, "actions": actions, "shot_modifiers": shotModifiers,
}

// PartFamilies names the files that declare parts.
var PartFamilies = []string{"ai_types", "behaviours", "actions", "shot_modifiers"}

// BuiltinParts returns the parameters and the doc of each part of a family that Go implements, by name.
func BuiltinParts(family string) map[string]*schema.Type { return declarations.Parts[family] }
