package data

// The parts that Go implements. Each is declared here alone: its name in data is its type's name in
// snake_case, its defaults are in the file named after its family, and internal/game acts on it.
var builtinParts = map[string][]any{
	"ai_types":   {Chase{}, Aggressive{}, Wander{}, Charge{}, KeepDistance{}, Still{}},
	"behaviours": {Projectile{}, Sweep{}, Orbit{}, Pulse{}, Strike{}},
	"actions": {
		Heal{}, Damage{}, Shield{}, ApplyStatus{}, Modify{}, Dash{}, Fire{},
		GainXP{}, GainGold{}, LevelUp{}, GiveItem{}, TakeItem{}, GiveWeapon{}, GiveUpgrade{}, Gather{},
		Spawn{}, DropItem{}, StartDialogue{}, SetFlag{}, SetWeather{}, SetHour{}, PlayEffect{}, EndRun{},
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

// Still does not move by itself.
type Still struct{}

// Projectile flies from its owner.
type Projectile struct {
	Spread float32 `doc:"Degrees between the projectiles of one attack." range:"0,360"`
	Homing float32 `doc:"Degrees a second that it turns towards the nearest target." range:"0,100000"`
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
