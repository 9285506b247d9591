package data

// Feel is how the game answers what happens in it.
type Feel struct {
	Leap             Sprite      `doc:"How a leap of the shot modifier chain is drawn."`
	CameraSeconds    float32     `doc:"About how long the camera takes to catch up." range:"0,10"`
	HitFlashSeconds  float64     `doc:"How long something that is hit turns white." range:"0,10"`
	HitBrightness    float32     `doc:"What its colours are multiplied by meanwhile; 255 is a white shape." range:"1,255" default:"255"`
	HitSquash        float32     `doc:"How much it is squashed meanwhile, from 0 to 1." range:"0,0.9"`
	FPS              float64     `doc:"Frames a second of an animation that does not say." range:"0,1000"`
	BannerSeconds    float64     `doc:"How long an announcement stays." range:"0,60"`
	EndSeconds       float64     `doc:"How long the world stays in view after a run has ended." range:"0,60"`
	MaxParticles     int         `doc:"Past this many, the oldest give way." range:"0,100000"`
	MaxShadows       int         `doc:"With more enemies than this on screen, they cast no shadows." range:"0,200000"`
	MaxLights        int         `doc:"Past this many glimmers on screen, the rest are left out. Lit ground is always drawn." range:"0,5000"`
	PointerRange     float32     `doc:"People farther away than this, in world units, are not pointed at." range:"0,"`
	Numbers          Numbers     `doc:"The numbers that rise from hits."`
	HealthBar        Bar         `doc:"The bar under each player."`
	Shadow           Color       `doc:"The colour of shadows."`
	Vignette         Color       `doc:"The colour of the screen's corners."`
	Margins          Color       `doc:"What the picture fades into beyond the view, in a window that is not 16:9."`
	Threat           Color       `doc:"The colour of telegraphs. Keep it for threats alone."`
	ThreatFill       Color       `doc:"The colour inside telegraphs, laid on twice where their time has run."`
	ThreatOutline    Color       `doc:"The colour round telegraphs."`
	Pictures         Pictures    `doc:"The shapes that the game draws with."`
	Cues             Cues        `doc:"The effect for each thing that can happen."`
	GuardTint        Color       `doc:"An enemy whose guard is up is multiplied by this." default:"#ffffff"`
	ReviveBar        Bar         `doc:"The bar under a fallen player who is being helped up."`
	RemarkSeconds    float64     `doc:"How long a companion's remark stays." range:"0,60"`
	MusicFadeSeconds float64     `doc:"How long one piece of music takes to give way to the next." range:"0.01,60" default:"1"`
	CeremonySeconds  float64     `doc:"How long an evolution or fusion is shown." range:"0,60"`
	EntranceSeconds  float64     `doc:"How long a boss is announced." range:"0,60"`
	RelicSeconds     float64     `doc:"How long a relic that has been taken is shown with its rule." range:"0,60"`
	PointerColor     Color       `doc:"Of the pointers at people and landmarks." default:"#ffffff"`
	PointerMargins   [3]float32  `doc:"The room that pointers leave at the sides, top and bottom, in art pixels." range:"0,160"`
	EdgeFade         float32     `doc:"Over how many art pixels the ground fades into what is beyond the map." range:"0,640"`
	SlotCanvas       [2]float32  `doc:"The width and height that a game.draw function gets in a slot, if it asks for none." range:"1,720"`
	MaxPointers      int         `doc:"The most people and landmarks that are pointed at; the nearest come first." range:"0,16"`
	Players          PlayerMarks `doc:"What sets the players apart from the horde, and from each other."`
	Trail            Trail       `doc:"The images that a dash leaves behind."`
	Glow             Glow        `doc:"How the players' attacks and other added light shine."`
	Lighting         Lighting    `doc:"How lights look."`
	Silhouettes      Silhouettes `doc:"How enemies look on unlit ground."`
	Embers           [2]Color    `doc:"The spark that is left of an enemy that burns away in rays: at first, and at last."`
	ThreatHalo       Halo        `doc:"The dark patch that sets each enemy shot off from what is behind it."`
	Signals          Signals     `doc:"When the values that shaders are given rise."`
	Passes           Table[Pass] `doc:"The shaders that the picture of the world goes through, by any name."`
	Hints            Table[Hint] `doc:"What is taught, one at a time: on a profile's first night, unless a hint has until."`
	Extra
}

// Numbers is the look of damage numbers.
type Numbers struct {
	Color   Color   `doc:"Of an ordinary hit."`
	Crit    Color   `doc:"Of a critical hit."`
	Hurt    Color   `doc:"Of a hit on a player."`
	Heal    Color   `doc:"Of healing."`
	Outline Color   `doc:"Round all of them."`
	Seconds float32 `doc:"How long each stays." range:"0,10"`
	Rise    float32 `doc:"How far it rises, in world units." range:"-1000,1000"`
	Spacing float32 `doc:"An ordinary hit shows none if another is this near, in world units." range:"0,1000"`
	Max     int     `doc:"Past this many, the oldest give way." range:"0,2000"`
}

// Bar is a small gauge in the world.
type Bar struct {
	Size  [2]float32 `doc:"Width and height in art pixels." range:"0,640"`
	Color Color      `doc:"Of the full part."`
	Back  Color      `doc:"Of the rest, and its border."`
}

// Pictures are white shapes that the game tints and stretches.
type Pictures struct {
	Glow     string `doc:"A pool of light." file:"picture"`
	Shadow   string `doc:"A shadow." file:"picture"`
	Vignette string `doc:"The darkening of the corners." file:"picture"`
	Pointer  string `doc:"Points, to the right, at bosses and people off screen." file:"picture"`
	Badge    string `doc:"Stands behind the picture of whoever is pointed at." file:"picture"`
	Ring     string `doc:"Lies under each player in company or in a crowd." file:"picture"`
}

// Cues names the effect for each happening that has no definition of its own.
type Cues struct {
	Hit     string `doc:"An enemy is hit." ref:"effects"`
	Hurt    string `doc:"A player is hit." ref:"effects"`
	Windup  string `doc:"An enemy shows a charge." ref:"effects"`
	LevelUp string `doc:"A player gains a level." ref:"effects"`
	Hour    string `doc:"An hour strikes." ref:"effects"`
	Line    string `doc:"A line of dialogue is shown." ref:"effects"`
	Victory string `doc:"The run is won." ref:"effects"`
	Defeat  string `doc:"The run is lost." ref:"effects"`
	Block   string `doc:"An enemy's guard blocks a hit." ref:"effects"`
	Join    string `doc:"A player or companion joins." ref:"effects"`
	Craft   string `doc:"A recipe is made." ref:"effects"`
	Evolve  string `doc:"A weapon evolves." ref:"effects"`
	Fork    string `doc:"A weapon takes a fork." ref:"effects"`
}
