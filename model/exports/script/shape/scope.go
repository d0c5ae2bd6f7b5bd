package shape

import "changelens/model/exports"

// scope has the names of a file or a namespace, or the few that a class or a function adds.
type scope struct {
	file   *File
	parent *scope
	// values and types have each declaration of a name. A type stands for a value of it.
	values, types, namespaces map[string][]meaning
	// attached has what `kiln.vent = …` gives the values.
	attached map[string]members
	// exported gives the things that it exports, where they are none of its declarations or have another name there.
	exported members
	// wildcards are the imports whose names it exports whole.
	wildcards []string
	// self is what `this` means. It may be nil.
	self meaning
	// passedOn has the names that were sought among the wildcards.
	passedOn map[string]exports.Thing
}

func newScope(file *File, parent *scope) *scope {
	s := &scope{
		file: file, parent: parent,
		values: map[string][]meaning{}, types: map[string][]meaning{}, namespaces: map[string][]meaning{},
		attached: map[string]members{}, exported: members{}, passedOn: map[string]exports.Thing{},
	}
	if parent != nil {
		s.self = parent.self
	}
	return s
}

func (s *scope) inner() *scope { return newScope(s.file, s) }

func (s *scope) once(work meaning) meaning { return s.file.of.once(work) }

func (s *scope) declareValue(name string, value meaning) {
	s.values[name] = append(s.values[name], s.once(value))
}

func (s *scope) declareType(name string, value meaning) {
	s.types[name] = append(s.types[name], s.once(value))
}

// declareBoth is for an import, which may be either.
func (s *scope) declareBoth(name string, thing meaning) {
	s.declareValue(name, thing)
	s.declareType(name, func() exports.Thing { return thing().Instance() })
}

func (s *scope) declares(name string) bool { return s.values[name] != nil || s.types[name] != nil }

// declaring gives the nearest scope that has a name, or nil.
func (s *scope) declaring(name string) *scope {
	for s != nil && !s.declares(name) {
		s = s.parent
	}
	return s
}

// named gives what a name means here, as a value and as a type.
func (s *scope) named(name string) exports.Thing {
	holder := s.declaring(name)
	if holder == nil {
		return globalNamed(name)
	}
	values := holder.values[name]
	if len(values) > 1 && !s.file.isTypes { // it is set again
		return exports.Unknown{}
	}
	value := s.merged(values)
	if attached := holder.attached[name]; attached != nil && exports.IsKnown(value) {
		value = &object{in: s, members: attached, bases: values}
	}
	if holder.types[name] == nil {
		return value
	}
	return withType{Thing: value, in: s, types: holder.types[name]}
}

// merged joins the declarations of one name, such as a function's overloads and its namespace.
func (s *scope) merged(all []meaning) exports.Thing {
	switch len(all) {
	case 0:
		return exports.Unknown{}
	case 1:
		return all[0]()
	}
	return &object{in: s, bases: all}
}

// withType is a name that is a type, and perhaps a value too.
type withType struct {
	exports.Thing
	in    *scope
	types []meaning
}

func (w withType) Instance() exports.Thing { return w.in.merged(w.types) }

// Result has what an interface adds to the class of its name.
func (w withType) Result() exports.Thing {
	if exports.IsKnown(w.Thing.Instance()) {
		return w.Instance()
	}
	return w.Thing.Result()
}

func (w withType) Signatures() []exports.Signature {
	all := w.Thing.Signatures()
	if exports.IsKnown(w.Thing.Instance()) {
		for i := range all {
			all[i].Result = w.Instance
		}
	}
	return all
}

// qualifier gives what a name means before a dot in a type, where a value of that name is not meant.
func (s *scope) qualifier(name string) exports.Thing {
	if holder := s.declaring(name); holder != nil && holder.namespaces[name] != nil {
		return s.merged(holder.namespaces[name])
	}
	return s.named(name)
}

// export gives nil for a name that it does not export. A file of types exports what it only declares, too.
func (s *scope) export(name string) exports.Thing {
	switch {
	case s.exported[name] != nil:
		return exports.AnyOf(thingsOf(s.exported[name])...)
	case s.file.isTypes && s.declares(name) && (s.parent != nil || s.file.whole == nil):
		return s.named(name)
	case name == "default" || s.wildcards == nil:
		return nil
	}
	if _, isAsked := s.passedOn[name]; !isAsked {
		s.passedOn[name] = nil // for a ring of wildcards
		lookUp := func() exports.Thing { return s.fromWildcards(name) }
		s.passedOn[name] = exports.Follow(&s.file.of.budget, nil, lookUp)
	}
	return s.passedOn[name]
}

func (s *scope) fromWildcards(name string) exports.Thing {
	for _, wildcard := range s.wildcards {
		if other := s.file.locate(wildcard); other != nil {
			if thing := other.top.export(name); thing != nil {
				return other.trusted(thing)
			}
		}
	}
	return nil
}
