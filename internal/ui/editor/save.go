package editor

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/data/parse"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
	"duskward/internal/disk"
	"duskward/internal/mods"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/manifest"
)

// files returns a mod that makes these changes and no others, after those of a bundle. In a mode they are for that mode.
func (p Patch) files(bundle *mods.Bundle, id, name string) map[string]string {
	var others []string
	for _, mod := range bundle.Mods {
		if mod.Active {
			others = append(others, quoted(mod.ID))
		}
	}
	folder := "Data/"
	if bundle.Mode != "" {
		folder = layout.ModesFolder + "/" + bundle.ModeFolder() + "/" + folder
	}
	files := map[string]string{"mod.toml": fmt.Sprintf(
		"id = %s\nname = %s\nversion = \"1.0.0\"\noptional_dependencies = [%s]\n", quoted(id), quoted(name), strings.Join(others, ", "))}

	headings := map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(p)) {
		path := parse.Path(key)
		if isComputed(fieldAt(bundle.Content, path).Value) {
			value, _ := parse.File("value.toml", []byte("value = "+p[key])) // Set has checked it
			files[folder+"changes.lua"] += fmt.Sprintf("data.set(%s, %s)\n", luaString(key), luaValue(value.Get("value")))
			continue
		}
		file, rest := folder+path[0]+".toml", path[1:]
		if kind := data.Files.Field(path[0]); kind != nil && kind.Type.Kind == schema.Map {
			if heading := "[" + Key(rest[:1]) + "]\n"; heading != headings[file] {
				files[file], headings[file] = strings.TrimPrefix(files[file]+"\n"+heading, "\n"), heading
			}
			rest = rest[1:]
		}
		files[file] += Key(rest) + " = " + p[key] + "\n"
	}
	return files
}

// Save writes the changes as a new mod in a folder of mods, all at once, under an id that no mod of the bundle has.
// It never writes over anything, and returns the mod's id and folder.
func (p Patch) Save(fsys disk.FS, modsFolder, name string, bundle *mods.Bundle) (id, folder string, err error) {
	isFree := func(id string) bool {
		same := func(other mods.Mod) bool { return manifest.Key(other.ID) == id }
		return id != tree.Base && !slices.ContainsFunc(bundle.Mods, same) && !fsys.Exists(filepath.Join(modsFolder, id))
	}
	slug := manifest.Slug(name)
	id = slug
	for n := 2; !isFree(id); n++ {
		suffix := fmt.Sprint("_", n)
		id = slug[:min(len(slug), manifest.MaxID-len(suffix))] + suffix
	}
	stage, discard, err := fsys.TempDir(modsFolder)
	if err != nil {
		return "", "", err
	}
	defer discard()
	for file, text := range p.files(bundle, id, name) {
		if err := fsys.Write(filepath.Join(stage, file), disk.Bytes([]byte(text))); err != nil {
			return "", "", err
		}
	}
	folder = filepath.Join(modsFolder, id)
	return id, folder, fsys.Move(stage, folder)
}

// isComputed reports whether a data script has set a value. Scripts run after all files, so only another script can cover it.
func isComputed(value *tree.Node) bool {
	for ; value != nil && value.Write != nil; value = value.Write.Beneath {
		if strings.EqualFold(filepath.Ext(value.Pos.File), ".lua") {
			return true
		}
	}
	return false
}

var luaEscaped = regexp.MustCompile(`[\x00-\x1f"\\]`)

func luaString(text string) string {
	return `"` + luaEscaped.ReplaceAllStringFunc(text, func(c string) string { return fmt.Sprintf(`\%03d`, c[0]) }) + `"`
}

func luaValue(value *tree.Node) string {
	if value.Is(tree.String) {
		return luaString(value.Text)
	}
	if !value.Is(tree.List) && !value.Is(tree.Table) {
		return value.JSON()
	}
	items := make([]string, len(value.Items))
	for i, item := range value.Items {
		items[i] = luaValue(item)
		if value.Is(tree.Table) {
			items[i] = "[" + luaString(value.Keys[i]) + "] = " + items[i]
		}
	}
	return "{ " + strings.Join(items, ", ") + " }"
}
