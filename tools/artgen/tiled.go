package main

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"strings"
)

const (
	mapDir    = "Assets/Maps/"
	xmlHeader = `<?xml version="1.0" encoding="UTF-8"?>` + "\n"
)

// document is a text file and its path from the repository root.
type document struct{ path, text string }

// renderMaps makes each map, its tileset and that tileset's picture. sprites gives the props' sizes.
func renderMaps(sprites []picture) ([]document, []picture, error) {
	layouts, err := loadLayouts(sources)
	if err != nil {
		return nil, nil, err
	}
	art := byName(sprites)
	documents := []document{{mapDir + "props.tsx", propsTSX(art)}}
	var atlases []picture
	for _, l := range layouts {
		set := &tileset{gids: map[tileLook]uint32{}}
		documents = append(documents, document{mapDir + l.name + ".tmx", l.tmx(set, art)})
		documents = append(documents, document{mapDir + l.name + ".tsx", set.tsx(l.name)})
		atlases = append(atlases, picture{spriteDir + "tiles/" + l.name + ".png", set.atlas(), true})
	}
	fenDocuments, fenAtlas := fenTiles()
	return append(documents, fenDocuments...), append(atlases, fenAtlas), nil
}

func propsTSX(art map[string]canvas) string {
	var tiles strings.Builder
	w, h := 0, 0
	for i, kind := range propKinds {
		c := art["props/"+kind.name]
		w, h = max(w, c.w()), max(h, c.h())
		fmt.Fprintf(&tiles, " <tile id=\"%d\">\n  <image width=\"%d\" height=\"%d\" source=\"../Sprites/props/%s.png\"/>\n </tile>\n",
			i, c.w(), c.h(), kind.name)
	}
	return xmlHeader + fmt.Sprintf(`<tileset version="1.8" name="props" tilewidth="%d" tileheight="%d" tilecount="%d" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
%s</tileset>
`, w, h, len(propKinds), &tiles)
}

func (set *tileset) count() int {
	return (len(set.tiles) + tileColumns - 1) / tileColumns * tileColumns
}

func (set *tileset) tsx(name string) string {
	var walls strings.Builder
	for i, t := range set.tiles {
		if t.solid {
			fmt.Fprintf(&walls, ` <tile id="%d"><properties><property name="solid" type="bool" value="true"/></properties></tile>`+"\n", i)
		}
	}
	return xmlHeader + fmt.Sprintf(`<tileset version="1.8" name="%s" tilewidth="16" tileheight="16" tilecount="%d" columns="%d">
 <image source="../Sprites/tiles/%[1]s.png" width="%[4]d" height="%d"/>
%s</tileset>
`, name, set.count(), tileColumns, tileColumns*tileSize, set.count()/tileColumns*tileSize, &walls)
}

// tmx writes the map, and fills set with the tiles that it uses.
func (l *layout) tmx(set *tileset, art map[string]canvas) string {
	var body tmxBody
	for _, t := range terrains {
		if l.areas[t.name] != nil {
			body.layers++
			fmt.Fprintf(&body, " <layer id=\"%d\" name=%q width=\"%d\" height=\"%d\">\n  %s\n </layer>\n",
				body.layers, t.name, l.w, l.h, l.encode(set.lay(l, t)))
		}
	}
	firstProp := set.count() + 1
	body.writeObjects(l, art, firstProp)
	return xmlHeader + fmt.Sprintf(`<map version="1.8" orientation="orthogonal" renderorder="right-down" width="%d" height="%d" `+
		`tilewidth="16" tileheight="16" infinite="0" nextlayerid="%d" nextobjectid="%d">
 <tileset firstgid="1" source="%s.tsx"/>
 <tileset firstgid="%d" source="props.tsx"/>
%s</map>
`, l.w, l.h, body.layers+1, body.objects+1, l.name, firstProp, &body)
}

func (l *layout) encode(gids []uint32) string {
	if l.csv {
		var text []byte
		for i, gid := range gids {
			if i%l.w == 0 {
				text = append(text, '\n')
			}
			text = fmt.Appendf(text, "%d,", gid)
		}
		return `<data encoding="csv">` + string(text[:len(text)-1]) + "\n</data>"
	}
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_ = binary.Write(w, binary.LittleEndian, gids) // a buffer cannot fail
	_ = w.Close()
	return `<data encoding="base64" compression="zlib">` + base64.StdEncoding.EncodeToString(packed.Bytes()) + "</data>"
}
