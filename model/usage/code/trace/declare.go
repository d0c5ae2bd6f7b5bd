package trace

import (
	"strings"

	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
)

// This file has the declarations that most languages share: parameters, functions and classes.

// newFunction declares a function, or with no name begins one that is a value.
func (r *reader) newFunction(name lex.Token) *scope {
	around := r.scope
	if around.isClass && !r.methodsSeeFields {
		around = around.parent
	}
	function := around.inner()
	function.isFunction = true
	function.isMethod = r.scope.isClass
	for _, decorator := range r.decorators {
		function.bases = append(function.bases, callOf(decorator))
		if r.isExact && r.language.Family == Python && decorator != nil {
			decorator.call = &Call{Arguments: 1}
		}
	}
	if r.language.Family != Rust {
		r.decorators = nil
	}
	if name.Text == "" {
		return function
	}
	r.declared[name.Text] = true
	r.scope.bind(name.Text, binding{from: name.Start, value: function.as(defined)})
	if r.scope.isClass && len(r.scope.bases) > 0 && !isConstructor(name.Text) {
		r.member(r.scope.as(inherited), name).overrider = function // it may override one of the dependency's
	}
	return function
}

func (r *reader) inFunction(function *scope, read func()) *node {
	outer, start := r.function, r.at
	r.function = function
	r.within(function, read)
	function.hasTest = r.isExact && r.hasTestSince(start)
	r.function = outer
	return function.as(defined)
}

// signatureAndBody reads a function from after its name.
func (r *reader) signatureAndBody(name lex.Token) *node {
	return r.inFunction(r.newFunction(name), func() {
		r.signature()
		if r.peek().Is("{") {
			r.group()
		}
	})
}

func (r *reader) signature() {
	r.typeParameters()
	if r.peek().Is("(") {
		r.each(r.parameter)
	}
	if r.language.Family == Python && r.take("->") || r.language.Family != Python && r.take(":", "->") {
		r.scope.declaredResult = r.returns(r.annotation())
	}
}

func (r *reader) returns(value *node) *node {
	const mostResults = 8
	if r.function != nil && value != nil && len(r.function.results) < mostResults {
		r.function.results = append(r.function.results, value)
	}
	return value
}

func readReturn(r *reader) *node {
	if r.function != nil && r.peek().Is("yield") {
		r.function.givesLater = true
	}
	r.at++
	if r.peek().StartsLine {
		return nil
	}
	return r.returns(r.expression())
}

func readDecorator(r *reader) *node {
	const most = 16
	r.at++
	if !r.isAtName() {
		return nil
	}
	if decorator := r.chain(r.primary()); len(r.decorators) < most {
		r.decorators = append(r.decorators, decorator)
	}
	return nil
}

var (
	fieldModifiers     = spelling.SetOf("public private protected readonly val var")
	parameterModifiers = spelling.SetOf("... * ** & mut ref out in params final required override ?")
)

func (r *reader) parameter() {
	isField := false
	isRest := r.peek().IsAny("...", "*", "**")
	for token := r.peek(); token.Is("@") || r.isModifier(); token = r.peek() {
		isField = isField || fieldModifiers[token.Text]
		if token.Is("@") {
			readDecorator(r)
			r.decorators = nil
		} else {
			r.at++
		}
	}
	var value *node
	if r.isAtTypedName() {
		value = r.annotation()
		r.take("?")
	}
	pattern := r.at
	name := r.next()
	r.take("?")
	isTyped := r.take(":")
	if isTyped {
		value = r.annotation()
	}
	declared := value
	if r.take("=") {
		value = eitherOf(value, r.expression())
		r.scope.defaults++
	}
	passed := &node{form: parameter, scope: r.scope, position: r.scope.parameters}
	r.scope.takesRest = r.scope.takesRest || isRest
	if !name.IsAny("self", "cls", r.self) {
		value = eitherOf(value, passed)
		r.scope.parameters++
	}
	value = eitherOf(value, givenBy(r.scope.as(received)))
	switch {
	case !r.isExact || isRest:
	case isTyped || name.IsAny("self", "cls"): // its type tells what every caller passes
		value = declared
	default:
		value = passed
	}
	r.again(pattern, func() { r.pattern(value) })
	if isField && r.class != nil {
		r.class.bind(strings.TrimPrefix(name.Text, "$"), binding{value: value})
	}
}

