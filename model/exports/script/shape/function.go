package shape

import (
	"strings"

	"changelens/model/exports"
	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
)

// longestBody bounds, in tokens, the functions whose code is followed.
const longestBody = 8000

// function is one declaration of a function or a method.
type function struct {
	in         *scope
	name       string
	parameters lex.Span
	// declared is the type of its result. It may be nil.
	declared meaning
	// body is an arrow function's one expression, if isShort.
	body                          lex.Span
	isShort, isAsync, isGenerator bool
	// These are nil until they are asked for.
	knownResult    meaning
	knownSignature *exports.Signature
}

// function reads one from its keyword on.
func (c *cursor) function() *function {
	isAsync := c.take("async")
	c.at++
	isGenerator := c.take("*")
	var name string
	if c.peek().Kind == lex.Name {
		name = c.next().Text
	}
	f := c.afterName()
	f.name = name
	f.isAsync = isAsync
	f.isGenerator = isGenerator
	f.in = f.in.inner()
	f.in.self = nil
	return f
}

// afterName reads the parameters, the type of the result and the body of a function or a method.
func (c *cursor) afterName() *function {
	outer := c.scope
	defer func() { c.scope = outer }()
	c.typeParameters()
	f := &function{in: c.scope, parameters: c.inside()}
	if c.file.isTypes && c.take(":", "=>") {
		f.declared = c.typ()
	}
	if !c.file.isTypes && c.peek().Is("{") {
		f.body = c.inside()
	}
	return f
}

func (f *function) thing() exports.Thing {
	made := &object{in: f.in, calls: []*function{f}}
	// One that is called with new may have any base.
	made.isOpen = !f.in.file.isTypes && spelling.IsCapitalized(f.name)
	return made
}

func (f *function) signature() exports.Signature {
	if f.knownSignature == nil {
		f.knownSignature = &exports.Signature{TakesMore: true} // for a parameter that is typed by this function
		*f.knownSignature = f.readSignature()
	}
	return *f.knownSignature
}

func (f *function) readSignature() exports.Signature {
	signature := exports.Signature{Result: f.result, TakesMore: f.body.Has("arguments")}
	signature.Fails = f.body.Index("throw") >= 0 && !f.body.Has("if", "return", "switch")
	signature.MayHaveOthers = func() bool { return f.in.file.mayBeExtended(f.name) }
	var written []string
	for c := f.in.cursorOn(f.parameters); !c.isDone(); c.take(",") {
		isRest := c.take("...")
		optional := ""
		if c.afterBracket().IsAny("?", "=") {
			optional = "?"
		}
		parameter := f.parameter(c)
		switch {
		case isRest:
			signature.TakesMore = true
			written = append(written, "..."+parameter.Name)
		case parameter.Name != "this":
			signature.Parameters = append(signature.Parameters, parameter)
			written = append(written, parameter.Name+optional)
		}
	}
	signature.Written = "(" + strings.Join(written, ", ") + ")"
	return signature
}

func (f *function) parameter(c *cursor) exports.Parameter {
	pattern := c.code.Inside(c.at)
	name := c.next()
	found := exports.Parameter{Name: name.Text, ByPosition: true, Takes: unknown}
	isOptional := c.take("?")
	if start := c.at; c.take(":") {
		found.Takes = c.typ()
		mayBeLeftOut := isOptional || c.code.To(c.at).From(start).Has("void", "undefined")
		found.IsRequired = !mayBeLeftOut && exports.IsKnown(found.Takes()) // a type parameter may be void
	}
	fallback := c.untilEnd()
	if name.Kind != lex.Name {
		found.Name = "{…}"
	}
	if !f.in.file.isTypes && !f.body.Has("arguments") {
		// A function may stand in the place of options that are not the last parameter.
		isObject := fallback.At(1).Is("{") && c.ahead(1).Kind == lex.End
		found.Takes = c.once(func() exports.Thing { return f.optionsOf(name, pattern, isObject) })
	}
	return found
}

func (f *function) result() exports.Thing {
	if f.knownResult == nil {
		f.knownResult = f.in.once(f.readResult)
	}
	return f.knownResult()
}

func (f *function) readResult() exports.Thing {
	switch {
	case f.declared != nil:
		return f.declared()
	case f.body.Len() > longestBody, f.isGenerator, f.in.file.isTypes, spelling.IsCapitalized(f.name):
		return exports.Unknown{}
	}
	inside := f.withLocals()
	var results []meaning
	for _, code := range f.returned() {
		results = append(results, inside.valueOf(code))
	}
	result := inside.once(func() exports.Thing { return exports.AnyOf(thingsOf(results)...) })
	if f.isAsync {
		return f.in.builtIn(promiseType, func() exports.Thing { return result().Awaited() })
	}
	return result()
}

// withLocals gives a scope in which the function's own variables hide the file's.
func (f *function) withLocals() *scope {
	inside := f.in.inner()
	hide := func(code lex.Span) {
		for _, token := range code.All() {
			if token.Kind == lex.Name {
				inside.values[token.Text] = []meaning{unknown}
			}
		}
	}
	hide(f.parameters)
	for at, token := range f.body.All() {
		if token.IsAny("const", "let", "var", "function", "class", ",") {
			hide(f.body.From(at + 1).To(f.body.Next(at+1) - at - 1))
		}
	}
	return inside
}

// returned gives the code of each value that it returns, but for null.
func (f *function) returned() []lex.Span {
	if f.isShort {
		return []lex.Span{f.body}
	}
	return returnedIn(f.in.cursorOn(f.body))
}

func returnedIn(c *cursor) []lex.Span {
	var all []lex.Span
	isInStatement := false // a brace then opens a block, and no function or literal
	for !c.isDone() {
		switch token := c.peek(); {
		case token.Is("return") && !c.ahead(1).StartsLine:
			c.at++
			if code := c.untilEnd(); code.Len() > 1 || code.Len() == 1 && !code.At(0).IsAny("null", "undefined") {
				all = append(all, code)
			}
		case token.Is("{") && (isInStatement || c.ahead(-1).IsAny(":", ";", "{", "}")):
			all = append(all, returnedIn(c.cursorOn(c.inside()))...)
		default:
			isInStatement = token.IsAny("if", "else", "for", "while", "do", "switch", "try", "catch", "finally") ||
				isInStatement && token.IsAny("(", "await")
			c.next()
		}
	}
	return all
}
