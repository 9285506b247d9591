package shader

import (
	"go/ast"
	"go/token"
	"math"
	"strconv"
)

// number is the value of a constant. Whole ones divide without a fraction.
type number struct {
	n     float64
	whole bool
}

// largest is about the most that a card's float holds.
const largest = 1e38

func (v *vetter) declareConstant(ident *ast.Ident, kind, value ast.Expr) {
	n, known := v.constant(value)
	if !known {
		v.refuse(ident, "a constant needs a value made of numbers, other constants and operators; else make %s a variable", ident.Name)
	}
	if kind, ok := kind.(*ast.Ident); ok {
		n.whole = kind.Name == "int"
	}
	v.declare(ident, name{value: n, constant: true})
}

// constant works an expression out, if it is constant. True and false count as 0.
func (v *vetter) constant(e ast.Expr) (value number, known bool) {
	switch n := ast.Unparen(e).(type) {
	case *ast.BasicLit:
		value, known = literal(n), true
	case *ast.Ident:
		found := v.lookUp(n)
		return found.value, found.constant || n.Name == "true" || n.Name == "false"
	case *ast.UnaryExpr:
		value, known = v.constant(n.X)
		switch n.Op {
		case token.SUB:
			value.n = -value.n
		case token.XOR:
			value.n = -value.n - 1
		}
	case *ast.BinaryExpr:
		a, hasLeft := v.constant(n.X)
		b, hasRight := v.constant(n.Y)
		known = hasLeft && hasRight
		if known {
			value = operate(a, n.Op, b)
		}
	case *ast.CallExpr:
		value, known = v.builtin(n)
	}
	if known && !(math.Abs(value.n) <= largest) {
		v.refuse(e, "this is not a number that a graphics card can hold")
		return number{}, false
	}
	return value, known
}

func literal(lit *ast.BasicLit) number {
	if whole, err := strconv.ParseInt(lit.Value, 0, 64); err == nil {
		return number{float64(whole), true}
	}
	if n, err := strconv.ParseFloat(lit.Value, 64); err == nil && lit.Kind == token.FLOAT {
		return number{n: n}
	}
	return number{n: math.NaN()}
}

func operate(a number, op token.Token, b number) number {
	result, x, y := number{whole: a.whole && b.whole}, int64(a.n), int64(b.n)
	switch op {
	case token.ADD:
		result.n = a.n + b.n
	case token.SUB:
		result.n = a.n - b.n
	case token.MUL:
		result.n = a.n * b.n
	case token.QUO:
		result.n = a.n / b.n
		if result.whole {
			result.n = math.Trunc(result.n)
		}
	case token.REM:
		result.n = math.Mod(a.n, b.n)
	case token.SHL:
		result = number{a.n * math.Exp2(b.n), true}
	case token.SHR:
		result = number{math.Floor(a.n / math.Exp2(b.n)), true}
	case token.AND:
		result.n = float64(x & y)
	case token.OR:
		result.n = float64(x | y)
	case token.XOR:
		result.n = float64(x ^ y)
	case token.AND_NOT:
		result.n = float64(x &^ y)
	}
	return result
}

// builtin works out the calls that Kage takes for constants.
func (v *vetter) builtin(call *ast.CallExpr) (number, bool) {
	ident, _ := ast.Unparen(call.Fun).(*ast.Ident)
	if ident == nil || len(call.Args) == 0 || v.functions[ident.Name] != nil {
		return number{}, false
	}
	switch ident.Name {
	case "len", "cap":
		length := v.length(call.Args[0])
		return number{float64(length), true}, length > 0
	case "int":
		value, known := v.constant(call.Args[0])
		return number{math.Trunc(value.n), true}, known
	case "float", "bool":
		value, known := v.constant(call.Args[0])
		return number{n: value.n}, known
	case "min", "max":
		best, known := v.constant(call.Args[0])
		for _, arg := range call.Args[1:] {
			next, alsoKnown := v.constant(arg)
			best.whole, known = best.whole && next.whole, known && alsoKnown
			if (next.n < best.n) == (ident.Name == "min") {
				best.n = next.n
			}
		}
		return best, known
	}
	return number{}, false
}
