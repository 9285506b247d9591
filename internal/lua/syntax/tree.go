// Package syntax parses Lua 5.1, with goto, into a tree whose names are resolved.
// Its errors are written for people who are new to Lua.
package syntax

// Error is a mistake in the source. Column counts characters from 1, and is 0 when unknown.
type Error struct {
	Line, Column int
	Message      string
}

func (e *Error) Error() string { return e.Message }

// Local is one declaration of a local variable.
type Local struct {
	Name     string
	Owner    *Function
	Captured bool // an inner function uses it
}

// Function is a function's body, or a whole file.
type Function struct {
	Params        []*Local
	Vararg        bool
	Body          []Stmt
	Line, EndLine int
	// Name is what it is assigned to, for messages. The compiler sets it.
	Name string
}

// Kind says which fields of an Expr are in use.
type Kind uint8

// The kinds of expression.
const (
	Nil Kind = iota
	True
	False
	Number   // Value
	String   // Text
	Vararg   // ...
	Variable // Local
	Global   // Text
	Index    // Left[Right]
	Call     // Left(List)
	Method   // Left:Text(List)
	Closure  // Func
	Table    // List holds Pairs and plain items
	Pair     // [Left] = Right
	Paren    // (Left), where Left could give several values
	Unary    // Text Left
	Binary   // Left Text Right
)

// Expr is an expression.
type Expr struct {
	Kind        Kind
	Line        int
	Text        string
	Value       float64
	Left, Right *Expr
	List        []*Expr
	Local       *Local
	Func        *Function
}

// Multiple reports whether e can give any number of values.
func (e *Expr) Multiple() bool { return e.Kind == Call || e.Kind == Method || e.Kind == Vararg }

// Stmt is a statement that starts on Line. Its Action is one of the types below.
type Stmt struct {
	Line   int
	Action any
}

// The actions of statements.
type (
	Declare struct {
		Names     []*Local
		Values    []*Expr
		Recursive bool // "local function": the value sees the name
	}
	Assign   struct{ Targets, Values []*Expr }
	Evaluate struct{ Call *Expr }
	Do       struct{ Body []Stmt }
	If       struct {
		Conditions []*Expr
		Bodies     [][]Stmt // one more than Conditions when there is an else
	}
	While struct {
		Condition *Expr
		Body      []Stmt
	}
	Repeat struct {
		Body  []Stmt
		Until *Expr
	}
	For struct {
		Numeric bool // then Values are start, limit and step
		Names   []*Local
		Values  []*Expr
		Body    []Stmt
	}
	Return struct{ Values []*Expr }
	Break  struct{}
	Goto   struct{ Name string }
	Label  struct{ Name string }
)
