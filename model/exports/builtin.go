package exports

import "changelens/model/internal/spelling"

// BuiltInType is one of a language's own, whose members never depend on a package.
type BuiltInType struct {
	// Called is its name in a sentence: "a list".
	Called  string
	Members spelling.Set
}

// NewBuiltInType takes the members with spaces between them.
func NewBuiltInType(called, members string) *BuiltInType {
	return &BuiltInType{Called: called, Members: spelling.SetOf(members)}
}

// Lacks gives the Missing for a name that is asked of one of its values.
func (t *BuiltInType) Lacks() Missing {
	return Missing{Advice: "The value before it is " + t.Called + " there."}
}
