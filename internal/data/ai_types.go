package data

// aiTypes are the ways in which an enemy can move.
var aiTypes = []builtinPart{
	{Chase{}, "Goes for what it is drawn to, which is mostly the nearest player."},
	{Aggressive{}, "Drifts towards the players until one is near, then hunts."},
	{Wander{}, "Strolls about."},
	{Charge{}, "Closes in, shows where it will run, and runs."},
	{KeepDistance{}, "Comes only so near, for those that shoot."},
	{Circle{}, "Spirals in on the nearest player."},
	{Rush{}, "Runs past where a player was when it appeared, and is gone."},
	{Still{}, "Does not move by itself."},
}

// The parameters of each AI type.
type (
	Chase struct {
		AggroRange float32 `doc:"It stands still while no player is this near, in world units." range:"0,"`
		Sway       float32 `doc:"How much it weaves from side to side; 1 is as fast as it goes forwards." range:"0,10"`
		SwayRate   float32 `doc:"Weaves a second." range:"0,60"`
		Seconds    float32 `doc:"Above 0, it turns away after this long, and is gone after ebb seconds more." range:"0,1000000"`
		Ebb        float32 `doc:"For how many seconds it then draws back." range:"0,3600"`
	}

	Aggressive struct {
		AggroRange float32 `doc:"It hunts a player this near, in world units." range:"0,"`
		Drift      float32 `doc:"The share of its speed that it has until then." range:"0,10"`
	}

	Wander struct {
		AggroRange  float32 `doc:"It goes for a player this near, in world units." range:"0,"`
		TurnSeconds float32 `doc:"How long it keeps a direction." range:"0.01,1000000" default:"1"`
		Leash       float32 `doc:"Farther than this from every player, it turns back." range:"0,"`
	}

	Charge struct {
		AggroRange float32 `doc:"It charges a player this near, in world units." range:"0,"`
		Windup     float32 `doc:"Seconds for which the charge is shown first." range:"0,3600"`
		Speed      float32 `doc:"The speed of the charge, in world units a second." range:"1,100000" default:"1"`
		Distance   float32 `doc:"The length of the charge, in world units." range:"0,100000"`
		Rest       float32 `doc:"Seconds until it can charge again." range:"0,3600"`
	}

	KeepDistance struct {
		AggroRange float32 `doc:"It stands still while no player is this near, in world units." range:"0,"`
		Distance   float32 `doc:"How near it comes, in world units." range:"0,"`
	}

	Circle struct {
		AggroRange float32 `doc:"It circles a player this near, in world units, and else goes straight." range:"0,"`
		Inwards    float32 `doc:"How much of its way leads inwards, from 0 to 1." range:"0,1"`
	}

	Rush struct {
		Seconds  float32 `doc:"How long it runs." range:"0.02,3600" default:"1"`
		Parallel bool    `doc:"If true, it keeps to the nearest of the four directions, so that a line of them stays a line."`
	}

	Still struct{}
)
