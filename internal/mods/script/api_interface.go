package script

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
	"duskward/internal/game"
)

// Slots names the places on the game's screens that scripts can fill.
var Slots = []string{"hud_top_right", "inventory_sidebar", menuSlot, "pause_menu_extras"}

// menuSlot is the only one that is filled outside a run: the others count on what onRunStart has set up.
const menuSlot = "main_menu_buttons"

// Widget is one row that a script wants drawn. A lone string is its text.
type Widget struct {
	Text   *data.Text  `doc:"What it says." flags:"short"`
	Icon   *string     `doc:"A picture beside the text, such as \"Sprites/icons/gold.png\"." file:"picture"`
	Bar    *float64    `doc:"Makes it a bar that is this full, from 0 to 1."`
	Color  *data.Color `doc:"Of the text or the bar, as \"#rrggbb\"."`
	Button *string     `doc:"Makes it a button, which sets off the game.ui.button of this name."`
}

// Interface is what scripts want shown, as of the last step.
type Interface struct {
	// Slots holds each slot's widgets. A widget's Button is the name of its game.Signal.
	Slots map[string][]Widget
	// Values holds what screens in data can show as {mod_id:name}.
	Values Values
	// Screen is the full name of the mod's screen that is open, or empty, and Widgets what it holds.
	Screen  string
	Widgets []Widget
}

// Values are named values. A save holds them as plain JSON.
type Values map[string]*tree.Node

// MarshalJSON implements json.Marshaler.
func (v Values) MarshalJSON() ([]byte, error) {
	table := &tree.Node{Kind: tree.Table}
	for _, name := range slices.Sorted(maps.Keys(v)) {
		table.Set(name, v[name])
	}
	return json.Marshal(table.JSON()) // as a string, which is as shallow as can be
}

// UnmarshalJSON implements json.Unmarshaler. What cannot be read is blank until the next step.
func (v *Values) UnmarshalJSON(encoded []byte) error {
	var text string
	err := json.Unmarshal(encoded, &text)
	*v = Values{}
	if table, problem := parse.File("values.json", []byte(text)); problem == nil {
		for i, name := range table.Keys {
			(*v)[name] = table.Items[i]
		}
	}
	return err
}

const maxWidgets = 100

var (
	widgetsType    = data.TypeOf[[]Widget]()
	widgetsBuilder = function("fn", "fun(): Widget|string|(Widget|string)[]|nil")
)

var interfaceAPI = []Function{
	{
		Name: "ui.slot", Doc: "Fills a place on the game's screens. The function runs once a tick, headless too, " +
			"and returns a widget, a list of them, or nothing. Outside a run only main_menu_buttons is filled.",
		Params: []Param{oneOf("slot", Slots...),
			{Name: "fn", Type: widgetsBuilder.Type, Shape: shaped[Widget]("").Shape, check: widgetsBuilder.check}},
		run: func(c *call) error { return c.register(asSlot, c.text(0), c.args[1]) },
	},
	{
		Name: "ui.button", Doc: "Names what a button does. A press is an input like any other, so it is recorded and replayed.",
		Params: []Param{words("name"), function("fn", "fun(playerId: integer)")},
		run:    func(c *call) error { return c.register(asButton, c.own(0), c.args[1]) },
	},
	{
		Name: "ui.screen", Doc: "Makes a screen of the mod's own from the widgets that the function returns. " +
			"It is laid out by the mod's entry of that name in screens, or else as a plain panel.",
		Params: []Param{words("name"), widgetsBuilder},
		run:    func(c *call) error { return c.register(asScreen, c.own(0), c.args[1]) },
	},
	{
		Name: "ui.open", Doc: "Opens one of the mod's screens. Time stands still while a person looks at it; a bot plays on.",
		Params: []Param{words("name")}, effect: true,
		run: func(c *call) error {
			if h := c.mod.host; h.hasScreen(c.own(0)) {
				h.ui.Screen, h.ui.Widgets = c.own(0), nil
				return nil
			}
			return fmt.Errorf("argument 1 (name) names no screen; add game.ui.screen(%q, function() ... end)", c.text(0))
		},
	},
	{
		Name: "ui.close", Doc: "Closes the mod's screen that is open.", effect: true,
		run: func(c *call) error {
			if h := c.mod.host; strings.HasPrefix(h.ui.Screen, c.mod.id+":") {
				h.CloseScreen()
			}
			return nil
		},
	},
	{
		Name: "ui.values", Doc: "Supplies values for widgets in screens to show, as {mod_id:name}. " +
			"The function runs once a tick, and returns a table of them.",
		Params: []Param{function("fn", "fun(): table<string, any>")},
		run:    func(c *call) error { return c.register(asValues, "", c.args[0]) },
	},
}