func (r *reader) isModifier() bool {
	token := r.peek()
	isListed := fieldModifiers[token.Text] || parameterModifiers[token.Text]
	return token.Kind == lex.Mark && isListed || isListed && r.ahead(1).Kind == lex.Name
}

// again goes back to read what could not be understood before what follows it.
func (r *reader) again(from int, read func()) {
	at := r.at
	r.at = from
	read()
	r.at = at
}

// pattern binds a name, or the names in brackets that take a value apart.
func (r *reader) pattern(value *node) {
	switch token := r.peek(); {
	case token.Kind == lex.Name:
		r.scope.bind(token.Text, binding{from: token.Start, value: value})
		r.at++
	case token.Is("{"):
		r.each(func() { r.property(value) })
	case token.IsAny("[", "("):
		r.each(func() {
			r.pattern(givenBy(value))
			if r.take("=") {
				r.expression()
			}
		})
	}
}

// property reads the `soak: minutes = 10` of an object's pattern.
func (r *reader) property(of *node) {
	if r.take("...") {
		r.pattern(of)
		return
	}
	if kind := r.peek().Kind; kind != lex.Name && kind != lex.String {
		if r.next(); r.take(":") { // a number or an expression is the key
			r.pattern(nil)
		}
		return
	}
	name := r.next()
	taken := r.member(of, name)
	taken.passive = of.isName()
	if r.take(":") {
		if !r.isAtName() {
			r.pattern(taken)
			return
		}
		name = r.next()
	}
	if of.isName() {
		r.alias(r.scope, name.Text, taken, name.Start)
	} else {
		r.bind(name.Text, taken)
	}
	if r.take("=") {
		r.expression()
	}
}

// readVariables reads `const name: Type = value`, and gives the value.
func readVariables(r *reader) *node {
	if first := r.ahead(1); first.Kind != lex.Name && !first.IsAny("{", "[", "(") || first.Is("enum") {
		return nil
	}
	r.at++
	pattern := r.at
	name := r.next()
	r.take("!")
	var value *node
	if r.take(":") {
		value = r.annotation()
	}
	switch {
	case r.take("="):
		assigned := r.expression()
		pass(assigned, typeOf(value))
		value = r.declaredOr(value, assigned)
	case !r.token(pattern-3).Is("await") && r.take("of"):
		value = r.elementOf(r.expression())
	case r.take("of", "in"):
		value = givenBy(r.expression())
	case value == nil:
		value = &node{form: nothing}
	}
	switch {
	case name.Kind != lex.Name:
		r.again(pattern, func() { r.pattern(value) })
	case value != nil && value.form == member && value.isName():
		r.alias(r.scope, name.Text, value, r.offset())
	default:
		r.bind(name.Text, value)
	}
	return value
}

// newClass declares a class.
func (r *reader) newClass(name lex.Token) *scope {
	class := r.scope.inner()
	class.isClass = true
	class.isDecorated = r.decorators != nil
	class.isMixin = strings.HasSuffix(name.Text, "Mixin")
	if r.language.Family != Rust {
		r.decorators = nil
	}
	r.scope.bind(name.Text, binding{from: name.Start, value: class.as(defined)})
	return class
}

func (r *reader) inClass(class *scope, read func()) {
	outerClass, outerFunction := r.class, r.function
	r.class = class
	r.function = nil
	r.within(class, read)
	r.class = outerClass
	r.function = outerFunction
}

func (r *reader) namesOwnClass(name lex.Token) bool {
	bound, _ := r.scope.lookUp(&node{form: variable, name: name.Text, start: name.Start})
	return bound.value != nil && bound.value.scope == r.class
}

func readSuper(r *reader) *node {
	if r.class == nil {
		return nil
	}
	keyword := r.next()
	if r.language.Family == Python && r.peek().Is("(") {
		skipsBase := !r.ahead(1).Is(")") && !r.namesOwnClass(r.ahead(1))
		if r.next(); skipsBase && r.isExact {
			return r.chain(nil)
		}
	}
	base := &node{form: inherited, scope: r.class, isSuper: true}
	if r.isExact && r.peek().Is("(") && len(r.class.bases) == 1 { // JavaScript's call of the base's constructor
		base = r.written(&node{form: baseClass, name: keyword.Text, of: r.class.bases[0]}, keyword.Start)
		r.awaitsNew = true
	}
	return r.chain(base)
}
