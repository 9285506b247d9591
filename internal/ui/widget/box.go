package widget

import (
	"cmp"
	"slices"
	"strconv"

	"duskward/internal/asset/font"
	"duskward/internal/data"
	"duskward/internal/mods"
	"duskward/internal/mods/script/canvas"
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
	// Offset and Size are the widget's, unless a value gives them.
	Offset, Size [2]float32

	style *data.Style
	face  *font.Face
	// copy is its index among the copies of a repeated widget, and born when it appeared.
	copy     int
	born     float64
	text     string
	lines    []string
	picture  *mods.Picture
	drawing  *canvas.Drawing
	parent   *Box
	children []*Box
	depth    int

	// slot is the height that its parent has given it: in a row, that of its whole line.
	slot span
	// stacked is set if its children stand in more than one line.
	stacked bool
	// scroller is set if it scrolls, and scrolledBy if it is within a box that does.
	scroller, scrolledBy *scroller
	// hidden is set while it is scrolled out of view. Otherwise it is drawn as far as window reaches.
	hidden bool
	window span
}

// Page is a screen, laid out.
type Page struct {
	env  *Env
	view *View
	root *Box
	work account
	// Buttons lists the boxes that can be pressed, in the order of the screen.
	Buttons []*Box

	screen    *data.Screen
	children  map[string][]int
	scrollers []*scroller // outer ones before those within them
	born      map[string]float64
}

// View is what lasts of a screen while it is open.
type View struct {
	// Focus is the key of the button that has it.
	Focus string
	// Margin is how far beyond each side of the view the screen is laid out, across and down.
	Margin [2]float32
	// lastPlace is that button's index, which its neighbour takes over if it goes.
	lastPlace int
	scrolled  map[string]float32
	// born holds when each box with an entrance appeared.
	born map[string]float64
}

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
	env.page, env.expanded = p.root.Scope, 0
	p.fill(p.root, "")
	p.work.spent = min(p.work.spent, layoutMark)
	view.born = p.born
	whole := Rect{W: data.ViewWidth, H: data.ViewHeight}.inset(-view.Margin[0], -view.Margin[1])
	p.root.measure(whole.W)
	p.place(p.root, whole)
	p.applyScrolling(p.root, 0, unbounded)
	return p
}

func (p *Page) fill(parent *Box, name string) {
	if parent.depth == data.MaxWidgetDepth {
		return
	}
	for _, i := range p.children[name] {
		if !p.work.allows(layoutMark) {
			return
		}
		name, widget := p.screen.Keys[i], &p.screen.Values[i]
		p.work.spent += lookCost
		p.work.chargeNames(widget.Repeat)
		switch {
		case name == "": // it would hold itself
		case widget.Repeat == "":
			p.add(parent, name, widget, parent.Scope, "")
		default:
			p.repeat(parent, name, widget)
		}
	}
}

func (p *Page) repeat(parent *Box, name string, widget *data.Widget) {
	elements, _ := parent.Scope.Get(widget.Repeat).([]Values)
	for index, values := range elements {
		if index > 0 && !p.work.allows(listsMark) {
			return
		}
		key, _ := values["key"].(string)
		p.work.spent += lookCost
		p.work.chargeNames(key)
		p.add(parent, name, widget, &Scope{env: p.env, values: values, outer: parent.Scope}, "#"+cmp.Or(key, strconv.Itoa(index)))
	}
}

func (p *Page) add(parent *Box, name string, widget *data.Widget, scope *Scope, suffix string) {
	p.work.chargeNames(widget.Show)
	if widget.Show != "" && !scope.Holds(widget.Show) {
		return
	}
	content, expanded := p.env.Bundle.Content, p.env.expanded
	b := &Box{
		Widget: widget, Key: parent.Key + "/" + name + suffix, Scope: scope, parent: parent, depth: parent.depth + 1,
		style: cmp.Or(content.Styles.Get(widget.Style), plain), text: scope.Expand(string(widget.Text)),
		Offset: widget.Offset, Size: widget.Size,
	}
	b.face = p.env.Bundle.Fonts.Styled(b.style, b.style.TextSize)
	p.noteBirth(b)
	picture := widget.Picture
	if widget.Icon != "" {
		picture = scope.Text(widget.Icon)
		b.drawing, _ = scope.Get(widget.Icon).(*canvas.Drawing)
	}
	b.followValues()
	if d := b.drawing; d != nil {
		b.Size = [2]float32{d.Size.X + 2*b.style.Padding[0], d.Size.Y + 2*b.style.Padding[1]}
	}
	b.picture = p.env.picture(picture)
	p.work.spent += boxCost + p.env.expanded - expanded
	p.work.chargeNames(b.Key, picture, b.Style, b.Icon, b.Bar, b.Tint, b.Enabled, b.Hotkey, b.Animation, b.style.Font)
	p.work.chargeNames(b.Across, b.Down, b.Width, b.Height)
	parent.children = append(parent.children, b)
	if b.Action != "" || b.Hold != "" {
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

// CanPress reports whether a button is enabled.
func (b *Box) CanPress() bool { return b.Enabled == "" || b.Scope.Holds(b.Enabled) }
