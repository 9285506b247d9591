package shader

import (
	"go/ast"
	"go/token"
	"math"
	"strings"
)

// typ is the type of a value. Kage has accepted the shader, so its operands fit each other.
type typ struct {
	// base is a name such as "vec2": for an array, that of its elements.
	base  string
	array bool
	// untyped is set for a constant that takes the type of what it meets.
	untyped bool
}

var boolType, intType, floatType = typ{base: "bool"}, typ{base: "int"}, typ{base: "float"}

func (t typ) String() string {
	if t.array {
		return "an array of " + t.base
	}
	return t.base
}

func (t typ) is(base string) bool { return t.base == base && !t.array }
func (t typ) whole() bool         { return !t.array && strings.HasPrefix(t.base, "i") }
func (t typ) matrix() bool        { return strings.HasPrefix(t.base, "mat") }
func (t typ) scalar() bool        { return uniformTypes[t.base].count == 1 }

// vector returns the type with this many of t's components.
func (t typ) vector(size int) typ {
	names := [...]string{"float", "vec2", "vec3", "vec4"}
	if t.whole() {
		names = [...]string{"int", "ivec2", "ivec3", "ivec4"}
	}
	return typ{base: names[size-1]}
}

// element returns the type that an index gives.
func (t typ) element() typ {
	switch {
	case t.array:
		return typ{base: t.base}
	case t.matrix():
		return t.vector(uniformTypes[t.base].slots)
	}
	return t.vector(1)
}

// combined returns the type of arithmetic on two values.
func combined(a, b typ) typ {
	if (a.untyped && (!b.untyped || b.base == "float")) || (a.scalar() && !b.scalar()) || (a.matrix() && !b.scalar()) {
		return b
	}
	return a
}

// declared reads a type as it is written.
func declared(e ast.Expr) typ {
	switch n := ast.Unparen(e).(type) {
	case *ast.Ident:
		return typ{base: n.Name}
	case *ast.ArrayType:
		return typ{base: declared(n.Elt).base, array: true}
	}
	return typ{}
}

// values checks a list of expressions, and returns the types of all that they give.
func (c *checker) values(list ...ast.Expr) (types []typ) {
	for _, e := range list {
		if call, ok := ast.Unparen(e).(*ast.CallExpr); ok {
			types = append(types, c.results(call)...)
		} else {
			types = append(types, c.value(e))
		}
	}
	return types
}

// value checks an expression that must give one value, and returns its type.
func (c *checker) value(e ast.Expr) typ {
	switch n := ast.Unparen(e).(type) {
	case *ast.BasicLit:
		return typ{base: strings.ToLower(n.Kind.String()), untyped: true}
	case *ast.Ident:
		if found := c.lookUp(n); found.typ.base != "" {
			return found.typ
		} else if n.Name == "true" || n.Name == "false" {
			return boolType
		}
		c.refuse(n, "%s is not a value; a function needs ( ) after its name", n.Name)
	case *ast.SelectorExpr:
		return c.value(n.X).vector(len(n.Sel.Name))
	case *ast.IndexExpr:
		if index := c.value(n.Index); !index.is("int") {
			c.refuse(n.Index, "an index must be an int, not %s; convert it with int( )", index)
		}
		return c.value(n.X).element()
	case *ast.UnaryExpr:
		operand := c.value(n.X)
		if operand.array || operand.is("bool") != (n.Op == token.NOT) {
			c.refuse(n, "%s does not work on %s; ! is for bool, and - for numbers", n.Op, operand)
		}
		return operand
	case *ast.BinaryExpr:
		return c.operation(n.X, n.Op, n.Y)
	case *ast.CompositeLit:
		return c.array(n)
	case *ast.CallExpr:
		if results := c.results(n); len(results) == 1 {
			return results[0]
		}
		c.refuse(n, "this function does not return one value")
	}
	return typ{}
}

func (c *checker) operation(x ast.Expr, op token.Token, y ast.Expr) typ {
	left, right := c.value(x), c.value(y)
	result := combined(left, right)
	if !result.untyped {
		c.fit(x, result)
		c.fit(y, result)
	}
	switch op {
	case token.LAND, token.LOR, token.EQL, token.NEQ, token.LSS, token.LEQ, token.GTR, token.GEQ:
		return boolType
	case token.SHL, token.SHR:
		if result.untyped {
			return intType
		}
	case token.QUO, token.REM:
		if divisor, known := c.constant(y); known && divisor.n == 0 && result.whole() {
			c.refuse(y, "this divides an int by zero")
		}
	}
	if result.array || result.is("bool") {
		c.refuse(x, "%s works on numbers, not on %s", op, result)
	}
	return result
}

// fit refuses a constant that is too large for the 32 bits of an int, if it is to become one.
func (c *checker) fit(e ast.Expr, as typ) {
	if !as.whole() {
		return
	}
	if value, known := c.constant(e); known && (value.n > math.MaxUint32 || value.n < math.MinInt32) {
		c.refuse(e, "this does not fit the 32 bits of an int; use floats, and write it with a decimal point")
	}
}

func (c *checker) array(literal *ast.CompositeLit) typ {
	array := declared(literal.Type)
	c.reserve(literal, array)
	for _, e := range literal.Elts {
		got, want := c.value(e), array.element()
		c.fit(e, want)
		if _, constant := c.constant(e); !constant && !got.is(want.base) && (!got.is("int") || want != floatType) {
			c.refuse(e, "%s cannot hold %s", array, got)
		}
	}
	return array
}

// results checks a call, and returns the types of what it gives.
func (c *checker) results(call *ast.CallExpr) []typ {
	args, callee := c.values(call.Args...), declared(call.Fun).base
	if f := c.functions[callee]; f != nil {
		c.reach(f)
		return fieldTypes(f.Type.Results)
	}
	if strings.HasPrefix(callee, ebitenPrefix) {
		c.refuse(call, "%s is Ebitengine's own; use imageSrc0At", callee)
	}
	results := builtinResults(callee, args)
	for _, arg := range call.Args {
		if len(results) == 1 {
			c.fit(arg, results[0])
		}
	}
	return results
}

func builtinResults(function string, args []typ) []typ {
	switch {
	case uniformTypes[function].count > 0:
		return []typ{{base: function}}
	case strings.HasSuffix(function, "RegionOnTexture"):
		return []typ{{base: "vec2"}, {base: "vec2"}}
	case strings.HasPrefix(function, "image") && len(args) > 0:
		return []typ{{base: "vec4"}}
	case strings.HasPrefix(function, "image"):
		return []typ{{base: "vec2"}}
	}
	var widest typ
	for i, arg := range args {
		if i == 0 {
			widest = arg
		}
		widest = combined(widest, arg)
	}
	switch function {
	case "discard":
		return nil
	case "frontfacing":
		return []typ{boolType}
	case "len", "cap":
		return []typ{intType}
	case "length", "distance", "dot":
		return []typ{floatType}
	case "abs", "sign", "min", "max", "clamp":
		return []typ{{base: widest.base}}
	}
	if widest.scalar() {
		return []typ{floatType}
	}
	return []typ{widest}
}

func fieldTypes(fields *ast.FieldList) (types []typ) {
	if fields == nil {
		return nil
	}
	for _, field := range fields.List {
		for range max(len(field.Names), 1) {
			types = append(types, declared(field.Type))
		}
	}
	return types
}
