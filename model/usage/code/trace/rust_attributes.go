package trace

import "changelens/model/internal/spelling"

func readAttribute(r *reader) *node {
	r.at++
	r.take("!")
	if r.peek().Is("[") {
		r.each(r.attribute)
	}
	return nil
}

// builtInAttributes belong to no derive.
var builtInAttributes = spelling.SetOf("cfg allow warn deny doc repr test inline must_use non_exhaustive deprecated")

func (r *reader) attribute() {
	const mostDerived = 16
	if !r.isAtName() || builtInAttributes[r.peek().Text] {
		r.at = r.end
		return
	}
	named := r.typeName()
	named.passive = false
	if !r.peek().Is("(") {
		return
	}
	switch named.name {
	case "cfg_attr":
		r.each(r.attribute)
	case "derive":
		r.each(func() {
			if derived := r.expression(); len(r.decorators) < mostDerived {
				r.decorators = append(r.decorators, derived)
			}
		})
	default:
		for _, derived := range r.decorators {
			named = eitherOf(named, derived)
		}
		r.each(func() { r.attributeKey(named) })
	}
}

func (r *reader) attributeKey(of *node) {
	switch {
	case !r.isAtName() || r.ahead(1).Is("::"):
		r.expression()
	case r.ahead(1).Is("="):
		r.entry(of)
	default:
		if key := r.key(of, r.next()); r.peek().Is("(") {
			r.each(func() { r.attributeKey(key) })
		}
	}
}
