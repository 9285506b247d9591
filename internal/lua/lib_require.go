package lua

import (
	"errors"
	"fmt"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/codegen"
)

const (
	requireCost   = 200
	resolveCost   = 20
	maxModuleName = 255
)

// ForgetModules empties require's cache, so that each module runs again when next required.
func (s *State) ForgetModules() { s.modules = s.l.CreateTable(0, 0) }

func (s *State) require() int {
	name, modules := s.stringArg(1), s.modules
	if len(name) > maxModuleName {
		s.badArgument(1, "name too long")
	}
	if s.journal != nil {
		s.fail("require cannot be used here, where nothing is kept: put it at the top of the file")
	}
	given := name
	if s.options.Resolve != nil {
		s.spend(resolveCost)
		name = s.options.Resolve(name)
	}
	// The cache itself marks a module that is still running: no script can get hold of it.
	switch loaded := modules.RawGetString(name); loaded {
	case glua.LNil:
	case modules:
		s.fail("module '%s' requires itself, directly or through another: move what they share into a third", given)
	default:
		return s.give(loaded)
	}
	fn := s.Load(s.findModule(name))
	result := glua.LNil
	defer func() { modules.RawSetString(name, result) }()
	s.set(modules, glua.LString(name), modules)
	result = s.callOne(fn, glua.LString(given))
	if result == glua.LNil {
		result = glua.LTrue
	}
	return s.give(result)
}

func (s *State) findModule(name string) *Chunk {
	s.spend(requireCost)
	var chunk *Chunk
	var err error
	if s.options.Require != nil {
		chunk, err = s.options.Require(name)
	}
	var mistake *Error
	switch {
	case errors.As(err, &mistake) && mistake != nil && mistake.Line > 0:
		seen := *mistake
		seen.File = codegen.ShortName(seen.File)
		s.failWith(remark{cause: mistake}, fmt.Sprintf("error loading module '%s': %v", name, &seen))
	case err != nil:
		s.fail("%v", err)
	case chunk == nil:
		s.fail("module '%s' not found", name)
	}
	return chunk
}
