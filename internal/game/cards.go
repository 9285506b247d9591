package game

import (
	"slices"

	"duskward/internal/data"
)

// CardKind is the data file that a card's id is from.
type CardKind string

// The kinds of card.
const (
	WeaponCard  CardKind = "weapon"
	UpgradeCard CardKind = "upgrade"
	ItemCard    CardKind = "item"
	// ForkCard comes only with the other sides of its choice, free, right after another card.
	ForkCard CardKind = "fork"
)

// Card is one of the things that a level offers.
type Card struct {
	Kind CardKind
	ID   string
	// Count is the number of items.
	Count int `json:",omitempty"`
}

// Choosing returns the first player who has cards to choose from, or nil.
func (w *World) Choosing() *Player {
	for _, p := range w.Players {
		if len(p.Cards) > 0 {
			return p
		}
	}
	return nil
}

// offerCards deals to all who are owed cards. Time stands still while they choose, so a whole round has one tick.
func (w *World) offerCards() {
	due := w.CardsTick == 0 || w.CardsTick == w.Tick || w.Tick-w.CardsTick >= int(Ticks(w.content.Progression.PartySeconds))
	for _, p := range w.Players {
		if w.Outcome != Running {
			p.Cards = nil
		} else if due && p.Owed > 0 && len(p.Cards) == 0 {
			if len(w.Players) > 1 {
				w.CardsTick = w.Tick
			}
			p.Owed--
			p.Cards = w.hooks.FilterCards(p.ID, w.drawCards(p))
		}
	}
}

// CardPool returns the cards that a player's next level can draw, with their weights. An evolution that is
// due comes besides.
func (w *World) CardPool(p *Player) (deck []Card, weights []float64) {
	partners := map[string]bool{}
	for _, slot := range p.Weapons {
		if def := w.Weapon(slot.ID); def != nil && def.Evolves != nil {
			partners[def.Evolves.With] = true
		}
	}
	consider := func(card Card, offer *data.Offer, level, maxLevel int, room bool) {
		if level >= maxLevel || !w.offers(p, card.ID, offer, level > 0, room) {
			return
		}
		weight := offer.Weight
		if level > 0 && card.Kind == WeaponCard {
			weight *= w.content.Progression.HeldWeaponWeight
		} else if level == 0 && partners[card.ID] {
			weight *= w.content.Progression.PartnerWeight
		}
		deck, weights = append(deck, card), append(weights, weight)
	}
	weaponSlots, upgradeSlots := w.Slots(p)
	for id, def := range w.content.Weapons.All() {
		consider(Card{Kind: WeaponCard, ID: id}, &def.Offer, p.WeaponLevel(id), def.MaxLevel(), len(p.Weapons) < weaponSlots)
	}
	for id, def := range w.content.Upgrades.All() {
		consider(Card{Kind: UpgradeCard, ID: id}, &def.Offer, Held(p.Upgrades, id), def.MaxLevel, len(p.Upgrades) < upgradeSlots)
	}
	w.budget.charge(len(w.content.Weapons.Keys) + len(w.content.Upgrades.Keys))
	return deck, weights
}

func (w *World) offers(p *Player, id string, offer *data.Offer, held, room bool) bool {
	return (held || (room && w.Setup.Progress.Offers(id, offer.Locked))) && !slices.Contains(p.Banished, id)
}

// CanEvolve reports whether cards can still bring a player who takes or has a weapon all that it needs to evolve.
func (w *World) CanEvolve(p *Player, id string) bool {
	def := w.Weapon(id)
	if def == nil || def.Evolves == nil || w.Weapon(def.Evolves.Into) == nil || p.WeaponLevel(def.Evolves.Into) > 0 ||
		slices.Contains(p.Banished, def.Evolves.Into) || (slices.Contains(p.Banished, id) && p.WeaponLevel(id) < def.MaxLevel()) {
		return false
	}
	with := def.Evolves.With
	if with == "" || Held(p.Upgrades, with)+p.WeaponLevel(with) > 0 {
		return true
	}
	weaponSlots, upgradeSlots := w.Slots(p)
	if partner := w.Upgrade(with); partner != nil {
		return partner.Weight > 0 && w.offers(p, with, &partner.Offer, false, len(p.Upgrades) < upgradeSlots)
	}
	if p.WeaponLevel(id) == 0 {
		weaponSlots--
	}
	partner := w.Weapon(with)
	return partner != nil && partner.Weight > 0 && w.offers(p, with, &partner.Offer, false, len(p.Weapons) < weaponSlots)
}

