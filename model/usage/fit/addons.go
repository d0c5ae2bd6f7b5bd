package fit

import (
	"slices"

	"changelens/model/exports"
	"changelens/model/usage/code/trace"
)

// This file asks the installed packages that build on a copy for what the copy lacks.

// withoutAddedOn drops the suspects for which an add-on may answer.
func (c *checked) withoutAddedOn(all []suspect, file string) []suspect {
	if c.Copy.AddOns == nil || len(all) == 0 {
		return all
	}
	for _, code := range c.Copy.AddOns(file) {
		all = slices.DeleteFunc(all, func(each suspect) bool { return mayAdd(code, each, c.Family) })
	}
	return all
}

func mayAdd(code *exports.Code, each suspect, family trace.Family) bool {
	name := each.word()
	isMember := each.Fault == NoSuchName && (each.missing.MayBeAdded || each.isOfValue())
	isOfTypes := each.isOnlyOfTypes || each.Signature != "" || each.Fault == OtherOption
	switch {
	case family == trace.Python:
		isOfSubclass := isMember && each.mayBeOfSubclass() && !each.use.IsInherited() && code.MayHave("def "+name+"(")
		return isOfSubclass || isMember && (code.MaySet(name, "self") || passesAsString(code, name))
	case each.missing.MayBeOfPlugin:
		return code.MayMake(name)
	case isMember && code.MaySet(name, "this", "exports"):
		return true
	}
	return (isOfTypes || isMember || each.Keyword != "") && code.MayAugment(name)
}
