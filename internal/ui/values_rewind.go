package ui

import (
	"fmt"
	"math"
	"path"
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/play"
	"duskward/internal/play/progress"
	"duskward/internal/ui/widget"
)

func rewindValues() []Value {
	return []Value{
		inRun("timeline", "Where the run is on its timeline, as a list of one: at, end, x, marks, in_past, paused, speed. "+
			"x counts from the left of the widget that scrubs. Each mark has x, width, and one of is_loop, is_change, is_error.",
			(*App).timelineRow),
		inRun("loop", "The loop that is playing, as a list of one: seconds, laps, fell, figures. Each figure has name, value, change.",
			(*App).loopRow),
		inRun("ghosts", "The players and the boss as they were at this tick when the loop was marked: icon, x, y, width, height. "+
			"x and y count from the middle of the screen.", (*App).ghostRows),
		inRun("ghost_path", "Dots along the ways that they went: x, y, is_boss.", (*App).ghostPath),
		inRun("script_failure", "The script error that the run can go back to, as a list of one: place, mended, offered.",
			func(a *App) any {
				s := a.session
				if failure := s.Failure(); failure != nil && s.Loop() == nil && s.returnsTo == nil {
					place, offered := fmt.Sprint(path.Base(failure.File), ":", failure.Line), s.offer > 0 && a.bar() == ""
					return []widget.Values{{"place": place, "mended": failure.Mended, "offered": offered}}
				}
				return nil
			}),
		inRun("culprit", "In a flashback, who is about to end the run, as a list of one: name, x, y, in_view.", (*App).culpritRow),
		inRun("can_flash_back", "Whether the run has ended in a fall that can be shown again.", func(a *App) any { return a.canFlashBack() }),
		inRun("can_go_back", "Whether it is a defeat, or a replay that has ended.", func(a *App) any {
			return a.World().Outcome == game.Defeat || (a.session.Over() && a.session.Watching())
		}),
		inRun("is_replay", "Whether it is a recording that is being watched.", func(a *App) any { return a.session.Watching() }),
		inRun("ready", "Whether it has gone back, and waits for the player to move.", func(a *App) any { return a.session.ready }),
	}
}

// moment writes a tick as 1:05.25.
func moment(tick int) string {
	return fmt.Sprintf("%s.%02d", minutes(float64(tick/game.TicksPerSecond)), tick%game.TicksPerSecond*100/game.TicksPerSecond)
}

func (a *App) timelineRow() any {
	s, loop := a.session, a.session.Loop()
	first, last := s.Span()
	var width float64
	if bar := a.screens[a.bar()]; bar != nil && bar.page != nil {
		if i := slices.IndexFunc(bar.page.Buttons, func(b *widget.Box) bool { return b.Action == "scrub" }); i >= 0 {
			width = float64(bar.page.Buttons[i].W)
		}
	}
	x := func(tick int) float64 {
		return math.Round(width * float64(max(tick-first, 0)) / float64(max(last-first, 1)))
	}
	var marks []widget.Values
	mark := func(kind string, from, to int) {
		row := widget.Values{"x": x(from), "is_loop": false, "is_change": false, "is_error": false}
		row[kind], row["width"] = true, max(x(to)-x(from), data.UnitsPerPixel)
		marks = append(marks, row)
	}
	if loop != nil {
		mark("is_loop", loop.First, loop.Last)
	}
	for _, tick := range s.Changes() {
		mark("is_change", tick, tick)
	}
	if failure := s.Failure(); failure != nil {
		mark("is_error", failure.Tick, failure.Tick)
	}
	speed := 1
	if speeds := a.rewindRules().Speeds; s.speed < len(speeds) {
		speed = speeds[s.speed]
	}
	return []widget.Values{{
		"at": moment(s.Tick()), "end": moment(last), "x": x(s.Tick()), "marks": marks,
		"in_past": s.HasFuture() && !s.Watching(), "paused": a.isPaused(), "speed": speed,
	}}
}

