package script

var drawAPI []Function
