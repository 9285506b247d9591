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
)

// Card is one of the things that a level offers.
type Card struct {
	Kind CardKind
	ID   string
	// Count is the number of items.
	Count int `json:",omitempty"`
}

// Limits that keep a careless number from stopping the game.
const (
	maxLevelsAtOnce = 100
	maxOwed         = 1000
	maxXP           = 1e15
)

// GainXP gives a player XP, times their growth.
func (w *World) GainXP(p *Player, amount float64) {
	p.XP = min(p.XP+amount*p.Stats.Growth, maxXP)
	for range maxLevelsAtOnce {
		needed := w.content.Progression.XPToLeave(p.Level)
		if p.XP < needed {
			break
		}
		p.XP, p.Level, p.Owed = p.XP-needed, p.Level+1, min(p.Owed+1, maxOwed)
		w.emit(Event{Kind: LevelledUp, Subject: p.ID, Amount: float64(p.Level), Pos: p.Pos})
	}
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

func (w *World) offerCards() {
	for _, p := range w.Players {
		if w.Outcome != Running {
			p.Cards = nil
		} else if p.Owed > 0 && len(p.Cards) == 0 {
			p.Owed--
			p.Cards = w.hooks.FilterCards(p.ID, w.drawCards(p))
		}
	}
}

func (w *World) drawCards(p *Player) []Card {
	var deck []Card
	var weights []float64
	consider := func(card Card, offer *data.Offer, level, maxLevel int, room bool) {
		if level < maxLevel && (level > 0 || (room && !offer.Locked)) {
			deck, weights = append(deck, card), append(weights, offer.Weight)
		}
	}
	for id, def := range w.content.Weapons.All() {
		consider(Card{Kind: WeaponCard, ID: id}, &def.Offer, p.WeaponLevel(id), def.MaxLevel(), len(p.Weapons) < w.content.Player.WeaponSlots)
	}
	for id, def := range w.content.Upgrades.All() {
		consider(Card{Kind: UpgradeCard, ID: id}, &def.Offer, Held(p.Upgrades, id), def.MaxLevel, len(p.Upgrades) < w.content.Player.UpgradeSlots)
	}

	var cards []Card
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

func (w *World) takeCard(p *Player, index int) {
	if index < 0 || index >= len(p.Cards) {
		return
	}
	card := p.Cards[index]
	p.Cards = nil
	switch card.Kind {
	case WeaponCard:
		w.GiveWeapon(p.ID, card.ID)
	case UpgradeCard:
		w.GiveUpgrade(p, card.ID)
	case ItemCard:
		w.GiveItem(p, card.ID, float64(card.Count))
	}
	w.emit(Event{Kind: CardTaken, Subject: p.ID, Name: card.ID})
}

// GiveUpgrade gives a player an upgrade or its next level. It reports false if there is none.
func (w *World) GiveUpgrade(p *Player, id string) bool {
	def := w.Upgrade(id)
	if def == nil || Held(p.Upgrades, id) >= def.MaxLevel {
		return false
	}
	p.Upgrades = hold(p.Upgrades, id, Held(p.Upgrades, id)+1)
	w.restat(p)
	w.Do(def.OnTake, p.deed())
	return true
}

// TakeUpgrade takes all levels of an upgrade from a player.
func (w *World) TakeUpgrade(p *Player, id string) bool {
	had := Held(p.Upgrades, id) > 0
	p.Upgrades = hold(p.Upgrades, id, 0)
	w.restat(p)
	return had
}

// Held returns how many of something a list holds.
func Held(holdings []Holding, id string) int {
	for _, h := range holdings {
		if h.ID == id {
			return h.Count
		}
	}
	return 0
}

// hold sets how many of something a list holds.
func hold(holdings []Holding, id string, count int) []Holding {
	i := slices.IndexFunc(holdings, func(h Holding) bool { return h.ID == id })
	switch {
	case i >= 0 && count > 0:
		holdings[i].Count = count
	case i >= 0:
		return slices.Delete(holdings, i, i+1)
	case count > 0:
		return append(holdings, Holding{id, count})
	}
	return holdings
}
