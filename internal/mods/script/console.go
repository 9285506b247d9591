package script

import (
	"strings"

	"duskward/internal/lua"
	"duskward/internal/mods"
)

// consoleMod is who the console's lines run as. No mod can have this id.
const consoleMod = "lua console"

// Eval runs a line that was typed into the console, an expression or statements, and returns its
// results or what went wrong. Its globals and hooks last until the next reload.
func (h *Host) Eval(line string) string {
	chunk, err := lua.Compile(consoleMod, "return "+line)
	if err != nil {
		if chunk, err = lua.Compile(consoleMod, line); err != nil {
			return err.Error()
		}
	}
	m := h.mod(consoleMod)
	if m.state == nil {
		m.open()
		m.scripts = []*script{{Script: mods.Script{Mod: m.id, File: consoleMod}, mod: m}}
		h.active, h.scripts = append(h.active, m), append(h.scripts, m.scripts[0])
	}
	m.grant(fileBudget)
	results, failure := m.call(&hook{script: m.scripts[0], fn: m.state.Load(chunk)})
	m.grantedStep = -1
	if failure != nil {
		return failure.Message
	}
	shown := make([]string, len(results))
	for i, result := range results {
		count := 0
		if node, err := luaToNode(result, 0, &count); err == nil {
			shown[i] = node.JSON()
		} else {
			shown[i] = result.Type().String()
		}
	}
	return strings.Join(shown, ", ")
}