func (w *World) drawCards(p *Player) []Card {
	deck, weights := w.CardPool(p)
	var cards []Card
	for _, slot := range p.Weapons {
		into := w.evolution(p, slot)
		if into != "" && len(cards) < min(1, w.content.Progression.Cards) && !slices.Contains(p.Banished, into) {
			cards = append(cards, Card{Kind: WeaponCard, ID: into})
			if twin := slices.Index(deck, cards[0]); twin >= 0 {
				weights[twin] = 0
			}
		}
	}
	for len(cards) < w.content.Progression.Cards {
		i := w.Random.Weighted(len(deck), func(i int) float64 { return weights[i] })
		if i < 0 {
			break
		}
		cards, weights[i] = append(cards, deck[i]), 0
	}
	for _, spare := range w.content.Progression.SpareCards {
		if len(cards) < w.content.Progression.Cards {
			cards = append(cards, Card{Kind: ItemCard, ID: spare.Item, Count: spare.Count})
		}
	}
	return cards
}

// cardIsGone reports whether a card names something that the content no longer has.
func (w *World) cardIsGone(card Card) bool {
	switch card.Kind {
	case WeaponCard:
		return w.Weapon(card.ID) == nil
	case UpgradeCard:
		return w.Upgrade(card.ID) == nil
	}
	return card.Kind != ItemCard || w.Item(card.ID) == nil
}

func (w *World) takeCard(p *Player, index int) {
	if index < 0 || index >= len(p.Cards) {
		return
	}
	card := p.Cards[index]
	p.Cards = nil
	picked := false
	switch card.Kind {
	case WeaponCard:
		picked = !w.evolve(p, card.ID) && w.GiveWeapon(p.ID, card.ID)
	case UpgradeCard:
		picked = w.GiveUpgrade(p, card.ID)
	case ForkCard:
		picked = w.GiveFork(p, card.ID)
	case ItemCard:
		w.GiveItem(p, card.ID, float64(card.Count))
	}
	if picked {
		w.notePick(PickKind(card.Kind), card.ID)
	}
	if card.Kind != ForkCard {
		w.emit(Event{Kind: CardTaken, Subject: p.ID, Name: card.ID})
	}
	p.Cards = w.forkCards(p)
}

// AtFork reports whether a player's cards are the sides of a fork, which cannot be refused.
func (p *Player) AtFork() bool { return len(p.Cards) > 0 && p.Cards[0].Kind == ForkCard }

// evolution returns the weapon that one of a player's can now become, or "".
func (w *World) evolution(p *Player, slot WeaponSlot) string {
	def := w.Weapon(slot.ID)
	if def == nil || def.Evolves == nil || slot.Level < def.MaxLevel() || p.WeaponLevel(def.Evolves.Into) > 0 ||
		w.Weapon(def.Evolves.Into) == nil ||
		(def.Evolves.With != "" && Held(p.Upgrades, def.Evolves.With)+p.WeaponLevel(def.Evolves.With) == 0) {
		return ""
	}
	return def.Evolves.Into
}

// Evolving returns the weapon of a player's that can now become this one, or nil.
func (w *World) Evolving(p *Player, into string) *WeaponSlot {
	if i := slices.IndexFunc(p.Weapons, func(slot WeaponSlot) bool { return w.evolution(p, slot) == into }); i >= 0 && into != "" {
		return &p.Weapons[i]
	}
	return nil
}

func (w *World) evolve(p *Player, into string) bool {
	slot := w.Evolving(p, into)
	if slot == nil {
		return false
	}
	old, evolution, kind := *slot, w.Weapon(slot.ID).Evolves, EvolutionPick
	p.Banished = append(p.Banished, old.ID)
	*slot = old.Becoming(into)
	if evolution.Consumes && p.WeaponLevel(evolution.With) > 0 {
		slot.Forked = ""
		w.TakeWeapon(p.ID, evolution.With)
		p.Banished, kind = append(p.Banished, evolution.With), FusionPick
		w.Tally.Add("fused", into, 1)
	}
	w.notePick(kind, into)
	w.emit(Event{Kind: Evolved, Subject: p.ID, Name: into, Detail: old.ID, Pos: p.Pos})
	return true
}

// Remaining returns how many rerolls, skips or banishes a player still has.
func (p *Player) Remaining(verb Verb) int {
	if p.AtFork() {
		return 0
	}
	allowed, spent := p.allowance(verb)
	return max(int(allowed)-*spent, 0)
}

func (p *Player) allowance(verb Verb) (allowed float64, spent *int) {
	switch verb {
	case Reroll:
		return p.Stats.Rerolls, &p.Spent.Rerolls
	case Skip:
		return p.Stats.Skips, &p.Spent.Skips
	}
	return p.Stats.Banishes, &p.Spent.Banishes
}

// refuseCards carries out a reroll, a skip or a banish. After the first and the last, new cards come.
func (w *World) refuseCards(p *Player, order Order) {
	if p.Remaining(order.Verb) == 0 || order.Index < 0 || order.Index >= len(p.Cards) {
		return
	}
	card := p.Cards[order.Index]
	if order.Verb == Banish && card.Kind == ItemCard {
		return
	}
	_, spent := p.allowance(order.Verb)
	*spent++
	p.Cards = nil
	if order.Verb == Skip {
		w.Do(w.content.Progression.OnSkip, p.actionContext())
		return
	}
	p.Owed++
	if order.Verb == Banish {
		p.Banished = append(p.Banished, card.ID)
	}
}
