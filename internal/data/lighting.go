package data

// Lighting is how lights look. None of it changes what counts as lit.
type Lighting struct {
	Edge    float32 `doc:"How strong a light is at its edge, from 0 to 1. The passes on \"light\" make the picture of it." range:"0.02,1" default:"0.3"`
	Middle  float32 `doc:"And in its middle." range:"0.02,1" default:"0.7"`
	Glimmer float32 `doc:"How strong the lights are that do not make ground lit, and what scripts draw in the layer \"light\"." range:"0,1" default:"1"`
	Spill   float32 `doc:"How far a glimmer reaches round lit ground, as a multiple of the light's radius." range:"0,4"`
	Actors  Color   `doc:"What people and enemies on lit ground are multiplied by." default:"#ffffff"`
	Tint    float32 `doc:"How much scenery takes on the colour of the light that it stands in." range:"0,1"`
}

// Silhouettes is how enemies look on unlit ground.
type Silhouettes struct {
	Body         Color   `doc:"What they are filled with."`
	Detail       Color   `doc:"What the brightest parts of their pictures turn into."`
	Rim          Color   `doc:"The line along their upper edge. One that gives a light has that light's colour instead."`
	Eyes         Color   `doc:"The colour of their eyes."`
	BlinkSeconds float64 `doc:"From one blink to the next; 0 is never." range:"0,3600"`
	Marked       float32 `doc:"The depth for bosses, and for those that give a light, so that they can still be told." range:"0,1"`
}

// Silhouette is how one kind of enemy differs from feel.silhouettes.
type Silhouette struct {
	Depth    *float32 `doc:"How far the dark hides its picture, from 0 to 1. With 0 it has no silhouette." range:"0,1"`
	Rim      *Color   `doc:"The line along its upper edge."`
	EyeColor *Color   `doc:"The colour of its eyes; with no opacity it has none."`
	Eyes     [][2]int `doc:"Where up to 8 eyes are, in art pixels from the top left of the first frame. Without any, the game looks for them." range:"0,4096"`
}

// Rays make a blaze of an area attack's light.
type Rays struct {
	Count        int     `doc:"How many shafts of light sweep through it." range:"0,64"`
	Motes        int     `doc:"How many specks stream out along it." range:"0,500"`
	Core         Color   `doc:"The colour of its hot middle; the opacity is its strength."`
	OpenSeconds  float32 `doc:"How long its front takes to reach the far end." range:"0.01,10" default:"0.1"`
	CloseSeconds float32 `doc:"Over how long it dies down as it ends, and how long it glows after." range:"0.01,10" default:"0.2"`
	Flare        []Color `doc:"What the enemies in it are painted in, from their darkest parts to their brightest. Without any they keep their colours."`
	BurnSeconds  float32 `doc:"How long an enemy that dies in it takes to burn away; with 0 it has its usual death_effect." range:"0,10"`
}
