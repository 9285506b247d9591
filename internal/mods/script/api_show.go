package script

import "duskward/internal/game"

// shown declares a function that only picture and sound follow.
func shown(name, doc string, event func(*call) game.Event, params ...Param) Function {
	const showCost = 50
	return Function{Name: name, Doc: doc, Params: params, effect: true, cost: showCost, run: func(c *call) error {
		c.world.Show(event(c))
		return nil
	}}
}

var secondsParam = number("seconds", 0, 60)

var showAPI = []Function{
	shown("effect", "Plays an entry of effects, with its particles, sound and shake, at a place.",
		func(c *call) game.Event { return game.Event{Kind: game.EffectPlayed, Name: c.text(0), Pos: c.point(1)} },
		reference("effect", "effects"), xParam, yParam),
	shown("sound", "Plays an entry of audio.",
		func(c *call) game.Event { return game.Event{Kind: game.SoundPlayed, Name: c.text(0)} },
		reference("sound", "audio")),
	shown("announce", "Shows a line across the screen for a moment.",
		func(c *call) game.Event { return game.Event{Kind: game.Announced, Name: c.text(0)} },
		words("text")),
	shown("shake", "Shakes the camera by this many world units.",
		func(c *call) game.Event {
			return game.Event{Kind: game.CameraShaken, Amount: c.number(0), Seconds: float32(c.number(1))}
		},
		number("distance", 0, 200), secondsParam),
	shown("lookAt", "Moves the camera to a place for a while. game.view stays with the players.",
		func(c *call) game.Event {
			return game.Event{Kind: game.CameraAimed, Pos: c.point(0), Seconds: float32(c.number(2))}
		},
		xParam, yParam, secondsParam),
}
