package script

import (
	"reflect"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/game"
)

// Event declares something that game.on can listen to.
type Event struct {
	Name, Doc string
	Params    []EventParam
	// follows is the world's event that sets it off, or game.EventKinds if the host does.
	follows game.EventKind
}

// EventParam is an argument of an event's hooks.
type EventParam struct {
	Param
	value func(m *mod, e game.Event) glua.LValue
}

func subject(name string) EventParam {
	return EventParam{result(name, "integer"), func(_ *mod, e game.Event) glua.LValue { return idValue(e.Subject) }}
}

func source(name string) EventParam {
	return EventParam{result(name, "integer").optional(), func(_ *mod, e game.Event) glua.LValue { return idValue(e.Source) }}
}

func named(name string) EventParam {
	return EventParam{result(name, "string"), func(_ *mod, e game.Event) glua.LValue { return glua.LString(e.Name) }}
}

func detail(name string) EventParam {
	return EventParam{result(name, "string"), func(_ *mod, e game.Event) glua.LValue { return glua.LString(e.Detail) }}
}

func quantity(name, luaType string) EventParam {
	return EventParam{result(name, luaType), func(_ *mod, e game.Event) glua.LValue {
		if narrow := float32(e.Amount); float64(narrow) == e.Amount {
			return widen(narrow)
		}
		return glua.LNumber(e.Amount)
	}}
}

var (
	eventX = EventParam{result("x", "number"), func(_ *mod, e game.Event) glua.LValue { return glua.LNumber(e.Pos.X) }}
	eventY = EventParam{result("y", "number"), func(_ *mod, e game.Event) glua.LValue { return glua.LNumber(e.Pos.Y) }}
	weapon = EventParam{result("weaponId", "string").optional(), func(_ *mod, e game.Event) glua.LValue {
		if e.Name == "" {
			return glua.LNil
		}
		return glua.LString(e.Name)
	}}
	waveContext = EventParam{shaped[Wave]("ctx"), func(m *mod, e game.Event) glua.LValue {
		return m.table(waveOf(m.host.world, int(e.Amount)))
	}}
	slotID = EventParam{Param: result("slotId", "integer")}
)

func (m *mod) table(value any) *glua.LTable {
	var work int
	table := toLua(m.state.L(), reflect.ValueOf(value), &work).(*glua.LTable)
	m.state.Debit(work)
	return table
}

func event(name string, follows game.EventKind, doc string, params ...EventParam) Event {
	return Event{Name: name, Doc: doc, Params: params, follows: follows}
}

// The events that the host sets off itself.
const (
	onSave   = "onSave"
	onLoad   = "onLoad"
	onReload = "onReload"
)

