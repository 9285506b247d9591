package shader

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

const (
	entryPoint = "Fragment"
	// ebitenPrefix starts the names of the code that Ebitengine adds to each shader.
	ebitenPrefix = "__"
	// maxLocalSlots is how many vec4 Direct3D has for a shader's variables.
	maxLocalSlots = 4096
	// maxWritten bounds the numbers in arrays that are assigned to. Those cannot be made tables of
	// constants, and the time that Mesa's software driver takes to compile them grows faster than their square.
	maxWritten = 512
)

// checker finds what Kage lets through to the GLSL, HLSL or Metal compiler of the driver, which then
// refuses it. It takes a shader that has passed both the vetter and Kage.
type checker struct {
	*vetter
	// pending lists the functions that Fragment leads to, until they are checked. No other gets to the driver.
	pending    []*function
	current    *function
	loops      int
	localSlots int
	// written counts the numbers of the arrays in isWritten, which are known by their declarations.
	written   int
	isWritten map[ast.Expr]bool
}

func (c *checker) file(file *ast.File) {
	c.scopes, c.isWritten = nil, map[ast.Expr]bool{}
	c.enter()
	for _, decl := range file.Decls {
		if group, ok := decl.(*ast.GenDecl); ok {
			c.declarations(group)
		}
	}
	entry := c.functions[entryPoint]
	if results := fieldTypes(entry.Type.Results); len(results) != 1 || !results[0].is("vec4") || hasNamedResults(entry) {
		c.refuse(entry, "%s must return one vec4, the colour of the pixel", entryPoint)
	}
	c.reach(entry)
	for len(c.pending) > 0 {
		c.current, c.pending = c.pending[0], c.pending[1:]
		c.function(c.current)
	}
}

func (c *checker) reach(f *function) {
	if !f.reached {
		f.reached, c.pending = true, append(c.pending, f)
	}
}

func hasNamedResults(f *function) bool {
	return f.Type.Results.NumFields() > 0 && len(f.Type.Results.List[0].Names) > 0
}

func (c *checker) function(f *function) {
	c.enter()
	defer c.leave()
	fields := f.Type.Params.List
	if f.Type.Results != nil {
		fields = slices.Concat(fields, f.Type.Results.List)
	}
	for _, field := range fields {
		for _, ident := range field.Names {
			c.variable(ident, declared(field.Type), field.Type)
		}
	}
	if returns := c.statement(f.Body); !returns && f.Type.Results.NumFields() > 0 && !hasNamedResults(f) {
		c.refuse(&ast.Ident{NamePos: f.Body.Rbrace}, "%s can get here without returning a value; end it with a return", f.Name.Name)
	}
}

// statement checks a statement, and reports whether every way through it leaves the function.
func (c *checker) statement(statement ast.Stmt) (returns bool) {
	switch n := statement.(type) {
	case *ast.BlockStmt:
		c.enter()
		defer c.leave()
		for _, inner := range n.List {
			returns = c.statement(inner) || returns
		}
	case *ast.IfStmt:
		c.enter()
		defer c.leave()
		c.statement(n.Init)
		c.value(n.Cond)
		then, otherwise := c.statement(n.Body), c.statement(n.Else)
		return then && otherwise
	case *ast.ForStmt:
		c.enter()
		defer c.leave()
		c.statement(n.Init)
		c.value(n.Cond)
		c.statement(n.Post)
		c.loopBody(n.Body)
	case *ast.RangeStmt:
		element := c.value(n.X).element()
		c.enter()
		defer c.leave()
		c.variable(n.Key, intType, nil)
		c.variable(n.Value, element, nil)
		c.loopBody(n.Body)
	case *ast.BranchStmt:
		if c.loops == 0 {
			c.refuse(n, "%s is not in a loop; use return to leave a function", n.Tok)
		}
	case *ast.DeclStmt:
		c.declarations(n.Decl.(*ast.GenDecl))
	case *ast.AssignStmt:
		c.assignment(n)
	case *ast.IncDecStmt:
		c.target(n.X)
	case *ast.ExprStmt:
		c.values(n.X)
		return declared(n.X.(*ast.CallExpr).Fun).base == "discard" && c.functions["discard"] == nil
	case *ast.ReturnStmt:
		c.returned(n)
		return true
	}
	return returns
}

func (c *checker) loopBody(body *ast.BlockStmt) {
	c.loops++
	c.statement(body)
	c.loops--
}

