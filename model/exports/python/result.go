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
	isOther := func(code lex.Span) bool { return code.Len() > 1 || !code.At(0).Is("self") }
	yields := f.body.Has("yield")
	switch {
	case len(returned) > 0 && !slices.ContainsFunc(returned, isOther) && !yields:
		return self
	case rest.At(0).Is("->"):
		return f.in.annotated(rest.To(rest.Index(":")).From(1), self)
	case yields && f.body.Has("def"): // the yield may be an inner function's
		return exports.Unknown{}
	case yields:
		return &builtIn{BuiltInType: iteratorType, of: f.in.of}
	}
	made := make([]exports.Thing, len(returned))
	for i, code := range returned {
		made[i] = f.valueOf(code)
	}
	return exports.AnyOf(made...)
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
