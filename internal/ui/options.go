package ui

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"duskward/internal/data"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
	"duskward/internal/ui/widget"
)

// option is a value in the data that the player can step through.
type option struct {
	path          string
	value         *tree.Node
	low, high, by float64
	choices       []string
	// shown words the value, if it is not shown as it is.
	shown string
}

func (a *App) optionRow(name any, o option) widget.Values {
	row := widget.Values{"key": o.path, "option": o, "name": name, "description": "", "value": fromScript(o.value, nil)}
	switch {
	case o.shown != "":
		row["value"] = o.shown
	case o.value.Is(tree.Bool):
		row["value"] = a.label(map[bool]string{true: "on", false: "off"}[o.value.Bool], nil)
	}
	return row
}

// adjust steps an option's value down or up.
func (a *App) adjust(row *widget.Scope, direction int) {
	o, ok := row.Get("option").(option)
	switch {
	case !ok:
	case o.value.Is(tree.Bool):
		a.set(o.path, !o.value.Bool)
	case o.value.Is(tree.Number):
		// 0.1 + 0.2 is to be kept as 0.3.
		next, _ := strconv.ParseFloat(strconv.FormatFloat(o.value.Number+o.by*float64(direction), 'f', 9, 64), 64)
		a.set(o.path, min(max(next, o.low), o.high))
	case len(o.choices) > 0:
		a.set(o.path, o.choices[(max(slices.Index(o.choices, o.value.Str()), 0)+direction+len(o.choices))%len(o.choices)])
	}
}

// settingRows has a row for each field of settings.
func (a *App) settingRows() any {
	var rows []widget.Values
	for _, field := range data.Files.Field("settings").Type.Fields {
		path := "settings." + field.Name
		const steps = 10
		low, high := field.Type.Min, field.Type.Max
		o := option{path: path, value: a.content().Lookup(path), low: low, high: high, by: (high - low) / steps}
		switch {
		case field.Type.Kind == schema.Any || o.value == nil:
			continue
		case field.Type.Kind == schema.Number:
			o.shown = a.label("percent", widget.Values{"value": math.Round(o.value.Number * 100)})
		case field.Name == "language":
			o.choices, o.value = a.content().Languages(), tree.NewString(a.content().Language(), o.value.Pos)
			o.shown, _ = a.content().Text("language.name")
		}
		rows = append(rows, a.optionRow(a.label("setting_"+field.Name, nil), o))
	}
	return rows
}

func (a *App) modSettingRows(mod string) []widget.Values {
	var rows []widget.Values
	for id, setting := range a.content().ModSettings.All() {
		if !strings.HasPrefix(id, mod+":") || setting.Value == nil {
			continue
		}
		o := option{
			path: "mod_settings." + id + ".value", value: setting.Value,
			low: setting.Min, high: schema.Limit, by: setting.Step, choices: setting.Choices,
		}
		if setting.Max != nil {
			o.high = *setting.Max
		}
		row := a.optionRow(setting.DisplayName, o)
		row["description"] = setting.Description
		rows = append(rows, row)
	}
	return rows
}
