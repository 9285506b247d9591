package game

import (
	"duskward/internal/data"
	"duskward/internal/game/vec"
)

func (w *World) movePlayers() {
	for _, p := range w.Players {
		p.Last = p.Pos
		if p.Down {
			w.helpUp(p)
			continue
		}
		p.Safe = max(p.Safe-1, 0)
		for ability, left := range p.Cooldowns {
			p.Cooldowns[ability] = max(left-1, 0)
		}
		w.expireModifiers(p)
		if !p.Health.Dying {
			p.Health.Current = min(p.Health.Current+float32(p.Stats.Regen*Dt), p.Health.Max)
		}

		move := p.Input.Move()
		if move != (vec.V{}) {
			p.Facing = move.Unit()
		}
		if move.X != 0 {
			p.Left = move.X < 0
		}
		w.pressButtons(p)
		step := move.Scale(float32(p.Stats.MoveSpeed) * p.Pace * Dt)
		if p.Dashing > 0 {
			p.Dashing, step = p.Dashing-1, p.DashStep
		}
		p.Pos = w.walls().Slide(p.Pos, w.inStage(w.inViewOfOthers(p, p.Pos.Add(step))), min(p.Radius(), wallRadius))
		w.leaveScent(p)
		if w.Tick%TicksPerSecond == 0 {
			w.trigger(p, "second", p.Pos)
		}
		if w.Tick%(TicksPerSecond/3) == 0 && p.Pos != p.Last {
			w.trigger(p, "step", p.Pos)
		}
	}
}

func (w *World) pressButtons(p *Player) {
	if p.Input.Buttons&ButtonDash != 0 {
		w.UseAbility(p, w.Dash(p))
	}
	if p.Input.Buttons&ButtonAbility != 0 {
		w.UseAbility(p, p.def.Ability)
	}
	if p.Pressed&ButtonInteract != 0 {
		w.interact(p)
	}
}

// UseAbility does an ability for a player, unless it is cooling down.
func (w *World) UseAbility(p *Player, id string) bool {
	def := w.content.Abilities.Get(id)
	if def == nil || p.Cooldowns[id] > 0 {
		return false
	}
	p.Cooldowns[id] = max(Ticks(def.Cooldown), 1)
	w.emit(Event{Kind: AbilityUsed, Subject: p.ID, Name: id, Pos: p.Pos})
	w.Do(def.Actions, p.actionContext())
	return true
}

// inViewOfOthers stops a player from walking out of the view that all share.
func (w *World) inViewOfOthers(p *Player, pos vec.V) vec.V {
	margin := 2 * w.content.Player.Spacing
	reach := vec.V{X: max(data.ViewWidth-margin, 0), Y: max(data.ViewHeight-margin, 0)}
	for _, other := range w.Players {
		if other != p {
			// Someone who is already too far may come back, at their own pace.
			low, high := other.Pos.Sub(reach), other.Pos.Add(reach)
			pos = pos.Clamp(vec.V{X: min(low.X, p.Pos.X), Y: min(low.Y, p.Pos.Y)}, vec.V{X: max(high.X, p.Pos.X), Y: max(high.Y, p.Pos.Y)})
		}
	}
	return pos
}

// ViewCentre returns the middle of the view, which frames all players.
func (w *World) ViewCentre() vec.V {
	low, high := w.Players[0].Pos, w.Players[0].Pos
	for _, p := range w.Players[1:] {
		low = vec.V{X: min(low.X, p.Pos.X), Y: min(low.Y, p.Pos.Y)}
		high = vec.V{X: max(high.X, p.Pos.X), Y: max(high.Y, p.Pos.Y)}
	}
	return low.Add(high).Scale(0.5)
}
