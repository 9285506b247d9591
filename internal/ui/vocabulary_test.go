package ui

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"duskward/internal/data"
	"duskward/internal/ui/widget"
)

func TestAMistakeInAWidgetIsNamed(t *testing.T) {
	cases := []struct{ widget, want string }{
		{`text = "{gol}"`, `text has {gol}, which is no value here and no label; did you mean "gold"?`},
		{`text = "{open_shp}"`, `did you mean "open_shop"?`},
		{`text = "{health_now}"`, `the elements of a list such as "player" have it`},
		{`text = "{level_short}"`, `shows the label level_short, whose {level} is no value here`},
		{`text = "{kils, plural, one {foe} other {foes}}"`, `did you mean "kills"?`},
		{`text = "{players}"`, `is a list`},
		{`text = "{key.dahs}"`, `no such input; did you mean "dash"?`},
		{`text = "{ohter:score}"`, `no mod "ohter" is on; did you mean "other"?`},
		{`text = "{other:score}"`, `the scripts of other load without game.ui.values`},
		{`repeat = "players", text = "{levvel}"`, `did you mean "level"?`},
		{`repeat = "bosss", text = "{name}"`, `repeat names "bosss", which is no value here; did you mean "bosses"?`},
		{`repeat = "gold"`, `is no list`},
		{`show = "!togetherr"`, `did you mean "together"?`},
		{`action = "read", enabled = "kpet"`, `did you mean "kept"?`},
		{`icon = "Sprites/icons/gold.png"`, `icon names "Sprites/icons/gold.png", which is no value`},
		{`bar = "nihgt"`, `did you mean "night"?`},
		{`repeat = "players", tint = "colour"`, `did you mean "color"?`},
		{`action = "pause", hotkey = "dahs"`, `did you mean "dash"?`},
		{`hotkey = "dash"`, `has no action`},
		{`action = "puase"`, `did you mean "pause"?`},
		{`action = "open"`, `names no screen`},
		{`action = "buy"`, `is not repeated for such a list`},
		{`action = "edit", signal = "morre"`, `the editor's tools are close, console`},
		{`action = "signal"`, `has no signal`},
		{`action = "signal", signal = "rope"`, `did you mean "m:rope"?`},
		{`action = "signal", signal = "m:nope"`, `load without game.ui.button("nope", ...); did you mean "m:rope"?`},

		{`text = "{ } {1} {a b} {gold} {key.dash} {m:any} {absent:any} {back}"`, ""},
		{`repeat = "m:list", text = "{any} {level_short}", icon = "other", action = "signal"`, ""},
		{`text = "{kills, plural, one {foe} other {foes at {clock}}}"`, ""},
		{`repeat = "focused", show = "hint"`, ""},
		{`action = "signal", signal = "m:rope"`, ""},
	}
	screens := "[victory]\n" // which has an heir
	for i, c := range cases {
		screens += fmt.Sprintf("w%d = { %s }\n", i, c.widget)
	}
	r := newRig(t, map[string]string{
		"Mods/m/Data/screens.toml": screens, "Mods/other/Data/player.toml": "move_speed = 100",
		"Mods/m/mod.toml":         "id = 'm'\nname = 'M'\nversion = '1.0.0'\noptional_dependencies = ['absent']",
		"Mods/m/Scripts/main.lua": `game.ui.button("rope", function() end) game.ui.values(function() return {} end)`,
	})
	for i, c := range cases {
		var got []string
		for _, problem := range r.problems() {
			if problem.Line == i+2 && problem.Mod == "m" {
				got = append(got, problem.Message)
			}
		}
		if len(got) != min(len(c.want), 1) || !strings.Contains(strings.Join(got, ""), c.want) {
			t.Errorf("%s gives %q, want %q", c.widget, got, c.want)
		}
	}
}

func TestTheBaseGameAndTheExampleModsNameNothingUnknown(t *testing.T) {
	r := newRig(t, nil)
	if len(r.problems()) > 0 {
		t.Error(r.problems())
	}
	if err := os.CopyFS(r.root+"/Mods", os.DirFS("../../Mods")); err != nil {
		t.Fatal(err)
	}
	r.save(nil)
	for _, mod := range r.bundle.Mods {
		r.saved(r.library.Enable(mod.ID, true))
	}
	r.save(nil)
	for _, problem := range r.problems() {
		if strings.HasPrefix(problem.Message, "screens.") || strings.HasPrefix(problem.Message, "input.") {
			t.Error(problem)
		}
	}
}

func TestWidgetsEachInTheLastAreRefusedAtOnce(t *testing.T) {
	var screens strings.Builder
	screens.WriteString("[title]\nw0 = {}\n")
	for i := range 19_000 {
		fmt.Fprintf(&screens, "w%d = { in = 'w%d', text = 'deep' }\n", i+1, i)
	}
	r := newRig(t, map[string]string{"Mods/m/Data/screens.toml": screens.String()})
	if problems := r.problems(); len(problems) != 1 || !strings.Contains(problems[0].Message, "w64 is within 64 widgets") {
		t.Errorf("the problems are %v", problems)
	}
	if shown := strings.Count(r.shown(), "deep"); shown != data.MaxWidgetDepth-1 {
		t.Errorf("%d are shown", shown)
	}
}

func TestAnOverfullScreenSaysSo(t *testing.T) {
	r := newRig(t, map[string]string{"Mods/m/Data/screens.toml": `[title]
		a = { repeat = "achievements" }
		b = { in = "a", repeat = "achievements" }
		c = { in = "b", repeat = "achievements" }
		d = { in = "c", repeat = "achievements" }`})
	r.press("F1")
	r.wantShown("screens.base:title has more rows", "Quit")
}

// checkShapes compares what the screens are given now with what the vocabulary says that they are.
func (r *rig) checkShapes() {
	var check func(path string, value any, shape data.Shape)
	check = func(path string, value any, shape data.Shape) {
		list, isList := value.([]widget.Values)
		if _, unknown := shape[data.AnyName]; unknown || value == nil {
			return
		}
		if isList != (shape != nil) {
			r.t.Fatalf("%s is a %T, and is declared as %v", path, value, shape)
		}
		for _, element := range list[:min(len(list), 3)] {
			for name := range shape {
				if _, has := element[name]; !has {
					r.t.Fatalf("%s has no %s", path, name)
				}
			}
			for name, value := range element {
				if _, declared := shape[name]; !declared {
					r.t.Fatalf("%s has %s, which elements does not list", path, name)
				}
				check(path+"."+name, value, shape[name])
			}
		}
	}
	shapes := vocabulary().Values
	for _, value := range Values {
		check(value.Name, r.value(value.Name), shapes[value.Name])
	}
}
