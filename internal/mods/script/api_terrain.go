package script

var terrainAPI []Function
