package shape

import (
	"slices"

	"changelens/model/exports"
	"changelens/model/internal/spelling"
)

// members has each declaration of a name.
type members map[string][]meaning

func (m members) add(name string, value meaning) { m[name] = append(m[name], value) }

// object is a function, a class, an instance, a literal, a namespace or a value of an interface.
type object struct {
	exports.Unknown
	in      *scope
	members members
	// private has those of a class's members that its types keep from other code.
	private map[string]bool
	// bases have the members that it has not itself.
	bases []meaning
	// calls are the ways to call it.
	calls []*function
	// instance is set for a class, and class for an instance.
	instance, class *object
	// isOpen says that it may have any member.
	isOpen bool
	// isOfType says that an interface or a type's braces declare it.
	isOfType bool
	// isNamespace says that its members are the names of its scope.
	isNamespace bool
	// isAsked is set while its bases are asked, which ends a ring of them.
	isAsked bool
}

// ask gives what some question to its bases does, or the fallback in a ring.
func ask[Answer any](o *object, fallback Answer, question func(bases []exports.Thing) Answer) Answer {
	if o.isAsked {
		return fallback
	}
	o.isAsked = true
	defer func() { o.isAsked = false }()
	return exports.Follow(&o.in.file.of.budget, fallback, func() Answer { return question(thingsOf(o.bases)) })
}

func (o *object) Member(name string) exports.Thing {
	file := o.in.file
	switch found := o.find(name); {
	case o.private[name]:
		return exports.Missing{MayBeUndeclared: true, Advice: "It is private there."}
	case !exports.IsMissing(found):
		return found
	case file.of.lacks(name):
		mayBeTypedElsewhere := !file.isTypes && spelling.IsCapitalized(name)
		return exports.Missing{MayBeAdded: true, MayBeType: mayBeTypedElsewhere, MayBeOfPlugin: file.of.Code.TakesPlugins()}
	case o.class != nil && o.class.members[name] != nil && !file.isTypes && !file.of.Code.MaySet(name):
		return exports.Missing{MayBeAdded: true, Advice: "Only the class itself has it."}
	case file.isTypes && !file.mayBeExtended(name):
		return exports.Missing{MayBeUndeclared: true, MayBeOfPlugin: file.of.Code.TakesPlugins()}
	}
	return exports.Unknown{}
}

// find goes by the declarations alone.
func (o *object) find(name string) exports.Thing {
	switch {
	case o.members[name] != nil && o.in.file.isTypes:
		return o.in.merged(o.members[name])
	case o.in.file.setMembers[name]:
		return exports.Unknown{}
	case o.members[name] != nil:
		return exports.AnyOf(thingsOf(o.members[name])...)
	case o.isNamespace && o.in.export(name) != nil:
		return o.in.export(name)
	case o.mayHaveAny(), everyObjectHas[name], o.isFunction() && everyFunctionHas[name]:
		return exports.Unknown{}
	}
	return ask(o, unknown(), func(bases []exports.Thing) exports.Thing { return o.inherited(bases, name) })
}

func (o *object) inherited(bases []exports.Thing, name string) exports.Thing {
	answers := []exports.Thing{exports.Missing{}}
	for _, base := range bases {
		if own, isOwn := base.(interface{ find(string) exports.Thing }); isOwn {
			answers = append(answers, own.find(name))
		} else {
			answers = append(answers, base.Member(name))
		}
	}
	return exports.Map(exports.Alternatives(exports.AnyOf(answers...)), func(each exports.Thing) exports.Thing {
		if !exports.IsKnown(each) || exports.IsMissing(each) {
			return each
		}
		return inheritedMember{Thing: each, heir: o}
	})
}

func (o *object) mayHaveAny() bool { return o.isOpen || o.isEmpty() || o.in.file.makesNames }

// isEmpty holds for the type {}, which takes any object.
func (o *object) isEmpty() bool {
	return o.isOfType && len(o.members) == 0 && o.calls == nil && o.bases == nil
}

func (o *object) isFunction() bool { return o.calls != nil || o.instance != nil }

func (o *object) ownSignatures() []exports.Signature {
	var all []exports.Signature
	for _, call := range o.calls {
		all = append(all, call.signature())
	}
	return all
}

func (o *object) Signatures() []exports.Signature {
	if o.instance != nil {
		return o.constructors()
	}
	all := o.ownSignatures()
	return ask(o, nil, func(bases []exports.Thing) []exports.Signature {
		for _, base := range bases {
			own := base.Signatures()
			if own == nil {
				return nil
			}
			all = append(all, slices.DeleteFunc(own, func(each exports.Signature) bool { return each.IsNoFunction })...)
		}
		if all == nil && !o.isOpen {
			mayBeCalled := func() bool { return o.in.file.mayBeExtended("") }
			return []exports.Signature{{IsNoFunction: true, MayHaveOthers: mayBeCalled}}
		}
		return all
	})
}

func (o *object) constructors() []exports.Signature {
	all := o.ownSignatures()
	if all == nil && len(o.bases) == 1 {
		all = ask(o, nil, func(bases []exports.Thing) []exports.Signature { return bases[0].Signatures() })
	}
	if o.calls == nil && o.bases == nil {
		all = []exports.Signature{{Written: "()"}}
	}
	for i := range all {
		all[i].Result = o.Result
		all[i].NeedsNew = !o.in.file.isTypes // its code may still be a function
	}
	return all
}

func (o *object) Result() exports.Thing {
	if o.instance != nil {
		return o.instance
	}
	var results []exports.Thing
	for _, signature := range o.Signatures() {
		if signature.Result != nil {
			results = append(results, signature.Result())
		}
	}
	return exports.AnyOf(results...)
}

func (o *object) Instance() exports.Thing {
	if o.instance != nil {
		return o.instance
	}
	return ask(o, unknown(), func(bases []exports.Thing) exports.Thing { // a class to which more is attached
		for _, base := range bases {
			if instance := base.Instance(); exports.IsKnown(instance) {
				return instance
			}
		}
		return exports.Unknown{}
	})
}

// Awaited is the object itself, unless it is a sort of promise.
func (o *object) Awaited() exports.Thing {
	isPlain := ask(o, false, func(bases []exports.Thing) bool {
		return !slices.ContainsFunc(bases, func(base exports.Thing) bool { return !isPlainValue(base) })
	})
	if o.members["then"] != nil || o.isOpen || !isPlain {
		return exports.Unknown{}
	}
	return o
}

func isPlainValue(thing exports.Thing) bool {
	switch thing := thing.(type) {
	case *object:
		return exports.IsKnown(thing.Awaited())
	case itself:
		return isPlainValue(thing.object)
	case builtIn:
		return thing.BuiltInType != promiseType
	}
	return false
}

// ofBuiltInValues are members for which a string, a number or a list may do. A symbol's name is empty.
var ofBuiltInValues = []string{"length", "toString", "valueOf", ""}

func (o *object) MayBe(sort exports.Sort) bool {
	isMember := func(name string) bool { return o.members[name] != nil }
	switch {
	case o.isEmpty(), o.isOpen && !o.isFunction(), slices.ContainsFunc(ofBuiltInValues, isMember):
		return true
	case len(o.members) == 1 && (isMember("name") || isMember("test")): // a function, or a regular expression
		return true
	case sort == exports.Function && o.isFunction():
		return true
	case sort == exports.Object:
		return !o.isFunction()
	}
	return ask(o, true, func(bases []exports.Thing) bool {
		return slices.ContainsFunc(bases, func(base exports.Thing) bool { return base.MayBe(sort) })
	})
}
