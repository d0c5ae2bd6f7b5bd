package trace

import "strings"

// This file notes what an assignment binds.

func (r *reader) bind(name string, value *node) {
	r.scope.bind(name, binding{from: r.offset(), value: value})
}

func (r *reader) assign(target, value *node) {
	switch {
	case target == nil:
	case target.form == variable:
		r.assignVariable(target, value)
	case target.form == member && target.of != nil && target.of.form == defined:
		target.of.scope.bind(target.name, binding{value: value})
		if target.of.scope.isClass && len(target.of.scope.bases) > 0 {
			r.written(memberOf(target.of.scope.as(inherited), target.name), target.start)
		}
	case target.form == indexed:
		r.extend(target.of)
	case target.form == member:
		r.keyed(target, value)
		r.export(target, value)
		r.addKey(target, value)
	}
}

// extend notes, for an exact project's JavaScript, that an object gets members which the code does not spell.
func (r *reader) extend(object *node) {
	if object == nil || !r.isExact || r.language.Family != JavaScript {
		return
	}
	anything := binding{from: r.offset(), value: r.computed(nil)}
	switch holder := r.scope.declaring(object.name); {
	case object.name == "exports":
		r.setsAllExports = true
		r.top.bind("default", anything)
	case object.form == variable && holder != nil:
		holder.bind(object.name, anything)
	case object.name == "prototype" && object.of != nil && object.of.form == variable:
		if class, _ := r.scope.lookUp(object.of); class.value != nil && class.value.form == defined {
			class.value.scope.isDecorated = true
		}
	}
}

// addKey takes a member that is set on a literal for one more of its keys.
func (r *reader) addKey(target, value *node) {
	if target.of == nil || target.of.form != variable {
		return
	}
	held, _ := target.of.scope.lookUp(target.of)
	if literal := held.value; literal != nil && literal.form == defined && literal.scope.parent == nil {
		r.keyed(r.written(&node{form: key, name: target.name, of: literal.scope.as(received)}, target.start), value)
	}
}

func (r *reader) assignVariable(target, value *node) {
	in := r.scope.declaring(target.name)
	if in == nil || r.language.Family == Python && !r.scope.globals[target.name] {
		in = r.scope
	}
	// The name is the project's own from here on, and so is this mention of it.
	target.form = constant
	if r.isExact && in.isClass { // it may be a descriptor, or a field that a metaclass replaces
		value = nil
	}
	in.bind(target.name, binding{from: r.offset(), value: value})
	// A setting stands in a class that is passed on or in a configuration file, or is written as Python's frameworks ask.
	isInCapitals := r.language.Family == Python && target.name == strings.ToUpper(target.name)
	if (in.receivers != nil || isInCapitals) && !in.isFunction {
		r.keyed(r.written(&node{form: key, name: target.name, of: in.as(received)}, target.start), value)
	}
}
