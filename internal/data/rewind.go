package data

// Rewind holds the times of going back in a run.
type Rewind struct {
	LoopSeconds       float64 `doc:"How much of the run a loop takes." range:"0.1,600" default:"10"`
	LeapSeconds       float64 `doc:"How far leap_back and leap_on go in the editor." range:"0,600" default:"1"`
	ReplayLeapSeconds float64 `doc:"The same in a replay." range:"0,600" default:"5"`
	Speeds            []int   `doc:"The ticks in a frame that a replay can be played at. It begins at the first." range:"1,32"`
	ErrorSeconds      float64 `doc:"How long before a script's error to_error goes, and how long after it its loop ends." range:"0,600"`
	OfferSeconds      float64 `doc:"How long that is offered outside the editor." range:"0,600"`
	FlashbackSeconds  float64 `doc:"How much is shown again after a player's fall has ended the run; 0 for nothing." range:"0,600"`
	HoldSeconds       float64 `doc:"How long the last of that stays." range:"0,600"`
	GoBackSeconds     float64 `doc:"How long before the end go_back goes on from." range:"0,3600"`
}

// TimelineInputs are the bindings that work the timeline.
var TimelineInputs = []string{
	"timeline_leap_back", "timeline_leap_on", "timeline_tick_back", "timeline_tick_on", "timeline_loop", "timeline_to_error",
}
