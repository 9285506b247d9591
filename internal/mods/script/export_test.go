package script

// The declarations that are tested beside their own features.
var NightAPI, NightEvents = nightAPI, nightEvents
