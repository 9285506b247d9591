package codegen

import (
	"strings"

	"duskward/internal/lua/leftout"
	"duskward/internal/lua/syntax"
	"duskward/internal/lua/vm"
)

// maxLook is how far into an expression standardName looks, so that a long one takes no longer.
const maxLook = 4

// aliases holds the standard name that was last assigned to each variable or field of a file.
type aliases map[alias]string

type alias struct {
	kind  syntax.Kind
	local *syntax.Local
	name  string
}

func aliasOf(e *syntax.Expr) alias {
	switch {
	case e.Kind == syntax.Variable:
		return alias{local: e.Local}
	case e.Kind == syntax.Index && isName(e.Right):
		return alias{kind: e.Kind, name: e.Right.Text}
	case e.Kind == syntax.Global:
		return alias{kind: e.Kind, name: e.Text}
	}
	return alias{}
}

func (a aliases) assign(target alias, value *syntax.Expr) {
	name := a.standardName(value, maxLook)
	ownUse := target.kind == syntax.Global && isStandard(target.name) // such as a global called "module"
	if name != "" && target != (alias{}) || ownUse {
		a[target] = name
	} else {
		delete(a, target)
	}
}

// standardName guesses which of Lua's libraries, or which name that is left out, e stands for.
func (a aliases) standardName(e *syntax.Expr, look int) string {
	switch {
	case look == 0:
		return ""
	case e.Kind == syntax.Paren:
		return a.standardName(e.Left, look-1)
	case isLogical(e): // as in "loadstring or load" and "os and os.time"
		left, right := a.standardName(e.Left, look-1), a.standardName(e.Right, look-1)
		if right == "" || e.Text == "or" && leftout.Has(left) {
			return left
		}
		return right
	case e.Kind == syntax.Global && isStandard(e.Text):
		if _, assigned := a[aliasOf(e)]; !assigned {
			return e.Text
		}
	case e.Kind == syntax.Index && isName(e.Right):
		if name := member(a.standardName(e.Left, look-1), e.Right.Text); name != "" {
			return name
		}
	}
	return a[aliasOf(e)]
}

func member(library, key string) string {
	if library == "" || strings.Contains(library, ".") {
		return ""
	}
	if name := strings.TrimPrefix(library+"."+key, "_G."); isStandard(name) {
		return name
	}
	return ""
}

func isStandard(name string) bool {
	return name == "_G" || name == "math" || name == "string" || name == "table" || leftout.Has(name)
}

// noteLeftOut records that if a register is nil at pc, that is probably because e is left out.
func (f *function) noteLeftOut(pc, register int, e *syntax.Expr) {
	if name := f.aliases.standardName(e, maxLook); leftout.Has(name) {
		if f.info.LeftOut == nil {
			f.info.LeftOut = map[vm.Operand]string{}
		}
		f.info.LeftOut[vm.Operand{Pc: int32(pc), Register: int32(register)}] = name
	}
}
