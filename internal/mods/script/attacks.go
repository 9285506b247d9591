package script

import (
	"fmt"
	"reflect"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/data/schema"
	"duskward/internal/game"
	"duskward/internal/game/vec"
)

// Attack is one use of a weapon: what a scripted behaviour and the attack filter are given, and what game.fire takes.
type Attack struct {
	Weapon    string  `doc:"The weapon's full id."`
	Level     int     `doc:"Its level."`
	Owner     game.ID `doc:"Who fires it."`
	X         float64 `doc:"Where it is fired from." flags:"writable"`
	Y         float64 `doc:"Where it is fired from." flags:"writable"`
	Angle     float64 `doc:"Where it is aimed, in radians: 0 is right, and math.pi / 2 is down." flags:"writable"`
	Target    game.ID `doc:"Who it is aimed at, if anyone." flags:"optional,writable" range:"0,9007199254740992"`
	At        Point   `doc:"The place that it is aimed at." flags:"writable"`
	Damage    float32 `doc:"With its level and its owner's stats, as are those below." flags:"writable" range:"0,1e9"`
	Amount    int     `doc:"How many projectiles or strikes." flags:"writable" range:"0,1000"`
	Area      float32 `doc:"The radius that it hits in." flags:"writable" range:"0,10000"`
	Speed     float32 `doc:"World units a second." flags:"writable" range:"0,100000"`
	Duration  float32 `doc:"Seconds." flags:"writable" range:"0,3600"`
	Pierce    int     `doc:"Foes that a projectile passes through." flags:"writable" range:"0,1000000"`
	Knockback float32 `doc:"How far a hit throws an enemy." flags:"writable" range:"-10000,10000"`
	Hostile   bool    `doc:"If true, it hits players." flags:"writable"`
}

func attackOf(a *game.Attack) Attack {
	return Attack{
		Weapon: a.Weapon.ID, Level: a.Level, Owner: a.Owner, X: float64(a.From.X), Y: float64(a.From.Y), Angle: float64(a.Angle),
		Target: a.Target, At: pointOf(a.At), Damage: a.Damage, Amount: a.Amount, Area: a.Area, Speed: a.Speed, Duration: a.Duration,
		Pierce: a.Pierce, Knockback: a.Knockback, Hostile: a.Hostile,
	}
}

// readAttack changes an attack as a script's table says.
func readAttack(table *glua.LTable, a *game.Attack, how reading) error {
	v := attackOf(a)
	if err := readBack(table, reflect.ValueOf(&v).Elem(), "attack", how); err != nil {
		return err
	}
	from := Point{v.X, v.Y}.vec()
	a.From, a.Anchored, a.Angle, a.Target, a.At = from, a.Anchored || from != a.From, float32(v.Angle), v.Target, v.At.vec()
	a.Damage, a.Amount, a.Area, a.Speed, a.Duration = v.Damage, v.Amount, v.Area, v.Speed, v.Duration
	a.Pierce, a.Knockback, a.Hostile = v.Pierce, v.Knockback, v.Hostile
	return nil
}

// aimGiven tells which of the three ways of aiming a script has used.
type aimGiven struct{ angle, at, target bool }

// complete makes the others agree with those, since each behaviour goes by only one.
func (given aimGiven) complete(w *game.World, a *game.Attack) {
	if at, exists := w.Position(a.Target); given.target && !given.at && exists {
		a.At, given.at = at, true
	}
	if given.at && !given.angle {
		a.Angle = a.At.Sub(a.From).Angle()
	} else if given.angle && !given.at {
		a.At = a.From.Add(vec.Polar(a.Angle, a.At.Sub(a.From).Len())).Bounded()
	}
}

// FilterAttack runs the attack filters.
func (h *Host) FilterAttack(a game.Attack) (game.Attack, bool) {
	if !h.filters(attackFilter) {
		return a, true
	}
	return h.filterAttack(a)
}

func (h *Host) filterAttack(a game.Attack) (game.Attack, bool) {
	allowed := h.filter(attackFilter, func() any { return attackOf(&a) }, func(_ *mod, table *glua.LTable) error {
		before := a
		err := readAttack(table, &a, strictly)
		aimGiven{a.Angle != before.Angle, a.At != before.At, a.Target != before.Target}.complete(h.world, &a)
		return err
	})
	return a, allowed
}

// Attack runs a scripted weapon behaviour.
func (h *Host) Attack(a game.Attack, behaviour *data.Part) {
	if k := h.part("behaviours", "behaviour", behaviour); k != nil {
		m := k.script.mod
		defer func(outer game.ID) { h.spared = outer }(h.spared)
		h.spared = a.Spared
		k.run(m.table(attackOf(&a)), m.paramsOf(behaviour))
	}
}

// fire is game.fire.
func fire(c *call) error {
	table, w := c.args[0].(*glua.LTable), c.world
	has := func(field string) bool { return table.RawGetString(field) != glua.LNil }
	name, err := weaponParam.check(c, table.RawGetString("weapon"))
	if err != nil {
		return fmt.Errorf("attack.weapon %w", err)
	} else if c.gone {
		return nil
	}
	var owner, level float64 // without an owner it is on the players' side
	if owner, err = finite(table.RawGetString("owner"), 0, 1<<53); err != nil && has("owner") {
		return fmt.Errorf("attack.owner %w", err)
	}
	if level, err = finite(table.RawGetString("level"), 1, schema.Limit); err != nil && has("level") {
		return fmt.Errorf("attack.level %w", err)
	}
	launch := Launch{Weapon: name.String(), Owner: new(int(owner))}
	if has("x") && has("y") {
		launch.X, launch.Y = new(float32), new(float32)
	}
	a, err := launch.attack(w, int(level))
	if err == nil {
		a.From, _ = w.Position(a.Owner)
		a.Spared = c.mod.host.spared
		err = readAttack(table, &a, loosely)
	}
	if err != nil {
		return err
	}
	given := aimGiven{has("angle"), has("at"), has("target")}
	if !given.at {
		a.At = a.From
	}
	if given == (aimGiven{}) {
		w.Aim(&a)
	}
	given.complete(w, &a)
	behaviour := &a.Weapon.Behaviour
	if c.has(1) {
		behaviour = c.decoded.(*data.Part)
	}
	refused := w.Refusals()[game.SweepLimit]
	w.Behave(a, behaviour)
	if refused == nil && w.Refusals()[game.SweepLimit] != nil {
		c.warn("some of it was left out, as " + limitWords[game.SweepLimit])
	}
	return nil
}
