package script

import (
	"errors"
	"fmt"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/schema"
	"duskward/internal/game"
)

// Filter declares something that game.filter can change or cancel.
type Filter struct {
	Name, Doc string
	Param     Param
}

// filterKind is an index in Filters.
type filterKind int

const (
	damageFilter filterKind = iota
	deathFilter
	dropsFilter
	cardsFilter
	attackFilter
	shotFilter
	inputFilter
	filterKinds
)

// Filters lists them all.
var Filters = []Filter{
	damageFilter: {"damage", "A hit is about to land, after armor. Change hit.amount, or return false to cancel it.", shaped[Hit]("hit")},
	deathFilter: {"death", "Someone's health has run out. Return false, and they live on with 1 health or what you heal.",
		shaped[Death]("death")},
	dropsFilter: {"drops", "An enemy is about to drop these. Change loot.drops, or return false for none.", shaped[Loot]("loot")},
	cardsFilter: {"cards", "A player is about to be offered these. Change offer.cards, or return false for no choice.",
		shaped[Offer]("offer")},
	attackFilter: {"attack",
		"Anyone's weapon is about to fire. Change the attack, or return false to cancel it; its cooldown starts either way.",
		shaped[Attack]("attack")},
	shotFilter: {"shot", "A projectile or an area has just been launched, with its modifiers. Change it, or return false to cancel it.",
		shaped[LiveShot]("shot")},
	inputFilter: {"input", "A player is about to do this in a tick. Change move, pointer or held, or return false for nothing at all.",
		shaped[Input]("input")},
}

func (h *Host) filters(kind filterKind) bool { return len(h.registry().filters[kind]) > 0 }

// Hit is what the damage filter is given.
type Hit struct {
	Target game.ID `doc:"Who is hit."`
	Source game.ID `doc:"Who dealt it, if anyone." flags:"optional"`
	Amount float32 `doc:"The damage. Filters can change it."`
	Crit   bool    `doc:"Whether it shows as critical. Filters can change it."`
	Weapon *string `doc:"The full id of the weapon, if any."`
	Shot   game.ID `doc:"The shot that deals it, if any." flags:"optional"`
}

// Death is what the death filter is given.
type Death struct {
	Entity game.ID `doc:"Who is about to die."`
	Type   string  `doc:"The full id of their definition."`
	Killer game.ID `doc:"Who dealt the last hit, if anyone." flags:"optional"`
}

// Loot is what the drops filter is given.
type Loot struct {
	Entity game.ID `doc:"The enemy."`
	Type   string  `doc:"The full id of its definition."`
	Drops  []Drop  `doc:"What it drops, its XP too. Filters can change it."`
}

// Drop is part of Loot.
type Drop struct {
	Item   string  `doc:"The item." ref:"items" flags:"required,short"`
	Amount float64 `doc:"How many." range:"0," default:"1" alias:"count"`
}

// Offer is what the cards filter is given.
type Offer struct {
	Player game.ID `doc:"Who chooses."`
	Cards  []Card  `doc:"What they choose from, eight at most. Filters can change it."`
}

// Card is part of Offer. It has one of weapon, upgrade and item.
type Card struct {
	Weapon  *string  `doc:"A weapon, or its next level." ref:"weapons"`
	Upgrade *string  `doc:"An upgrade, or its next level." ref:"upgrades"`
	Item    *string  `doc:"An item." ref:"items"`
	Count   *int     `doc:"How many of the item." range:"1,1000000"`
	Level   *int     `doc:"As game.cardPool gives it; it changes nothing."`
	Weight  *float64 `doc:"Likewise."`
}

const maxCards, maxDrops = 8, 100

var dropsType, cardsType = data.TypeOf[[]Drop](), data.TypeOf[[]Card]()

// filter passes a table through each filter of a kind. give makes the table, and take reads it back.
// It reports false if one cancelled.
func (h *Host) filter(kind filterKind, give func() any, take func(*mod, *glua.LTable) error) bool {
	for k := range readyAmong(h.registry().filters[kind]) {
		// A filter that deals damage itself is not asked about that damage, or what follows from it.
		if k.calls == 0 && !k.offer(give(), take) {
			return false
		}
	}
	return true
}

// offer calls a hook with a table that it may change, and reports false if it cancelled.
func (k *hook) offer(view any, take func(*mod, *glua.LTable) error, more ...glua.LValue) bool {
	m := k.script.mod
	table := m.table(view)
	results, ok := k.run(append([]glua.LValue{table}, more...)...)
	if !ok {
		return true
	}
	var err error
	switch first(results) {
	case glua.LFalse:
		return false
	case glua.LNil, glua.LTrue, table:
		err = take(m, table)
	default:
		err = errors.New("must change the table that it is given, and return nothing, or false to cancel")
	}
	if err != nil && k.role == asFilter {
		k.strike(diag.Errorf(k.pos, "the %s filter: %v", k.name, err))
	} else if err != nil {
		k.strike(diag.Errorf(k.pos, "%v", err))
	}
	return true
}

