// Package runtime is the window: it hands the devices to the game, and shows and plays what comes back.
// It and its sub-packages alone import Ebitengine.
package runtime

import (
	"cmp"
	"errors"
	"image"
	"path/filepath"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/asset/shader"
	"duskward/internal/data"
	"duskward/internal/disk"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/mods"
	"duskward/internal/runtime/audio"
	"duskward/internal/runtime/gfx"
	"duskward/internal/runtime/scene"
	"duskward/internal/ui"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

// Options say how the window runs.
type Options struct {
	// UserDir, in FS, is where screenshots go.
	FS      disk.FS
	UserDir string
	// Shot, if set, is the file that the first frame is saved to, after which the window closes.
	Shot string
	// Silent is told why there is no sound, if there is none.
	Silent func(error)
	// Drawn, if set, is called after the first frame.
	Drawn func()
}

// window implements ebiten.Game.
type window struct {
	app     *ui.App
	options Options

	atlas  *gfx.Atlas
	batch  gfx.Batch
	scene  *scene.Scene
	sound  audio.Player
	list   []widget.Op
	bundle *mods.Bundle

	// margin is what the screen has on each side of the view. With one, frames are drawn on shifted.
	margin  image.Point
	shifted *ebiten.Image

	// probe is a pixel for testing the driver. tried is the last bundle whose shaders it was given.
	probe   *ebiten.Image
	tried   *mods.Bundle
	refused *shader.Program

	gamepads gamepads
	fingers  func() []ui.Finger
	wheel    float64
	// photo is where the next frame that is drawn is to be saved.
	photo string
	// ended is why the window is to close, once it is.
	ended error
}

// Run opens the window, and returns when it closes: with a *shader.Refusal if the driver has refused a shader.
func Run(app *ui.App, options Options) error {
	w := &window{app: app, options: options, atlas: gfx.NewAtlas(), photo: options.Shot, probe: ebiten.NewImage(1, 1), gamepads: gamepads{}}
	w.scene = scene.New(w.atlas, &w.batch)
	w.scene.Drawings, w.fingers = app.Drawings, w.watchFingers()
	if options.Shot == "" {
		w.sound.Connect(options.Silent)
	} else {
		app.Still()
	}
	var screen image.Point
	if monitor := ebiten.Monitor(); monitor != nil {
		screen.X, screen.Y = monitor.Size()
	}
	ebiten.SetWindowSize(windowSize(screen))
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetTPS(game.TicksPerSecond)
	w.dress()
	if err := ebiten.RunGame(w); err != nil && w.ended == nil {
		return w.explain(err)
	} else if !errors.Is(w.ended, ebiten.Termination) {
		return w.ended
	}
	return nil
}

// windowSize returns the size of the view, scaled down if a screen has no room for it. The screen's size may be unknown, and 0.
func windowSize(screen image.Point) (width, height int) {
	const titleAndTaskBar = 80
	height = data.ViewHeight
	if screen.X > 0 && screen.Y > 2*titleAndTaskBar {
		height = min(height, screen.Y-titleAndTaskBar, screen.X*data.ViewHeight/data.ViewWidth)
	}
	return height * data.ViewWidth / data.ViewHeight, height
}

// dress gives the window the title, icon and size that the content asks for.
func (w *window) dress() {
	before, bundle := w.bundle, w.app.Bundle()
	if bundle == before {
		return
	}
	w.bundle = bundle
	content := bundle.Content
	if title := content.UI.Labels.Get("title"); title != nil {
		ebiten.SetWindowTitle(string(*title))
	}
	icon := bundle.Pictures[data.PathKey(content.UI.Icon)]
	if icon != nil && (before == nil || icon != before.Pictures[data.PathKey(before.Content.UI.Icon)]) {
		ebiten.SetWindowIcon([]image.Image{icon.Image.SubImage(icon.Frames[0])})
	}
	if before == nil || before.Content.Settings.Fullscreen != content.Settings.Fullscreen {
		ebiten.SetFullscreen(content.Settings.Fullscreen)
	}
}

func (w *window) Update() error {
	defer w.app.Rescue(&w.ended)
	if w.app.Quit && w.ended == nil {
		w.ended = ebiten.Termination
	}
	if w.ended != nil {
		return w.ended
	}
	if w.options.Shot != "" && w.scene.Started() {
		return nil // the same command gives the same picture, however slowly the first frame comes
	}
	expireKeyNames()
	x, y := ebiten.CursorPosition()
	_, wheel := ebiten.Wheel()
	w.wheel -= wheel
	rows := int(w.wheel)
	w.wheel -= float64(rows)
	w.app.Update(ui.Frame{
		Devices: w.gamepads.appendTo([]input.Device{readKeyboard()}),
		Pointer: vec.V{X: float32(x - w.margin.X), Y: float32(y - w.margin.Y)}, Camera: w.scene.Camera(),
		Fingers: w.fingers(), Margin: vec.V{X: float32(w.margin.X), Y: float32(w.margin.Y)},
		Typed: string(ebiten.AppendInputChars(nil)), Wheel: rows, Unfocused: !ebiten.IsFocused(), Dropped: ebiten.DroppedFiles(),
	})
	w.dress()
	w.sound.Update(w.bundle, w.app.Music(), w.app.World())
	if w.app.Jumped {
		w.scene.Cut()
	}
	w.scene.Update(w.app.World(), w.bundle, w.app.Events, w.app.Advanced, w.sound.Play)
	w.tryShaders()
	if w.app.Screenshot {
		w.photo = filepath.Join(w.options.UserDir, "screenshots", time.Now().Format("2006-01-02_15-04-05.000")+".png")
	}
	return nil
}

func (w *window) Draw(screen *ebiten.Image) {
	if w.ended != nil {
		return
	}
	defer w.app.Rescue(&w.ended)
	w.app.Behind = w.scene.BeginFrame()
	w.list = w.app.Draw(w.list[:0]) // first, as it begins the frame for scripts
	w.scene.Surround(w.margin)
	canvas, surface := w.scene.Draw(), w.surface(screen)
	w.batch.Begin(surface, gfx.Paint)
	if canvas != nil {
		all := gfx.Whole(canvas)
		width, height := all.W*data.UnitsPerPixel, all.H*data.UnitsPerPixel
		w.batch.Quad(all, (data.ViewWidth-width)/2, (data.ViewHeight-height)/2, width, height, widget.Untinted)
	}
	w.drawOps(surface)
	if surface != screen {
		w.batch.Cover(screen, surface, gfx.Paint, widget.Untinted)
	}
	w.batch.Flush()

	if drawn := w.options.Drawn; drawn != nil {
		w.options.Drawn = nil
		drawn()
	}
	if w.photo != "" {
		w.photograph(screen)
	}
}

func (w *window) photograph(screen *ebiten.Image) {
	picture := readPicture(screen)
	if !w.driverWorks() {
		return // the picture is black, and RunGame is about to say why
	}
	if err := savePicture(w.options.FS, picture, w.photo); w.options.Shot == "" {
		w.app.Photographed(w.photo, err)
	} else {
		w.ended = cmp.Or(err, ebiten.Termination)
	}
	w.photo = ""
}
