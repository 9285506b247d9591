package data

// Relic is a passive that is found or bargained for. A player has it once or not at all.
type Relic struct {
	Named
	Icon   string   `doc:"Its picture." file:"picture"`
	Price  Text     `doc:"For a bargain, what it costs, in words; description says what it gives."`
	Line   Text     `doc:"What whoever offers it says of it."`
	Pool   string   `doc:"Any name. give_relic and a dialogue's offer each draw from one pool." default:"found"`
	Weight float64  `doc:"How often it is drawn, compared with the others of its pool." range:"0," default:"1"`
	Rarity string   `doc:"Shown with it, and multiplies its weight." ref:"rarities"`
	Family string   `doc:"Shown with it. Whoever holds one of a family finds the others more often." ref:"families"`
	Locked bool     `doc:"If true, it is drawn only once an achievement has unlocked it. It can still be given by name."`
	Tags   []string `doc:"Free words, for scripts to tell relics apart."`
	Effect string   `doc:"Shown and heard as it is taken." ref:"effects"`
	Passive
}

// Rarity is how seldom some relics are found, and what is made of it.
type Rarity struct {
	Named
	Weight float64 `doc:"Multiplies the weight of its relics." range:"0,1000000" default:"1"`
	Color  Color   `doc:"Of its name." default:"#ffffff"`
	Effect string  `doc:"Shown and heard as one of its relics is taken, beside the relic's own." ref:"effects"`
}

// Family is a group of relics that make a build.
type Family struct {
	Named
	Kinship float64 `doc:"Multiplies the weight of its relics, for a player who holds one of them." range:"0,1000000" default:"1"`
	Extra
}

// RelicOffer is a choice among relics, in a dialogue. Each player can take one of it in a night.
type RelicOffer struct {
	Pool      string `doc:"The pool that they are drawn from, by the run's seed: asking again brings the same ones." flags:"required"`
	Count     int    `doc:"How many." range:"1,4" default:"3"`
	Next      string `doc:"The node that follows when one is taken. Without one the talk ends." keyof:"nodes"`
	Otherwise string `doc:"The node to go to instead, for a player who has taken one already or lacks none." keyof:"nodes"`
}