func first(results []glua.LValue) glua.LValue {
	if len(results) == 0 {
		return glua.LNil
	}
	return results[0]
}

// FilterHit runs the damage filters.
func (h *Host) FilterHit(hit game.Hit) (game.Hit, bool) {
	if !h.filters(damageFilter) {
		return hit, true
	}
	return h.filterHit(hit)
}

// filterHit is apart so that its closures cost nothing where there is no filter.
func (h *Host) filterHit(hit game.Hit) (game.Hit, bool) {
	allowed := h.filter(damageFilter, func() any {
		view := Hit{Target: hit.Target, Source: hit.Source, Amount: hit.Amount, Crit: hit.Crit, Shot: hit.Shot}
		if hit.Weapon != "" {
			view.Weapon = &hit.Weapon
		}
		return view
	}, func(_ *mod, table *glua.LTable) error {
		const most = 1e30 // finite in 32 bits
		amount, err := finite(table.RawGetString("amount"), -most, most)
		if err != nil {
			return fmt.Errorf("hit.amount %w", err)
		}
		hit.Amount, hit.Crit = float32(max(amount, 0)), glua.LVAsBool(table.RawGetString("crit"))
		return nil
	})
	return hit, allowed
}

func (h *Host) typeOf(id game.ID) string {
	e, _ := h.world.Entity(id)
	return e.Type
}

// FilterDeath runs the death filters.
func (h *Host) FilterDeath(c game.Death) bool {
	return h.filter(deathFilter,
		func() any { return Death{c.ID, h.typeOf(c.ID), c.Killer} },
		func(*mod, *glua.LTable) error { return nil })
}

// FilterDrops runs the drops filters.
func (h *Host) FilterDrops(enemy game.ID, spoils []game.Drop) []game.Drop {
	allowed := h.filter(dropsFilter, func() any {
		loot := Loot{Entity: enemy, Type: h.typeOf(enemy)}
		for _, spoil := range spoils {
			loot.Drops = append(loot.Drops, Drop(spoil))
		}
		return loot
	}, func(m *mod, table *glua.LTable) error {
		drops, err := decodeList[Drop](m, dropsType, "loot.drops", table.RawGetString("drops"), maxDrops)
		if err != nil {
			return err
		}
		spoils = spoils[:0]
		for _, drop := range drops {
			spoils = append(spoils, game.Drop(drop))
		}
		return nil
	})
	if !allowed {
		return spoils[:0]
	}
	return spoils
}

// FilterCards runs the cards filters.
func (h *Host) FilterCards(player game.ID, cards []game.Card) []game.Card {
	allowed := h.filter(cardsFilter, func() any {
		offer := Offer{Player: player}
		for _, card := range cards {
			offer.Cards = append(offer.Cards, map[game.CardKind]Card{
				game.WeaponCard: {Weapon: &card.ID}, game.UpgradeCard: {Upgrade: &card.ID},
				game.ItemCard: {Item: &card.ID, Count: &card.Count},
			}[card.Kind])
		}
		return offer
	}, func(m *mod, table *glua.LTable) error {
		offered, err := decodeList[Card](m, cardsType, "offer.cards", table.RawGetString("cards"), maxCards)
		if err != nil {
			return err
		}
		cards = nil
		for _, card := range offered {
			switch {
			case card.Weapon != nil:
				cards = append(cards, game.Card{Kind: game.WeaponCard, ID: *card.Weapon})
			case card.Upgrade != nil:
				cards = append(cards, game.Card{Kind: game.UpgradeCard, ID: *card.Upgrade})
			case card.Item != nil:
				cards = append(cards, game.Card{Kind: game.ItemCard, ID: *card.Item, Count: valueOr(card.Count, 1)})
			}
		}
		return nil
	})
	if !allowed {
		return nil
	}
	return cards
}

// decodeResult checks what a hook has handed back, at its mod's expense.
func (m *mod) decodeResult(t *schema.Type, name string, value glua.LValue, target any) error {
	var work int
	_, err := m.decode(t, name, value, target, &work)
	m.state.Debit(work)
	return err
}

func decodeList[T any](m *mod, t *schema.Type, name string, value glua.LValue, most int) ([]T, error) {
	var list []T
	err := m.decodeResult(t, name, value, &list)
	if err == nil && len(list) > most {
		return nil, fmt.Errorf("%s holds more than the limit of %d", name, most)
	}
	return list, err
}

func valueOr[T any](value *T, otherwise T) T {
	if value == nil {
		return otherwise
	}
	return *value
}
