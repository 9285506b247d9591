package bot

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
)

// keeper plays the base game as it is meant to be played: it hides, herds and beams, lights lamps, recruits,
// takes events and plans its build. It dodges no better than kite, and leaves the beam to aim itself.
type keeper struct{ kite }

// The base game's names for what it goes by. Where a mod has removed one, it does without.
const (
	shutterBinding       = "shutter"
	oilStat, chargeStat  = "base:oil", "base:charge"
	tideFlag             = "tide"
	lampTag, eventTag    = "lamp", "event"
	burningTag, beamsTag = "burning", "lantern"
	fallenTag            = "fallen"
)

const (
	// beamReach and beamArc are about those of a full beam.
	beamReach, beamArc = 600, 0.9
	// It keeps reserve oil back, unless a tide is on. A full beam costs about beamOil, and a lamp lampOil.
	reserve, beamOil, lampOil = 45, 12, 12
	// It hides once this many are in one arc, and lights a lamp once that many are.
	worthBeam, worthLamp = 16, 40
	// herdFrom is how far from the herd it likes to stand.
	herdFrom = 430
)

func (k *keeper) Play(w *game.World, p *game.Player) game.Input {
	if w.Tick%thinkEvery != 0 {
		return game.Input{MoveX: p.Input.MoveX, MoveY: p.Input.MoveY, Own: p.Ticked.Own}
	}
	herd, _ := w.Crowd(p.Pos, beamReach, beamArc)
	oil, tide := w.Stat(p, oilStat), w.Flags[tideFlag]
	errand := k.errand(w, p, oil >= lampOil+beamOil && (tide || (herd >= worthLamp && oil >= reserve+lampOil+beamOil)))

	k.thirst = float32(max(2*reserve-oil, 0) / beamOil * 2)
	wish := k.wish(w, p, errand)
	if p.Hidden() && (errand.id == 0 || (tide && !errand.lamp)) {
		wish = k.standOff(w, p, wish)
	}
	in, danger := k.steer(w, p, wish)
	if id, _ := w.Listener(p); id != 0 && id == errand.id {
		in.Buttons |= game.ButtonInteract
	}
	if hides(w, p, herd, danger) {
		in.Own = shutterBinding
	}
	return in
}

// hides reports whether to have the shutter closed.
func hides(w *game.World, p *game.Player, herd int, danger float32) bool {
	notice := w.Content().Spawning.NoticeRange
	foe, near := w.NearestFoe(false, p.Pos, notice+comfort)
	oil, tide := w.Stat(p, oilStat), w.Flags[tideFlag]
	if p.Ticked.Own == "" {
		beaming := false
		w.EachShot(func(_ *game.Body, shot *game.Shot, def *data.Weapon) {
			beaming = beaming || (shot.Owner == p.ID && slices.Contains(def.Tags, beamsTag))
		})
		return !beaming && herd >= worthBeam && (tide || (!near && oil >= reserve+beamOil && len(w.Bosses()) == 0))
	}
	if near && foe.Pos.Within(p.Pos, notice) && !tide { // it has been found
		return false
	}
	// In a tide it would rather stay hidden than open with nothing to show for it.
	return w.Stat(p, chargeStat) < 1 || (tide && danger < 1 && (oil < beamOil || herd < worthLamp))
}

// standOff keeps a hidden player at beam's length from where the horde is going.
func (k *keeper) standOff(w *game.World, p *game.Player, otherwise vec.V) vec.V {
	gathering := p.Seen
	if lamp, found := nearestTagged(w, p, burningTag, w.Content().Spawning.LureRange/2); found {
		gathering = lamp.pos
	}
	away := p.Pos.Sub(gathering)
	if away.Len() >= herdFrom {
		return otherwise
	}
	return away.Unit().Add(p.Input.Move()).Unit().Scale(urgency)
}

// errand is the NPC that it makes for: the last beacon, a lamp if it needs one, a fallen companion, an event, or someone to recruit.
func (k *keeper) errand(w *game.World, p *game.Player, needsLamp bool) goal {
	const lampRange, strollRange = 500, 2200
	if _, burns := nearestTagged(w, p, burningTag, beamReach+comfort); needsLamp && !burns {
		if lamp, found := nearestTagged(w, p, lampTag, lampRange); found {
			lamp.lamp, lamp.near = true, 0
			return lamp
		}
	}
	if beacon := dawnGoal(w, p); beacon.id != 0 {
		return beacon
	}
	if fallen, found := nearestTagged(w, p, fallenTag, strollRange); found && !w.Flags[tideFlag] && w.Stat(p, oilStat) >= reserve {
		return fallen
	}
	if event, found := nearestTagged(w, p, eventTag, vec.Far); found && p.Health.Current > p.Health.Max*hurtBelow {
		return event
	}
	stranger, _ := nearestNPC(w, p, strollRange, func(body *game.Body, state *game.NPCState, def *data.NPC) bool {
		return state.Uses == 0 && def.Dialogue != "" && w.Approachable(body, state, def) && couldJoin(w, def)
	})
	return stranger
}

func couldJoin(w *game.World, npc *data.NPC) bool {
	return !w.PartyFull() && slices.ContainsFunc(w.Content().Companions.Values, func(c data.Companion) bool { return c.NPC == npc.ID })
}
