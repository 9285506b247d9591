package progress

import (
	"cmp"
	"hash/crc32"
	"slices"

	"duskward/internal/data"
	"duskward/internal/save"
)

// AtFire reports whether a guest, who may be nil, has come to the campfire.
func AtFire(p *save.Profile, guest *data.Guest) bool {
	return guest != nil && (guest.Flag == "" || p.Flags[guest.Flag])
}

// Topic is what a guest speaks of.
type Topic int

// The topics: the last night, a step of their quest that is done, and one that is not.
const (
	OfNight Topic = iota
	Thanking
	Asking
)

// Saying is something that a guest has to say now.
type Saying struct {
	Topic Topic
	// ID is the name of a line, or the id of a step.
	ID    string
	Text  data.Text
	Heard bool
}

// Steps lists the steps of a guest's quest, each after the one that it waits for.
func Steps(content *data.Content, guest string) []*data.Achievement {
	var steps []*data.Achievement
	for _, def := range content.Achievements.All() {
		if def.Giver == guest && def.Goal != nil {
			steps = append(steps, def)
		}
	}
	depth := func(def *data.Achievement) (n int) {
		for ; def != nil && n <= len(steps); n++ {
			def = content.Achievements.Get(def.After)
		}
		return n
	}
	slices.SortStableFunc(steps, func(a, b *data.Achievement) int { return cmp.Compare(depth(a), depth(b)) })
	return steps
}

// Sayings lists in order what a guest has to say: a line about the last night, thanks that are still owed, and what they ask.
func Sayings(p *save.Profile, content *data.Content, guest *data.Guest) []Saying {
	var sayings []Saying
	heard := p.Heard[guest.ID]
	if name, again := lineOf(p, guest); name != "" {
		sayings = append(sayings, Saying{OfNight, name, guest.Lines.Get(name).Text, again})
	}
	for _, step := range Steps(content, guest.ID) {
		if step.Thanks != "" && slices.Contains(p.Achievements, step.ID) && !slices.Contains(heard.Thanked, step.ID) {
			sayings = append(sayings, Saying{Thanking, step.ID, step.Thanks, false})
		} else if step.Asks != "" && Open(p, content, step) {
			sayings = append(sayings, Saying{Asking, step.ID, step.Asks, slices.Contains(heard.Asked, step.ID)})
		}
	}
	return sayings
}

// lineOf chooses a guest's line about the last night. Of those that fit, it is the one heard longest ago, and among those
// never heard the most particular. So a line comes twice running only if no other fits.
func lineOf(p *save.Profile, guest *data.Guest) (name string, heardAlready bool) {
	heard, night := p.Heard[guest.ID], p.LastNight()
	if last := len(heard.Lines) - 1; last >= 0 && heard.Run == night.Run && guest.Lines.Get(heard.Lines[last]) != nil {
		return heard.Lines[last], true
	}
	var best []int
	for key, line := range guest.Lines.All() {
		chance := int(crc32.ChecksumIEEE([]byte(key+night.Run+guest.ID)) >> 1)
		rank := []int{slices.Index(heard.Lines, key), -particularity(&line.When), chance}
		if Holds(&line.When, p, night) && (best == nil || slices.Compare(rank, best) < 0) {
			name, best = key, rank
		}
	}
	return name, false
}

// particularity weighs what a condition asks. What may never come again counts for more than what will stay true.
func particularity(c *data.NightCondition) (sum int) {
	for weight, asked := range [][]bool{
		1: {c.MinNights > 0, len(c.Flags) > 0, c.Earned != "", c.Stage != "", c.Character != "", c.MinHours > 0, c.MaxHours != nil},
		2: {c.Outcome != "", c.Companion != ""},
		4: {c.Killer != "", c.Boss != ""},
		8: {c.First != ""},
	} {
		for _, is := range asked {
			if is {
				sum += weight
			}
		}
	}
	return sum
}

// Hear notes that a guest has said something.
func Hear(p *save.Profile, guest string, said Saying) {
	heard := p.Heard[guest]
	list := map[Topic]*[]string{OfNight: &heard.Lines, Thanking: &heard.Thanked, Asking: &heard.Asked}[said.Topic]
	*list = append(slices.DeleteFunc(*list, func(id string) bool { return id == said.ID }), said.ID)
	if said.Topic == OfNight {
		heard.Run = p.LastNight().Run
	}
	if p.Heard == nil {
		p.Heard = map[string]save.Heard{}
	}
	p.Heard[guest] = heard
}
