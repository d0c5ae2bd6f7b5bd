package fit

import (
	"slices"

	"changelens/model/exports"
	"changelens/model/internal/lazy"
	"changelens/model/usage/code/trace"
)

// This file asks the installed packages that build on a copy for what the copy lacks.

func (c *checked) mayBeAddedOn(each suspect, file string) bool {
	if c.Copy.AddOns == nil {
		return false
	}
	c.guard.Lock()
	defer c.guard.Unlock()
	return slices.ContainsFunc(c.Copy.AddOns(file), func(code *exports.Code) bool { return mayAdd(code, each, c.Family) })
}

func mayAdd(code *exports.Code, each suspect, family trace.Family) bool {
	name := each.word()
	isMember := each.Fault == NoSuchName && (each.missing.MayBeAdded || each.isOfValue())
	isOfTypes := each.isOnlyOfTypes || each.Signature != "" || each.Fault == OtherOption
	switch {
	case family == trace.Python:
		return isMember && mayAddInPython(code, each) || mayReplace(code, each.use.Path)
	case each.missing.MayBeOfPlugin:
		return code.MayMake(name)
	case isMember && code.MaySet(name, "this", "exports"):
		return true
	}
	return (isOfTypes || isMember || each.Keyword != "") && code.MayAugment(name)
}

var callsSetattr = lazy.Pattern(`setattr\(`)

// registered is a function under a decorator that adds it to a class, or the name that such a decorator is given.
const registered = `(?m)^@.*(?:register|patch).*(?:\n(?:@.*\n)*def |["'])~\b`

func mayAddInPython(code *exports.Code, each suspect) bool {
	name := each.member
	isOfSubclass := each.mayBeOfSubclass() && !each.use.IsInherited() && code.MayHave("def "+name+"(")
	isSet := code.MaySet(name, "self") || passesAsString(code, name) || quotesBeside(code, name, callsSetattr())
	return isOfSubclass || isSet || code.MayHaveIn(registered, name)
}

// mayReplace finds a `kiln.Oven = …` or an `Oven.vent = …` on the way to a thing.
func mayReplace(code *exports.Code, way []trace.Step) bool {
	names := slices.DeleteFunc(slices.Clone(way), isToValue)
	for i := 1; i < len(names); i++ {
		if code.MayHave(names[i-1].Name+"."+names[i].Name+" = ", names[i-1].Name+".__bases__ ") {
			return true
		}
	}
	return false
}
