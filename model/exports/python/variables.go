package python

import (
	"changelens/model/exports"
	"changelens/model/internal/lex"
)

// This file follows the names in a function's body, or at the top of a module.

// evaluate knows a.b.c, and one call of that.
func evaluate(code lex.Span, variable func(name string) exports.Thing) exports.Thing {
	names := dotted(code)
	rest := code.From(2*len(names) - 1)
	isCall := rest.At(0).Is("(") && rest.After(0).Len() == 0
	if len(names) == 0 || rest.Len() > 0 && !isCall {
		return exports.Unknown{}
	}
	named := down(variable(names[0]), names[1:])
	if isCall {
		return named.Result()
	}
	return named
}

func (m *module) variable(name string) exports.Thing { return down(m, []string{name}) }

func (f *function) valueOf(code lex.Span) exports.Thing {
	return f.in.of.follow(func() exports.Thing { return evaluate(code, f.variable) })
}

// variable gives what a name means in the body. It knows one that is set once, by itself or by a with.
func (f *function) variable(name string) exports.Thing {
	switch {
	case name == "self" && f.owner != nil:
		return f.owner.Instance()
	case name == "cls" && f.owner != nil && f.isDecoratedWith("classmethod"):
		return anySubclass{of: f.owner}
	case f.hasParameter(name):
		return exports.Unknown{}
	}
	if f.variables[name] != nil {
		return f.variables[name]
	}
	f.variables[name] = exports.Unknown{}
	switch values := f.valuesIn(f.body, name); len(values) {
	case 0:
		f.variables[name] = f.in.variable(name)
	case 1:
		f.variables[name] = values[0]()
	}
	return f.variables[name]
}

// valuesIn has one for each statement of a block that may bind a name.
func (f *function) valuesIn(block lex.Span, name string) []func() exports.Thing {
	var values []func() exports.Thing
	for each := range statementsIn(block) {
		line := each.header
		switch as := line.Index("as"); {
		case line.At(0).Is(name) && line.At(1).Is("="):
			values = append(values, func() exports.Thing { return f.valueOf(line.From(2)) })
		case line.At(0).Is("with") && line.At(as+1).Is(name):
			entered := func() exports.Thing { return f.valueOf(line.To(as).From(1)).Member("__enter__").Result() }
			values = append(values, entered)
		case mayBind(line, name):
			values = append(values, unknown)
		}
		values = append(values, f.valuesIn(each.body, name)...)
	}
	return values
}

func mayBind(line lex.Span, name string) bool {
	if line.At(0).Is(name) && line.At(1).IsAny(".", "[") {
		return false
	}
	declares := line.At(0).IsAny("import", "from", "global", "nonlocal", "def", "class", "async")
	if declares || line.Has("as", ":=") {
		return line.Has(name)
	}
	mark := line.Index("=", "in")
	return mark >= 0 && line.To(mark).Has(name)
}

func (f *function) hasParameter(name string) bool {
	_, _, rest := f.definition()
	for parameter := range rest.Inside(0).Split(",") {
		if parameter.To(parameter.Index(":", "=")).Has(name) {
			return true
		}
	}
	return false
}

// anySubclass is the cls of a class method.
type anySubclass struct {
	exports.Unknown
	of *class
}

func (a anySubclass) Result() exports.Thing { return a.of.Instance() }
