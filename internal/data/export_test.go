package data

// BuiltinPartStructs returns the struct of parameters of every built-in part.
func BuiltinPartStructs() (structs []any) {
	for _, parts := range builtinParts {
		for _, part := range parts {
			structs = append(structs, part.parameters)
		}
	}
	return structs
}
