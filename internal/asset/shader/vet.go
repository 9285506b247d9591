package shader

import (
	"fmt"
	"go/ast"
	"go/token"
)

// The limits on a shader. A step is a name, number or operator, counted each time that it runs.
const (
	maxSteps = 50_000
	maxTurns = 1024
	maxArray = 256
	maxDepth = 200
)

// vetter works out the most that one pixel can cost, and keeps the first fault that it finds.
type vetter struct {
	functions map[string]*function
	// scopes holds the names in sight, the file's first.
	scopes   []map[string]name
	uniforms []Uniform
	slots    int
	depth    int

	fault   string
	faultAt token.Pos
}

// name is what is known of a declared name.
type name struct {
	value             number
	constant, counter bool
	// length is that of an array, where it is known.
	length int
	// Only the checker sets these.
	typ         typ
	uniform     bool
	declaration ast.Expr
}

type function struct {
	*ast.FuncDecl
	steps                  int
	open, counted, reached bool
}

func (v *vetter) refuse(at ast.Node, format string, args ...any) {
	if v.fault == "" {
		v.fault, v.faultAt = fmt.Sprintf(format, args...), at.Pos()
	}
}

func (v *vetter) enter() { v.scopes = append(v.scopes, map[string]name{}) }
func (v *vetter) leave() { v.scopes = v.scopes[:len(v.scopes)-1] }

func (v *vetter) declare(e ast.Expr, n name) {
	if ident, ok := e.(*ast.Ident); ok {
		v.scopes[len(v.scopes)-1][ident.Name] = n
	}
}

func (v *vetter) lookUp(e ast.Expr) name {
	if ident, ok := ast.Unparen(e).(*ast.Ident); ok {
		for i := len(v.scopes) - 1; i >= 0; i-- {
			if n, found := v.scopes[i][ident.Name]; found {
				return n
			}
		}
	}
	return name{}
}

func (v *vetter) file(file *ast.File) {
	v.enter()
	var functions []*function
	for _, decl := range file.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok {
			if v.functions[f.Name.Name] != nil {
				v.refuse(f, "there is a function %s already", f.Name.Name)
			}
			v.functions[f.Name.Name] = &function{FuncDecl: f}
			functions = append(functions, v.functions[f.Name.Name])
		}
	}
	for _, decl := range file.Decls {
		if group, ok := decl.(*ast.GenDecl); ok {
			v.steps(group)
			v.addUniforms(group)
		}
	}
	for _, f := range functions {
		v.call(f, f)
	}
}

// call returns the steps of a function, which it counts once.
func (v *vetter) call(f *function, from ast.Node) int {
	if f.open {
		v.refuse(from, "%s leads to a call of itself, which no graphics card can run; use a loop", f.Name.Name)
	} else if !f.counted {
		callers := v.scopes
		f.open, v.scopes = true, []map[string]name{callers[0], {}}
		f.steps = v.within(f.FuncDecl)
		f.open, f.counted, v.scopes = false, true, callers
	}
	return f.steps
}

// within returns the steps of a node's children.
func (v *vetter) within(node ast.Node) (steps int) {
	ast.Inspect(node, func(child ast.Node) bool {
		if child != nil && child != node {
			steps += v.steps(child)
		}
		return child == node
	})
	return v.bounded(node, steps)
}

func (v *vetter) bounded(node ast.Node, steps int) int {
	if steps > maxSteps {
		v.refuse(node, "this takes over %d steps for each pixel, which would stall the game; "+
			"use fewer turns, or smaller functions in them", maxSteps)
	}
	return min(steps, maxSteps)
}

