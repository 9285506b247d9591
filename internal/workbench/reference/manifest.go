package reference

import (
	"strings"

	"duskward/internal/mods/manifest"
)

var (
	versionType = []string{"string", "number"}
	wordsType   = []string{"string", "array"}
	modsType    = []string{"string", "array", "object"}
)

// manifestFields describes each of manifest.Fields.
var manifestFields = map[string]object{
	"id":                    described("string", "The mod's namespace: a to z, digits and _."),
	"name":                  described("string", "What players are shown."),
	"version":               described(versionType, `Up to three numbers, such as "1.2.0".`),
	"author":                described(wordsType, "Who made it."),
	"description":           described("string", "What it does, for the Mods screen."),
	"tags":                  described(wordsType, "Free words."),
	"api_version":           described(versionType, "The mod API that it was written for."),
	"game_version_min":      described(versionType, "The oldest game that it runs on."),
	"game_version_max":      described(versionType, `The newest, such as "1.*".`),
	"dependencies":          described(modsType, `Mods that it cannot do without, such as "coins >= 1.1".`),
	"optional_dependencies": described(modsType, "Mods that load before it if they are on."),
	"load_after":            described(modsType, "Mods that it loads after, if they are on."),
	"load_before":           described(modsType, "Mods that it loads before, if they are on."),
	"conflicts":             described(modsType, "Mods that it cannot run beside."),
	"disable_scripts":       described(wordsType, `Scripts that are not to run, such as "base:weather.lua".`),
	"data_files":            described(wordsType, "The names of data files of its own, in Data/."),
	"enabled_by_default":    described("boolean", "Whether it is on before the player has chosen."),
}

// manifestSchema knows the camelCase names too, which are usual in mod.json.
func manifestSchema() object {
	properties := object{}
	for _, name := range strings.Fields("$schema license homepage website url repository credits icon preview") {
		properties[name] = object{"description": "For people and tools; the game does not read it."}
	}
	for _, name := range manifest.Fields() {
		properties[name], properties[camelCase(name)] = manifestFields[name], manifestFields[name]
	}
	return object{
		"$schema": draft, "title": "mod", "description": "A mod's manifest: mod.toml or mod.json.",
		"type": "object", "properties": properties, "additionalProperties": false,
	}
}

func camelCase(name string) string {
	words := strings.Split(name, "_")
	return words[0] + strings.Join(each(words[1:], func(word string) string { return strings.ToUpper(word[:1]) + word[1:] }), "")
}
