package fit

import (
	"slices"

	"changelens/model/exports"
	"changelens/model/internal/lazy"
	"changelens/model/usage/code/trace"
)

// This file checks a call of JavaScript's, where an argument too many or an unknown option is passed over in silence.

func (c call) againstScript(signature exports.Signature) []suspect {
	arguments := c.whole.use.Arguments
	extra := arguments[min(len(arguments), len(signature.Parameters)):]
	isCallback := func(argument trace.Argument) bool { return argument.Sort == exports.Function }
	hasStrayCallback := !signature.TakesMore && slices.ContainsFunc(extra, isCallback)
	hasOtherCount := !c.fitsByCount(signature)
	hasTooFew := hasOtherCount && c.Arguments < len(signature.Parameters)
	switch {
	case signature.NeedsNew && !c.IsNew:
		c.whole.Signature = ""
		return c.fault(NeedsNew)
	case c.IsPromisified && !mayTakeCallback(signature), hasStrayCallback:
		hasRoom := func(inCode exports.Signature) bool { return len(inCode.Parameters) > len(signature.Parameters) }
		c.whole.isOnlyOfTypes = slices.ContainsFunc(signature.InCode, hasRoom)
		return c.fault(NoCallback)
	case hasTooFew:
		c.whole.isOnlyOfTypes = true // the code may well do without the rest
		return c.fault(OtherSignature)
	}
	var found []suspect
	for i, argument := range arguments[:len(arguments)-len(extra)] {
		wanted := signature.Parameters[i].Takes()
		switch {
		case argument.Sort == 0 || wanted.MayBe(argument.Sort):
			found = append(found, c.checkOptions(wanted, argument, isForOptions(signature.Parameters[i]))...)
		case isCallback(argument) && !mayTakeCallback(signature):
			return c.fault(NoCallback)
		default:
			return c.fault(OtherSignature)
		}
	}
	if found == nil && hasOtherCount {
		c.whole.isOnlyOfTypes = true
		return c.fault(OtherSignature)
	}
	return found
}

// isIndirectCall finds `Kiln.call(this)`, as code from before classes derives from one.
func isIndirectCall(use trace.Use) bool {
	name := use.Path[len(use.Path)-1].Name
	return len(use.Path) > 1 && (name == "call" || name == "apply") && use.Path[len(use.Path)-2].Kind == trace.Named
}

func checkIndirectCall(signatures []exports.Signature, found suspect) []suspect {
	if !exports.AllNeedNew(signatures) {
		return nil
	}
	found.Fault = NeedsNew
	return []suspect{found}
}

// givenTo gives what a function passes to a callback, by all the overloads that take one there.
func givenTo(callback trace.Callback, function exports.Thing) exports.Thing {
	var callbacks, given []exports.Thing
	for _, signature := range function.Signatures() {
		switch {
		case callback.Argument < len(signature.Parameters):
			wanted := exports.Alternatives(signature.Parameters[callback.Argument].Takes())
			isOther := func(each exports.Thing) bool { return !each.MayBe(exports.Function) }
			callbacks = append(callbacks, slices.DeleteFunc(wanted, isOther)...)
		case signature.TakesMore:
			return exports.Unknown{}
		}
	}
	for _, signature := range exports.AnyOf(callbacks...).Signatures() {
		if callback.Parameter >= len(signature.Parameters) {
			return exports.Unknown{}
		}
		given = append(given, signature.Parameters[callback.Parameter].Takes())
	}
	return exports.AnyOf(given...)
}

func mayTakeCallback(signature exports.Signature) bool {
	last := len(signature.Parameters) - 1
	return signature.TakesMore || last >= 0 && signature.Parameters[last].Takes().MayBe(exports.Function)
}

var optionsName = lazy.Pattern(`(?i)opt|config|settings|^\{`)

// isForOptions is false for a body or the like, which a package may hand on whatever its types say.
func isForOptions(parameter exports.Parameter) bool { return optionsName().MatchString(parameter.Name) }

func (c call) checkOptions(wanted exports.Thing, given trace.Argument, isOptions bool) []suspect {
	c.whole.Signature = ""
	wanted = exports.Narrowed(wanted, exports.Object)
	var found []suspect
	for _, entry := range given.Entries {
		option := wanted.Member(entry.Name)
		missing, isMissing := option.(exports.Missing)
		switch {
		case isMissing && given.IsHeld && (missing.MayBeUndeclared || !isOptions):
		case isMissing:
			one := c.faultAt(NoSuchOption, entry.Keyword)
			one.isOnlyOfTypes = missing.MayBeUndeclared || !isOptions
			one.missing.MayBeOfPlugin = missing.MayBeOfPlugin
			found = append(found, one)
		case entry.Value.Sort != 0 && !option.MayBe(entry.Value.Sort):
			one := c.faultAt(OtherOption, entry.Keyword)
			one.isOnlyOfTypes = entry.Value.Sort == exports.Primitive // any option may be turned off by false
			found = append(found, one)
		default:
			found = append(found, c.checkOptions(option, entry.Value, isOptions)...)
		}
	}
	return found
}
