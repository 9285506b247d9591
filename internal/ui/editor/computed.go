package editor

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"duskward/internal/data/parse"
	"duskward/internal/data/rewrite"
	"duskward/internal/data/tree"
	"duskward/internal/lua"
	"duskward/internal/mods/layout"
)

// setByScript writes a change as a line of the mod's last data script, over the line of an earlier save.
func (d *draft) setByScript(key string, value *tree.Node) error {
	name := "Data/changes.lua"
	for _, f := range d.ofKind(layout.DataScript) {
		if f.Key > strings.ToLower(name) {
			name = "Data/zz_changes.lua"
		}
	}
	f, err := d.open(name)
	if err != nil {
		return err
	}
	text, problem := parse.Text(f.name, f.content)
	if problem != nil {
		return problem
	}
	start := "data.set(" + luaString(key) + ", "
	edit := rewrite.AtEnd(text, start+luaValue(value)+")")
	earlier := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(start) + `((?:"[^"\n]*"|[^"'()\n-]|-\d)*)\)`)
	if found := earlier.FindAllStringSubmatchIndex(text, -1); found != nil {
		last := found[len(found)-1]
		edit = rewrite.Edit{From: last[2], To: last[3], Text: luaValue(value)}
	}
	f.content = rewrite.Apply(f.content, []rewrite.Edit{edit})
	text, _ = parse.Text(f.name, f.content)
	_, err = lua.Compile(f.name, text)
	return err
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
