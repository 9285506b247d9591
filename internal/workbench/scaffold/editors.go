package scaffold

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"duskward/internal/disk"
	"duskward/internal/workbench/reference"
)

// referenceFolder holds the reference inside a mod. Like the settings it is hidden, so that the
// game neither reads nor packs it.
const referenceFolder = ".duskward"

var extensions = []string{"sumneko.lua", "tamasfe.even-better-toml", "redhat.vscode-yaml"}

type object map[string]any

// SetUpEditors gives a mod's folder the reference, anew, and the settings that point editors at it.
// Settings that are there stay; kept names those that differ from its own. moved is as from reference.Write.
func SetUpEditors(folder string) (kept, moved []string, err error) {
	var fsys disk.FS
	for _, name := range []string{referenceFolder, ".vscode"} { // in a stranger's mod these could lead to any folder
		if path := filepath.Join(folder, name); fsys.Exists(path) && !fsys.Holds(folder, path) {
			return nil, nil, fmt.Errorf("%s is a link that leads out of the mod; remove it", path)
		}
	}
	if moved, err = reference.Write(filepath.Join(folder, referenceFolder)); err != nil {
		return nil, moved, err
	}
	files := map[string][]byte{
		referenceFolder + "/.gitignore": []byte("*\n"),
		".luarc.json":                   luaSettings().encode(),
		".taplo.toml":                   taploSettings(),
		".vscode/settings.json":         codeSettings().encode(),
		".vscode/extensions.json":       object{"recommendations": extensions}.encode(),
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(folder, name)
		if err := fsys.Create(path, disk.Bytes(files[name])); err != nil && !errors.Is(err, fs.ErrExist) {
			return kept, moved, err
		}
		if found, _ := fsys.ReadFile(path); !bytes.Equal(found, files[name]) {
			kept = append(kept, name)
		}
	}
	return kept, moved, nil
}

func (o object) encode() []byte {
	encoded, _ := json.MarshalIndent(o, "", "  ") // it holds only what JSON can
	return append(encoded, '\n')
}

// luaSettings names LuaJIT only because that is the Lua 5.1 with goto.
func luaSettings() object {
	missing := object{}
	for _, library := range strings.Fields("bit coroutine debug ffi io jit os") {
		missing[library] = "disable"
	}
	return object{
		"runtime.version": "LuaJIT", "runtime.path": []string{"?.lua", "lib/?.lua"}, "runtime.builtin": missing,
		"workspace.library": []string{referenceFolder + "/lua"}, "workspace.checkThirdParty": "Disable",
	}
}

// globs returns the patterns for a schema's files with an ending, at the top of the mod, under content/ or in a mode's folder.
func globs(use reference.Use, ending string) []string {
	var patterns []string
	for _, stem := range use.Stems {
		patterns = append(patterns, stem+ending, "content/"+stem+ending, "Modes/*/"+stem+ending)
	}
	return patterns
}

func taploSettings() []byte {
	text := []byte("# Tells taplo, and Even Better TOML, which schema each file follows.\n")
	for _, use := range reference.Uses() {
		patterns, _ := json.Marshal(globs(use, ".toml"))
		text = fmt.Appendf(text, "\n[[rule]]\ninclude = %s\nschema.path = %q\n", patterns, referenceFolder+"/"+use.Schema)
	}
	return text
}

func codeSettings() object {
	yaml, jsonSchemas := object{}, []object{}
	for _, use := range reference.Uses() {
		schema := "./" + referenceFolder + "/" + use.Schema
		yaml[schema] = globs(use, ".yaml")
		jsonSchemas = append(jsonSchemas, object{"url": schema, "fileMatch": append(globs(use, ".json"), "!"+referenceFolder+"/**")})
	}
	return object{"files.associations": object{"*.json": "jsonc"}, "yaml.schemas": yaml, "json.schemas": jsonSchemas}
}
