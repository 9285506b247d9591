package data

// Vocabulary is what screens can name besides data. Package ui declares each name beside the code that gives it its meaning.
type Vocabulary struct {
	// Commands are what a widget's action can be, and Needs names the value that each must see, if any.
	Commands []string
	Needs    map[string]string
	// EditorTools are the signals of the action "edit".
	EditorTools []string
	Values      Shape
}

// Shape holds values by name. That of a list is the Shape of its elements, and any other's is nil.
type Shape map[string]Shape

// AnyName in a Shape says that its values cannot be known before the game runs.
const AnyName = "*"

var vocabulary *Vocabulary

// DeclareVocabulary makes Build check screens against these names; without it, any name passes.
// It may be called only from an init function.
func DeclareVocabulary(v *Vocabulary) {
	vocabulary = v
	Files.Field("screens").Type.Elem.Elem.Field("action").Type.Options = v.Commands
}
