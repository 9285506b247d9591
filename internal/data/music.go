package data

// MusicLayer is a sound that plays in step with a piece of music.
type MusicLayer struct {
	File string     `doc:"As long as the piece, or exactly a half, a third and so on of it. A silent OGG costs nothing." file:"sound" flags:"required"`
	Mix  []MixLevel `doc:"How loud it is: the first of these that holds counts. If none does, it is as recorded."`
}

// MixLevel is how loud a part of the music is while a condition holds.
type MixLevel struct {
	ID       string     `doc:"A name that patches can find it by."`
	When     *Condition `doc:"What must hold for one of the players who stand. Without it the level always holds; with it, never outside a run."`
	Everyone bool       `doc:"If true, it must hold for all who stand."`
	Volume   float32    `doc:"1 is as recorded. The piece's own volume multiplies it." range:"0,4" default:"1"`
	Seconds  float64    `doc:"How long a fade to or from this level takes. Between two levels, the shorter time counts." range:"0.01,60" default:"4"`
}
