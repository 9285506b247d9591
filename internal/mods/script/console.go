package script

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/lua"
	"duskward/internal/mods"
	"duskward/internal/mods/manifest"
)

// consoleMod is who the console's lines run as, outside any mod. No mod can have this id.
const consoleMod = "lua console"

// Scope is where the console runs. The zero value is a sandbox of its own.
type Scope struct {
	Mod string
	// File, if set, is the end of the path of the one script or library whose locals it sees.
	File string
}

// ScriptedMods lists the ids that a Scope can have.
func (h *Host) ScriptedMods() (ids []string) {
	for _, m := range h.active {
		if m.id != consoleMod {
			ids = append(ids, m.id)
		}
	}
	return ids
}

// Eval runs a line in the console's own sandbox, whose globals and hooks last until the next reload.
func (h *Host) Eval(line string) string { return h.EvalIn(Scope{}, line) }

// EvalIn runs an expression or statements, and returns the results or what went wrong.
func (h *Host) EvalIn(scope Scope, line string) string {
	m, locals, err := h.enter(scope)
	if err != nil {
		return err.Error()
	}
	fn, source, err := m.state.LoadAmong(consoleMod, "return "+line, locals)
	if err != nil {
		if fn, source, err = m.state.LoadAmong(consoleMod, line, locals); err != nil {
			return err.Error()
		}
	}
	if strings.Contains(line, "function") && !slices.Contains(m.typed, source) {
		m.typed = append(m.typed, source)
	}
	m.grant(fileBudget)
	defer func() { m.grantedStep = -1 }()
	results, failure := m.call(&hook{script: m.mainScript(), fn: fn})
	if failure != nil {
		return strings.TrimSpace(failure.Message + "\n" + failure.Calls.String())
	}
	shown := make([]string, len(results))
	for i, result := range slices.Clone(results) { // a __tostring is another call
		if shown[i] = m.state.Show(result); result.Type() == glua.LTString {
			shown[i] = strconv.Quote(shown[i])
		}
	}
	return strings.Join(shown, ", ")
}

// LocalsIn names the top-level locals that the console sees in a scope.
func (h *Host) LocalsIn(scope Scope) ([]string, error) {
	_, locals, err := h.enter(scope)
	names := namesOf(locals, func(local lua.Local) string { return local.Name })
	slices.Sort(names)
	return slices.Compact(names), err
}

// enter returns the mod of a scope, and the locals that are seen there, those that win first.
func (h *Host) enter(scope Scope) (*mod, []lua.Local, error) {
	if scope.Mod == "" {
		return h.console(), nil, nil
	}
	i := slices.IndexFunc(h.active, func(m *mod) bool { return manifest.Key(m.id) == manifest.Key(scope.Mod) })
	if i < 0 {
		return nil, nil, fmt.Errorf("no mod %q has scripts in this run%s", scope.Mod, diag.DidYouMean(scope.Mod, h.ScriptedMods()))
	}
	m := h.active[i]
	locals := m.state.Locals(m.roots())
	if scope.File != "" {
		ending := "/" + strings.TrimSuffix(data.PathKey(scope.File), ".lua") + ".lua"
		locals = slices.DeleteFunc(locals, func(local lua.Local) bool { return !strings.HasSuffix(data.PathKey(local.File), ending) })
		if len(locals) == 0 {
			return nil, nil, fmt.Errorf("%s has no file %q whose functions use a top-level local", m.id, scope.File)
		}
		return m, locals, nil
	}
	// One file's local must not hide what all the others mean by that name.
	locals = slices.DeleteFunc(locals, func(local lua.Local) bool {
		return local.File == consoleMod || m.state.L().G.Global.RawGetString(local.Name) != glua.LNil
	})
	rank := map[string]int{}
	for _, s := range m.scripts {
		rank[s.File] = 1
	}
	rank[m.mainScript().File] = 2
	slices.SortStableFunc(locals, func(a, b lua.Local) int { return rank[b.File] - rank[a.File] })
	return m, locals, nil
}

func (h *Host) console() *mod {
	m := h.mod(consoleMod)
	if m.state == nil {
		m.open()
		m.scripts = []*script{{Script: mods.Script{Mod: m.id, File: consoleMod}, mod: m}}
		h.active, h.scripts = append(h.active, m), append(h.scripts, m.scripts[0])
	}
	return m
}
