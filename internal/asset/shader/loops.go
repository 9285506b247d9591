package shader

import (
	"go/ast"
	"go/token"
	"math"
)

func (v *vetter) change(target ast.Expr) {
	if v.lookUp(target).counter {
		v.refuse(target, "a loop's counter must not be changed inside it, or the loop may never end; use break")
	}
}

func (v *vetter) countedLoop(loop *ast.ForStmt) int {
	v.enter()
	defer v.leave()
	counter, turns := v.turns(loop)
	if counter == nil {
		v.refuse(loop, "a loop must count between constants, as in: for i := 0; i < 8; i++")
	}
	return v.loop(loop, loop.Body, counter, turns)
}

func (v *vetter) rangeLoop(loop *ast.RangeStmt) int {
	steps, turns := v.steps(loop.X), v.length(loop.X)
	if count, known := v.constant(loop.X); known {
		turns = int(min(max(count.n, 0), maxTurns+1))
	} else if _, named := ast.Unparen(loop.X).(*ast.Ident); !named && turns == 0 {
		v.refuse(loop.X, "range needs a constant or the name of an array")
	} else if turns == 0 {
		turns = maxArray
	}
	if loop.Tok == token.ASSIGN {
		v.refuse(loop, "a loop needs a counter of its own; write := here")
	}
	v.enter()
	defer v.leave()
	v.declare(loop.Value, name{})
	return steps + v.loop(loop, loop.Body, loop.Key, turns)
}

func (v *vetter) loop(loop ast.Node, body *ast.BlockStmt, counter ast.Expr, turns int) int {
	if turns > maxTurns {
		v.refuse(loop, "this loop never ends, or not within the limit of %d turns", maxTurns)
	}
	v.declare(counter, name{counter: true})
	return v.bounded(loop, max(turns, 1)*v.steps(body))
}

// turns runs a loop's header. It returns no counter unless that has the form that Kage asks for.
func (v *vetter) turns(loop *ast.ForStmt) (counter ast.Expr, turns int) {
	start, _ := loop.Init.(*ast.AssignStmt)
	test, _ := loop.Cond.(*ast.BinaryExpr)
	if start == nil || test == nil || start.Tok != token.DEFINE || len(start.Lhs) != 1 || len(start.Rhs) != 1 {
		return nil, 0
	}
	from, hasStart := v.constant(start.Rhs[0])
	v.declare(start.Lhs[0], name{counter: true})
	to, hasEnd := v.constant(test.Y)
	stepped, step, hasStep := v.step(loop.Post)
	oneCounter := sameName(start.Lhs[0], test.X) && sameName(test.X, stepped)
	if !hasStart || !hasEnd || !hasStep || !oneCounter || (test.Op == token.NEQ && !from.whole) {
		return nil, 0
	}
	if step == 0 { // even with no turns, as Kage translates it to nonsense
		return stepped, maxTurns + 1
	}
	// Past this a card's floats skip numbers, and a counter can stand still.
	const exact = 1 << 20
	for i := from.n; turns <= maxTurns && compare(i, test.Op, to.n); turns++ {
		i = float64(float32(i + step))
		if math.Abs(i) > exact {
			return stepped, maxTurns + 1
		}
	}
	return stepped, turns
}

func (v *vetter) step(post ast.Stmt) (counter ast.Expr, step float64, known bool) {
	switch n := post.(type) {
	case *ast.IncDecStmt:
		return n.X, map[token.Token]float64{token.INC: 1, token.DEC: -1}[n.Tok], true
	case *ast.AssignStmt:
		by, known := v.constant(n.Rhs[0])
		sign := map[token.Token]float64{token.ADD_ASSIGN: 1, token.SUB_ASSIGN: -1}[n.Tok]
		return n.Lhs[0], sign * by.n, known && sign != 0 && len(n.Lhs) == 1
	}
	return nil, 0, false
}

func sameName(a, b ast.Expr) bool {
	first, _ := a.(*ast.Ident)
	second, _ := b.(*ast.Ident)
	return first != nil && second != nil && first.Name == second.Name
}

// compare holds for an operator that compares nothing, so that such a loop counts as endless.
func compare(a float64, op token.Token, b float64) bool {
	switch op {
	case token.LSS:
		return a < b
	case token.LEQ:
		return a <= b
	case token.GTR:
		return a > b
	case token.GEQ:
		return a >= b
	case token.EQL:
		return a == b
	case token.NEQ:
		return a != b
	}
	return true
}
