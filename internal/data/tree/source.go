package tree

// Base is the namespace of the base game.
const Base = "base"

// Source is a layer of content.
type Source struct {
	// Name is what people are shown: "built-in", "data.pak", "Assets", a mod's id, "--set".
	Name string
	// Namespace is a mod's id, and Base for every other layer.
	Namespace string
	// Order is the layer's place among all layers, from 0. A higher one wins.
	Order int
	// Phase comes before Order in merging. A layer's data scripts are a Source of their own, with the layer's Order.
	Phase Phase
	// Needs lists the mods that it depends on, directly or not. Overriding those is no conflict.
	Needs []string
	// Optional lists the mods that it can do without. References into one that is off drop quietly.
	Optional []string
}

// Phase is when a layer's writes apply.
type Phase uint8

// The phases, in order.
const (
	Files Phase = iota
	Scripts
	// Overrides are the player's settings, the live editor's changes and --set.
	Overrides
)

// Rank orders the writes of layers: by Phase, then by Order.
func (s *Source) Rank() int { return int(s.Phase)<<24 + s.Order }

// IsMod reports whether the layer is a mod.
func (s *Source) IsMod() bool { return s.Namespace != Base }

// IsSettings reports whether the layer is the player's settings. They outlive the mods that they are for.
func (s *Source) IsSettings() bool { return !s.IsMod() && s.Name == "settings" }
