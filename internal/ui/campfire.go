package ui

import (
	"cmp"
	"slices"

	"duskward/internal/data"
	"duskward/internal/play/progress"
	"duskward/internal/save"
	"duskward/internal/ui/widget"
)

const campfireScreen = "base:campfire"

const (
	guestElement   = "key id is_guest name description portrait picture x y unheard speaking"
	speechElement  = "key name portrait text more quest step steps task=achievements"
	journalElement = "key name description icon known pages=log"
)

// speech is what a guest is saying.
type speech struct {
	guest string
	topic progress.Topic
	id    string
}

func campfireValues() []Value {
	return []Value{
		always("at_fire", "Whether the screen campfire is open, on top or beneath others.", func(a *App) any {
			return slices.ContainsFunc(a.stack, func(s *screen) bool { return s.id == campfireScreen })
		}),
		always("guests", "Who is at the campfire, the farthest first: name, description, portrait, picture, x, y, speaking, and how many "+
			"things are unheard.", (*App).guestRows),
		always("unheard", "How many of them have something new to say.", func(a *App) any {
			rows, _ := a.value("guests").([]widget.Values)
			return len(slices.DeleteFunc(slices.Clone(rows), func(row widget.Values) bool { return row["unheard"] == 0 }))
		}),
		always("speech", "What a guest is saying, as a list of one: name, portrait, text, and whether there is more. Of a quest also "+
			"quest, step, steps, and task, which is a list of one achievement.", (*App).speechRow),
		always("journal", "The story so far, then each quest: name, icon, known, description, pages. Each page has text.", (*App).journalRows),
	}
}

func (a *App) guestRows() any {
	c, p := a.content(), a.slot.Profile
	var rows []widget.Values
	for id, guest := range c.Campfire.All() {
		if progress.AtFire(p, guest) {
			rows = append(rows, widget.Values{
				"key": id, "id": id, "is_guest": true, "name": guest.DisplayName, "description": guest.Description,
				"portrait": guest.Portrait, "picture": guest.Picture, "x": guest.Seat[0], "y": guest.Seat[1],
				"unheard": len(unheard(progress.Sayings(p, c, guest))), "speaking": id == a.topScreen().speech.guest,
			})
		}
	}
	slices.SortStableFunc(rows, func(a, b widget.Values) int { return cmp.Compare(a["y"].(float32), b["y"].(float32)) })
	return rows
}

func unheard(sayings []progress.Saying) []progress.Saying {
	return slices.DeleteFunc(slices.Clone(sayings), func(s progress.Saying) bool { return s.Heard })
}

// listen has a guest say the first thing that is unheard, or else the next of what they have said already.
func (a *App) listen(id string) {
	guest, top := a.content().Campfire.Get(id), a.topScreen()
	if !progress.AtFire(a.slot.Profile, guest) {
		return
	}
	sayings := progress.Sayings(a.slot.Profile, a.content(), guest)
	if len(sayings) == 0 {
		return
	}
	current := slices.IndexFunc(sayings, func(s progress.Saying) bool { return top.speech == speech{id, s.Topic, s.ID} })
	said := sayings[(current+1)%len(sayings)]
	if fresh := unheard(sayings); len(fresh) > 0 {
		said = fresh[0]
		hear := func(p *save.Profile) { progress.Hear(p, id, said) }
		if !a.slot.Change(hear) {
			hear(a.slot.Profile) // or they would never get past it
		}
	}
	top.speech = speech{id, said.Topic, said.ID}
}

func (a *App) speechRow() any {
	c, said := a.content(), a.topScreen().speech
	guest := c.Campfire.Get(said.guest)
	if guest == nil {
		return nil
	}
	row := widget.Values{
		"key": said.guest + said.id, "name": guest.DisplayName, "portrait": guest.Portrait, "text": deref(guest.Lines.Get(said.id)).Text,
		"more": len(unheard(progress.Sayings(a.slot.Profile, c, guest))) > 0, "quest": "", "step": 0, "steps": 0, "task": []widget.Values{},
	}
	steps := progress.Steps(c, said.guest)
	if i := slices.IndexFunc(steps, func(def *data.Achievement) bool { return def.ID == said.id }); i >= 0 && said.topic != progress.OfNight {
		row["quest"], row["step"], row["steps"], row["task"] = guest.Quest, i+1, len(steps), a.achievementRows([]string{said.id})
		if row["text"] = steps[i].Asks; said.topic == progress.Thanking {
			row["text"] = steps[i].Thanks
		}
	}
	return []widget.Values{row}
}

func (a *App) journalRows() any {
	c, p := a.content(), a.slot.Profile
	var rows []widget.Values
	for id, entry := range c.Journal.All() {
		row := widget.Values{
			"key": id, "name": entry.DisplayName, "description": entry.Description, "icon": entry.Icon, "known": true, "pages": []widget.Values{},
		}
		if !progress.Knows(p, entry.Flags) {
			if entry.Hint == "" || !progress.Knows(p, entry.HintsAt) {
				continue
			}
			row["name"], row["description"], row["icon"], row["known"] = a.label("unknown", nil), entry.Hint, "", false
		}
		rows = append(rows, row)
	}
	for id, guest := range c.Campfire.All() {
		if steps := progress.Steps(c, id); progress.AtFire(p, guest) && len(steps) > 0 {
			rows = append(rows, a.questRow(guest, steps))
		}
	}
	return rows
}

// questRow tells of a quest: what was said of each step that is done, and what is asked now.
func (a *App) questRow(guest *data.Guest, steps []*data.Achievement) widget.Values {
	state := a.label("quest_done", widget.Values{"name": guest.DisplayName})
	var pages []widget.Values
	for i, step := range steps {
		if slices.Contains(a.slot.Profile.Achievements, step.ID) {
			pages = append(pages, widget.Values{"text": step.Thanks})
		} else if progress.Open(a.slot.Profile, a.content(), step) {
			pages = append(pages, widget.Values{"text": step.Asks})
			task := a.achievementRows([]string{step.ID})[0]
			task["name"], task["step"], task["steps"] = guest.DisplayName, i+1, len(steps)
			state = a.label("quest_state", task)
		}
	}
	return widget.Values{
		"key": " " + guest.ID, "name": cmp.Or(guest.Quest, guest.DisplayName), "description": state, "icon": steps[len(steps)-1].Icon,
		"known": true, "pages": pages,
	}
}