func (a *App) loopRow() any {
	loop := a.session.Loop()
	if loop == nil {
		return nil
	}
	figure := func(label string, now, was float64) widget.Values {
		row := widget.Values{"name": a.label(label, nil), "value": math.Round(now), "change": ""}
		if change := math.Round(now) - math.Round(was); change != 0 {
			row["change"] = fmt.Sprintf("%+.0f", change)
		}
		return row
	}
	return []widget.Values{{
		"seconds": math.Round(float64(loop.Last-loop.First) / game.TicksPerSecond), "laps": loop.Laps, "fell": loop.Fell,
		"figures": []widget.Values{
			figure("loop_dealt", loop.Now.Dealt, loop.Was.Dealt), figure("loop_taken", loop.Now.Taken, loop.Was.Taken),
			figure("loop_kills", float64(loop.Now.Kills), float64(loop.Was.Kills)),
		},
	}}
}

// onScreen returns the x and y of a place in the world.
func (a *App) onScreen(pos vec.V) widget.Values {
	at := pos.Sub(a.frame.Camera)
	return widget.Values{"x": float64(at.X), "y": float64(at.Y)}
}

// shownLoop returns the loop, once it has come to its start and the camera with it.
func (a *App) shownLoop() *play.Loop {
	if a.session.Seeking() || a.Jumped {
		return nil
	}
	return a.session.Loop()
}

func (a *App) ghostRows() any {
	loop, w := a.shownLoop(), a.World()
	if loop == nil {
		return nil
	}
	var rows []widget.Values
	add := func(figure *data.Figure, was, is vec.V) {
		picture := a.bundle.Pictures[data.PathKey(figure.Sprite.Sheet)]
		if picture == nil || was.Within(is, figure.Radius()/2) {
			return
		}
		size, scale := picture.Frames[0].Size(), figure.Sprite.Scale*data.UnitsPerPixel
		row := a.onScreen(was.Sub(vec.V{Y: (float32(size.Y) - figure.Collider.Height) / 2 * scale}))
		row["icon"], row["width"], row["height"] = figure.Sprite.Sheet, float64(float32(size.X)*scale), float64(float32(size.Y)*scale)
		rows = append(rows, row)
	}
	ghost := loop.GhostAt(w.Tick)
	for seat, p := range w.Players {
		add(&p.Def().Figure, ghost.Players[seat], p.Pos)
	}
	if def := a.content().Enemies.Get(ghost.Boss); def != nil {
		boss := vec.V{X: vec.Far}
		if bosses := w.Bosses(); len(bosses) > 0 {
			boss, _ = w.Position(slices.Max(bosses))
		}
		add(&def.Figure, ghost.BossPos, boss)
	}
	return rows
}

func (a *App) ghostPath() any {
	const gap, mostDots = 24, 100 // for each way
	loop := a.shownLoop()
	if loop == nil {
		return nil
	}
	var rows []widget.Values
	trace := func(isBoss bool, at func(*play.Moment) (vec.V, bool)) {
		last, limit := vec.V{X: vec.Far}, len(rows)+mostDots
		for i := 0; i < len(loop.Ghost) && len(rows) < limit; i++ {
			if pos, there := at(&loop.Ghost[i]); there && !pos.Within(last, gap) {
				row := a.onScreen(pos)
				row["is_boss"], last = isBoss, pos
				rows = append(rows, row)
			}
		}
	}
	for seat := range a.World().Players {
		trace(false, func(m *play.Moment) (vec.V, bool) { return m.Players[seat], true })
	}
	trace(true, func(m *play.Moment) (vec.V, bool) { return m.BossPos, m.Boss != "" })
	return rows
}

func (a *App) culpritRow() any {
	s := a.session
	if s.returnsTo == nil {
		return nil
	}
	pos, there := s.World.Position(s.killer)
	row := a.onScreen(pos)
	row["name"], row["in_view"] = "", there && !a.Jumped && s.World.Player(s.killer) == nil
	if killer := a.killerRow(progress.NightOf("", s.returnsTo.World).Killer); len(killer) > 0 {
		row["name"] = killer[0]["name"]
	}
	return []widget.Values{row}
}
