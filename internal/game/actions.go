package game

import (
	"cmp"

	"duskward/internal/data"
	"duskward/internal/data/tree"
	"duskward/internal/game/vec"
)

// ActionContext is the setting of an action.
type ActionContext struct {
	// Subject is who it is done to, and Source who caused it.
	Subject, Source ID
	Pos             vec.V
	// Hostile is set when it is done by the enemies' side.
	Hostile bool
	// Times multiplies amounts, for a pile of items. 0 counts as 1.
	Times float64
	// Weapon is the id that damage is counted under, if any.
	Weapon string
}

// maxActionDepth ends actions that lead to themselves at once, such as an item that gives itself.
const maxActionDepth = 16

// Do carries out actions, for as long as the step has work left for them.
func (w *World) Do(actions []data.Part, ctx ActionContext) {
	if len(actions) == 0 || w.actionDepth >= maxActionDepth {
		return
	}
	ctx.Times = min(cmp.Or(ctx.Times, 1), maxXP)
	cost := actionCost
	if w.actionDepth > 0 || w.round > 1 {
		cost = echoCost
	}
	outer := w.budget.payAs(&actions[0])
	w.actionDepth++
	for i := 0; i < len(actions) && w.budget.canWork(); i++ {
		events := len(w.Events)
		if !w.doInWorld(&actions[i], ctx) && !w.doToPlayer(&actions[i], ctx) {
			w.hooks.Act(&actions[i], ctx)
		}
		w.budget.charge(cost)
		w.budget.work.spend(&actions[0], EventCost*(len(w.Events)-events)) // not on the meter: a script counts events itself
	}
	w.actionDepth--
	w.budget.payAs(outer)
}

// authorOf returns the mod that wrote an action.
func authorOf(action *data.Part) string {
	if name := action.Values.Get("type"); name != nil && name.Write != nil && name.Write.Source != nil {
		return name.Write.Source.Namespace
	}
	return tree.Base
}

// doInWorld carries out an action, if it is one that needs no player.
func (w *World) doInWorld(action *data.Part, ctx ActionContext) bool {
	var room [1]Target // for the subject alone, as with most hits, which then allocates nothing
	switch a := action.Params.(type) {
	case *data.Heal:
		if health := w.health(ctx.Subject); health != nil {
			w.Heal(ctx.Subject, (a.Amount+health.Max*a.Percent/100)*float32(ctx.Times))
		}
	case *data.Damage:
		for _, target := range w.reached(room[:0], ctx, a.Radius) {
			w.Hurt(Hit{Target: target.ID, Source: ctx.Source, Amount: a.Amount * float32(ctx.Times), Weapon: ctx.Weapon})
		}
	case *data.Rend:
		if health := w.health(ctx.Subject); health != nil {
			w.Hurt(Hit{Target: ctx.Subject, Source: ctx.Source, Amount: min(health.Max*a.Percent/100, a.Most), Weapon: ctx.Weapon})
		}
	case *data.ApplyStatus:
		for _, target := range w.reached(room[:0], ctx, a.Radius) {
			if w.Random.Chance(a.Chance) {
				w.ApplyStatus(target.ID, ctx.Source, a.Status, ctx.Weapon, 0)
			}
		}
	case *data.Fire:
		w.fireFrom(a.Weapon, ctx)
	case *data.Spawn:
		turn := w.Random.Between(0, vec.Turn)
		for i := 0; i < a.Count && !w.Full() && w.budget.canWork(); i++ {
			w.Spawn(a.Entity, ctx.Pos.Add(vec.Polar(turn+float32(float32(i)/float32(a.Count)*vec.Turn), a.Radius)))
		}
	case *data.DropItem:
		w.DropItem(a.Item, float64(a.Count), ctx.Pos)
	case *data.SetFlag:
		set := w.SetFlag
		if a.Lasting {
			set = w.SetLastingFlag
		}
		if !set(authorOf(action), a.Flag, a.Value) {
			w.budget.refuse(NameLimit, action)
		}
	case *data.Tally:
		if !w.AddToTally(authorOf(action), a.Name, a.Amount*ctx.Times) {
			w.budget.refuse(NameLimit, action)
		}
	case *data.OpenScreen:
		w.emit(Event{Kind: ScreenAsked, Name: a.Screen})
	case *data.Dismiss:
		w.Dismiss(a.Companion)
	case *data.SetWeather:
		w.SetWeather(a.Weather)
	case *data.SetHour:
		w.SetHour(a.Hour)
	case *data.PlayEffect:
		w.playEffect(a.Effect, ctx.Pos)
	case *data.EndRun:
		w.End(Outcome(a.Outcome), string(a.Message))
	default:
		return false
	}
	return true
}

// reached appends who an action with this radius is done to. It uses no scratch buffer, since hooks
// run while the result is walked.
func (w *World) reached(into []Target, ctx ActionContext, radius float32) []Target {
	if radius == 0 {
		return append(into, Target{ID: ctx.Subject})
	}
	return w.foesNear(nil, ctx.Hostile, ctx.Pos, radius)
}

// doToPlayer carries out an action, if it is one that is done to a player.
func (w *World) doToPlayer(action *data.Part, ctx ActionContext) bool {
	p := cmp.Or(w.Player(ctx.Subject), w.Player(ctx.Source), w.NearestPlayer(ctx.Pos))
	switch a := action.Params.(type) {
	case *data.Shield:
		p.Safe = max(p.Safe, Ticks(a.Seconds))
	case *data.Modify:
		w.AddModifier(authorOf(action), p, a)
	case *data.Dash:
		p.Dashing = max(Ticks(a.Seconds), 1)
		p.DashStep = p.Facing.Scale(a.Distance / float32(p.Dashing))
	case *data.GainXP:
		w.GainXP(p, a.Amount*ctx.Times)
	case *data.GainGold:
		w.gainGold(p, float64(a.Amount*ctx.Times))
	case *data.LevelUp:
		p.Owed = int(min(float64(p.Owed)+float64(float64(a.Count)*ctx.Times), maxOwed))
		w.CardsTick = 0
	case *data.GiveItem:
		w.GiveItem(p, a.Item, float64(a.Count)*ctx.Times)
	case *data.TakeItem:
		w.TakeItem(p, a.Item, min(a.Count, Held(p.Inventory, a.Item)))
	case *data.GiveWeapon:
		w.GiveWeapon(p.ID, a.Weapon)
	case *data.GiveUpgrade:
		w.GiveUpgrade(p, a.Upgrade)
	case *data.GiveRelic:
		w.giveRelics(p, a, ctx.Times)
	case *data.Recruit:
		w.Recruit(p, a.Companion)
	case *data.Gather:
		w.gather(p)
	case *data.StartDialogue:
		w.StartTalk(p, a.Dialogue, a.Node)
	default:
		return false
	}
	return true
}

// gainGold gives the players gold, times one's greed, or takes it.
func (w *World) gainGold(p *Player, amount float64) {
	if amount > 0 {
		amount = float64(amount * p.Stats.Greed)
		w.Tally.Add("gold", "", amount)
	}
	w.Gold = min(max(w.Gold+amount, 0), maxXP)
}