// Events lists everything that game.on can listen to.
var Events = append([]Event{
	event("onMapLoad", game.MapLoaded, "The stage is set, before anything else.", named("mapId")),
	event("onRunStart", game.RunStarted, "The run begins: only onMapLoad comes before it. It has the larger budget of loading."),
	event("onPlayerJoin", game.Joined, "A player enters the run, the first too.", subject("playerId")),
	event("onRunEnd", game.RunEnded, `The run is over: "victory" or "defeat".`, named("outcome")),
	event("onTick", game.Ticked, "Sixty times a second, while time passes.", quantity("dt", "number")),
	event("onTimeChange", game.HourStruck, "An hour strikes, from 0 to 23: the first as the run starts, and the last before onRunEnd.",
		quantity("hour", "integer")),
	event("onSpawnWave", game.WaveDue, "A wave is due, at the interval that spawning sets.", waveContext),
	event("onWeatherChange", game.WeatherSet, "The weather has changed.", named("weatherId")),
	event("onEntitySpawn", game.Spawned, "An enemy or NPC has appeared.", subject("entityId"), named("type"), eventX, eventY),
	event("onEntityDeath", game.Died, "An enemy or player dies. game.getEntity still knows it.", subject("entityId"), named("type"),
		source("killerId")),
	event("onDamage", game.Damaged, "A hit has landed.", subject("targetId"), source("sourceId"), quantity("amount", "number"), weapon),
	event("onShotHit", game.ShotHit, "A shot's hit has landed. The shot can still be read, even if that was its last.",
		subject("shotId"), EventParam{result("targetId", "integer"), source("").value}),
	event("onShotEnd", game.ShotEnded, "A shot is spent. It can still be read; a longer duration keeps it.", subject("shotId"), eventX,
		eventY),
	event("onHeal", game.Healed, "Health was restored, other than by regen.", subject("targetId"), quantity("amount", "number")),
	event("onStatus", game.StatusApplied, "A status was put on someone, or renewed.", subject("targetId"), named("statusId")),
	event("onItemPickup", game.PickedUp, "A player has picked up an item, or been given one.", subject("playerId"), named("itemId"),
		quantity("amount", "number")),
	event("onItemUse", game.ItemUsed, "A player has used an item from the inventory.", subject("playerId"), named("itemId"), eventX,
		eventY),
	event("onCraft", game.Crafted, "A player has made a recipe.", subject("playerId"), named("recipeId")),
	event("onAbility", game.AbilityUsed, "A player has used an ability, or dashed.", subject("playerId"), named("abilityId")),
	event("onLevelUp", game.LevelledUp, "A player has gained a level.", subject("playerId"), quantity("level", "integer")),
	event("onCardTaken", game.CardTaken, "A player has chosen a card: a weapon, an upgrade or an item.", subject("playerId"), named("id")),
	event("onRelic", game.RelicTaken, "A player has got a relic, or struck a bargain.", subject("playerId"), named("relicId")),
	event("onRelicLost", game.RelicLost, "A relic has been taken from a player.", subject("playerId"), named("relicId")),
	event("onDialogueLine", game.LineShown, "A line is shown. game.startDialogue from here leads the talk elsewhere.", subject("playerId"),
		named("dialogueId"), detail("node")),
	event("onDialogueChoice", game.Answered, "A player has answered.", subject("playerId"), named("dialogueId"), detail("choiceId")),
	event(onSave, game.EventKinds, "The run is about to be saved.", slotID),
	event(onLoad, game.EventKinds, "The run has been resumed.", slotID),
	event(onReload, game.EventKinds, "Data, maps or scripts have changed, and the changes are live. Pictures, sounds and settings do not count."),
}, nightEvents...)

// following gives the index in Events of what follows each of the world's events, or -1.
var following = func() (indices [game.EventKinds]int) {
	for kind := range game.EventKinds {
		indices[kind] = slices.IndexFunc(Events, func(e Event) bool { return e.follows == kind })
	}
	return indices
}()

// Listens reports whether any hook follows a kind of event.
func (h *Host) Listens(kind game.EventKind) bool {
	return following[kind] >= 0 && len(h.registry().events[following[kind]]) > 0
}

// Notify runs the hooks of an event.
func (h *Host) Notify(e game.Event) {
	switch e.Kind {
	case game.Ticked:
		h.runTimers()
	case game.Signalled:
		h.press(e)
	case game.ScreenClosed:
		h.CloseScreen()
	}
	index := following[e.Kind]
	if index < 0 {
		return
	}
	for k := range readyAmong(h.registry().events[index]) {
		if h.world.Echoing() && h.silence(k, e.Kind) {
			continue
		}
		var room [4]glua.LValue
		args := room[:0]
		for _, p := range Events[index].Params {
			args = append(args, p.value(k.script.mod, e))
		}
		before := len(h.world.Events)
		k.run(args...)
		k.noteCaused(h.world.Events[before:])
	}
}

func (h *Host) fire(name string, args ...glua.LValue) {
	h.step++ // it comes between steps, with a budget of its own
	for k := range readyAmong(h.hooks(asEvent, name)) {
		k.run(args...)
	}
}
