package script

import (
	"slices"

	"changelens/model/exports"
)

// typedThing is what types declare, beside what the code shows. Types may be stricter than the code, or lag behind it,
// and only TypeScript minds that.
type typedThing struct {
	exports.Thing
	inCode exports.Thing
}

// withCode keeps the two together for as long as both are known.
func withCode(typed, inCode exports.Thing) exports.Thing {
	isKnown := func(thing exports.Thing) bool { return exports.IsKnown(thing) && !exports.IsMissing(thing) }
	if !isKnown(typed) || !isKnown(inCode) {
		return typed
	}
	return typedThing{Thing: typed, inCode: inCode}
}

func (t typedThing) Member(name string) exports.Thing {
	typed, inCode := t.Thing.Member(name), t.inCode.Member(name)
	if missing, isMissing := typed.(exports.Missing); isMissing && !exports.IsMissing(inCode) {
		missing.MayBeUndeclared = true
		return missing
	}
	return withCode(typed, inCode)
}

func (t typedThing) Result() exports.Thing { return withCode(t.Thing.Result(), t.inCode.Result()) }
func (t typedThing) Instance() exports.Thing {
	return withCode(t.Thing.Instance(), t.inCode.Instance())
}
func (t typedThing) Awaited() exports.Thing { return withCode(t.Thing.Awaited(), t.inCode.Awaited()) }

// Signatures has from the code whether a class can be called without new.
func (t typedThing) Signatures() []exports.Signature {
	inCode := t.inCode.Signatures()
	fails := func(signature exports.Signature) bool { return signature.Fails }
	all := t.Thing.Signatures()
	for i, each := range all {
		all[i].Fails = slices.ContainsFunc(inCode, fails)
		all[i].NeedsNew = exports.AllNeedNew(inCode)
		all[i].InCode = inCode
		if each.Result != nil {
			all[i].Result = func() exports.Thing { return withCode(each.Result(), t.inCode.Result()) }
		}
	}
	return all
}
