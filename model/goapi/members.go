package goapi

import (
	"go/ast"
	"slices"
	"strings"
)

// member is an exported field or method. Its type is unknown if it comes from a standard type.
type member struct {
	*declaration
	place      place
	isPromoted bool
}

func (m member) typeOf() typ { return m.place.typeOf(m.typ) }

// members are all that a selector can reach from a type.
type members struct {
	byName map[string]member
	// unseen names the types of other modules that may bring more. One that is unknown has an empty name.
	unseen []string
	// isSealed says that an interface has an unexported method, so that no importer implements it.
	isSealed bool
	visited  []*declaration
}

// membersOf goes down through embedded types level by level, as the nearest member hides the others.
func membersOf(top meaning) *members {
	set := &members{byName: map[string]member{}}
	level := []meaning{top}
	for depth := 0; depth < deepest && len(level) > 0; depth++ {
		var next []meaning
		for _, each := range level {
			next = append(next, set.addType(each, depth > 0)...)
		}
		level = next
	}
	if len(level) > 0 {
		set.unseen = append(set.unseen, "")
	}
	return set
}

// addType adds a type's own members, and gives the types that it embeds.
func (s *members) addType(t meaning, isPromoted bool) []meaning {
	var methods []*declaration
	if t.form == own {
		if slices.Contains(s.visited, t.declaration) {
			return nil
		}
		s.visited = append(s.visited, t.declaration)
		methods = t.scope().methods[t.name]
	}
	for _, method := range methods {
		s.add(member{method, t.inside(method, t.arguments), isPromoted})
	}
	underlying := t.underlying()
	if underlying.form == literal {
		return s.addFields(underlying.typ, isPromoted)
	}
	// A type with methods of its own is no interface, so it takes none from the type that it is defined as.
	if len(methods) == 0 || underlying.form == unknown {
		s.addUnseen(underlying)
	}
	return nil
}

func (s *members) addUnseen(t meaning) {
	names, isKnown := standardMembers[t.fullName()]
	for name := range strings.FieldsSeq(names) {
		s.add(member{declaration: &declaration{name: ast.NewIdent(name), sort: Method}, isPromoted: true})
	}
	if !isKnown && t.form != builtin {
		s.unseen = append(s.unseen, t.fullName())
	}
}

func (s *members) addFields(t typ, isPromoted bool) (embedded []meaning) {
	sort := Field
	if _, isInterface := t.expr.(*ast.InterfaceType); isInterface {
		sort = Method
	}
	for _, field := range fieldsIn(t.expr) {
		names := field.Names
		if len(names) == 0 {
			embedded = append(embedded, t.typeOf(withoutStar(field.Type)).meaning())
		}
		if len(names) == 0 && sort == Field {
			generic, _ := cutArguments(withoutStar(field.Type))
			names = []*ast.Ident{lastName(generic)}
		}
		for _, name := range names {
			if !name.IsExported() {
				s.isSealed = s.isSealed || sort == Method
				continue
			}
			d := &declaration{name: name, sort: sort, file: t.file, typ: field.Type}
			d.deprecation = deprecationIn(field.Doc, field.Comment)
			s.add(member{d, t.place, isPromoted})
		}
	}
	return embedded
}

func (s *members) add(found member) {
	if _, isHidden := s.byName[found.name.Name]; !isHidden {
		s.byName[found.name.Name] = found
	}
}

// hasUnseenBeyond reports whether the type embeds a type of another module that an earlier one did not.
func (s *members) hasUnseenBeyond(earlier *members) bool {
	return slices.ContainsFunc(s.unseen, func(name string) bool {
		return name == "" || !slices.Contains(earlier.unseen, name)
	})
}
