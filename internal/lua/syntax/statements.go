package syntax

var blockEnders = setOf("end else elseif until " + endOfFile)

// block reads statements in a scope of their own, which starts with the given locals.
func (p *parser) block(locals ...*Local) []Stmt {
	scope := len(p.declared)
	p.declare(locals...)
	body := p.statements()
	p.forget(scope)
	return body
}

func (p *parser) statements() []Stmt {
	p.descend()
	var body []Stmt
	for !blockEnders[p.token.kind] {
		if !p.accept(";") {
			line := p.token.line
			body = append(body, Stmt{Line: line, Action: p.statement()})
		}
	}
	p.depth--
	return body
}

func (p *parser) body(opener token, locals ...*Local) []Stmt {
	body := p.block(locals...)
	p.close("end", opener)
	return body
}

func (p *parser) statement() any {
	first := p.token
	switch {
	case p.accept("local"):
		return p.local()
	case p.accept("if"):
		return p.conditional(first)
	case p.accept("for"):
		return p.loop(first)
	case p.accept("function"):
		return p.definition(first)
	case p.accept("do"):
		return Do{p.body(first)}
	case p.accept("while"):
		condition := p.expression()
		p.expect("do")
		return While{condition, p.body(first)}
	case p.accept("repeat"):
		defer p.forget(len(p.declared))
		body := p.statements()
		p.close("until", first)
		return Repeat{body, p.expression()}
	case p.accept("return"):
		return p.result(first)
	case p.accept("break"):
		return Break{}
	case p.accept("::"):
		label := Label{p.name()}
		p.expect("::")
		return label
	case first.kind == nameToken && first.text == "goto" && p.following() == nameToken:
		p.advance()
		return Goto{p.name()}
	case first.kind == "#":
		p.fail(first, "unexpected '#': a comment starts with '--'")
	case first.kind == "{" || first.kind == "}":
		p.fail(first, "unexpected %v: braces make tables, and a block finishes with 'end'", first)
	case first.kind != nameToken && first.kind != "(":
		p.fail(first, "expected a statement but found %v", first)
	}
	return p.assignmentOrCall()
}

func (p *parser) result(first token) Return {
	var r Return
	if !blockEnders[p.token.kind] && p.token.kind != ";" {
		r.Values = p.expressions()
	}
	p.accept(";")
	if !blockEnders[p.token.kind] {
		p.fail(p.token, "expected 'end' after the 'return' on line %d, but found %v: 'return' comes last in its block", first.line, p.token)
	}
	return r
}

func (p *parser) names() []*Local {
	names := []*Local{p.newLocal(p.name())}
	for p.accept(",") {
		names = append(names, p.newLocal(p.name()))
	}
	return names
}

func (p *parser) local() Declare {
	if opener := p.token; p.accept("function") {
		name := p.newLocal(p.name())
		p.declare(name)
		return Declare{Names: []*Local{name}, Values: []*Expr{p.closure(opener, false)}, Recursive: true}
	}
	d := Declare{Names: p.names()}
	switch {
	case p.token.kind == "<":
		p.fail(p.token, "Lua 5.1 has no <const> or <close>: leave it out")
	case p.token.kind == ".":
		p.fail(p.token, "a field cannot be local: leave out 'local'")
	case p.accept("="):
		d.Values = p.expressions()
	}
	p.declare(d.Names...)
	return d
}

func (p *parser) conditional(opener token) If {
	var s If
	for more := true; more; more = p.accept("elseif") {
		s.Conditions = append(s.Conditions, p.expression())
		p.expect("then")
		s.Bodies = append(s.Bodies, p.block())
	}
	if p.accept("else") {
		s.Bodies = append(s.Bodies, p.block())
	}
	p.close("end", opener)
	return s
}

func (p *parser) loop(opener token) For {
	s := For{Names: p.names()}
	s.Numeric = len(s.Names) == 1 && p.accept("=")
	if !s.Numeric {
		p.expect("in")
	}
	s.Values = p.expressions()
	if s.Numeric && len(s.Values) == 2 {
		s.Values = append(s.Values, &Expr{Kind: Number, Value: 1, Line: opener.line})
	}
	if s.Numeric && len(s.Values) != 3 {
		p.fail(opener, "a counting loop is written: for i = first, last do (a step may follow last)")
	}
	p.expect("do")
	s.Body = p.body(opener, s.Names...)
	return s
}

func (p *parser) definition(opener token) Assign {
	target := p.variable()
	method := false
	for !method && (p.token.kind == "." || p.token.kind == ":") {
		method = p.advance().kind == ":"
		target = p.field(target)
	}
	return Assign{[]*Expr{target}, []*Expr{p.closure(opener, method)}}
}

func (p *parser) assignmentOrCall() any {
	first := p.token
	e := p.suffixed()
	if e.Kind == Call || e.Kind == Method {
		return Evaluate{e}
	}
	if p.token.kind != "=" && p.token.kind != "," {
		if hint := foreignWords[e.Text]; e.Kind == Global && hint != "" {
			p.fail(first, "Lua has no %v: %s", first, hint)
		}
		p.fail(first, "this is not a whole statement: expected '=' or a call, but found %v", p.token)
	}
	targets := []*Expr{e}
	for p.accept(",") {
		targets = append(targets, p.suffixed())
	}
	for _, target := range targets {
		if target.Kind != Variable && target.Kind != Global && target.Kind != Index {
			p.fail(first, "only a variable or a field can be assigned to")
		}
	}
	p.expect("=")
	return Assign{targets, p.expressions()}
}
