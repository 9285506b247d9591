package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"strings"
	"testing"

	"duskward/internal/data"
)

// placedTiles is a map that fills the view. Its tiles lie in the upper half, away from the player.
const placedTiles = `<map orientation="orthogonal" width="40" height="23" tilewidth="16" tileheight="16">
<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="t.png"/></tileset>
<tileset firstgid="11" tilewidth="16" tileheight="16" objectalignment="center"><image source="t.png"/></tileset>
<tileset firstgid="21" tilewidth="16" tileheight="16"><tileoffset x="3" y="-5"/><image source="t.png"/></tileset>
<layer name="ground" width="40" height="23"><data encoding="csv">%s</data></layer>
<objectgroup name="start"><object x="320" y="180"/></objectgroup>
<objectgroup>
 <object name="wide" gid="1" x="10" y="60" width="64" height="16"/>
 <object name="tall" gid="1" x="90" y="60" width="16" height="48"/>
 <object name="upside down" gid="1073741825" x="120" y="60" width="32" height="32"/>
 <object name="mirrored" gid="2147483649" x="160" y="60" width="32" height="32"/>
 <object name="turned" gid="1" x="200" y="20" width="32" height="16" rotation="90"/>
 <object name="centred and turned" gid="11" x="260" y="40" width="32" height="16" rotation="180"/>
 <object name="with an offset" gid="21" x="300" y="60" width="32" height="48"/>
 <object name="under the roof" gid="1" x="472" y="72" width="32" height="32"/>
 <object name="under what is under the roof" gid="2" x="450" y="62" width="32" height="16"/>
 <object name="in front" gid="1" x="20" y="130" width="32" height="32"/>
 <object name="behind" gid="2" x="30" y="120" width="32" height="32"/>
 <object name="table" gid="1" x="100" y="130" width="48" height="48"/>
</objectgroup>
<objectgroup><object name="on the table" gid="2" x="110" y="110" width="16" height="16"/></objectgroup>
<objectgroup draworder="index">
 <object gid="1" x="180" y="130" width="32" height="32"/><object gid="2" x="190" y="120" width="32" height="32"/>
</objectgroup>
<group opacity="0.5" offsetx="7" offsety="-3">
 <objectgroup opacity="0.5"><object gid="1" x="380" y="60" width="32" height="32"/></objectgroup>
</group>
<objectgroup tintcolor="#ff8040"><object gid="2" x="380" y="130" width="32" height="32"/></objectgroup>
<layer name="roof" width="40" height="23" tintcolor="#80ffff"><data encoding="csv">%s</data></layer>
<objectgroup><object name="on the roof" gid="1" x="500" y="60" width="16" height="16"/></objectgroup>
</map>`

// tilesetPicture has two tiles whose quarters all differ, and a plain grey one.
func tilesetPicture(t *testing.T) string {
	picture := image.NewRGBA(image.Rect(0, 0, 48, 16))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.Gray{Y: 90}), image.Point{}, draw.Src)
	for i := range 8 {
		c := color.RGBA{R: uint8(30 + i&1*200), G: uint8(30 + i>>1&1*200), B: uint8(30 + i>>2*200), A: 0xff}
		draw.Draw(picture, image.Rect(0, 0, 8, 8).Add(image.Pt(i%4*8, i/4*8)), image.NewUniform(c), image.Point{}, draw.Src)
	}
	var b bytes.Buffer
	must(t, png.Encode(&b, picture))
	return b.String()
}

func TestPlacedTilesAreDrawnAsTiledDrawsThem(t *testing.T) {
	_, err := exec.LookPath("tmxrasterizer")
	need(t, err == nil, "tmxrasterizer; try apt-get install tiled")
	in := newInstall(t).quiet()
	const cells, roofAt = 40 * 23, 3*40 + 30
	roof := strings.Repeat("0,", roofAt) + "2,2,0,21,2684354561,1610612758" + strings.Repeat(",0", cells-roofAt-6)
	in.write("Assets/Maps/t.png", tilesetPicture(t))
	in.write("Assets/Maps/moor.tmx", fmt.Sprintf(placedTiles, strings.Repeat("3,", cells-1)+"3", roof))

	tiled := exec.Command("tmxrasterizer", "--no-smoothing", "--hide-layer", "start", in.path("Assets/Maps/moor.tmx"), in.path("tiled.png"))
	tiled.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "XDG_RUNTIME_DIR="+t.TempDir())
	if output, err := tiled.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	want, err := readFrame(in.path("tiled.png"))
	must(t, err)
	// Tiled makes room round its picture for the offsets of layers.
	const marginX, marginY = 0, 3

	in.write("Assets/Data/screens/hud.toml", "[hud]\n_replace = true\n")
	g := in.play(sets(
		`stages.moor.map="Maps/moor.tmx"`, "stages.moor.props={_replace=true}", "feel.passes={_replace=true}",
		`daynight.ambient={_replace=true, 0="#ffffff"}`, `feel.shadow="#00000000"`, `feel.vignette="#00000000"`,
		`stages.moor.beyond="#00000000"`, "feel.max_lights=0", "characters.warden.light.radius=0", "stages.moor.custom={_replace=true}",
		"weather.clear.flakes.count=0", `weather.clear.tint="#ffffff"`,
	)...)
	g.tick(60)
	got, wrong := g.look(), 0
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 4 }
	for y := range 140 {
		for x := range data.ViewWidth / data.UnitsPerPixel {
			a, b := got.RGBAAt(x*data.UnitsPerPixel, y*data.UnitsPerPixel), want.RGBAAt(x+marginX, y+marginY)
			if !near(a.R, b.R) || !near(a.G, b.G) || !near(a.B, b.B) {
				wrong++
			}
		}
	}
	if wrong > 0 {
		t.Errorf("%d pixels differ between the game's %s and Tiled's %s\n%s", wrong, got.keep(t), want.keep(t), in.log())
	}
}
