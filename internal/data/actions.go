package data

// actions are done to a subject, at a place. Those that only make sense for a player fall to the
// player who caused them, or else to the nearest.
var actions = []builtinPart{
	{Heal{}, "Restores the subject's health."},
	{Damage{}, "Hurts the subject, or its foes round it."},
	{Rend{}, "Takes a share of the subject's full health, so that an attack without levels matters all night."},
	{Shield{}, "Keeps a player from harm."},
	{ApplyStatus{}, "Puts a status on the subject, or on its foes round it."},
	{Modify{}, "Changes a player's stat, for a while or for the run."},
	{Dash{}, "Throws a player the way they are going."},
	{Fire{}, "Sets off a weapon once, at level 1, whether or not the subject has it."},
	{GainXP{}, "Gives a player XP."},
	{GainGold{}, "Gives the players gold, or takes it."},
	{LevelUp{}, "Gives a player cards to choose from, without XP."},
	{GiveItem{}, "Gives a player an item, as if they had picked it up."},
	{TakeItem{}, "Takes items out of a player's inventory."},
	{GiveWeapon{}, "Gives a player a weapon, or its next level."},
	{GiveUpgrade{}, "Gives a player an upgrade, or its next level."},
	{GiveRelic{}, "Gives a player a relic that they lack."},
	{Gather{}, "Draws every magnetic item to a player."},
	{Spawn{}, "Brings enemies or people into the world."},
	{DropItem{}, "Lays an item on the ground."},
	{StartDialogue{}, "Opens a talk with a player."},
	{SetFlag{}, "Sets or clears a flag, which conditions and scripts can read."},
	{SetWeather{}, "Changes the weather."},
	{SetHour{}, "Moves the clock to the start of an hour."},
	{PlayEffect{}, "Shows and sounds an effect."},
	{EndRun{}, "Ends the run."},
	{Recruit{}, "Brings a companion along, if there is room for one more."},
	{Dismiss{}, "Leaves a companion where they stand."},
	{OpenScreen{}, "Opens a screen for the person who plays. A bot never sees it."},
	{Tally{}, "Counts towards achievements whose goal is of \"tally\"."},
}

// The parameters of each action.
type (
	Heal struct {
		Amount  float32 `doc:"Health restored." range:"0,"`
		Percent float32 `doc:"Health restored, in hundredths of the most there can be." range:"0,100"`
	}

	Damage struct {
		Amount float32 `doc:"Damage dealt." range:"0,"`
		Radius float32 `doc:"Above 0, it hits the foes within this many world units instead." range:"0,100000"`
	}

	Rend struct {
		Percent float32 `doc:"Damage dealt, in hundredths of the most health that it can have." range:"0,100"`
		Most    float32 `doc:"Never more than this, which spares bosses." range:"0,"`
	}
	Shield struct {
		Seconds float64 `doc:"For how long." range:"0,1000000"`
	}

	ApplyStatus struct {
		Status string  `doc:"The status." ref:"statuses" flags:"required"`
		Chance float64 `doc:"From 0 to 1, for each target." range:"0,1" default:"1"`
		Radius float32 `doc:"Above 0, it goes on the foes within this many world units instead." range:"0,100000"`
	}

	Modify struct {
		Stat      string  `doc:"The stat." ref:"stats" flags:"required"`
		Flat      float64 `doc:"Added to it."`
		Percent   float64 `doc:"Added in hundredths of it."`
		Seconds   float64 `doc:"How long it lasts; 0 is for the whole run." range:"0,1000000"`
		Name      string  `doc:"Modifiers of one name stack up to max_stacks and share a timer. Without a name each stands alone."`
		MaxStacks int     `doc:"How often a named modifier can stack." range:"1,1000000" default:"1"`
	}

	Dash struct {
		Distance float32 `doc:"In world units." range:"0,100000"`
		Seconds  float64 `doc:"How long it takes." range:"0,60"`
	}

	Fire struct {
		Weapon string `doc:"The weapon." ref:"weapons" flags:"required"`
	}

	GainXP struct {
		Amount float64 `doc:"XP gained." range:"0," default:"1"`
	}

	GainGold struct {
		Amount float64 `doc:"Gold gained; below 0 it is spent." default:"1"`
	}

	LevelUp struct {
		Count int `doc:"How many choices." range:"1,100" default:"1"`
	}

	GiveItem Stack

	TakeItem Stack

	GiveWeapon struct {
		Weapon string `doc:"The weapon." ref:"weapons" flags:"required"`
	}

	GiveUpgrade struct {
		Upgrade string `doc:"The upgrade." ref:"upgrades" flags:"required"`
	}

	GiveRelic struct {
		Relic string  `doc:"The relic. Without it, one is drawn by weight." ref:"relics"`
		Pool  string  `doc:"The pool that it is drawn from." default:"found"`
		Gold  float64 `doc:"Given in its place, if there is none that the player lacks." range:"0,"`
	}

	Gather struct{}

	Spawn struct {
		Entity string  `doc:"Who or what." ref:"enemies,npcs,breakables" flags:"required" alias:"enemy"`
		Count  int     `doc:"How many." range:"0,10000" default:"1"`
		Radius float32 `doc:"They stand on a ring of this many world units." range:"0,100000"`
	}

	DropItem Stack

	StartDialogue struct {
		Dialogue string `doc:"The dialogue." ref:"dialogue" flags:"required"`
		Node     string `doc:"Where it begins, if not at its start."`
	}

	SetFlag struct {
		Flag    string `doc:"Any name." flags:"required"`
		Value   bool   `doc:"False clears it." default:"true"`
		Lasting bool   `doc:"If true, it stays so in later runs of this profile."`
	}

	SetWeather struct {
		Weather string `doc:"The weather." ref:"weather" flags:"required"`
	}

	SetHour struct {
		Hour int `doc:"The hour." range:"0,23" flags:"required"`
	}

	PlayEffect struct {
		Effect string `doc:"The effect." ref:"effects" flags:"required"`
	}

	EndRun struct {
		Outcome string `doc:"How it ends." enum:"victory,defeat" flags:"required"`
		Message Text   `doc:"Shown on the end screen in place of the usual line."`
	}

	Recruit struct {
		Companion string `doc:"The companion." ref:"companions" flags:"required"`
	}

	Dismiss Recruit

	OpenScreen struct {
		Screen string `doc:"The screen." ref:"screens" flags:"required"`
	}

	Tally struct {
		Name   string  `doc:"What is counted." flags:"required"`
		Amount float64 `doc:"How much." range:"0," default:"1"`
	}
)
