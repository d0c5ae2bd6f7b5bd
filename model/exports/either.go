package exports

import "slices"

// either is one of several things. It lacks only what all of them do.
type either struct {
	Unknown
	things []Thing
}

// AnyOf gives a thing that may be any of some. Those that are Missing count only if all are.
func AnyOf(things ...Thing) Thing {
	const most = 32
	var present []Thing
	var absent []Missing
	for _, thing := range things {
		switch thing := thing.(type) {
		case Unknown:
			return thing
		case Missing:
			absent = append(absent, thing)
		case *either:
			present = append(present, thing.things...)
		default:
			present = append(present, thing)
		}
	}
	switch {
	case len(things) == 0, len(present) > most:
		return Unknown{}
	case len(present) == 0:
		return leastSure(absent)
	case len(present) == 1:
		return present[0]
	}
	return &either{things: present}
}

func leastSure(all []Missing) Missing {
	joined := all[0]
	for _, each := range all[1:] {
		joined.MayBeType = joined.MayBeType || each.MayBeType
		joined.MayBeUndeclared = joined.MayBeUndeclared || each.MayBeUndeclared
		joined.MayBeAdded = joined.MayBeAdded || each.MayBeAdded
		joined.MayBeOfPlugin = joined.MayBeOfPlugin || each.MayBeOfPlugin
		if each.Advice != joined.Advice {
			joined.Advice = ""
		}
	}
	return joined
}

// Map takes the same step from each of some things.
func Map(things []Thing, step func(Thing) Thing) Thing {
	found := make([]Thing, len(things))
	for i, thing := range things {
		found[i] = step(thing)
	}
	return AnyOf(found...)
}

// Alternatives undoes AnyOf.
func Alternatives(thing Thing) []Thing {
	if several, isEither := thing.(*either); isEither {
		return slices.Clone(several.things)
	}
	return []Thing{thing}
}

// Narrowed leaves of a thing what may be of one sort.
func Narrowed(thing Thing, sort Sort) Thing {
	return AnyOf(slices.DeleteFunc(Alternatives(thing), func(each Thing) bool { return !each.MayBe(sort) })...)
}

func (e *either) Member(name string) Thing {
	return Map(e.things, func(each Thing) Thing { return each.Member(name) })
}

func (e *either) Result() Thing   { return Map(e.things, Thing.Result) }
func (e *either) Instance() Thing { return Map(e.things, Thing.Instance) }
func (e *either) Awaited() Thing  { return Map(e.things, Thing.Awaited) }
func (e *either) Element() Thing  { return Map(e.things, Thing.Element) }
func (e *either) Item() Thing     { return Map(e.things, Thing.Item) }

func (e *either) Signatures() []Signature {
	var all []Signature
	for _, each := range e.things {
		own := each.Signatures()
		if own == nil {
			return nil
		}
		all = append(all, own...)
	}
	return all
}

func (e *either) MayBe(sort Sort) bool {
	return slices.ContainsFunc(e.things, func(each Thing) bool { return each.MayBe(sort) })
}

// MayBeOfSubclass reports whether only an annotation tells a value's class.
func MayBeOfSubclass(thing Thing) bool {
	return slices.ContainsFunc(Alternatives(thing), func(each Thing) bool {
		value, isValue := each.(interface{ MayBeOfSubclass() bool })
		return isValue && value.MayBeOfSubclass()
	})
}
