package main

import (
	"fmt"
	"math"
	"strings"
)

// tmxBody is a map's layers, and the count of the ids given out so far.
type tmxBody struct {
	strings.Builder
	layers, objects int
}

func (p point) pixel() (int, int) {
	return int(math.Round(p.x * tileSize)), int(math.Round(p.y * tileSize))
}

func (b *tmxBody) group(name string, items []placed, write func(item placed, x, y int)) {
	b.layers++
	fmt.Fprintf(b, " <objectgroup id=\"%d\" name=%q>\n", b.layers, name)
	for _, item := range items {
		x, y := item.at.pixel()
		write(item, x, y)
	}
	fmt.Fprintln(b, " </objectgroup>")
}

func (b *tmxBody) object(format string, values ...any) {
	b.objects++
	fmt.Fprintf(b, "  <object id=\"%d\" %s\n", b.objects, fmt.Sprintf(format, values...))
}

func (b *tmxBody) writeObjects(l *layout, art map[string]canvas, firstProp int) {
	b.group("scenery", l.props, func(p placed, x, y int) {
		c := art["props/"+p.name]
		b.object(`gid="%d" x="%d" y="%d" width="%d" height="%d"/>`, firstProp+propIndex(p.name), x-c.w()/2, y, c.w(), c.h())
	})
	b.group("walls", l.props, func(p placed, x, y int) {
		if w := propKinds[propIndex(p.name)].foot; w > 0 && !l.solid(p.at.cell()) {
			h := 4 + w/3
			b.object(`type="wall" x="%d" y="%d" width="%d" height="%d"><ellipse/></object>`, x-w/2, y-h, w, h)
		}
		if propKinds[propIndex(p.name)].rail {
			const depth = 6
			w := art["props/"+p.name].w()
			b.object(`type="wall" x="%d" y="%d" width="%d" height="%d"/>`, x-w/2, y-depth, w, depth)
		}
	})
	b.group("lights", l.props, func(p placed, x, y int) {
		if light := propKinds[propIndex(p.name)].light; light.radius > 0 {
			b.object(`type="light" x="%d" y="%d">
   <properties>
    <property name="color" type="color" value="%s"/>
    <property name="flicker" type="float" value="%g"/>
    <property name="radius" type="float" value="%g"/>
   </properties>
   <point/>
  </object>`, x, y-light.height, light.colour, light.flicker, light.radius)
		}
	})
	b.group("start", []placed{{at: l.start()}}, func(_ placed, x, y int) {
		b.object(`type="start" x="%d" y="%d"><point/></object>`, x, y)
	})
	b.group("entities", l.entities, func(e placed, x, y int) {
		b.object(`name=%q type="entity" x="%d" y="%d"><point/></object>`, e.name, x, y)
	})
}
