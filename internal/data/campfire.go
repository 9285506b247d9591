package data

// Guest is someone who sits at the campfire between nights.
type Guest struct {
	Named
	Portrait string          `doc:"The picture shown beside what they say." file:"picture"`
	Picture  string          `doc:"They themselves, at the fire. It plays its animation \"idle\"." file:"picture"`
	Seat     [2]float32      `doc:"Where their feet are, right of and below the fire." range:"-10000,10000"`
	Flag     string          `doc:"They come once this lasting flag is set. Without one they are always there."`
	Quest    Text            `doc:"The name of their quest, whose steps are the achievements that have them as giver."`
	Lines    Table[FireLine] `doc:"What they can say of a night, by name."`
}

// FireLine is something that a guest can say of the last night.
type FireLine struct {
	Text Text           `doc:"What is said." flags:"required,short"`
	When NightCondition `doc:"It is said only of such a night. Of the lines that fit and were never heard, the one that asks most is said."`
}

// NightCondition holds of a night when all of its fields do.
type NightCondition struct {
	Outcome   string   `doc:"It ended so." enum:"victory,defeat,given_up"`
	Killer    string   `doc:"This enemy ended it, or one that counts as it." ref:"enemies"`
	Boss      string   `doc:"This boss was slain in it." ref:"enemies"`
	Stage     string   `doc:"It was on this stage." ref:"stages"`
	Character string   `doc:"Somebody played this character." ref:"characters"`
	Companion string   `doc:"This companion came along." ref:"companions"`
	First     string   `doc:"It brought the profile's first of what a goal's \"of\" names, such as \"evolved\" or \"wins\"." enum:"runs,wins,crafted,relics,forks,evolved,fused,bosses,daily,recruited,revived"`
	MinHours  int      `doc:"At least this many hours of it were lived." range:"0,"`
	MaxHours  *int     `doc:"At most this many were." range:"0,"`
	MinNights int      `doc:"It was at least the profile's night of this number." range:"0,"`
	Flags     []string `doc:"All these lasting flags are set."`
	NotFlag   string   `doc:"This lasting flag is not set."`
	Earned    string   `doc:"This achievement has been earned." ref:"achievements"`
}

// Chapter is a part of the story, which the journal shows once it is known.
type Chapter struct {
	Named
	Icon    string   `doc:"Its picture." file:"picture"`
	Flags   []string `doc:"It is known once all these lasting flags are set."`
	Hint    Text     `doc:"How to learn it. Without one, the journal leaves it out until it is known."`
	HintsAt []string `doc:"The hint is shown once all these lasting flags are set."`
}
