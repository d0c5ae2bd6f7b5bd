package trace

import (
	"slices"
	"strings"

	"changelens/model/internal/spelling"
)

// This file follows, in an exact project, what a class of the project's own has from a dependency's.

// heirAt gives the class in whose bases a member is sought, or nil.
func (f *follower) heirAt(n *node) *scope {
	if n.form != member || n.of == nil || f.language.Family == Rust {
		return nil
	}
	if n.of.form == inherited {
		return n.of.scope
	}
	class := f.valueOf(n.of).scope
	isClassItself := n.of.form == variable && spelling.IsCapitalized(n.of.name)
	if class == nil || !class.isClass || class.names[n.name] != nil || isClassItself {
		return nil
	}
	return class
}

// inheritedBy gives the one value among a class's bases that can have a name.
func (f *follower) inheritedBy(class *scope, name string) value {
	holders := f.holdersAbove(class, name, 0)
	if len(holders) != 1 {
		return value{}
	}
	base := holders[0]
	if base.path != nil {
		base.path = slices.Clone(base.path)
		base.path[len(base.path)-1].IsOfHeir = true
	}
	return base
}

func (f *follower) holdersAbove(class *scope, name string, depth int) []value {
	const deepest, mostBases = 4, 4
	isOpen := class.isDecorated || class.isMixin || class.names["__getattr__"] != nil
	if isOpen || depth > deepest || len(class.bases) > mostBases {
		return []value{{}}
	}
	var holders []value
	for _, written := range class.bases {
		switch base := f.result(f.valueOf(written)); {
		case written == nil: // a type that is made of literals
			holders = append(holders, value{})
		case written.name == "Generic", written.name == "ABC":
		case strings.HasSuffix(written.name, "Mixin") && base.scope == nil:
			holders = append(holders, value{})
		case base.scope != nil && base.scope.isClass && base.scope.names[name] == nil:
			holders = append(holders, f.holdersAbove(base.scope, name, depth+1)...)
		default:
			holders = append(holders, base)
		}
	}
	return holders
}
