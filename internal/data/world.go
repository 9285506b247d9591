package data

// Stage is a place to spend the night.
type Stage struct {
	Named
	Size           [2]float32      `doc:"Width and height in world units, without a map. Players start in the middle." range:"64,1000000"`
	Ground         string          `doc:"A picture that is repeated over the ground, its centre where the players start." file:"picture"`
	Beyond         Color           `doc:"Laid over everything outside the stage."`
	Props          Table[Prop]     `doc:"Scenery, scattered over the ground."`
	People         []Placement     `doc:"Who is there at the start."`
	Weather        string          `doc:"The weather at the start." ref:"weather"`
	OnStart        []Part          `doc:"Done for each player as the run starts." part:"actions"`
	Map            string          `doc:"A Tiled map, with its walls, start, people and lights." file:"map"`
	TilesFrom      string          `doc:"Without a map: one whose tilesets and layers, left empty, scripts can set tiles in." file:"map"`
	Wall           WallLook        `doc:"How the walls that scripts set are drawn."`
	WallsStopShots bool            `doc:"If true, walls stop the attacks of every weapon that does not say otherwise."`
	Forecast       Table[string]   `doc:"The weather that comes as each of these hours strikes." keys:"hours" ref:"weather"`
	Modifiers      Table[Modifier] `doc:"What it does to the players' stats." keys:"stats"`
	Tint           Color           `doc:"The ambient light is multiplied by this." default:"#ffffff"`
	Music          string          `doc:"Played during the night." ref:"audio"`
	BossMusic      string          `doc:"Played while a boss is alive that has no music of its own, or whose music's file is from an earlier mod than this one's." ref:"audio"`
	DawnMusic      string          `doc:"Played once the night is won." ref:"audio"`
	Picture        string          `doc:"Its picture where stages are chosen." file:"picture"`
	Locked         bool            `doc:"If true, it is on offer only once an achievement has unlocked it."`
	Escalation
}

// WallLook is how a wall that a script has set is drawn. In a call, what is left out is as the stage has it.
type WallLook struct {
	Top     string `doc:"A picture that is repeated over it." file:"picture"`
	Face    string `doc:"A picture that is repeated along its lower edge, which it fills to its own height." file:"picture"`
	Outline *Color `doc:"The colour of the line round it."`
	Tint    *Color `doc:"All of it is multiplied by this. With no opacity the wall is invisible."`
}

// Equal reports whether two looks say the same.
func (l *WallLook) Equal(other WallLook) bool {
	same := func(a, b *Color) bool { return a == b || (a != nil && b != nil && *a == *b) }
	return l.Top == other.Top && l.Face == other.Face && same(l.Outline, other.Outline) && same(l.Tint, other.Tint)
}

// Prop is scenery that nothing collides with.
type Prop struct {
	Sprite    Sprite  `doc:"How it is drawn."`
	PerScreen float32 `doc:"How many stand in one screenful of ground, on average." range:"0,200"`
	Light     Light   `doc:"The light that it gives."`
}

// Placement puts someone on a stage.
type Placement struct {
	ID       string     `doc:"Who or what." ref:"npcs,breakables,enemies,items" flags:"required"`
	Position [2]float32 `doc:"Where, in world units from the middle; y grows downwards." range:"-1000000,1000000"`
}

// NPC is anyone or anything that stands in the world and is neither player nor enemy.
type NPC struct {
	Named
	Figure
	Flat     bool     `doc:"If true, it lies on the ground: no shadow, and everything is drawn over it."`
	Dialogue string   `doc:"The dialogue that talking to them starts." ref:"dialogue"`
	Weapons  []string `doc:"What they fire at enemies." ref:"weapons"`
	Visits   []Visit  `doc:"When they step out of the dark near a player."`
	OnUse    []Part   `doc:"Done to a player who presses interact beside it. This makes it a landmark." part:"actions"`
	Prompt   Text     `doc:"What the prompt says that pressing does, if not to talk."`
	Uses     int      `doc:"How often it can be used; 0 is without end." range:"0,1000000"`
	Spent    *Figure  `doc:"How it looks once it is used up."`
	Crafting bool     `doc:"If true, recipes can be made beside it."`
	Seconds  float64  `doc:"How long it stays; 0 is for good." range:"0,1000000"`
	Tags     []string `doc:"Free words, for scripts and bots to tell them apart."`
	Pointed  string   `doc:"When it is pointed at while off screen: if it is near and can be used, always, or never." enum:"near,always,never" default:"near"`
}

