package data

// behaviours are what the attack of a weapon can do.
var behaviours = []builtinPart{
	{Projectile{}, "Flies from its owner."},
	{Sweep{}, "Hits everything in an arc before its owner. More of them share out the circle."},
	{Orbit{}, "Circles its owner, and hits whatever it runs into."},
	{Pulse{}, "Hits everything round its owner."},
	{Strike{}, "Hits everything round a target."},
	{Zone{}, "Stays for its duration, and hits everything in it again and again."},
	{Beam{}, "Hits everything along a line. Its area is half its width."},
	{Chain{}, "Leaps from foe to foe, once more for each pierce."},
	{Nothing{}, "Does nothing, for a weapon that only has on_fire, such as a summoner's."},
}

// The parameters of each behaviour.
type (
	Projectile struct {
		Spread  float32 `doc:"Degrees between the projectiles of one attack." range:"0,360"`
		Homing  float32 `doc:"Degrees a second that it turns towards the nearest target." range:"0,100000"`
		Recoil  float32 `doc:"Speed lost each second along its first direction. Enough of it brings it back." range:"0,100000"`
		Gravity float32 `doc:"Speed gained downwards each second. With any, it is thrown upwards." range:"0,100000"`
		Bounce  float32 `doc:"After each hit it turns to another foe within this many world units." range:"0,10000"`
	}

	Sweep struct {
		Arc   float32 `doc:"Its width in degrees." range:"0,360"`
		Delay float32 `doc:"Seconds for which it is shown before it hits." range:"0,3600"`
	}

	Orbit struct {
		Distance float32 `doc:"From its owner, in world units." range:"1,10000" default:"1"`
	}

	Pulse struct {
		Delay float32 `doc:"Seconds for which it is shown before it hits." range:"0,3600"`
	}

	Strike struct {
		Delay   float32 `doc:"Seconds for which it is shown before it hits." range:"0,3600"`
		Scatter float32 `doc:"How far off the strikes after the first may land, in world units." range:"0,10000"`
	}

	Zone struct {
		Every   float32 `doc:"Seconds between hits." range:"0.02,3600" default:"1"`
		Place   string  `doc:"Where it lies: on a target, where its owner stood, or round its owner wherever they go." enum:"target,here,owner" default:"target"`
		Scatter float32 `doc:"How far off those after the first may lie, in world units." range:"0,10000"`
		Delay   float32 `doc:"Seconds for which it is shown before it first hits." range:"0,3600"`
		Trap    float32 `doc:"Above 0, it waits for a foe this near, hits once, and is gone." range:"0,10000"`
	}

	Beam struct {
		Length float32 `doc:"In world units." range:"0,10000"`
		Spread float32 `doc:"Degrees between the beams of one attack." range:"0,360"`
		Delay  float32 `doc:"Seconds for which it is shown before it hits." range:"0,3600"`
	}

	Chain struct {
		Leap float32 `doc:"How far it can leap, in world units." range:"0,10000"`
	}

	Nothing struct{}
)