// Interface returns what scripts want shown.
func (h *Host) Interface() *Interface { return &h.ui }

func (h *Host) hasScreen(name string) bool {
	return h.last(asScreen, name) != nil || h.world.Content().Screens.Get(name) != nil
}

// CloseScreen closes the mod's screen that is open. A player does so by the order game.CloseScreen.
func (h *Host) CloseScreen() { h.ui.Screen, h.ui.Widgets = "", nil }

func (h *Host) press(e game.Event) {
	if k := h.last(asButton, e.Name); k != nil && k.ready() {
		k.run(idValue(e.Subject))
	}
}

func (h *Host) refreshInterface() {
	if h.ui.Slots == nil || h.ui.Values == nil {
		h.ui.Slots, h.ui.Values = map[string][]Widget{}, Values{}
	}
	for _, slot := range Slots {
		if !h.world.Started && slot != menuSlot {
			continue
		}
		var widgets []Widget
		used := map[*mod]int{}
		for k := range readyAmong(h.hooks(asSlot, slot)) {
			m, more := k.script.mod, h.widgetsOf(k)
			if len(more) > maxWidgets-used[m] {
				more = more[:maxWidgets-used[m]]
				m.report(diag.Warningf(k.pos, "a mod may put %d widgets in a slot; the rest are left out", maxWidgets))
			}
			widgets, used[m] = append(widgets, more...), used[m]+len(more)
		}
		h.ui.Slots[slot] = widgets
	}
	clear(h.ui.Values)
	for _, k := range h.hooks(asValues, "") {
		h.collectValues(k)
	}
	if h.ui.Screen == "" {
		return
	}
	if k := h.last(asScreen, h.ui.Screen); k != nil {
		h.ui.Widgets = h.widgetsOf(k)
	} else if !h.hasScreen(h.ui.Screen) {
		h.CloseScreen()
	}
}

func (h *Host) widgetsOf(k *hook) []Widget {
	if !k.ready() {
		return nil
	}
	results, ok := k.run()
	value, m := first(results), k.script.mod
	if !ok || !glua.LVAsBool(value) {
		return nil
	}
	if !isList(value) {
		list := m.state.L().CreateTable(1, 0)
		list.RawSetInt(1, value)
		value = list
	}
	widgets, err := decodeList[Widget](m, widgetsType, "widgets", value, maxWidgets)
	for i := 0; err == nil && i < len(widgets); i++ {
		if button := widgets[i].Button; button != nil {
			if name := *button; h.last(asButton, m.id+":"+name) == nil {
				err = fmt.Errorf("the button %q does nothing; add game.ui.button(%q, function() ... end)", name, name)
			}
			*button = m.id + ":" + *button
		}
	}
	if err != nil {
		k.strike(diag.Errorf(k.pos, "%v", err))
		return nil
	}
	return widgets
}

func isList(value glua.LValue) bool {
	table, ok := value.(*glua.LTable)
	if !ok {
		return false
	}
	key, _ := table.Next(glua.LNil)
	return key.Type() != glua.LTString
}

func (h *Host) collectValues(k *hook) {
	if !k.ready() {
		return
	}
	results, ok := k.run()
	if !ok {
		return
	}
	m := k.script.mod
	var values *tree.Node
	err := m.decodeResult(schema.FreeForm, "values", first(results), &values)
	if err == nil && values != nil && values.Kind != tree.Table {
		err = errors.New("the function must return a table of named values")
	}
	if err != nil {
		k.strike(diag.Errorf(k.pos, "%v", err))
		return
	}
	for i := 0; values != nil && i < len(values.Keys); i++ {
		h.ui.Values[m.id+":"+values.Keys[i]] = values.Items[i]
	}
}
