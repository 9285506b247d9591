package syntax

var precedence = map[string]int{
	"or": 1, "and": 2,
	"<": 3, ">": 3, "<=": 3, ">=": 3, "==": 3, "~=": 3,
	"..": 4, "+": 5, "-": 5, "*": 6, "/": 6, "%": 6, "^": 8,
}

const unaryPrecedence = 7

func (p *parser) expressions() []*Expr {
	list := []*Expr{p.expression()}
	for p.accept(",") {
		list = append(list, p.expression())
	}
	return list
}

func (p *parser) expression() *Expr { return p.tighterThan(0) }

// tighterThan reads an expression whose operators all have a precedence above floor.
func (p *parser) tighterThan(floor int) *Expr {
	p.descend()
	e := p.operand()
	for precedence[p.token.kind] > floor {
		op := p.advance()
		level := precedence[op.kind]
		if op.kind == ".." || op.kind == "^" { // these group from the right
			level--
		}
		e = &Expr{Kind: Binary, Line: op.line, Text: op.kind, Left: e, Right: p.tighterThan(level)}
	}
	p.depth--
	return e
}

func (p *parser) operand() *Expr {
	t := p.token
	if t.kind == nameToken || t.kind == "(" {
		return p.suffixed()
	}
	e := &Expr{Line: t.line, Text: t.text, Value: t.value}
	switch t.kind {
	case "not", "-", "#":
		p.advance()
		e.Kind, e.Left = Unary, p.tighterThan(unaryPrecedence)
		if t.kind == "-" && e.Left.Kind == Number {
			e.Kind, e.Value, e.Left = Number, -e.Left.Value, nil
		}
		return e
	case "{":
		return p.table()
	case "function":
		return p.closure(p.advance(), false)
	case "nil":
		e.Kind = Nil
	case "true":
		e.Kind = True
	case "false":
		e.Kind = False
	case numberToken:
		e.Kind = Number
	case stringToken:
		e.Kind = String
	case "...":
		if !p.function.Vararg {
			p.fail(t, "cannot use '...' here: add it to the parameters of this function")
		}
		e.Kind = Vararg
	case "[":
		p.fail(t, "expected a value but found '[': a list is written {1, 2, 3}")
	default:
		p.fail(p.culprit(), "expected a value but found %v", t)
	}
	p.advance()
	return e
}

// suffixed reads a name or a bracketed expression, and the fields and calls after it.
func (p *parser) suffixed() *Expr {
	var e *Expr
	if opener := p.token; p.accept("(") {
		e = p.expression()
		p.close(")", opener)
		if e.Multiple() || p.token.kind == "=" {
			e = &Expr{Kind: Paren, Line: e.Line, Left: e}
		}
	} else {
		e = p.variable()
	}
	for {
		switch t := p.token; t.kind {
		case ".":
			p.advance()
			e = p.field(e)
		case "[":
			p.advance()
			e = &Expr{Kind: Index, Line: t.line, Left: e, Right: p.expression()}
			p.close("]", t)
		case ":":
			p.advance()
			e = &Expr{Kind: Method, Line: t.line, Left: e, Text: p.name()}
			e.List = p.arguments()
		case "(", "{", stringToken:
			e = &Expr{Kind: Call, Line: t.line, Left: e, List: p.arguments()}
		default:
			return e
		}
	}
}

func (p *parser) field(object *Expr) *Expr {
	key := p.nameAsString()
	return &Expr{Kind: Index, Line: key.Line, Left: object, Right: key}
}

func (p *parser) nameAsString() *Expr {
	line := p.token.line
	return &Expr{Kind: String, Line: line, Text: p.name()}
}

func (p *parser) arguments() []*Expr {
	opener := p.token
	if opener.kind == "{" || opener.kind == stringToken {
		return []*Expr{p.operand()}
	}
	if opener.kind == "(" && opener.line != p.lastLine {
		p.fail(opener, "this '(' could be a call or a new statement: move it up a line, or put ';' before it")
	}
	p.expect("(")
	var list []*Expr
	if p.token.kind != ")" {
		list = p.expressions()
	}
	p.close(")", opener)
	return list
}

func (p *parser) table() *Expr {
	opener := p.advance()
	e := &Expr{Kind: Table, Line: opener.line}
	for p.token.kind != "}" && p.token.kind != endOfFile {
		e.List = append(e.List, p.entry())
		if !p.accept(",") && !p.accept(";") {
			break
		}
	}
	p.close("}", opener)
	return e
}

func (p *parser) entry() *Expr {
	var key *Expr
	switch t := p.token; {
	case p.accept("["):
		key = p.expression()
		p.close("]", t)
	case t.kind != nameToken && t.kind != stringToken && !keywords[t.kind]:
		return p.expression()
	case t.kind == stringToken && (p.following() == ":" || p.following() == "="):
		p.fail(t, "a field is written name = value, or [\"name\"] = value")
	case p.following() == "=":
		key = p.nameAsString()
	default:
		return p.expression()
	}
	p.expect("=")
	return &Expr{Kind: Pair, Line: key.Line, Left: key, Right: p.expression()}
}

func (p *parser) closure(opener token, method bool) *Expr {
	outer, f := p.function, &Function{Line: opener.line}
	p.function = f
	if method {
		f.Params = append(f.Params, p.newLocal("self"))
	}
	p.expect("(")
	for more := p.token.kind != ")"; more; more = !f.Vararg && p.accept(",") {
		f.Vararg = p.accept("...")
		if !f.Vararg {
			f.Params = append(f.Params, p.newLocal(p.name()))
		}
	}
	p.expect(")")
	f.Body = p.body(opener, f.Params...)
	f.EndLine = p.lastLine
	p.function = outer
	return &Expr{Kind: Closure, Line: opener.line, Func: f}
}
