package script

import (
	"errors"
	"reflect"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/game"
)

// LiveShot is a projectile or an area that is in the world. It has the fields of Shot and Blast, and more.
// Those from x on can be changed.
type LiveShot struct {
	ID         game.ID `doc:"Its entity id."`
	Weapon     string  `doc:"Its weapon's full id."`
	Motion     string  `doc:"\"flying\", \"circling\", \"still\" or \"following\"."`
	Shape      string  `doc:"\"ball\" for a projectile; \"disc\", \"beam\" or \"link\" for an area."`
	Generation int     `doc:"0, or how many shots it descends from by splitting, bouncing and leaping."`
	Parent     game.ID `doc:"The shot that it comes from. Only the shot filter is told." flags:"optional"`
	Age        float64 `doc:"Seconds since its launch."`
	Returning  bool    `doc:"Whether it is on its way back."`

	X         float64 `doc:"Where it is." flags:"writable"`
	Y         float64 `doc:"Where it is." flags:"writable"`
	Owner     game.ID `doc:"Who fired it, if anyone." flags:"optional,writable" range:"0,9007199254740992"`
	Angle     float64 `doc:"In radians: 0 is right, and math.pi / 2 is down." flags:"writable"`
	Speed     float32 `doc:"World units a second." flags:"writable" range:"0,100000"`
	Damage    float32 `doc:"Dealt by each hit." flags:"writable" range:"0,1e9"`
	Area      float32 `doc:"The radius that it hits in." flags:"writable" range:"0,10000"`
	Duration  float64 `doc:"Seconds that it lasts in all, after its delay." flags:"writable" range:"0,1000000"`
	Knockback float32 `doc:"How far a hit throws an enemy." flags:"writable" range:"-10000,10000"`
	Hostile   bool    `doc:"If true, it hits players." flags:"writable"`
	Pierce    int32   `doc:"Foes that it can still pass through." flags:"writable" range:"0,1000000"`
	Homing    float32 `doc:"Radians a second that it turns towards the nearest foe." flags:"writable" range:"0,1000"`
	Bounce    float32 `doc:"After each hit that it passes through, it turns to another foe this near." flags:"writable" range:"0,10000"`
	Distance  float32 `doc:"From its owner, if it circles." flags:"writable" range:"1,10000"`
	Delay     float64 `doc:"Seconds for which an area is shown before it hits." flags:"writable" range:"0,3600"`
	Arc       float32 `doc:"An area's width round angle, in radians." flags:"writable" range:"0,6.2832"`
	Length    float32 `doc:"Of a beam." flags:"writable" range:"0,10000"`
	Every     float64 `doc:"Seconds between an area's hits; 0 for only one." flags:"writable" range:"0,3600"`
}

var (
	motionNames = [...]string{game.Flying: "flying", game.Circling: "circling", game.Still: "still", game.Following: "following"}
	shapeNames  = [...]string{game.Ball: "ball", game.Disc: "disc", game.Beam: "beam", game.Link: "link"}
)

func seconds(ticks int32) float64 { return float64(ticks) / game.TicksPerSecond }

// liveShot returns nil for anything but a shot that is in the world.
func liveShot(w *game.World, id game.ID) *LiveShot {
	s, body, alive := w.Shot(id)
	if !alive {
		return nil
	}
	e, _ := w.Entity(id)
	return &LiveShot{
		ID: id, Weapon: e.Type, Owner: s.Owner, Motion: motionNames[s.Motion], Shape: shapeNames[s.Shape], Generation: int(s.Generation),
		Age: seconds(s.Age), Returning: s.Returning, X: float64(body.Pos.X), Y: float64(body.Pos.Y), Angle: float64(s.Angle),
		Speed: s.Speed, Damage: s.Damage, Area: body.Radius, Knockback: s.Knockback, Hostile: s.Hostile,
		Duration: seconds(max(s.Life, s.Age) - s.Delay), // one that is spent early has no Life left
		Pierce:   s.Pierce, Homing: s.Homing, Bounce: s.Bounce, Distance: s.Distance, Delay: seconds(s.Delay), Arc: s.Arc, Length: s.Length,
		Every: seconds(s.Every),
	}
}

// changeShot does to a shot what a script has done to the table that it was given of it.
// What the script has done to the shot itself in the meantime stays.
func (m *mod) changeShot(given LiveShot, table *glua.LTable, how reading, where func() diag.Pos) error {
	w, changed := m.host.world, given
	if err := readBack(table, reflect.ValueOf(&changed).Elem(), "shot", how); err != nil {
		return err
	}
	s, _, alive := w.Shot(given.ID)
	if !alive || changed == given {
		return nil
	}
	v := liveShot(w, given.ID)
	copyChanges(v, &given, &changed)
	s.Owner = v.Owner
	s.Angle, s.Speed, s.Damage, s.Knockback, s.Hostile = float32(v.Angle), v.Speed, v.Damage, v.Knockback, v.Hostile
	s.Pierce, s.Homing, s.Bounce, s.Distance = v.Pierce, v.Homing, v.Bounce, v.Distance
	if s.IsArea() {
		s.Delay, s.Arc, s.Every = game.Ticks(v.Delay), v.Arc, game.Ticks(v.Every)
	}
	if s.Shape == game.Disc || s.Shape == game.Beam {
		s.Stretch(v.Length)
	}
	if changed.Duration != given.Duration || changed.Delay != given.Delay {
		s.Life = s.Delay + max(game.Ticks(v.Duration), 1)
	}
	if !w.SetShot(v.ID, s, Point{v.X, v.Y}.vec(), v.Area) {
		m.report(diag.Warningf(where(), "a shot was left as it was, as %s", limitWords[game.SweepLimit]))
	}
	return nil
}

// FilterShot hands a copy what mods have noted of its parent, and runs the shot filters.
func (h *Host) FilterShot(id, parent game.ID) bool {
	for i := 0; parent != 0 && i < len(h.active); i++ {
		h.active[i].inheritCustom(id, parent)
	}
	if !h.filters(shotFilter) {
		return true
	}
	for k := range readyAmong(h.registry().filters[shotFilter]) {
		if k.calls == 0 && !k.offerShot(id, parent) {
			return false
		}
	}
	return true
}

// ModifyShot runs a scripted shot modifier. It is not asked about the shots that it fires itself.
func (h *Host) ModifyShot(modifier *data.Part, id game.ID, stacks int) bool {
	k := h.part("shot_modifiers", "shotModifier", modifier)
	return k == nil || k.calls > 0 || k.offerShot(id, 0, k.script.mod.paramsOf(modifier), glua.LNumber(stacks))
}

func (k *hook) offerShot(id, parent game.ID, more ...glua.LValue) bool {
	shot := liveShot(k.script.mod.host.world, id)
	if shot == nil { // an earlier hook has removed it
		return false
	}
	shot.Parent = parent
	return k.offer(shot, func(m *mod, table *glua.LTable) error {
		return m.changeShot(*shot, table, strictly, func() diag.Pos { return k.pos })
	}, more...)
}

// setShot is game.setShot.
func setShot(c *call) error {
	shot, changes := liveShot(c.world, c.id(0)), c.args[1].(*glua.LTable)
	if shot == nil {
		return errors.New("argument 1 (id) is no shot")
	}
	how := strictly
	if changes.RawGetString("id") != glua.LNil { // all that game.getShot gave
		how = loosely
	}
	return c.mod.changeShot(*shot, changes, how, func() diag.Pos {
		if c.pos.File != "" {
			return c.pos
		}
		return c.mod.where()
	})
}
