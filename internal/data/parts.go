package data

// The parts that Go implements. Each is declared here alone: its name in data is its type's name in
// snake_case, its defaults are in the file named after its family, and internal/game acts on it.
var builtinParts = map[string][]any{
	"ai_types":   {Chase{}, Aggressive{}, Wander{}, Charge{}, KeepDistance{}, Circle{}, Rush{}, Still{}},
	"behaviours": {Projectile{}, Sweep{}, Orbit{}, Pulse{}, Strike{}, Zone{}, Beam{}, Chain{}, Nothing{}},
	"actions": {
		Heal{}, Damage{}, Shield{}, ApplyStatus{}, Modify{}, Dash{}, Fire{},
		GainXP{}, GainGold{}, LevelUp{}, GiveItem{}, TakeItem{}, GiveWeapon{}, GiveUpgrade{}, Gather{},
		Spawn{}, DropItem{}, StartDialogue{}, SetFlag{}, SetWeather{}, SetHour{}, PlayEffect{}, EndRun{},
		Recruit{}, Dismiss{}, OpenScreen{}, Tally{},
	},
}

// Chase goes for the nearest player.
type Chase struct {
	AggroRange float32 `doc:"It stands still while no player is this near, in world units." range:"0,"`
	Sway       float32 `doc:"How much it weaves from side to side; 1 is as fast as it goes forwards." range:"0,10"`
	SwayRate   float32 `doc:"Weaves a second." range:"0,60"`
}

// Aggressive drifts towards the players until one is near, then hunts.
type Aggressive struct {
	AggroRange float32 `doc:"It hunts a player this near, in world units." range:"0,"`
	Drift      float32 `doc:"The share of its speed that it has until then." range:"0,10"`
}

// Wander strolls about.
type Wander struct {
	AggroRange  float32 `doc:"It goes for a player this near, in world units." range:"0,"`
	TurnSeconds float32 `doc:"How long it keeps a direction." range:"0.01,1000000" default:"1"`
	Leash       float32 `doc:"Farther than this from every player, it turns back." range:"0,"`
}

// Charge closes in, shows where it will run, and runs.
type Charge struct {
	AggroRange float32 `doc:"It charges a player this near, in world units." range:"0,"`
	Windup     float32 `doc:"Seconds for which the charge is shown first." range:"0,3600"`
	Speed      float32 `doc:"The speed of the charge, in world units a second." range:"1,100000" default:"1"`
	Distance   float32 `doc:"The length of the charge, in world units." range:"0,100000"`
	Rest       float32 `doc:"Seconds until it can charge again." range:"0,3600"`
}

// KeepDistance comes only so near, for those that shoot.
type KeepDistance struct {
	AggroRange float32 `doc:"It stands still while no player is this near, in world units." range:"0,"`
	Distance   float32 `doc:"How near it comes, in world units." range:"0,"`
}

// Circle spirals in on the nearest player.
type Circle struct {
	AggroRange float32 `doc:"It circles a player this near, in world units, and else goes straight." range:"0,"`
	Inwards    float32 `doc:"How much of its way leads inwards, from 0 to 1." range:"0,1"`
}

// Rush runs past where a player was when it appeared, and is gone.
type Rush struct {
	Seconds  float32 `doc:"How long it runs." range:"0.02,3600" default:"1"`
	Parallel bool    `doc:"If true, it keeps to the nearest of the four directions, so that a line of them stays a line."`
}

// Still does not move by itself.
type Still struct{}

// Projectile flies from its owner.
type Projectile struct {
	Spread  float32 `doc:"Degrees between the projectiles of one attack." range:"0,360"`
	Homing  float32 `doc:"Degrees a second that it turns towards the nearest target." range:"0,100000"`
	Recoil  float32 `doc:"Speed lost each second along its first direction. Enough of it brings it back." range:"0,100000"`
	Gravity float32 `doc:"Speed gained downwards each second. With any, it is thrown upwards." range:"0,100000"`
	Bounce  float32 `doc:"After each hit it turns to another foe within this many world units." range:"0,10000"`
}

// Sweep hits everything in an arc before its owner. More of them share out the circle.
type Sweep struct {
	Arc   float32 `doc:"Its width in degrees." range:"0,360"`
	Delay float32 `doc:"Seconds for which it is shown before it hits." range:"0,3600"`
}

// Orbit circles its owner, and hits whatever it runs into.
type Orbit struct {
	Distance float32 `doc:"From its owner, in world units." range:"1,10000" default:"1"`
}

// Pulse hits everything round its owner.
type Pulse struct {
	Delay float32 `doc:"Seconds for which it is shown before it hits." range:"0,3600"`
}

// Strike hits everything round a target.
type Strike struct {
	Delay   float32 `doc:"Seconds for which it is shown before it hits." range:"0,3600"`
	Scatter float32 `doc:"How far off the strikes after the first may land, in world units." range:"0,10000"`
}

// Zone stays for its duration, and hits everything in it again and again.
type Zone struct {
	Every   float32 `doc:"Seconds between hits." range:"0.02,3600" default:"1"`
	Place   string  `doc:"Where it lies: on a target, where its owner stood, or round its owner wherever they go." enum:"target,here,owner" default:"target"`
	Scatter float32 `doc:"How far off those after the first may lie, in world units." range:"0,10000"`
	Delay   float32 `doc:"Seconds for which it is shown before it first hits." range:"0,3600"`
	Trap    float32 `doc:"Above 0, it waits for a foe this near, hits once, and is gone." range:"0,10000"`
}

// Beam hits everything along a line. Its area is half its width.
type Beam struct {
	Length float32 `doc:"In world units." range:"0,10000"`
	Spread float32 `doc:"Degrees between the beams of one attack." range:"0,360"`
	Delay  float32 `doc:"Seconds for which it is shown before it hits." range:"0,3600"`
}

// Chain leaps from foe to foe, once more for each pierce.
type Chain struct {
	Leap float32 `doc:"How far it can leap, in world units." range:"0,10000"`
}

// Nothing is for a weapon that only has on_fire, such as a summoner's.
type Nothing struct{}
