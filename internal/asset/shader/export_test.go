package shader

var KageOf = kageOf
