package script

import (
	"fmt"
	"slices"

	"duskward/internal/data"
)

var layerParam = oneOf("layer", layers...)

var drawAPI = []Function{{
	Name: "draw", Doc: "Adds a function that draws in a layer or a slot, once a frame. It can read anything, and change nothing. " +
		"In a slot it takes a row of this width and height, whenever it draws something.",
	Params: []Param{
		layerParam, function("fn", "fun(g: Canvas)"),
		number("width", 1, data.ViewWidth).optional(), number("height", 1, data.ViewHeight).optional(),
	},
	run: func(c *call) error {
		if (c.has(2) || c.has(3)) && !slices.Contains(Slots, c.text(0)) {
			return fmt.Errorf("only a slot takes a width and a height; the layer %q is as large as the screen", c.text(0))
		}
		if err := c.register(asDraw, c.text(0), c.args[1]); err != nil {
			return err
		}
		hooks := c.mod.host.running.script.hooks
		hooks[len(hooks)-1].size = [2]float32{float32(c.number(2)), float32(c.number(3))}
		return nil
	},
}}
