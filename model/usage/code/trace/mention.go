package trace

// This file turns the value of a name into a Mention.

// mention gives false for a name of the project's own.
func (f *follower) mention(n *node, in *file) (Mention, bool) {
	found := Mention{Name: n.name, Start: n.start, End: n.end, Call: n.call, Value: n.value, Passive: n.passive}
	origin := f.valueOf(n)
	switch n.form {
	case variable:
		found.Role = Bare
		if bound, isBound := n.scope.lookUp(n); isBound {
			if !bound.isAlias || bound.value == nil || origin.path == nil {
				return found, false
			}
			found.Name = bound.value.name
		}
	case method:
		found.Role = Declared
		found.HasWantedType = f.isWanted(f.anyOf(n.scope.types))
	case key:
		found.Role = Key
		found.Receiver = n.of.receiverName()
	case text:
		found.Role = Text
		found.Receiver = n.of.receiverName()
	default:
		found.Receiver = n.receiverName()
	}
	if origin.isOwn() || !in.isWanted(found.Name) || f.isHeld(n) {
		return found, false
	}
	if origin.path != nil && origin.path[len(origin.path)-1].Name != found.Name {
		return found, false
	}
	found.Path = origin.path
	found.Assumed = origin.assumed
	found.IsForeign = origin.isForeign
	found.IsType = n.isType
	found.IsGuarded = in.guards.cover(n, found)
	return found, true
}

// isHeld reports whether a member is a field or a variable of the project's own, whatever it holds.
func (f *follower) isHeld(n *node) bool {
	if n.form != member {
		return false
	}
	of := f.valueOf(n.of)
	return of.scope != nil && of.scope.isClass && of.scope.names[n.name] != nil
}
