package lua

import (
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/vm"
)

// Local is a local variable of a file's top level that some function still holds. No other outlives the top level.
type Local struct {
	File, Name string
	variable   *glua.Upvalue
}

// Locals lists those that can be reached from the globals, the modules and roots, always in the same order.
func (s *State) Locals(roots []glua.LValue) []Local {
	var locals []Local
	var pending []glua.LValue
	seen := map[any]bool{}
	visit := func(values ...glua.LValue) {
		for _, v := range values {
			if v != nil && (v.Type() == glua.LTTable || v.Type() == glua.LTFunction) && !seen[v] {
				seen[v], pending = true, append(pending, v)
			}
		}
	}
	visit(roots...)
	for visit(s.l.G.Global, s.modules); len(pending) > 0; pending = pending[1:] {
		switch v := pending[0].(type) {
		case *glua.LTable:
			in := vm.Inside(v)
			visit(in.Metatable)
			visit(in.List...)
			for _, key := range in.Keys {
				visit(key, v.RawGetH(key))
			}
		case *glua.LFunction:
			for i := 0; !v.IsG && i < len(v.Upvalues); i++ {
				info, variable := vm.InfoOf(v.Proto), v.Upvalues[i]
				if name := info.TopLevel[i]; name != "" && !seen[variable] {
					seen[variable], locals = true, append(locals, Local{info.Script.File, name, variable})
				}
				visit(variable.Value())
			}
		}
	}
	return locals
}

// LoadAmong is Load for source that reads and writes some locals as if it stood at the end of their files. Of two
// with one name the first counts. It also returns the source that it compiled, which Resume needs among its chunks.
func (s *State) LoadAmong(file, source string, locals []Local) (*glua.LFunction, string, error) {
	if _, err := Compile(file, source); err != nil {
		return nil, "", err
	}
	byName, names := map[string]*glua.Upvalue{}, []string{}
	words := strings.FieldsFunc(source, func(r rune) bool { return !identifier.MatchString("_" + string(r)) })
	for _, local := range locals {
		if byName[local.Name] == nil && slices.Contains(words, local.Name) {
			byName[local.Name], names = local.variable, append(names, local.Name)
		}
	}
	if len(byName) > 0 {
		source = "local " + strings.Join(names, ", ") + "; return function(...) " + source + "\nend"
	}
	chunk, err := Compile(file, source)
	if err != nil {
		return nil, "", err
	}
	fn := s.Load(chunk)
	if len(byName) > 0 {
		fn = s.l.NewFunctionFromProto(fn.Proto.FunctionPrototypes[0])
		for i, name := range vm.InfoOf(fn.Proto).TopLevel {
			fn.Upvalues[i] = byName[name]
		}
	}
	return fn, source, nil
}
