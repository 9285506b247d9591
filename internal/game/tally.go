package game

// Tally counts what achievements and the codex go by: by what is counted, as data.Goal names it, then
// by id. The empty id stands for all of them.
type Tally map[string]map[string]float64

func (t Tally) of(what string) map[string]float64 {
	if t[what] == nil {
		t[what] = map[string]float64{}
	}
	return t[what]
}

// Add counts an amount, for an id and for all.
func (t Tally) Add(what, id string, amount float64) {
	counts := t.of(what)
	counts[""] = min(counts[""]+float64(amount), maxXP)
	if id != "" {
		counts[id] = min(counts[id]+float64(amount), maxXP)
	}
}

// Reach notes a new height, for an id and for all.
func (t Tally) Reach(what, id string, height float64) {
	counts := t.of(what)
	counts[id] = max(counts[id], height)
	counts[""] = max(counts[""], height)
}

func (w *World) countWin() {
	w.Tally.Add("wins", w.stage.ID, 1)
	w.Tally.Reach("wins", w.Setup.Difficulty, 1)
	for _, p := range w.Players {
		w.Tally.Reach("wins", p.Character, 1)
	}
	if difficulty := w.content.Difficulty.Get(w.Setup.Difficulty); w.Setup.Ladder > 0 && difficulty != nil && difficulty.Ladder {
		w.Tally.Reach("ladder", "", float64(min(w.Setup.Ladder, len(w.content.Ladder.Keys))))
	}
	if w.Setup.Daily {
		w.Tally.Reach("daily", "won", 1)
	}
}

// History is the night in brief, for the graph at its end.
type History struct {
	Samples []Sample
	// Halvings counts how often the samples have been merged in pairs, to keep them few.
	Halvings int
	// Kills is the count as the last sample was taken, and Worst the least share of health since.
	Kills int
	Worst float32
}

// Sample is a stretch of the night.
type Sample struct {
	Alive, Kills int
	// Health is the least share that any player had.
	Health float32
}

const maxSamples = 120

func (w *World) sample() {
	h := &w.History
	every := max(int(Ticks(w.content.Progression.SampleSeconds)), 1) << min(max(h.Halvings, 0), 30)
	if w.Tick%every == 1%every {
		h.Worst = 1
	}
	for _, p := range w.Players {
		h.Worst = min(h.Worst, p.Health.Current/p.Health.Max)
	}
	if w.Tick%every != 0 {
		return
	}
	h.Samples, h.Kills = append(h.Samples, Sample{w.Count(ClassEnemy), w.Kills - h.Kills, h.Worst}), w.Kills
	if len(h.Samples) < maxSamples {
		return
	}
	for i := range maxSamples / 2 {
		a, b := h.Samples[2*i], h.Samples[2*i+1]
		h.Samples[i] = Sample{max(a.Alive, b.Alive), a.Kills + b.Kills, min(a.Health, b.Health)}
	}
	h.Samples, h.Halvings = h.Samples[:maxSamples/2], h.Halvings+1
}
