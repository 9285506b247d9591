package data

// Sheet says how a picture is cut into frames.
type Sheet struct {
	Entry
	Sheet      string           `doc:"The picture." file:"picture" flags:"required"`
	Frame      [2]int           `doc:"Width and height of one frame, in art pixels. Frames count from 0, left to right, then down." range:"1,4096"`
	Animations Table[Animation] `doc:"Its animations, by name."`
	Upright    bool             `doc:"If true, a projectile with this picture is mirrored but never turned, as suits frames that spin by themselves."`
}

// Animation is a run of frames.
type Animation struct {
	Frames []int   `doc:"The frames, in order." range:"0,1000000" flags:"short"`
	FPS    float64 `doc:"Frames a second." range:"0,1000"`
}

// Sound is a sound effect or a piece of music.
type Sound struct {
	Entry
	File       string            `doc:"The WAV, OGG, MP3 or FLAC file." file:"sound" flags:"required"`
	Volume     float32           `doc:"1 is as recorded." range:"0,4" default:"1"`
	PitchRange float64           `doc:"How much its pitch varies; 0.05 is 5% either way." range:"0,0.9"`
	Voices     int               `doc:"How many can sound at once." range:"1,32" default:"1"`
	MinGap     float64           `doc:"The least time between two starts, in seconds." range:"0,3600"`
	Climb      int               `doc:"Played again and again, it rises a semitone each time, up to this many." range:"0,24"`
	ClimbReset float64           `doc:"Seconds of quiet after which the climb starts anew." range:"0,3600"`
	Mix        []MixLevel        `doc:"As music or ambience, how loud its own file is: the first of these that holds counts. If none does, it is as recorded."`
	Layers     Table[MusicLayer] `doc:"As music or ambience, up to 8 more files that play in step with it. Those of earlier mods are left out once a mod supplies the piece's own file."`
}

// Effect is something to see and hear. It never changes the play.
type Effect struct {
	Entry
	Sound     string    `doc:"What is heard." ref:"audio"`
	Sprite    Sprite    `doc:"An animation, played once as added light."`
	Particles Particles `doc:"A burst of specks."`
	Shake     float32   `doc:"How far the camera shakes, in world units." range:"0,200"`
	Flash     Color     `doc:"Laid over the screen, and fading."`
	Seconds   float32   `doc:"How long the animation, shake and flash last." range:"0,60"`
	Banner    Text      `doc:"Announced across the screen."`
}

// Particles is a burst of specks.
type Particles struct {
	Count   int     `doc:"How many." range:"0,1000"`
	Colors  []Color `doc:"Each takes one of these. Without any, they take the colours of whatever died."`
	Speed   float32 `doc:"The most they start with, in world units a second." range:"0,10000"`
	Gravity float32 `doc:"Speed gained downwards each second; below 0 they rise." range:"-10000,10000"`
	Seconds float32 `doc:"The longest they last." range:"0,60"`
	Size    float32 `doc:"In art pixels." range:"0,64" default:"1"`
	Glow    bool    `doc:"If true, they are added light."`
}
