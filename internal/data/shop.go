package data

import "slices"

// Ware is something that gold buys between runs. It can always be refunded.
type Ware struct {
	Named
	Icon      string          `doc:"Its picture." file:"picture"`
	Price     float64         `doc:"Of the first level." range:"0,"`
	PriceStep float64         `doc:"How much more each level costs than the one before." range:"0,"`
	MaxLevel  int             `doc:"How often it can be bought." range:"1,1000" default:"1"`
	Modifiers Table[Modifier] `doc:"What each level adds, by stat." keys:"stats"`
	OnStart   []Part          `doc:"Done for each player as they begin a night, once for each level." part:"actions"`
	Locked    bool            `doc:"If true, it is sold only once an achievement has unlocked it."`
}

// PriceAt returns the price of the level after this one.
func (w *Ware) PriceAt(level int) float64 { return w.Price + float64(w.PriceStep*float64(level)) }

// Achievement is a goal that unlocks something.
type Achievement struct {
	Named
	Icon    string   `doc:"Its picture." file:"picture"`
	Goal    *Goal    `doc:"What earns it." flags:"required"`
	Unlocks []string `doc:"What is locked until it is earned. An NPC stands for the event that it calls to." ref:"characters,weapons,upgrades,relics,stages,difficulty,shop,npcs"`
	Gold    float64  `doc:"Given when it is earned." range:"0,"`

	After  string          `doc:"It counts only in nights that begin once this one is earned." ref:"achievements"`
	When   *NightCondition `doc:"It counts only in nights of which this holds."`
	Giver  string          `doc:"It is a step of this guest's quest, and counts only in nights that begin once they are at the campfire." ref:"campfire"`
	Asks   Text            `doc:"What its giver says while it is open."`
	Thanks Text            `doc:"What its giver says once it is earned."`
}

// Goal is a count to reach.
type Goal struct {
	Of       string  `doc:"What is counted. A run counts when it ends. Wins can be those on a stage or difficulty, or with a character; held is the level of a weapon or upgrade; ladder the highest step won; daily the daily nights, or with the name won those won; slain_with the kills of a weapon." enum:"runs,wins,ladder,daily,score,slain_with,bosses,hours,level,kills,gold,broken,picked_up,crafted,used,held,relics,forks,evolved,fused,recruited,revived,flag,tally" flags:"required"`
	ID       string  `doc:"Counts only this one." ref:"enemies,stages,characters,difficulty,weapons,forks,upgrades,relics,items,recipes,npcs,companions,breakables"`
	Name     string  `doc:"The name of the flag or tally."`
	Count    float64 `doc:"How many." range:"0," default:"1"`
	InOneRun bool    `doc:"If true, the runs do not add up. Level, held, flag, ladder and score never do."`
}

// IsBest reports whether the best single run counts, and not the sum of all.
func (g *Goal) IsBest() bool {
	return g.InOneRun || slices.Contains([]string{"level", "held", "flag", "ladder", "score"}, g.Of)
}
