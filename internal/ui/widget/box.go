package widget

import (
	"cmp"
	"slices"
	"strconv"

	"duskward/internal/data"
	"duskward/internal/mods"
	"duskward/internal/ui/font"
)

// Rect is a box in screen units.
type Rect struct{ X, Y, W, H float32 }

// Holds reports whether a point is in the box.
func (r Rect) Holds(x, y float32) bool { return x >= r.X && y >= r.Y && x < r.X+r.W && y < r.Y+r.H }

func (r Rect) inset(x, y float32) Rect {
	return Rect{r.X + x, r.Y + y, max(r.W-2*x, 0), max(r.H-2*y, 0)}
}

// Box is a widget as it stands on the screen in one frame.
type Box struct {
	*data.Widget
	Rect
	// Key stays the same from frame to frame.
	Key   string
	Scope *Scope

	style *data.Style
	face  *font.Face
	// copy is its index among the copies of a repeated widget, and born when it appeared.
	copy     int
	born     float64
	text     string
	lines    []string
	picture  *mods.Picture
	parent   *Box
	children []*Box
	// hidden is set while it is scrolled out of view. first and shown say which children are not.
	hidden       bool
	first, shown int
}

// Page is a screen, laid out.
type Page struct {
	env   *Env
	view  *View
	root  *Box
	boxes int
	// Buttons lists the boxes that can be pressed, in the order of the screen.
	Buttons []*Box

	screen   *data.Screen
	children map[string][]int
	columns  []*Box // those that scroll
	born     map[string]float64
}

// View is what lasts of a screen while it is open.
type View struct {
	// Focus is the key of the button that has it.
	Focus string
	// lastPlace is that button's index, which its neighbour takes over if it goes.
	lastPlace int
	scrolled  map[string]int
	// born holds when each box with an entrance appeared.
	born map[string]float64
}

// maxBoxes keeps lists repeated within lists from stopping the game.
const maxBoxes = 20_000

var plain = &data.Style{TextSize: 1}

// Layout lays a screen out.
func Layout(screen *data.Screen, env *Env, view *View) *Page {
	p := &Page{env: env, view: view, screen: screen, children: map[string][]int{}, born: map[string]float64{}}
	for i := range screen.Values {
		in := screen.Values[i].In
		p.children[in] = append(p.children[in], i)
	}
	for _, siblings := range p.children {
		slices.SortStableFunc(siblings, func(a, b int) int { return cmp.Compare(screen.Values[a].Order, screen.Values[b].Order) })
	}
	p.root = &Box{Widget: &data.Widget{}, Scope: env.With(nil), style: plain, face: font.Regular}
	p.fill(p.root, "")
	view.born = p.born
	p.root.measure(data.ViewWidth)
	p.place(p.root, Rect{W: data.ViewWidth, H: data.ViewHeight})
	return p
}

func (p *Page) fill(parent *Box, name string) {
	for _, i := range p.children[name] {
		name, widget := p.screen.Keys[i], &p.screen.Values[i]
		if name == "" {
			continue // it would hold itself
		}
		if widget.Repeat == "" {
			p.add(parent, name, widget, parent.Scope, "")
			continue
		}
		elements, _ := parent.Scope.Get(widget.Repeat).([]Values)
		for index, values := range elements {
			key, _ := values["key"].(string)
			p.add(parent, name, widget, &Scope{p.env, values, parent.Scope}, "#"+cmp.Or(key, strconv.Itoa(index)))
		}
	}
}

func (p *Page) add(parent *Box, name string, widget *data.Widget, scope *Scope, suffix string) {
	if p.boxes >= maxBoxes || (widget.Show != "" && !scope.Holds(widget.Show)) {
		return
	}
	p.boxes++
	b := &Box{
		Widget: widget, Key: parent.Key + "/" + name + suffix, Scope: scope, parent: parent,
		style: cmp.Or(p.env.Bundle.Content.Styles.Get(widget.Style), plain), text: scope.Expand(string(widget.Text)),
	}
	b.face = p.env.face(b.style)
	p.noteBirth(b)
	picture := widget.Picture
	if widget.Icon != "" {
		picture = scope.Text(widget.Icon)
	}
	b.picture = p.env.picture(picture)
	parent.children = append(parent.children, b)
	if b.Action != "" {
		p.Buttons = append(p.Buttons, b)
	}
	p.fill(b, name)
}

func (e *Env) picture(path string) *mods.Picture {
	if path == "" {
		return nil
	}
	return e.Bundle.Pictures[data.PathKey(path)]
}

func (e *Env) face(style *data.Style) *font.Face {
	face := font.Regular
	if style.Small {
		face = font.Small
	}
	if style.Font != "" {
		if file, ok := e.Bundle.Fonts[data.PathKey(style.Font)].(*font.File); ok {
			face = file.Face(style.FontSize)
		}
	}
	if style.Bold {
		return face.Bold()
	}
	return face
}

// CanPress reports whether a button is enabled.
func (b *Box) CanPress() bool { return b.Enabled == "" || b.Scope.Holds(b.Enabled) }
