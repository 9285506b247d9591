package data

// Dialogue is all that one person can say.
type Dialogue struct {
	Entry
	Speaker  Text        `doc:"The name shown above the lines."`
	Portrait string      `doc:"The picture shown beside the lines." file:"picture"`
	Start    string      `doc:"The node that a talk begins with." keyof:"nodes" flags:"required"`
	Nodes    Table[Line] `doc:"The lines, by name."`
}

// Line is one node of a dialogue.
type Line struct {
	Branches []Branch    `doc:"On arriving, the first whose condition holds leads elsewhere instead."`
	Text     Text        `doc:"What is said. A node without text goes straight on." flags:"short"`
	Speaker  Text        `doc:"Who says it, if not the dialogue's speaker."`
	Portrait string      `doc:"The picture, if not the dialogue's." file:"picture"`
	Actions  []Part      `doc:"Done as the line is shown." part:"actions"`
	Choices  []Choice    `doc:"What the player can answer."`
	Offer    *RelicOffer `doc:"Relics of which the player can take one, in place of an answer."`
	Next     string      `doc:"The node that follows when there is no choice. Without one the talk ends." keyof:"nodes" alias:"goto"`
}

// Branch leads to another node on a condition.
type Branch struct {
	ID   string    `doc:"A name that patches can find it by."`
	When Condition `doc:"When it is taken."`
	Next string    `doc:"Where it leads." keyof:"nodes" flags:"required" alias:"goto"`
}

// Choice is an answer.
type Choice struct {
	ID      string    `doc:"A name that patches, translations and scripts find it by." flags:"required"`
	Text    Text      `doc:"What the player says." flags:"required"`
	When    Condition `doc:"It is offered only if this holds."`
	Actions []Part    `doc:"Done when it is chosen." part:"actions"`
	Next    string    `doc:"The node that follows. Without one the talk ends." keyof:"nodes" alias:"goto"`
}

// Condition holds when all of its fields do.
type Condition struct {
	Flag        string   `doc:"This flag is set."`
	NotFlag     string   `doc:"This flag is not set."`
	FromHour    *int     `doc:"This hour has struck." range:"0,23"`
	UntilHour   *int     `doc:"This hour has not yet struck." range:"0,23"`
	MinGold     int      `doc:"The players have this much gold." range:"0,"`
	MinLevel    int      `doc:"The player has reached this level." range:"0,"`
	Item        string   `doc:"The player carries this item." ref:"items"`
	Flags       []string `doc:"All these flags are set."`
	MinNights   int      `doc:"The player has begun this many runs before this one." range:"0,"`
	Companion   string   `doc:"This companion has come along." ref:"companions"`
	Stage       string   `doc:"The run is on this stage." ref:"stages"`
	Character   string   `doc:"The player is this character." ref:"characters"`
	Weather     string   `doc:"This is the weather." ref:"weather"`
	Status      string   `doc:"The player has this status." ref:"statuses"`
	HealthBelow float32  `doc:"The player has less than this share of their health." range:"0,1"`
	Boss        *bool    `doc:"If true, a boss is alive; if false, none is."`
	BossBelow   float32  `doc:"A boss has less than this share of its health." range:"0,1"`
	PartyFull   *bool    `doc:"If true, there is no room for another companion; if false, there is."`
}
