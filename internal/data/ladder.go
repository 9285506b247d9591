package data

// Step is a rule that makes the night harder for all who play it. A run on the ladder has the first so many.
type Step struct {
	Named
	Icon  string  `doc:"Its picture." file:"picture"`
	Score float64 `doc:"Hundredths that it adds to the score." range:"-100,10000"`
	Daily bool    `doc:"If false, no daily night draws it." default:"true"`
	Passive
}

// Daily says what a date draws its night from.
type Daily struct {
	LeastSteps int      `doc:"How many steps of the ladder it draws at least." range:"0,64"`
	MostSteps  int      `doc:"And at most." range:"0,64"`
	Stages     []string `doc:"The stages that it draws from, locked or not; without any, all." ref:"stages"`
	Characters []string `doc:"The same for characters." ref:"characters"`
	Difficulty string   `doc:"Its difficulty; without one, that of progression." ref:"difficulty"`
	AfterRuns  int      `doc:"How many nights a profile must have played to be offered it." range:"0,"`
	Extra
}

// ScorePart is something that a run gets points for.
type ScorePart struct {
	Named
	Icon   string  `doc:"Its picture." file:"picture"`
	Per    *Goal   `doc:"What is counted in the run, and how many of it make one share." flags:"required"`
	Points float64 `doc:"For each whole share." range:"-1000000,1000000"`
}