func (v *vetter) steps(node ast.Node) int {
	v.depth++
	if v.depth > maxDepth {
		v.refuse(node, tooDeep)
	}
	defer func() { v.depth-- }()
	if v.fault != "" {
		return 0
	}
	switch n := node.(type) {
	case *ast.BlockStmt, *ast.IfStmt, *ast.SwitchStmt, *ast.CaseClause:
		v.enter()
		defer v.leave()
	case *ast.ForStmt:
		return v.countedLoop(n)
	case *ast.RangeStmt:
		return v.rangeLoop(n)
	case *ast.GenDecl:
		return v.declarations(n)
	case *ast.Field:
		for _, ident := range n.Names {
			v.declare(ident, name{length: v.length(n.Type)})
		}
	case *ast.AssignStmt:
		defer v.assignment(n)
		if n.Tok != token.ASSIGN && n.Tok != token.DEFINE {
			return 1 + v.within(n) + v.repeated(n.Lhs[0])
		}
		return 1 + v.within(n) + v.copied(n.Rhs)
	case *ast.IncDecStmt:
		v.change(n.X)
		return 1 + v.within(n) + v.repeated(n.X)
	case *ast.ReturnStmt:
		return 1 + v.within(n) + v.copied(n.Results)
	case *ast.ArrayType, *ast.CompositeLit:
		return v.length(n.(ast.Expr)) + v.within(n)
	case *ast.BinaryExpr, *ast.BasicLit:
		v.constant(n.(ast.Expr)) // Kage would work even a huge one out
	case *ast.CallExpr:
		if ident, ok := ast.Unparen(n.Fun).(*ast.Ident); ok && v.functions[ident.Name] != nil {
			return v.call(v.functions[ident.Name], n) + v.within(n)
		}
	case *ast.FuncLit, *ast.LabeledStmt, *ast.GoStmt, *ast.DeferStmt:
		v.refuse(n, "Kage has no labels, go, defer or functions within functions")
	}
	return 1 + v.within(node)
}

// repeated returns what it costs that Kage turns a[i] += b into a[i] = a[i] + b, and so works out i twice.
func (v *vetter) repeated(target ast.Expr) int {
	switch n := ast.Unparen(target).(type) {
	case *ast.IndexExpr:
		return v.steps(n.Index) + v.repeated(n.X)
	case *ast.SelectorExpr:
		return v.repeated(n.X)
	}
	return 0
}

// copied returns the steps of copying those values that are arrays.
func (v *vetter) copied(values []ast.Expr) (steps int) {
	for _, value := range values {
		steps += v.lookUp(value).length
	}
	return steps
}

func (v *vetter) declarations(group *ast.GenDecl) (steps int) {
	for _, spec := range group.Specs {
		values, ok := spec.(*ast.ValueSpec)
		if !ok {
			v.refuse(spec, "a shader can declare only variables, constants and functions")
			continue
		}
		steps += v.within(values) + v.copied(values.Values)
		for i, ident := range values.Names {
			var value ast.Expr
			if i < len(values.Values) {
				value = values.Values[i]
			}
			if group.Tok == token.CONST {
				v.declareConstant(ident, values.Type, value)
			} else {
				v.declare(ident, name{length: max(v.length(values.Type), v.length(value))})
			}
		}
	}
	return v.bounded(group, steps)
}

func (v *vetter) assignment(n *ast.AssignStmt) {
	for i, target := range n.Lhs {
		switch {
		case n.Tok != token.DEFINE:
			v.change(target)
		case len(n.Lhs) == len(n.Rhs):
			v.declare(target, name{length: v.length(n.Rhs[i])})
		default:
			v.declare(target, name{})
		}
	}
}

// length returns that of an array, or of an array's type, and 0 for all else.
func (v *vetter) length(e ast.Expr) int {
	switch n := ast.Unparen(e).(type) {
	case *ast.CompositeLit:
		for _, element := range n.Elts {
			if _, keyed := element.(*ast.KeyValueExpr); keyed {
				v.refuse(element, "list the elements of an array in order, without keys")
			}
		}
		if len(n.Elts) > maxArray {
			v.refuse(n, "an array can hold up to %d elements", maxArray)
		}
		return max(v.length(n.Type), len(n.Elts))
	case *ast.ArrayType:
		if _, open := n.Len.(*ast.Ellipsis); open {
			return 0
		}
		_, flat := ast.Unparen(n.Elt).(*ast.Ident)
		size, known := v.constant(n.Len)
		if !flat || !known || size.n < 1 || size.n > maxArray {
			v.refuse(n, "an array needs a constant length from 1 to %d, and cannot hold arrays", maxArray)
			return 0
		}
		return int(size.n)
	}
	return v.lookUp(e).length
}
