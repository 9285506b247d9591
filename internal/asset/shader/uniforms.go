package shader

import (
	"go/ast"
	"go/token"
	"strings"

	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// Uniform is a variable that a shader takes from outside.
type Uniform struct {
	Name string
	// Count is how many numbers it holds.
	Count int
	// Whole is set for int, ivec and bool.
	Whole bool
}

// maxSlots is how many vec4 the smallest cards have room for, less Ebitengine's own.
const maxSlots = 192

var uniformTypes = map[string]struct{ count, slots int }{
	"bool": {1, 1}, "int": {1, 1}, "ivec2": {2, 1}, "ivec3": {3, 1}, "ivec4": {4, 1},
	"float": {1, 1}, "vec2": {2, 1}, "vec3": {3, 1}, "vec4": {4, 1}, "mat2": {4, 2}, "mat3": {9, 3}, "mat4": {16, 4},
}

func (v *vetter) addUniforms(group *ast.GenDecl) {
	if group.Tok != token.VAR {
		return
	}
	for _, spec := range group.Specs {
		values := spec.(*ast.ValueSpec)
		element, length := ast.Unparen(values.Type), 1
		if array, ok := element.(*ast.ArrayType); ok {
			element, length = ast.Unparen(array.Elt), v.length(array)
		}
		kind, _ := element.(*ast.Ident)
		if kind == nil || uniformTypes[kind.Name].count == 0 {
			v.refuse(values, "a uniform needs a type, such as float, vec3 or [4]vec2; its value comes from feel.passes")
			return
		}
		size := uniformTypes[kind.Name]
		for _, ident := range values.Names {
			v.uniforms = append(v.uniforms, Uniform{ident.Name, size.count * length, strings.ContainsAny(kind.Name[:1], "bi")})
			if strings.HasPrefix(ident.Name, ebitenPrefix) {
				v.refuse(ident, "names that start with %s are Ebitengine's own; start a uniform's with a capital", ebitenPrefix)
			}
			v.slots += size.slots * length
			if v.slots > maxSlots {
				v.refuse(ident, "the uniforms are over the limit of %d vectors, which is all that some graphics cards hold", maxSlots)
			}
		}
	}
}

// Is reports whether a name in data, such as tint_color, stands for the uniform, such as TintColor.
func (u Uniform) Is(name string) bool {
	return strings.EqualFold(strings.ReplaceAll(name, "_", ""), strings.ReplaceAll(u.Name, "_", ""))
}

// Value gives numbers the type and count that Ebitengine needs, which would panic at any other.
// One number fills the whole uniform; otherwise those that are missing are 0.
func (u Uniform) Value(numbers []float32) any {
	floats := make([]float32, u.Count)
	copy(floats, numbers)
	if len(numbers) == 1 {
		for i := range floats {
			floats[i] = numbers[0]
		}
	}
	if !u.Whole {
		return floats
	}
	ints := make([]int32, u.Count)
	for i, n := range floats {
		ints[i] = int32(n)
	}
	return ints
}

// Numbers reads a value in data: a number, true or false, a colour, or a list of these.
// A colour gives red, green, blue and opacity.
func Numbers(node *tree.Node) []float32 {
	switch {
	case node.Is(tree.Number):
		return []float32{float32(node.Number)}
	case node.Is(tree.Bool) && node.Bool:
		return []float32{1}
	case node.Is(tree.String):
		c, _ := schema.ParseColor(node.Text)
		return []float32{c.R, c.G, c.B, c.A}
	case node.Is(tree.List):
		var numbers []float32
		for _, item := range node.Items {
			numbers = append(numbers, Numbers(item)...)
		}
		return numbers
	}
	return []float32{0}
}
