// Package data says what content is, and builds it from parsed files. Each field is declared once,
// on its struct, with the tags that package schema describes. It opens no file and reads no clock.
package data

import (
	"reflect"
	"slices"
	"strings"

	"duskward/internal/data/locale"
	"duskward/internal/data/merge"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// Content is everything that the data files say, merged and checked. It never changes: a reload
// builds another. Every field that has a doc is a data file of that name.
type Content struct {
	Settings     Settings           `doc:"The player's preferences."`
	Input        Controls           `doc:"Keys, mouse and gamepad."`
	UI           UI                 `doc:"The words and colours of the interface."`
	Player       Player             `doc:"What all characters have in common."`
	Progression  Progression        `doc:"XP, levels and cards."`
	Spawning     Spawning           `doc:"The pace of the waves."`
	Daynight     Daynight           `doc:"The clock and its light."`
	Feel         Feel               `doc:"Camera, numbers, flashes and cues."`
	Characters   Table[Character]   `doc:"Who can be played."`
	Stats        Table[Stat]        `doc:"The numbers that each player has."`
	Enemies      Table[Enemy]       `doc:"Enemies and bosses."`
	Weapons      Table[Weapon]      `doc:"Attacks that fire by themselves."`
	Forks        Table[Fork]        `doc:"Choices on a weapon's way up, each between ways for it to behave."`
	Abilities    Table[Ability]     `doc:"The dash, and other things done at the press of a button."`
	Upgrades     Table[Upgrade]     `doc:"Passive cards."`
	Relics       Table[Relic]       `doc:"Finds and bargains that change a rule. They take no slot, and are never on cards."`
	Rarities     Table[Rarity]      `doc:"How seldom relics are found."`
	Families     Table[Family]      `doc:"Groups of relics that work together."`
	Items        Table[Item]        `doc:"Gems, gold, food and materials."`
	Recipes      Table[Recipe]      `doc:"What can be crafted."`
	Loot         Table[Loot]        `doc:"Loot tables that enemies share."`
	Statuses     Table[Status]      `doc:"Passing conditions, such as burning."`
	Stages       Table[Stage]       `doc:"Places to spend the night."`
	Weather      Table[Weather]     `doc:"Kinds of weather."`
	Npcs         Table[NPC]         `doc:"People, and other things that stand in the world."`
	Dialogue     Table[Dialogue]    `doc:"What people say, a file each in Dialogue/."`
	Sheets       Table[Sheet]       `doc:"How pictures are cut into frames." name:"sprites"`
	Effects      Table[Effect]      `doc:"Particles, shakes and their sounds."`
	Audio        Table[Sound]       `doc:"Sound effects, music and ambience."`
	Styles       Table[Style]       `doc:"The looks of widgets."`
	Screens      Table[Screen]      `doc:"The layout of every screen."`
	Breakables   Table[Breakable]   `doc:"Things that attacks shatter."`
	Companions   Table[Companion]   `doc:"People who can come along."`
	Difficulty   Table[Difficulty]  `doc:"Ways to make a night harder or easier."`
	Shop         Table[Ware]        `doc:"What gold buys between runs."`
	Achievements Table[Achievement] `doc:"Goals, and what they unlock."`
	Ladder       Table[Step]        `doc:"Rules that make a night harder, in the order in which they are climbed."`
	Daily        Daily              `doc:"What a date draws its night from."`
	Score        Table[ScorePart]   `doc:"What a run gets points for."`
	Campfire     Table[Guest]       `doc:"Who sits at the fire between nights, and what they say."`
	Journal      Table[Chapter]     `doc:"The story, as the journal tells it."`
	ModSettings  Table[ModSetting]  `doc:"Options that mods offer on the Mods screen."`
	Modes        Table[Mode]        `doc:"Ways to play, beside the ordinary game."`

	// Maps holds the maps by the PathKey of their files.
	Maps map[string]*Map
	// Conflicts lists the fields that several mods set differently.
	Conflicts []Conflict
	// Changes lists by mod id what each mod did to the data.
	Changes map[string][]merge.Change

	merged  *merge.Result
	locales *locale.Set
	sources map[string]*tree.Source // by namespace
	// translatedLists is for pathExists, which only Build calls.
	translatedLists tree.ListIndex
}

// Conflict is a field or file that several mods set differently.
type Conflict = merge.Conflict

var (
	declarations = declare()
	// Files is the type of Content: a field for each data file.
	Files = declarations.Of(reflect.TypeFor[Content]())
	kinds = listKinds()
)

func declare() *schema.Declarations {
	d := &schema.Declarations{
		Parts: map[string]map[string]*schema.Type{},
		Words: map[string][]string{"keys": KeyNames, "buttons": GamepadButtons},
	}
	for family, parts := range builtinParts {
		d.Parts[family] = map[string]*schema.Type{}
		for _, part := range parts {
			goType := reflect.TypeOf(part.parameters)
			t := d.Of(goType)
			t.Doc = part.doc
			d.Parts[family][schema.SnakeCase(strings.TrimSuffix(goType.Name(), "Modifier"))] = t
		}
	}
	return d
}

// TypeOf returns the data type of a struct with schema tags, for values that scripts hand over.
func TypeOf[T any]() *schema.Type { return declarations.Of(reflect.TypeFor[T]()) }

func listKinds() []*merge.Kind {
	var list []*merge.Kind
	for _, file := range Files.Fields {
		kind := &merge.Kind{Name: file.Name, Type: file.Type}
		if file.Type.Kind == schema.Map {
			kind.Shape, kind.Type = merge.Entries, file.Type.Elem
		}
		if file.Name == "mod_settings" {
			kind.Constrain = constrainModSetting
		}
		list = append(list, kind)
	}
	for _, family := range PartFamilies {
		list = append(list, &merge.Kind{Name: family, Shape: merge.Entries, Type: schema.FreeForm, Builtin: BuiltinParts(family)})
	}
	return slices.Clip(list)
}

// identifyEntries tells each entry its own id, and each mode those of what it names.
func (c *Content) identifyEntries() {
	type identified interface{ identify(id string) }
	content := reflect.ValueOf(c).Elem()
	for i := range Files.Fields {
		table := content.Field(i)
		if !table.FieldByName("Keys").IsValid() {
			continue
		}
		values := table.FieldByName("Values")
		for j, id := range table.FieldByName("Keys").Interface().([]string) {
			if entry, ok := values.Index(j).Addr().Interface().(identified); ok {
				entry.identify(id)
			}
		}
	}
	c.resolveModes()
}

// Playable reports whether there is someone to play and somewhere to do it.
func (c *Content) Playable() bool { return len(c.Characters.Keys) > 0 && len(c.Stages.Keys) > 0 }

// Text returns the words of a locale key in the chosen language.
func (c *Content) Text(key string) (string, bool) { return c.locales.Text(key) }

// Languages lists the languages that some layer has a locale for.
func (c *Content) Languages() []string { return c.locales.Languages() }
