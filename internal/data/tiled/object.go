package tiled

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"duskward/internal/data/diag"
)

// role is what an object is to the game.
type role uint8

const (
	noRole role = iota
	wallRole
	startRole
	entityRole
	lightRole
	noteRole
)

var roles = map[string]role{
	"wall": wallRole, "walls": wallRole, "collision": wallRole, "collisions": wallRole,
	"start":  startRole,
	"entity": entityRole, "entities": entityRole, "person": entityRole, "people": entityRole,
	"light": lightRole, "lights": lightRole,
	"note": noteRole, "notes": noteRole,
}

var classes = slices.Sorted(maps.Keys(roles))

func roleOf(class string) role { return roles[strings.ToLower(strings.TrimSpace(class))] }

// object is an object of the map, with the tile that it shows, if any.
type object struct {
	*element
	cell   Cell
	tile   *element
	middle Point
	size   Point
	// corner is the top left of its tile, from its place and before it is turned.
	corner Point
}

// property falls back on the tile's, as in Tiled.
func (o *object) property(name string) *element {
	return cmp.Or(o.element.property(name), o.tile.property(name))
}

func (r *reader) readObject(e *element, g group) {
	r.objects++
	if r.objects > MaxObjects {
		r.refuse(e, "the map is over the limit of %d objects; paint what repeats on a tile layer", MaxObjects)
	}
	if r.refused || !r.supported(e, g) {
		return
	}
	o := &object{element: e, size: Point{r.number(e, "width", 0), r.number(e, "height", 0)}}
	if e.get("gid") == "" {
		o.middle = r.placement(e, g.offset).apply(half(o.size))
	} else if !r.readTileObject(o, g) {
		return
	}
	class := cmp.Or(classOf(e), classOf(o.tile))
	role := roleOf(class)
	if class == "" || o.cell.Tile != 0 { // a tileset from elsewhere has classes of its own
		role = cmp.Or(role, g.role)
	}
	if o.cell.Tile != 0 && (role == noRole || role == wallRole || role == lightRole) {
		r.addScenery(o, g, role == wallRole)
	}
	switch {
	case role == startRole && r.Start != nil:
		r.warn(e, "the map has a start already, and the first one counts; delete one")
	case role == startRole:
		r.Start = &o.middle
	case role == entityRole:
		r.addEntity(o)
	case role == lightRole:
		r.addLight(o)
	case role == noteRole || o.cell.Tile != 0:
	case role == wallRole:
		r.addWallObject(e, g)
	case class == "":
		r.warn(e, "nothing reads this object; set its Class to wall, start, entity, person, light or note")
	default:
		r.warn(e, "nothing reads the class %.80q%s", class,
			cmp.Or(diag.DidYouMean(class, classes), "; use wall, start, entity, person, light or note"))
	}
}

func (r *reader) supported(e *element, g group) bool {
	switch {
	case e.get("template") != "":
		r.lose(e, "templates are not supported; right-click the object and choose Detach")
	case e.child("text") == nil:
		return true
	case !g.hidden && !e.hidden() && cmp.Or(roleOf(classOf(e)), g.role) != noteRole:
		r.warn(e, "text objects are not supported; delete it, or set its Class to note")
	}
	return false
}

func (r *reader) readTileObject(o *object, g group) bool {
	number, err := strconv.ParseUint(o.get("gid"), 10, 32)
	if err != nil {
		r.lose(o.element, "%.40q is not the number of a tile; %s", o.get("gid"), saveAgain)
		return false
	}
	o.cell = r.cell(o.element, uint32(number))
	if o.cell.Tile == 0 {
		return false
	}
	d, tile := r.details[o.cell.Tile], r.Tiles[o.cell.Tile]
	natural := Point{float32(tile.Rect.Dx()), float32(tile.Rect.Dy())}
	o.tile = d.element
	if o.size.X <= 0 || o.size.Y <= 0 {
		o.size = natural
	}
	share := Point{tile.Offset.X/natural.X - d.anchor.X, tile.Offset.Y/natural.Y - d.anchor.Y}
	o.corner = Point{float32(share.X * o.size.X), float32(share.Y * o.size.Y)}
	o.middle = r.placement(o.element, g.offset).apply(o.corner.plus(half(o.size)))
	return true
}

// addScenery places a tile object, and its walls with it.
func (r *reader) addScenery(o *object, g group, isWall bool) {
	place := r.placement(o.element, g.offset)
	if !g.hidden && !o.hidden() {
		box := place.move(stretch([]Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}}, Cell{}, o.corner, o.size))
		// Tiled sorts a layer by the places of its objects, which Depth holds until stackScenery has run.
		r.Scenery = append(r.Scenery, Scenery{
			Cell: o.cell, Corners: [4]Point(box), Tint: r.tinted(o.element, g.tint), Layers: len(r.Layers), Depth: place.at.Y,
		})
	}
	shapes := r.Tiles[o.cell.Tile].Shapes
	if r.isSolid(o.property("solid")) || isWall && shapes == nil {
		shapes = [][]Point{rectangle(Point{1, 1})}
	}
	for _, shape := range shapes {
		r.addWall(o.element, place.move(stretch(shape, o.cell, o.corner, o.size)))
	}
}

func (r *reader) addEntity(o *object) {
	name := strings.TrimSpace(o.get("name"))
	if name == "" {
		r.lose(o.element, "the object does not say who or what stands here; set its Name to an id")
		return
	}
	r.Entities = append(r.Entities, Entity{name, o.middle, o.pos})
}

func (r *reader) addWallObject(e *element, g group) {
	polygons := r.shape(e, g.offset)
	if polygons == nil {
		r.lose(e, "the wall has no size; draw it as a rectangle, an ellipse, a polygon or a line")
	}
	for _, polygon := range polygons {
		r.addWall(e, polygon)
	}
}

func (r *reader) addWall(e *element, polygon []Point) {
	r.corners, r.outline = r.corners+len(polygon), r.outline+perimeter(polygon)
	if r.corners > MaxCorners || r.outline > MaxOutline {
		r.refuse(e, "the walls are over the limit of %d corners or %d pixels of outline; "+
			"give whole tiles the property solid in place of a collision shape", MaxCorners, MaxOutline)
		return
	}
	if r.afford(e, len(polygon)) {
		r.Walls = append(r.Walls, polygon)
	}
}
