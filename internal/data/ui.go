package data

// UI holds the words and colours of the interface.
type UI struct {
	Labels           Table[Text]  `doc:"Words that screens show, as {name}."`
	Colors           Table[Color] `doc:"Colours that styles use, by name."`
	Icon             string       `doc:"The window's icon." file:"picture"`
	GuardSeconds     float64      `doc:"How long cards, lines and end screens ignore presses after they appear." range:"0,10"`
	InterruptSeconds float64      `doc:"The same for one that interrupts play. Either starts anew with each press of a key that also acts in play." range:"0,10"`
	NoticeSeconds    float64      `doc:"How long a notice, such as that a mod was installed, stays." range:"0,600"`
	BossBars         int          `doc:"How many bosses the value \"bosses\" lists, and with them elites the value \"elites\"." range:"0,1000" default:"3"`
	EliteTag         string       `doc:"The tag of the enemies that the value \"elites\" lists."`
	WeatherSeconds   float64      `doc:"How long a new weather's name and rule stay." range:"0,600"`
	CharacterStats   []string     `doc:"The stats shown for every character, besides those that they modify." ref:"stats"`
	Goals            int          `doc:"How many achievements the value \"goals\" lists." range:"0,100" default:"3"`
	Sounds           UISounds     `doc:"What menus sound like."`
	Rewind           Rewind       `doc:"The times of going back in a run."`

	AchievementGroups Table[AchievementGroup] `doc:"The tabs of the achievements screen."`
	Extra
}

// AchievementGroup gathers achievements by what they unlock.
type AchievementGroup struct {
	Title   Text     `doc:"What its tab says."`
	Unlocks []string `doc:"It holds those that unlock an entry of one of these data files, or nothing; without any, all."`
}

// UISounds are the sounds of menus.
type UISounds struct {
	Move        string        `doc:"The focus moves." ref:"audio"`
	Confirm     string        `doc:"A button is pressed." ref:"audio"`
	Back        string        `doc:"A screen is left." ref:"audio"`
	Music       string        `doc:"Played outside a run." ref:"audio"`
	ScreenMusic Table[string] `doc:"Played in its place while a screen is open, by screen." keys:"screens" ref:"audio"`
	Buy         string        `doc:"Something is bought." ref:"audio"`
	Achievement string        `doc:"An achievement is earned." ref:"audio"`
}

// Style is the look of a widget. Its colours are names from ui.colors, or "#rrggbb".
type Style struct {
	Entry
	Frame        string     `doc:"A nine-slice picture behind it." file:"picture"`
	FocusFrame   string     `doc:"The same while it has the focus." file:"picture"`
	Border       int        `doc:"The width of the frame's edge, in art pixels." range:"0,256"`
	Fill         string     `doc:"A plain colour behind it." keyof:"ui.colors"`
	FocusFill    string     `doc:"The same while it has the focus." keyof:"ui.colors"`
	Color        string     `doc:"Of its text." keyof:"ui.colors"`
	FocusColor   string     `doc:"The same while it has the focus." keyof:"ui.colors"`
	OffColor     string     `doc:"The same while it is a button that cannot be pressed." keyof:"ui.colors"`
	Outline      string     `doc:"Round its text." keyof:"ui.colors"`
	BarColor     string     `doc:"Of the full part of its bar." keyof:"ui.colors"`
	TextSize     int        `doc:"Screen units for each dot of the font." range:"1,12" default:"1"`
	Align        string     `doc:"Where its text and the children of a column stand." enum:"left,center,right" default:"left"`
	Padding      [2]float32 `doc:"Room between its edge and what it holds, across and down." range:"0,1000"`
	FocusShift   [2]float32 `doc:"How far it moves while it has the focus, right and down." range:"-1000,1000"`
	Font         string     `doc:"A TTF or OTF file for its text, in place of the built-in fonts." file:"font"`
	FontSize     int        `doc:"The height that this file is drawn at, in dots." range:"4,96" default:"12"`
	Small        bool       `doc:"If true, and there is no font, its text is in the smaller built-in font."`
	Bold         bool       `doc:"If true, the strokes of its text are a dot wider."`
	PictureColor string     `doc:"What its picture is multiplied by." keyof:"ui.colors"`
	Glow         bool       `doc:"If true, its picture or flakes are added light."`
}

