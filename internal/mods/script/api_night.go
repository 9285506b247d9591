package script

var nightAPI []Function

var nightEvents []Event
