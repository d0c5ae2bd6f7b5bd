package python

import (
	"strings"

	"changelens/model/exports"
)

// instance is an object of a class.
type instance struct {
	exports.Unknown
	of *class
	// mayBeSubclass says that only an annotation tells its class.
	mayBeSubclass bool
}

func (i instance) Member(name string) exports.Thing {
	switch found := i.of.memberOfEither(name).(type) {
	case exports.Missing:
		if i.mayBeSubclass && i.of.heirMayHave(name) {
			return exports.Unknown{}
		}
		return exports.Missing{MayBeAdded: true}
	case *function:
		if found.isDecoratedWith("staticmethod") {
			return found
		}
		if found.isDecoratedWith(propertyDecorators...) {
			return found.resultOn(i)
		}
		return boundMethod{function: found, self: i}
	default:
		return found
	}
}

func (i instance) MayBeOfSubclass() bool { return i.mayBeSubclass }

func (i instance) Element() exports.Thing {
	return exports.Map(exports.Alternatives(i.Member("__iter__").Result()), func(iterator exports.Thing) exports.Thing {
		if own, isOwn := iterator.(instance); isOwn {
			return own.Member("__next__").Result()
		}
		return iterator.Element()
	})
}

func (i instance) Item() exports.Thing { return i.Member("__getitem__").Result() }

// boundMethod is a method whose first parameter is given.
type boundMethod struct {
	*function
	// self is the zero value for a method of the class itself.
	self instance
}

func (m boundMethod) Signatures() []exports.Signature {
	_, name, _ := m.definition()
	if m.self.mayBeSubclass && m.in.of.definitionsOf(name) != 1+len(m.overloads) {
		return []exports.Signature{m.in.of.loosened(m.signature())}
	}
	signatures := m.signaturesOn(m.receiver())
	if m.isLoose() {
		return signatures
	}
	for i := range signatures {
		signature := &signatures[i]
		if len(signature.Parameters) == 0 || !signature.Parameters[0].ByPosition {
			return nil
		}
		rest := strings.TrimPrefix(signature.Written, "("+signature.Parameters[0].Name)
		signature.Written = "(" + strings.TrimPrefix(rest, ", ")
		signature.Parameters = signature.Parameters[1:]
		signature.IsHook = func() bool { return m.in.of.callsHook(name) }
	}
	return signatures
}

func (m boundMethod) Result() exports.Thing { return m.resultOn(m.receiver()) }

func (m boundMethod) receiver() exports.Thing {
	if m.self.of == nil {
		return exports.Unknown{}
	}
	return m.self
}
