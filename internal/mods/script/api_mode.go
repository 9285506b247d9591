package script

var modeAPI []Function