func (c *checker) returned(n *ast.ReturnStmt) {
	got, want := c.values(n.Results...), fieldTypes(c.current.Type.Results)
	if len(got) != len(want) && (len(n.Results) > 0 || !hasNamedResults(c.current)) {
		c.refuse(n, "the number of values must be %d, as %s declares, and not %d", len(want), c.current.Name.Name, len(got))
	} else if len(n.Results) == len(want) {
		for i, e := range n.Results {
			c.fit(e, want[i])
		}
	}
}

func (c *checker) declarations(group *ast.GenDecl) {
	for _, spec := range group.Specs {
		values := spec.(*ast.ValueSpec)
		types := c.values(values.Values...)
		for i, ident := range values.Names {
			t, given, value := declared(values.Type), typ{}, ast.Expr(nil)
			if i < len(types) {
				given = types[i]
			}
			if len(values.Values) == len(values.Names) {
				value = values.Values[i]
			}
			if values.Type == nil {
				t = given
			}
			switch {
			case group.Tok == token.CONST:
				t.untyped = values.Type == nil
				c.declareConstant(ident, values.Type, value)
				c.declare(ident, name{typ: t, constant: true, value: c.lookUp(ident).value})
			case len(c.scopes) == 1:
				c.declare(ident, name{typ: t, uniform: true, length: c.length(values.Type)})
			case t.is("int") && given.is("float"): // Kage converts a constant everywhere but here
				c.refuse(value, "an int needs a value without a decimal point")
			case values.Type != nil:
				c.fit(value, given)
				c.variable(ident, t, values.Type)
			default:
				c.variable(ident, t, value)
			}
		}
	}
}

// variable declares a local one. from is its value or its type as written, or nil.
func (c *checker) variable(ident ast.Expr, t typ, from ast.Expr) {
	t.untyped = false
	c.fit(from, t)
	if _, counted := ast.Unparen(from).(*ast.CompositeLit); !counted {
		c.reserve(from, t)
	}
	c.declare(ident, name{typ: t, length: c.length(from), declaration: ident})
}

// reserve counts the room of an array.
func (c *checker) reserve(array ast.Expr, t typ) {
	c.localSlots += c.length(array) * uniformTypes[t.base].slots
	if c.localSlots > maxLocalSlots && array != nil {
		c.refuse(array, "the arrays together are over the limit of %d vectors, which is all that some graphics cards hold", maxLocalSlots)
	}
}

func (c *checker) assignment(n *ast.AssignStmt) {
	if n.Tok != token.DEFINE && n.Tok != token.ASSIGN {
		c.target(n.Lhs[0])
		c.operation(n.Lhs[0], n.Tok-token.ADD_ASSIGN+token.ADD, n.Rhs[0])
		return
	}
	types := c.values(n.Rhs...)
	for i, target := range n.Lhs[:min(len(n.Lhs), len(types))] {
		var value ast.Expr
		if len(n.Lhs) == len(n.Rhs) {
			value = n.Rhs[i]
		}
		if n.Tok == token.DEFINE {
			c.variable(target, types[i], value)
		} else if declared(target).base != "_" {
			c.fit(value, c.target(target))
		}
	}
}

// target checks what is assigned to, and returns its type.
func (c *checker) target(e ast.Expr) typ {
	for part := e; part != nil; {
		switch n := ast.Unparen(part).(type) {
		case *ast.IndexExpr:
			part = n.X
		case *ast.SelectorExpr:
			if letters := n.Sel.Name; strings.ContainsFunc(letters, func(r rune) bool { return strings.Count(letters, string(r)) > 1 }) {
				c.refuse(n.Sel, ".%s names a component twice, so it cannot be assigned to", letters)
			}
			part = n.X
		case *ast.Ident:
			if found := c.lookUp(n); found.constant || found.uniform || found.typ.base == "" {
				c.refuse(n, "%s cannot be changed; copy it to a variable with := first", n.Name)
			} else if found.typ.array {
				c.write(n, found)
			}
			part = nil
		default:
			c.refuse(n, "only a variable, or a part of one, can be assigned to")
			part = nil
		}
	}
	return c.value(e)
}

func (c *checker) write(at ast.Node, array name) {
	if c.isWritten[array.declaration] {
		return
	}
	c.isWritten[array.declaration] = true
	c.written += array.length * uniformTypes[array.typ.base].count
	if c.written > maxWritten {
		c.refuse(at, "the arrays that are assigned to hold over %d numbers together, which stalls some drivers; shrink them", maxWritten)
	}
}
