package data

var BuiltinPartStructs = builtinParts
