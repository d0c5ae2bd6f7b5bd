package python

import (
	"slices"

	"changelens/model/exports"
	"changelens/model/internal/lex"
)

// This file tells what a call of a function gives.

func (f *function) Result() exports.Thing { return f.resultOn(exports.Unknown{}) }

// resultOn takes the object of which it is a method.
func (f *function) resultOn(self exports.Thing) exports.Thing {
	if f.results[self] == nil {
		f.results[self] = exports.Unknown{} // for a function that calls itself
		f.results[self] = f.readResult(self)
	}
	return f.results[self]
}

func (f *function) readResult(self exports.Thing) exports.Thing {
	given := func() exports.Thing { return f.in.of.follow(func() exports.Thing { return f.given(self) }) }
	isAsync := f.header.At(0).Is("async")
	switch {
	case f.isWrapped, f.isDecoratedWith("contextmanager"), f.body.Len() > longestBody:
		return exports.Unknown{}
	case isAsync && (f.body.Has("yield") || f.header.Has("yield", "AsyncIterator", "AsyncGenerator", "AsyncIterable")):
		return exports.Unknown{}
	case isAsync:
		return &builtIn{BuiltInType: coroutineType, of: f.in.of, held: given}
	}
	return given()
}

// given goes by its annotation, and failing that by its code.
func (f *function) given(self exports.Thing) exports.Thing {
	_, _, rest := f.definition()
	rest = rest.After(0)
	returned := returnedIn(f.body)
	givesItself := len(returned) > 0
	for _, code := range returned {
		givesItself = givesItself && code.Len() == 1 && code.At(0).Is("self")
	}
	switch {
	case f.body.Has("yield") && !f.body.Has("def") && !rest.At(0).Is("->"):
		return &builtIn{BuiltInType: iteratorType, of: f.in.of}
	case givesItself && !f.body.Has("yield"):
		return self
	case rest.At(0).Is("->"):
		return f.in.annotated(rest.To(rest.Index(":")).From(1), self)
	case f.body.Has("yield"):
		return exports.Unknown{}
	}
	made := make([]exports.Thing, len(returned))
	for i, code := range returned {
		made[i] = f.valueOf(code)
	}
	return exports.AnyOf(made...)
}

// valueOf knows a name of the body's, and one call of such a name.
func (f *function) valueOf(code lex.Span) exports.Thing {
	names := dotted(code)
	rest := code.From(2*len(names) - 1)
	isCall := rest.At(0).Is("(") && rest.After(0).Len() == 0
	if len(names) == 0 || rest.Len() > 0 && !isCall {
		return exports.Unknown{}
	}
	return f.in.of.follow(func() exports.Thing {
		named := down(f.variable(names[0]), names[1:])
		if isCall {
			return named.Result()
		}
		return named
	})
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
		f.variables[name] = down(f.in, []string{name})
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
		isImport := line.At(0).IsAny("import", "from", "global", "nonlocal", "def", "class", "async")
		targets := line.To(line.Index("=", "in", ":="))
		switch as := line.Index("as"); {
		case line.At(0).Is(name) && line.At(1).Is("="):
			values = append(values, func() exports.Thing { return f.valueOf(line.From(2)) })
		case line.At(0).Is("with") && line.At(as+1).Is(name):
			values = append(values, func() exports.Thing { return f.valueOf(line.To(as).From(1)).Member("__enter__").Result() })
		case line.At(0).Is(name) && line.At(1).IsAny(".", "["):
		case line.Has(name) && (isImport || as >= 0 || line.Has(":=")), targets.Len() < line.Len() && targets.Has(name):
			values = append(values, unknown)
		}
		values = append(values, f.valuesIn(each.body, name)...)
	}
	return values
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

// givesFunction reports whether a decorator gives what it is given, or a function that it defines.
func (f *function) givesFunction() bool {
	for at, token := range f.body.All() {
		if token.IsAny("class", "property", "type") && !f.body.At(at-1).Is(".") && !f.body.At(at+2).IsAny("self", "cls") {
			return false
		}
	}
	returned := returnedIn(f.body)
	isOther := func(code lex.Span) bool { return code.Len() > 1 && !code.Has("cast") }
	return len(returned) > 0 && !slices.ContainsFunc(returned, isOther)
}

// givesNewObject reports whether a __new__ gives only what another __new__ has made.
func (f *function) givesNewObject() bool {
	returned := returnedIn(f.body)
	isOther := func(code lex.Span) bool { return !code.Has("__new__") }
	at := slices.IndexFunc(f.body.All(), func(token lex.Token) bool { return token.Is("__new__") })
	isOfOwnClass := at >= 0 && f.body.At(at+2).Is("cls") && len(f.valuesIn(f.body, "cls")) == 0
	return isOfOwnClass && (len(returned) == 1 || !slices.ContainsFunc(returned, isOther))
}

// returnedIn gives the code of each value that a function's body returns, but for None.
func returnedIn(body lex.Span) []lex.Span {
	var all []lex.Span
	for each := range statementsIn(body) {
		if keyword, _, _ := each.definition(); keyword != "" {
			continue
		}
		if at := each.header.Index("return"); at >= 0 {
			if code := each.header.From(at + 1); code.Len() > 1 || code.Len() == 1 && !code.At(0).Is("None") {
				all = append(all, code)
			}
		}
		all = append(all, returnedIn(each.body)...)
	}
	return all
}