// Breakable is something that attacks shatter.
type Breakable struct {
	Named
	Figure
	Health      float32   `doc:"The damage that it takes to break. With 0 it breaks at one touch." range:"0,1000000000"`
	Solid       bool      `doc:"If true, its collider is a wall while it stands."`
	HurtBy      HurtBy    `doc:"What can hit it."`
	LootTable   LootTable `doc:"What it drops."`
	OnBreak     []Part    `doc:"Done when it breaks." part:"actions"`
	BreakEffect string    `doc:"Shown and heard when it breaks." ref:"effects"`
}

// HurtBy says what can hit a breakable.
type HurtBy struct {
	Players     bool    `doc:"The attacks of the players and their allies." default:"true"`
	EnemyShots  bool    `doc:"The attacks of enemies."`
	EnemyBodies bool    `doc:"Enemies that touch it, each for its damage."`
	Seconds     float32 `doc:"How long between the blows of an enemy that touches it." range:"0.05,3600" default:"1"`
}

// Attacks reports whether those of one side can hit it.
func (h *HurtBy) Attacks(hostile bool) bool {
	return (hostile && h.EnemyShots) || (!hostile && h.Players)
}

// Visit moves someone to the players.
type Visit struct {
	Hour     int     `doc:"As this hour strikes." range:"0,23" flags:"required"`
	Distance float32 `doc:"How far from a player, in world units." range:"0,100000"`
	Effect   string  `doc:"Shown and heard as they arrive." ref:"effects"`
}

// Daynight is the clock and its light.
type Daynight struct {
	StartHour      int            `doc:"The hour at which a run starts." range:"0,23"`
	EndHour        int            `doc:"Dawn." range:"0,23"`
	SecondsPerHour float64        `doc:"How long an hour of the night takes." range:"0.02,1000000" default:"1"`
	DawnWins       bool           `doc:"If false, the run goes on past dawn, until a script ends it."`
	Ambient        Table[Color]   `doc:"What the ground is multiplied by at these hours. It blends between them." keys:"hours"`
	Shroud         Table[float32] `doc:"The depth of the dark at these hours: how far an unlit enemy is as its in_dark says, from 0 to 1. Past 1, it also divides the damage to those that take less in the dark. It blends between the hours; below 0 counts as 0." keys:"hours" range:"-10,10"`
	LitFrom        float32        `doc:"A light whose colour has at least this opacity makes ground lit. A weaker one is only seen." range:"0,1"`
	ActorLight     float32        `doc:"The least light that anything alive is drawn in, from 0 to 1." range:"0,1" default:"1"`
	Extra
}

// NightHour returns how many hours into the night an hour of the clock is.
func (d *Daynight) NightHour(hour int) int { return (hour - d.StartHour + 24) % 24 }

// Weather changes the picture and the play.
type Weather struct {
	Named
	Tint       Color           `doc:"The ambient light is multiplied by this." default:"#ffffff"`
	EnemySpeed float32         `doc:"Multiplies the speed of all enemies." range:"0,100" default:"1"`
	Modifiers  Table[Modifier] `doc:"What it does to the players' stats." keys:"stats"`
	Flakes     Flakes          `doc:"What drifts or falls across the screen."`
	Ambience   string          `doc:"What loops beneath the music while it lasts." ref:"audio"`
}

// Flakes are rain, snow, motes or banks of fog.
type Flakes struct {
	Count    int        `doc:"How many are on screen." range:"0,5000"`
	Picture  string     `doc:"What each looks like. Without one it is a plain rectangle." file:"picture"`
	Color    Color      `doc:"Its colour." default:"#ffffff"`
	Size     [2]float32 `doc:"Width and height in art pixels." range:"0,1024"`
	Velocity [2]float32 `doc:"World units a second." range:"-10000,10000"`
	Sway     float32    `doc:"How far each wanders from its line, in world units." range:"0,1000"`
}
