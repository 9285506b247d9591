package data

// Enemy is anything hostile, bosses too.
type Enemy struct {
	Named
	Figure
	Health      float32    `doc:"Damage that it takes to kill." range:"0.001," default:"1"`
	Speed       float32    `doc:"World units a second." range:"0,100000"`
	Damage      float32    `doc:"Dealt to a player that it touches." range:"0,"`
	XP          float64    `doc:"Dropped as a gem when it dies." range:"0,"`
	Tags        []string   `doc:"Free words, for scripts to tell enemies apart."`
	Boss        bool       `doc:"A boss has a health bar, and is pointed at when off screen."`
	Music       string     `doc:"A boss's theme, played while it is the latest boss alive." ref:"audio"`
	Steadiness  float32    `doc:"The share of knockback that it shrugs off, from 0 to 1." range:"0,1"`
	AI          Part       `doc:"How it moves: a type from ai_types, with its parameters." part:"ai_types"`
	Weapons     []string   `doc:"What it attacks with from afar." ref:"weapons"`
	LootTable   LootTable  `doc:"What it drops besides its XP."`
	Spawn       *SpawnRule `doc:"When the base spawn.lua brings it into the night. Without this it never does."`
	OnSpawn     []Part     `doc:"Done when it appears." part:"actions"`
	OnDeath     []Part     `doc:"Done when it dies." part:"actions"`
	DeathEffect string     `doc:"Shown and heard when it dies." ref:"effects"`
	Flying      bool       `doc:"If true, walls do not stop it."`
	Immune      []string   `doc:"The statuses that cannot be put on it." ref:"statuses"`
	Guard       int        `doc:"How many hits it blocks before any hurts it." range:"0,10000"`
	Phases      []Phase    `doc:"What it turns into as its health falls."`
	CountsAs    string     `doc:"The enemy that its death counts for, in the codex and achievements, if not itself." ref:"enemies"`
	InLight     Exposure   `doc:"How it is on lit ground."`
	InDark      Exposure   `doc:"How it is elsewhere, once the dark is at its deepest."`
	Silhouette  Silhouette `doc:"How it looks on unlit ground, where that differs from feel.silhouettes."`
	DrawnTo     string     `doc:"What it makes for: the nearest light, by its lure; the widest; any but a player's; or a player, even a hidden one." enum:"nearest,brightest,lamps,players" default:"nearest"`
}

// Phase is a change in an enemy.
type Phase struct {
	ID      string  `doc:"A name that patches can find it by."`
	Below   float32 `doc:"The share of its health at which it changes." range:"0,1" flags:"required"`
	Becomes string  `doc:"The enemy whose look, AI, weapons and phases it takes on. It keeps its health." ref:"enemies" flags:"required"`
	Actions []Part  `doc:"Done as it changes." part:"actions"`
}

// Escalation multiplies the horde.
type Escalation struct {
	EnemyHealth float64 `doc:"Multiplies the health of enemies, bosses too." range:"0.001,1000" default:"1"`
	EnemyDamage float64 `doc:"Multiplies all damage to players." range:"0,1000" default:"1"`
	EnemySpeed  float64 `doc:"Multiplies the speed of enemies." range:"0,10" default:"1"`
	WaveSize    float64 `doc:"Multiplies the size of waves." range:"0,1000" default:"1"`
}

// Difficulty is a way to make a night harder or easier.
type Difficulty struct {
	Named
	Escalation
	Modifiers Table[Modifier] `doc:"What it does to the players' stats." keys:"stats"`
	Locked    bool            `doc:"If true, it is on offer only once an achievement has unlocked it."`
	Score     float64         `doc:"Hundredths that it adds to the score." range:"-100,10000"`
	Ladder    bool            `doc:"If false, the ladder is not offered on it, and no step counts as won." default:"true"`
}

// SpawnRule is an enemy's place in the night.
type SpawnRule struct {
	FromHour  *int     `doc:"The hour from which it comes; without one, from the start." range:"0,23" excludes:"at_hour"`
	UntilHour *int     `doc:"The hour at which it stops coming; without one, never." range:"0,23"`
	AtHour    *int     `doc:"Makes it come once, as this hour strikes, and not with the waves." range:"0,23" excludes:"from_hour"`
	Weight    float64  `doc:"How often it is picked, compared with the others of that hour." range:"0," default:"1"`
	Stages    []string `doc:"The stages that it comes on; without any, all." ref:"stages"`
	Group     int      `doc:"How many come together each time that it is picked." range:"1,10000" default:"1"`
	Pool      string   `doc:"With a name here, only a script that asks for that pool picks it."`
}

// Spawning sets the pace of the waves. What they bring is up to Scripts/spawn.lua.
type Spawning struct {
	WaveSeconds    float64          `doc:"Seconds between waves." range:"0.01,1000000" default:"1"`
	MaxAlive       int              `doc:"Waves ask for no more enemies while this many are alive." range:"0,200000"`
	PerExtraPlayer float64          `doc:"How much larger waves are for each player after the first; 0.5 is half as large again." range:"0,100"`
	Hours          Table[SpawnHour] `doc:"The pressure from each hour on, until the next that is listed." keys:"hours"`
	Separation     float32          `doc:"How firmly enemies push each other apart, from 0 to 1." range:"0,1"`
	KnockbackDecay float32          `doc:"Seconds in which knockback dies away." range:"0.01,10" default:"0.01"`
	NoticeRange    float32          `doc:"Enemies this near still find a player who is hidden, in world units." range:"0,100000"`
	ScentSeconds   float32          `doc:"This often, enemies learn where a hidden player has got to; with 0, never. Any lamp draws them more." range:"0,1000000"`
	GatherRange    float32          `doc:"This near to a light, or to where a hidden player was, those that chase slow down and spread into a herd." range:"0,100000"`
	LureRange      float32          `doc:"Lights other than the players' draw enemies from this far, in world units." range:"0,1000000"`
	Endless        Escalation       `doc:"What each further night multiplies, in a run that goes on past dawn."`
	Extra
}

// SpawnHour is the pressure of one hour.
type SpawnHour struct {
	PerWave float64 `doc:"Enemies that each wave asks for; fractions add up over the waves." range:"0,200000"`
	Health  float32 `doc:"Multiplies the health of the enemies that appear, bosses apart." range:"0.001,1000000" default:"1"`
	Damage  float32 `doc:"Multiplies all damage to players in this hour." range:"0,1000" default:"1"`
}

// Status is a passing condition, such as burning.
type Status struct {
	Named
	Seconds      float64         `doc:"How long it lasts." range:"0,1000000"`
	MaxStacks    int             `doc:"How often it can pile up on one target. Each stack adds its damage." range:"1,1000" default:"1"`
	Speed        float32         `doc:"Multiplies the target's speed." range:"0,100" default:"1"`
	Damage       float32         `doc:"Dealt at each pulse." range:"0,"`
	PulseSeconds float64         `doc:"Seconds between pulses." range:"0.01,1000000" default:"1"`
	Tint         Color           `doc:"The target's picture is multiplied by this." default:"#ffffff"`
	Modifiers    Table[Modifier] `doc:"What it does to a player's stats." keys:"stats"`
}
