package data

// Companion is an NPC who follows a player and fights for them. Nothing can hurt a companion.
type Companion struct {
	Entry
	NPC         string          `doc:"Who they are: their name and look, and the portrait of their dialogue." ref:"npcs" flags:"required"`
	Speed       float32         `doc:"Their speed, as a multiple of their player's." range:"0,100" default:"1"`
	Animation   string          `doc:"Played while they walk."`
	Follow      float32         `doc:"How far behind their player they walk, in world units." range:"0,10000"`
	Spread      float32         `doc:"Degrees between their place behind the player and the next companion's." range:"0,360"`
	FanOut      float32         `doc:"How far from their player they go to fight, in world units." range:"0,10000"`
	StandOff    float32         `doc:"How near they go to an enemy, in world units." range:"0,10000"`
	LostAt      float32         `doc:"Farther than this from their player, or with no way there, they step out of the dark beside them." range:"1,100000" default:"1"`
	Weapons     []string        `doc:"What they fight with. It deals damage with their player's might." ref:"weapons"`
	LevelEvery  int             `doc:"Their weapons gain a level for this many of their player's." range:"1,1000000" default:"1"`
	Abilities   []Habit         `doc:"What they do, each on its own cooldown."`
	Remarks     []Remark        `doc:"What they say."`
	RemarkEvery float64         `doc:"The least time between two remarks, in seconds." range:"0,1000000"`
	Modifiers   Table[Modifier] `doc:"What they do to their player's stats." keys:"stats"`
	LowHealth   float32         `doc:"The share of their player's health below which a hit counts as low_health." range:"0,1"`
}

// Habit is when a companion uses an ability.
type Habit struct {
	ID          string  `doc:"The ability." ref:"abilities" flags:"required,short"`
	On          string  `doc:"Who it is done to." enum:"self,player" default:"self"`
	BelowHealth float32 `doc:"Only while their player has at most this share of health." range:"0,1" default:"1"`
	MinEnemies  int     `doc:"Only with this many enemies within fan_out." range:"0,100000"`
}

// Remark is a line that a companion may say. Of those that fit, one is picked.
type Remark struct {
	ID     string    `doc:"A name that patches and translations find it by."`
	On     string    `doc:"What they remark on. Scripts set off fall, rise and lost, with game.remark." enum:"join,hour,weather,level_up,low_health,boss,boss_slain,ability,revive,craft,fall,rise,lost" flags:"required"`
	Text   Text      `doc:"What they say." flags:"required"`
	When   Condition `doc:"Only if this holds."`
	Chance float64   `doc:"From 0 to 1." range:"0,1" default:"1"`
}
