package game

import (
	"cmp"

	"duskward/internal/data"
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

// Data can make actions that lead to themselves: at once, such as an item that gives itself, or by
// way of events, such as an enemy that spawns its like. Depth bounds the first and effort both.
const (
	maxActionDepth = 16
	// maxEffort is the allowance of one step. A target that an action reaches costs 1.
	maxEffort = 1 << 20
	// makeEffort is the cost of an entity made, and echoEffort that of an action which another led to.
	makeEffort, echoEffort = 32, 64
	// eventEffort is the cost of each event that such an action causes.
	eventEffort = 8
)

// afford spends effort, and reports whether there was any left. Plain actions on one subject cost
// none, so that no gem or heal is lost to another entry's runaway.
func (w *World) afford(effort int) bool {
	if w.effort >= maxEffort {
		return false
	}
	w.effort += effort
	return true
}

func (w *World) renewEffort() { w.effort = 0 }

// Do carries out actions.
func (w *World) Do(actions []data.Part, ctx ActionContext) {
	if len(actions) == 0 || w.actionDepth >= maxActionDepth {
		return
	}
	ctx.Times = min(cmp.Or(ctx.Times, 1), maxXP)
	echo := w.actionDepth > 0 || w.round > 1
	w.actionDepth++
	for i := range actions {
		if echo && !w.afford(echoEffort) {
			break
		}
		events := len(w.Events)
		if !w.doInWorld(&actions[i], ctx) && !w.doToPlayer(&actions[i], ctx) {
			w.hooks.Act(&actions[i], ctx)
		}
		if echo {
			w.afford(eventEffort * (len(w.Events) - events))
		}
	}
	w.actionDepth--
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
	case *data.ApplyStatus:
		for _, target := range w.reached(room[:0], ctx, a.Radius) {
			if w.Random.Chance(a.Chance) {
				w.ApplyStatus(target.ID, ctx.Source, a.Status, ctx.Weapon, 0)
			}
		}
	case *data.Fire:
		// Whoever is hit does not fire back at their own side: the one who hit them does.
		owner := ctx.Subject
		if ctx.Weapon != "" {
			owner = ctx.Source
		}
		if !w.afford(makeEffort) {
			break
		}
		if attack, _ := w.Aim(owner, a.Weapon, 1); attack.Weapon != nil && w.afford(makeEffort*max(attack.Amount-1, 0)) {
			attack.From, attack.Anchored = ctx.Pos, ctx.Pos != attack.From
			w.Fire(attack)
		}
	case *data.Spawn:
		turn := w.Random.Between(0, vec.Turn)
		for i := 0; i < a.Count && !w.Full() && w.afford(makeEffort); i++ {
			w.Spawn(a.Entity, ctx.Pos.Add(vec.Polar(turn+float32(i)/float32(a.Count)*vec.Turn, a.Radius)))
		}
	case *data.DropItem:
		w.DropItem(a.Item, float64(a.Count), ctx.Pos)
	case *data.SetFlag:
		if w.SetFlag(a.Flag, a.Value); a.Lasting {
			w.SetLastingFlag(a.Flag, a.Value)
		}
	case *data.Tally:
		w.Tally.Add("tally", a.Name, a.Amount*ctx.Times)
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
	if !w.afford(1) {
		return nil
	}
	foes := w.foesNear(nil, ctx.Hostile, ctx.Pos, radius)
	w.afford(len(foes))
	return foes
}

// doToPlayer carries out an action, if it is one that is done to a player.
func (w *World) doToPlayer(action *data.Part, ctx ActionContext) bool {
	p := cmp.Or(w.Player(ctx.Subject), w.Player(ctx.Source), w.NearestPlayer(ctx.Pos))
	switch a := action.Params.(type) {
	case *data.Shield:
		p.Safe = max(p.Safe, Ticks(a.Seconds))
	case *data.Modify:
		w.AddModifier(p, a)
	case *data.Dash:
		p.Dashing = max(Ticks(a.Seconds), 1)
		p.DashStep = p.Facing.Scale(a.Distance / float32(p.Dashing))
	case *data.GainXP:
		w.GainXP(p, a.Amount*ctx.Times)
	case *data.GainGold:
		amount := a.Amount * ctx.Times
		if amount > 0 {
			amount *= p.Stats.Greed
			w.Tally.Add("gold", "", amount)
		}
		w.Gold = min(max(w.Gold+amount, 0), maxXP)
	case *data.LevelUp:
		p.Owed = int(min(float64(p.Owed)+float64(a.Count)*ctx.Times, maxOwed))
	case *data.GiveItem:
		w.GiveItem(p, a.Item, float64(a.Count)*ctx.Times)
	case *data.TakeItem:
		w.TakeItem(p, a.Item, min(a.Count, Held(p.Inventory, a.Item)))
	case *data.GiveWeapon:
		w.GiveWeapon(p.ID, a.Weapon)
	case *data.GiveUpgrade:
		w.GiveUpgrade(p, a.Upgrade)
	case *data.Recruit:
		w.Recruit(p, a.Companion)
	case *data.Gather:
		if w.afford(w.Count(ClassPickup)) {
			w.gather(p)
		}
	case *data.StartDialogue:
		w.StartTalk(p, a.Dialogue, a.Node)
	default:
		return false
	}
	return true
}
