package syntax

import "strings"

// MaxDepth is how deeply blocks and expressions may nest.
const MaxDepth = 200

type parser struct {
	lexer
	token    token
	lastLine int // where the token before this one ended
	depth    int
	function *Function
	visible  map[string][]*Local // by name, innermost last
	declared []*Local
}

// Parse reads a whole file.
func Parse(source string) (main *Function, err *Error) {
	defer func() {
		if r := recover(); r != nil {
			var ok bool
			if err, ok = r.(*Error); !ok {
				panic(r)
			}
		}
	}()
	p := &parser{lexer: lexer{source: source, line: 1}, visible: map[string][]*Local{}}
	if strings.HasPrefix(source, "#!") {
		p.skipLine()
	}
	p.function = &Function{Vararg: true, Line: 1}
	p.advance()
	p.function.Body = p.block()
	if p.token.kind != endOfFile {
		p.fail(p.token, "unexpected %v: no block is open here, so look for an 'end' too many", p.token)
	}
	p.function.EndLine = p.lastLine
	return p.function, nil
}

func (p *parser) advance() token {
	t := p.token
	p.lastLine = p.line
	p.token = p.next()
	return t
}

func (p *parser) following() string {
	ahead := p.lexer
	return ahead.next().kind
}

func (p *parser) accept(kind string) bool {
	if p.token.kind != kind {
		return false
	}
	p.advance()
	return true
}

// culprit is where to report the current token. Past the last line there is nothing to show.
func (p *parser) culprit() token {
	t := p.token
	if t.kind == endOfFile {
		t.line, t.offset = p.lastLine, len(strings.TrimRight(p.source, " \t\r\n"))
	}
	return t
}

func (p *parser) expect(kind string) {
	if !p.accept(kind) {
		p.fail(p.culprit(), "expected '%s' but found %v%s", kind, p.token, expectationHint(kind, p.token.kind))
	}
}

func (p *parser) close(kind string, opener token) {
	if p.accept(kind) {
		return
	}
	at := p.token
	if at.kind == endOfFile {
		at = opener
	}
	p.fail(at, "expected '%s' to close the %v on line %d, but found %v%s",
		kind, opener, opener.line, p.token, expectationHint(kind, p.token.kind))
}

func (p *parser) name() string {
	switch {
	case keywords[p.token.kind]:
		p.fail(p.token, "expected a name but found %v, which is a reserved word", p.token)
	case p.token.kind != nameToken:
		p.fail(p.culprit(), "expected a name but found %v", p.token)
	}
	return p.advance().text
}

func (p *parser) descend() {
	p.depth++
	if p.depth > MaxDepth {
		p.fail(p.token, "nested more than %d levels deep: split it into smaller steps", MaxDepth)
	}
}

func (p *parser) newLocal(name string) *Local { return &Local{Name: name, Owner: p.function} }

func (p *parser) declare(locals ...*Local) {
	for _, local := range locals {
		p.visible[local.Name] = append(p.visible[local.Name], local)
		p.declared = append(p.declared, local)
	}
}

// forget ends the scope of all but the first count declarations.
func (p *parser) forget(count int) {
	for _, local := range p.declared[count:] {
		same := p.visible[local.Name]
		p.visible[local.Name] = same[:len(same)-1]
	}
	p.declared = p.declared[:count]
}

func (p *parser) variable() *Expr {
	e := &Expr{Kind: Global, Line: p.token.line}
	e.Text = p.name()
	if same := p.visible[e.Text]; len(same) > 0 {
		e.Kind, e.Local = Variable, same[len(same)-1]
		if e.Local.Owner != p.function {
			e.Local.Captured = true
		}
	}
	return e
}
