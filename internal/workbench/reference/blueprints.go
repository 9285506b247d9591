package reference

import (
	"duskward/internal/data"
	"duskward/internal/data/blueprint"
)

const blueprintPrefix = "blueprint_"

var blueprintFolders = []string{"entities", "items", "recipes", "loot"}

// enemyComponents lists the components that wrap one of an enemy's fields: that field, then their members.
var enemyComponents = map[string][]string{
	"health": {"health", "max", "current"}, "movement": {"speed", "speed"}, "damage": {"damage", "amount"}, "xp": {"xp", "amount"},
}

// blueprint is one entry, whose fields may also stand under components.
func (d *document) blueprint(folder string) object {
	var root object
	for _, file := range data.Files.Fields {
		if file.Name == blueprint.Kind(folder) {
			root = d.entry(file.Type.Elem)
		}
	}
	fields, components := root["properties"].(object), object{}
	for name := range fields {
		components[name] = object{"$ref": "#/properties/" + name}
	}
	for name, members := range enemyComponents {
		if folder == "entities" {
			wrapper := closed(object{"mul": object{"type": "number"}, "add": object{"type": "number"}}, "number")
			for _, member := range members[1:] {
				wrapper.with(member, fields[members[0]])
			}
			components[name] = wrapper
		}
	}
	if name := fields["display_name"]; name != nil && fields["name"] == nil {
		root.with("name", name)
	}
	return root.with("components", closed(components)).with("id", described("string", "Its id, if not the name of its file."))
}