// Screen is a tree of widgets, each named, and each placed in another.
type Screen = Table[Widget]

// MaxWidgetDepth is how many widgets can be one within another.
const MaxWidgetDepth = 64

// Widget is a box on a screen. Sizes are in screen units, of which a screen has 1280 by 720.
type Widget struct {
	In        string     `doc:"The widget that holds it. Without one, the screen does."`
	Order     int        `doc:"Its place among its siblings; equal ones keep the order of writing."`
	Style     string     `doc:"Its look." ref:"styles"`
	Anchor    string     `doc:"Where it stands in a parent that has no row or column." enum:"top_left,top,top_right,left,center,right,bottom_left,bottom,bottom_right" default:"top_left"`
	Offset    [2]float32 `doc:"From there, right and down." range:"-10000,10000"`
	Size      [2]float32 `doc:"Width and height. 0 fits what it holds; -1 fills its parent." range:"-1,10000"`
	Across    string     `doc:"The value that moves it right, on top of its offset."`
	Down      string     `doc:"The value that moves it down, on top of its offset."`
	Width     string     `doc:"The value that is its width, in place of its size's."`
	Height    string     `doc:"The value that is its height, in place of its size's."`
	MinWidth  float32    `doc:"If it fills the width of a row, the least that it needs before the row starts a new line." range:"0,10000"`
	MaxWidth  float32    `doc:"The most that it is stretched to; 0 is no limit." range:"0,10000"`
	MaxHeight float32    `doc:"The most that it grows to; 0 is no limit." range:"0,10000"`
	Layout    string     `doc:"How it places its children. A full row wraps; either scrolls if too low." enum:"free,row,column" default:"free"`
	Gap       float32    `doc:"Between its children." range:"-1000,1000"`
	Text      Text       `doc:"What it says. {name} stands for a value of the screen, or a label from ui."`
	Picture   string     `doc:"A picture that it shows." file:"picture"`
	Icon      string     `doc:"The value that names a picture for it to show."`
	Bar       string     `doc:"The value, from 0 to 1, that its bar shows."`
	Upright   bool       `doc:"If true, its bar rises from the bottom."`
	Tint      string     `doc:"The value that names a colour for its text or bar, in place of its style's."`
	Enabled   string     `doc:"It can be pressed only while this value is there."`
	Repeat    string     `doc:"The list that it is repeated for; each copy sees the values of its element."`
	Show      string     `doc:"It is there only while this value is; with a leading \"!\", only while it is not."`
	Action    string     `doc:"What pressing it does. This makes it a button."`
	Screen    string     `doc:"The screen that the action \"open\" shows." ref:"screens"`
	Signal    string     `doc:"For the action \"signal\", a game.ui.button as \"mod_id:name\"; for \"edit\", one of the editor's tools."`
	Focus     bool       `doc:"If true, it has the focus when its screen opens."`
	Hotkey    string     `doc:"An input that presses it from anywhere on its screen." keyof:"input.bindings"`
	Hold      string     `doc:"An input that is held while a finger is on it." keyof:"input.bindings"`
	Aims      bool       `doc:"If true, dragging the finger that holds it aims, as the right stick does."`
	TapTwice  bool       `doc:"If true, a tap presses it only once it has the focus, so that what the focus shows can be read first."`
	Animation string     `doc:"The animation that its picture plays. Without one it shows its first frame."`
	Spin      float32    `doc:"Turns of its picture each second." range:"-100,100"`
	Flakes    *Flakes    `doc:"Specks that drift across it, as those of weather do."`
	Enter     *Entrance  `doc:"How it comes in, with all that it holds."`
	Wave      *Wave      `doc:"How it floats or pulses, with all that it holds."`
}
