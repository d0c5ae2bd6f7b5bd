package fit

import (
	"slices"

	"changelens/model/exports"
	"changelens/model/usage/code/trace"
)

// check follows a use through the copy.
func check(root exports.Package, use trace.Use, family trace.Family) []suspect {
	var owner, thing exports.Thing = root, root
	for i, step := range use.Path {
		owner = thing
		thing = take(thing, step, family)
		if missing, isMissing := thing.(exports.Missing); isMissing {
			return blame(missing, suspectAt(use, use.Path[:i+1], family).on(owner), use.Path[i+1:], family)
		}
	}
	// A function may tell promisify() what to give in its place.
	hasOwnPromise := use.Call != nil && use.Call.IsPromisified && root.MayName("promisify")
	switch {
	case use.Override != nil:
		return checkOverride(thing.Signatures(), suspectAt(use, use.Path, family))
	case use.Call == nil, hasOwnPromise:
		return nil
	case family == trace.JavaScript && isIndirectCall(use) && !exports.IsKnown(thing):
		return checkIndirectCall(owner.Signatures(), suspectAt(use, use.Path[:len(use.Path)-1], family))
	}
	whole := suspectAt(use, use.Path, family).on(owner)
	return call{Call: use.Call, family: family, whole: whole}.check(thing.Signatures())
}

// blame takes the steps after the one that finds nothing.
func blame(missing exports.Missing, found suspect, later []trace.Step, family trace.Family) []suspect {
	use := found.use
	// What a missing thing would have made or held is not blamed on each line that handles it.
	isMade := slices.ContainsFunc(later, isToValue)
	isHeld := len(later) > 0 && (use.IsOfVariable || found.isOfAnnotated)
	if isMade || isHeld || use.Override != nil || use.IsSuper {
		return nil
	}
	if missing.MayBeUndeclared && found.mayBeOfSubclass() { // a test of its type may have narrowed it
		return nil
	}
	found.missing = missing
	// Any middleware may add to what a handler is given. TypeScript would be told of that.
	isGiven := func(step trace.Step) bool { return step.Kind == trace.Given }
	found.isOnlyOfTypes = missing.MayBeUndeclared || missing.MayBeOfPlugin && slices.ContainsFunc(use.Path, isGiven)
	found.Advice = missing.Advice
	if family == trace.JavaScript && found.member == "default" {
		found.Fault = NoDefaultExport
	}
	return []suspect{found}
}

func isToValue(step trace.Step) bool { return step.Kind != trace.Named }

// isThere reports whether the copy surely has what a use names.
func isThere(thing exports.Thing, use trace.Use, family trace.Family) bool {
	for _, step := range use.Path {
		thing = take(thing, step, family)
	}
	signatures := thing.Signatures()
	fails := func(signature exports.Signature) bool { return signature.IsNoFunction || signature.Fails }
	return len(signatures) > 0 && !slices.ContainsFunc(signatures, fails)
}

func take(from exports.Thing, step trace.Step, family trace.Family) exports.Thing {
	switch {
	case step.IsModule:
		return from.Submodule(step.Name)
	case step.Kind == trace.Named:
		return from.Member(step.Name)
	case step.Kind == trace.Awaited:
		return from.Awaited()
	case step.Kind == trace.Looped:
		return from.Element()
	case step.Kind == trace.Indexed:
		return from.Item()
	case step.Kind == trace.Given:
		return givenTo(step.Callback, from)
	case step.IsDeclared:
		return from.Instance()
	case step.Call != nil:
		return call{Call: step.Call, family: family}.resultOf(from)
	}
	return from.Result()
}
