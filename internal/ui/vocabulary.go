package ui

import (
	"maps"
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/mods/script"
)

// An initialiser would be a cycle: commands and values lead back to the screens that use them.
func init() {
	Commands = slices.Concat(commandList(), setCommands(), rewindCommands())
	Values = slices.Concat(generalValues(), runValues(), choiceValues(), relicValues(), momentValues(), profileValues(), codexValues(),
		modValues(), setValues(), trustValues(), editorValues(), diagnosticValues(), ladderValues(), achievementValues(), campfireValues(),
		nightValues(), rewindValues(), touchValues())
	for i, value := range Values {
		valuesByName[value.Name] = &Values[i]
	}
	data.DeclareVocabulary(vocabulary())
}

// vocabulary returns the names that screens in data are checked against.
func vocabulary() *data.Vocabulary {
	words := &data.Vocabulary{Values: data.Shape{}, Needs: map[string]string{}, EditorTools: slices.Sorted(maps.Keys(editorTools))}
	for _, command := range Commands {
		words.Commands = append(words.Commands, command.Name)
		words.Needs[command.Name] = command.needs
	}
	for _, value := range Values {
		words.Values[value.Name] = shapeOf(value.Name)
	}
	for _, slot := range script.Slots {
		words.Values[slot] = shapeOf("screen_widgets")
	}
	words.Values["focused"] = data.Shape{data.AnyName: nil}
	return words
}

// shapeOf returns what the elements of a list have, or nil if the path names no list.
func shapeOf(path string) data.Shape {
	if elements[path] == "" {
		return nil
	}
	shape := data.Shape{}
	for field := range strings.FieldsSeq(elements[path]) {
		name, like, borrows := strings.Cut(field, "=")
		if !borrows {
			like = path + "." + name
		}
		shape[name] = shapeOf(like)
	}
	return shape
}

const (
	namedElement       = "key name description icon"
	offerElement       = "key id group name description icon picked open hint weapons ability stats=stats"
	achievementElement = "key name description icon earned count goal progress rewards gold giver portrait unlocks=unlocks"
	modElement         = "key is_mod_row id name version enabled active selected status severity"
	playerElement      = "number color icon name level down rerolls skips banishes xp health health_now health_max " +
		"weapons=player.weapons upgrades=player.weapons abilities=player.abilities relics=new_relics gauges=player.gauges " +
		"latched=listener quick=player.quick owed forking"
)

// elements names the values that the elements of each list have. NAME=LIST is a list whose elements are like those of LIST.
// A test compares it with what the screens are given.
var elements = map[string]string{
	"achievements":     achievementElement,
	"asked_run":        "clock",
	"modes":            "key id is_mode name description icon picked rewards",
	"bindings":         "key id name waiting keys buttons",
	"bosses":           "name health",
	"cards":            "index name description icon level changes is_evolution is_fusion is_fork fork_of forks_next evolves fuses is_new banishable",
	"ceremony":         namedElement + " old_name old_icon partner_name partner_icon is_fusion fuses",
	"cards.changes":    "name before after worse",
	"characters":       offerElement,
	"codex":            "key name description icon shape known facts",
	"codex.facts":      "name value",
	"players_choosing": playerElement + " cards=cards focused_card=cards banishing",
	"elites":           "key name icon health",
	"new_weather":      namedElement,
	"player.quick":     "key id name icon count prompt clickable",
	"counts":           "tick tick_ms seed enemies shots pickups npcs",
	"damage":           "name icon amount share",
	"difficulties":     offerElement,
	"earned":           achievementElement,
	"editor": "path fields selected=editor.fields changes frozen fast outlines spawnable asking typed " +
		"derivable query target choosing targets",
	"editor.targets":       "key mod_to_save_in id name",
	"editor.fields":        "key field name value doc opens edited origin problem",
	"entrance":             namedElement,
	"graph":                "alive kills wounds",
	"hook_costs":           "name file line event ms",
	"inventory":            "key id name description icon count usable",
	"lesson":               "key text followed prompts=log",
	"line":                 "speaker portrait text choices",
	"line.choices":         "index text",
	"listener":             "name prompt",
	"log":                  "text",
	"mod.changes":          "what path",
	"mod.conflicts":        "path among winner",
	"mod_sets":             "key mod_set name members in_use naming",
	"mods":                 modElement,
	"new_relics":           relicElement,
	"offered_relics":       relicElement + " index line",
	"options":              "key option name description value",
	"player":               playerElement,
	"player.abilities":     "name icon is_dash is_ability waiting",
	"player.gauges":        "key name icon color share now max",
	"player.weapons":       namedElement + " level forks",
	"player.weapons.forks": namedElement,
	"players":              playerElement,
	"prize":                namedElement,
	"problems":             "text severity",
	"recipes":              "key id name description icon needs begun possible needs_shrine",
	"recipes.needs":        "name icon count held",
	"remark":               "speaker portrait text",
	"review":               "name author location plugin_key",
	"screen_widgets":       "text icon bar button color has_bar plain",
	"script_costs":         "name ms",
	"shelves":              "key id group title picked",
	"slots":                "group number picked runs wins savings earned",
	"stages":               offerElement,
	"stats":                "name value changed",
	"suspended":            "clock level",
	"wares":                "key id name description icon level max_level price sold_out affordable",

	"achievement_groups": "key id group title picked count total",
	"daily":              "date character icon stage picture steps=steps best",
	"ladder":             stepElement + " group number picked in_force open won hint",
	"past_dailies":       "key date best",
	"score":              "total percent parts best new_best",
	"score.parts":        "key name icon count points",
	"steps":              stepElement,

	"goals":           achievementElement,
	"guests":          guestElement,
	"journal":         journalElement,
	"killer":          namedElement,
	"past_runs":       pastRunElement,
	"past_runs.build": "name icon level",
	"speech":          speechElement,
	"unlocks":         namedElement + " title price",

	"touch_player": playerElement,
	"stick":        "x y lean_x lean_y",
	"touch_aim":    "lean_x lean_y",

	"timeline":       "at end x marks in_past paused speed",
	"timeline.marks": "x width is_loop is_change is_error",
	"loop":           "seconds laps fell figures",
	"loop.figures":   "name value change",
	"ghosts":         "icon x y width height",
	"ghost_path":     "x y is_boss",
	"script_failure": "place mended offered",
	"culprit":        "name x y in_view",

	"mod": modElement + " author description location reason workshop_item plugin_untrusted plugin_trusted " +
		"problems=problems conflicts changes options=options",
}
