package fit

import (
	"slices"

	"changelens/model/exports"
	"changelens/model/usage/code/trace"
)

// call is one that is held against a function's signatures.
type call struct {
	*trace.Call
	family trace.Family
	// whole is the suspect for a fault of no one argument.
	whole suspect
}

// check gives nothing if one signature fits, and otherwise the faults against the nearest.
func (c call) check(signatures []exports.Signature) []suspect {
	var nearest []suspect
	for _, signature := range signatures {
		found := c.against(signature)
		if nearest == nil || distance(found) < distance(nearest) {
			nearest = found
		}
		if len(found) == 0 || signature.MayHaveOthers != nil && signature.MayHaveOthers() {
			return nil
		}
	}
	return nearest
}

// distance is least for what only a type checker minds, and then for a few keys.
func distance(faults []suspect) int {
	const ofKey, ofWhole = 100, 10_000
	sum := 0
	for _, each := range faults {
		switch {
		case each.isOnlyOfTypes:
			sum++
		case each.Keyword != "":
			sum += ofKey
		default:
			sum += ofWhole
		}
	}
	return sum
}

// resultOf goes by the overloads that take so many arguments.
func (c call) resultOf(callee exports.Thing) exports.Thing {
	return exports.Map(exports.Alternatives(callee), c.resultOfOne)
}

func (c call) resultOfOne(function exports.Thing) exports.Thing {
	var results []exports.Thing
	signatures := function.Signatures()
	for _, signature := range signatures {
		if len(signatures) > 1 && signature.Result != nil && c.fitsByCount(signature) {
			results = append(results, signature.Result())
		}
	}
	if results == nil {
		return function.Result()
	}
	return exports.AnyOf(results...)
}

func (c call) against(signature exports.Signature) []suspect {
	c.whole.Signature = signature.Written
	switch {
	case signature.IsNoFunction:
		c.whole.Signature = ""
		return c.fault(NoFunction)
	case signature.Refusals[""] != "":
		return []suspect{refused(c.whole, signature.Refusals[""])}
	case c.family == trace.JavaScript:
		return c.againstScript(signature)
	}
	// Its options may go to a method of the project's own.
	mayTakeAny := signature.TakesKeyword != nil && c.whole.use.IsInherited() && c.whole.member != "__init__"
	var found []suspect
	for _, keyword := range c.Keywords {
		if message := signature.Refusals[keyword.Name]; message != "" {
			found = append(found, refused(c.faultAt(Refused, keyword), message))
		} else if !mayTakeAny && !signature.Takes(keyword.Name) {
			found = append(found, c.faultAt(NoSuchKeyword, keyword))
		}
	}
	if found == nil && !c.fitsByCount(signature) {
		return c.fault(OtherSignature)
	}
	return found
}

func refused(each suspect, message string) suspect {
	each.Fault = Refused
	each.Signature = ""
	each.Advice = message
	return each
}

func (c call) fault(fault Fault) []suspect {
	c.whole.Fault = fault
	return []suspect{c.whole}
}

func (c call) faultAt(fault Fault, keyword trace.Keyword) suspect {
	found := c.whole
	found.Fault = fault
	found.Keyword = keyword.Name
	found.Start = keyword.Start
	found.End = keyword.Start + len(keyword.Name)
	return found
}

// fitsByCount knows nothing of the arguments' types.
func (c call) fitsByCount(signature exports.Signature) bool {
	if c.Spreads {
		return true
	}
	left := c.Arguments - len(c.Keywords)
	for _, parameter := range signature.Parameters {
		isNamed := func(keyword trace.Keyword) bool { return parameter.ByKeyword && keyword.Name == parameter.Name }
		isGivenByName := slices.ContainsFunc(c.Keywords, isNamed)
		isGivenByPosition := parameter.ByPosition && left > 0
		if isGivenByPosition {
			left--
		}
		if isGivenByName == isGivenByPosition && (isGivenByName || parameter.IsRequired) {
			return false
		}
	}
	return left == 0 || signature.TakesMore
}

// checkOverride finds a method that can take no call which the package's own takes.
func checkOverride(signatures []exports.Signature, found suspect) []suspect {
	if len(signatures) != 1 {
		return nil
	}
	base := signatures[0]
	required := 0
	for _, parameter := range base.Parameters {
		if parameter.IsRequired {
			required++
		}
	}
	own := found.use.Override
	asksTooMuch := own.Required > len(base.Parameters) && !base.TakesMore && base.TakesKeyword == nil
	isAtOdds := required > own.Parameters || asksTooMuch
	if !isAtOdds || base.IsHook == nil || !base.IsHook() {
		return nil
	}
	found.Fault = OtherOverride
	found.Signature = base.Written
	return []suspect{found}
}
