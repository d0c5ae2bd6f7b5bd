package trace

import (
	"cmp"

	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
)

var typePrefixes = spelling.SetOf("& && * ? | mut dyn impl const typeof keyof readonly new")

// collections are taken for something that their elements give, which leaves a name such as len in doubt.
var collections = spelling.SetOf(`Vec VecDeque HashMap BTreeMap HashSet Array ReadonlyArray Map Record Set
	List list Dict dict set Sequence Iterable Iterator Mapping`)

// lists are those whose loops and indexes give their one type argument.
var lists = spelling.SetOf("Array ReadonlyArray List list Sequence Iterable Iterator")

// annotation reads a type, and gives a value of it.
func (r *reader) annotation() *node {
	if r.depth > deepestReading {
		return nil
	}
	r.depth++
	defer func() { r.depth-- }()
	value := r.oneType()
	for r.take("|", "&", "+") {
		value = eitherOf(value, r.oneType())
	}
	return value
}

func (r *reader) oneType() *node {
	isDerived := false
	for r.peek().Kind != lex.String && typePrefixes[r.peek().Text] {
		isDerived = r.next().IsAny("keyof", "typeof") || isDerived
	}
	var value *node
	switch token := r.peek(); {
	case token.Kind == lex.Name:
		value = r.namedType()
	case token.Kind == lex.String && r.language.Family == Python: // a type that is declared later
		r.at++
		value = callOf(&node{form: variable, name: token.Text, scope: r.scope, start: token.Start})
	case token.Is("{") && r.language.Family == JavaScript:
		fields := r.scope.inner()
		fields.isClass = true
		r.within(fields, func() { r.each(r.classMember) })
		value = fields.as(defined)
	case token.IsAny("(", "[", "{"):
		r.each(r.typeInBrackets)
		if token.Is("(") && r.take("=>", "->") {
			r.annotation()
		}
	case token.Kind == lex.String, token.Kind == lex.Number:
		r.at++
	}
	for r.peek().Is("[") && !r.peek().StartsLine {
		isList := r.peek().Close == r.at+1
		r.next()
		if isList && r.isExact {
			value = r.holding(value, Looped, Indexed)
		} else {
			value = givenBy(value)
		}
	}
	if isDerived {
		return r.computed(value)
	}
	return value
}

func (r *reader) typeInBrackets() {
	if r.ahead(1).IsAny(":", "?") {
		r.at++
		return
	}
	r.annotation()
}

func (r *reader) namedType() *node {
	if r.take("Self") {
		return r.ownObject()
	}
	named := r.typeName()
	first, last := r.typeArguments()
	if r.language.Family == Rust && r.peek().Is("(") { // Fn(Cone) -> Heat
		r.oneType()
	}
	switch {
	case named == nil || nulls[named.name]:
		return nil
	case named.name == "Optional" && r.wrappers[named.name]:
		return first
	case r.isExact && named.name == "Promise":
		return r.holding(first, Awaited)
	case r.isExact && lists[named.name] && first != nil:
		return r.holding(first, Looped, Indexed)
	case r.wrappers[named.name]:
		return r.computed(first)
	case collections[named.name] && last != nil:
		return eitherOf(instanceOf(named), givenBy(last))
	}
	named.isType = true
	return instanceOf(named)
}

func (r *reader) typeName() *node {
	named := r.pathStart()
	for r.peek().Kind == lex.Mark && r.connectors[r.peek().Text] && r.ahead(1).Kind == lex.Name {
		r.at++
		named.passive = true
		named = r.member(named, r.next())
	}
	named.passive = true
	return named
}

// pathStart reads the first name of a path.
func (r *reader) pathStart() *node {
	if own := r.rustRoot(); own != nil {
		return own
	}
	return r.variable(r.next())
}

// typeArguments reads any <A, B> or [A, B], and gives a value of the first and of the last.
func (r *reader) typeArguments() (first, last *node) {
	read := func() {
		if r.ahead(1).Is("=") { // Item = Cone
			r.at += 2
		}
		last = r.annotation()
		first = cmp.Or(first, last)
	}
	if r.language.Family == Python && r.peek().Is("[") {
		r.each(read)
	} else {
		r.inAngles(read)
	}
	return first, last
}

// inAngles is each for the angle brackets that it stands at, if any.
func (r *reader) inAngles(read func()) {
	closer := r.closingAngle()
	if closer == 0 {
		return
	}
	outer := r.end
	r.end = closer
	r.at++
	r.repeat(read)
	r.at = closer + 1
	r.end = outer
}

// closingAngle gives the index of the ">" for a "<" that opens type arguments, or zero.
func (r *reader) closingAngle() int {
	const mostTokens = 80
	if !r.peek().Is("<") {
		return 0
	}
	open := 0
	at := r.at
	for range mostTokens {
		switch token := r.token(at); {
		case token.Kind == lex.End, token.IsAny(";", "&&", "||", "==", "===", "!=", "<=", ">="):
			return 0
		case token.Is("<"):
			open++
		case token.Is(">") && open == 1:
			return at
		case token.Is(">"):
			open--
		}
		at = max(at, r.token(at).Close) + 1
	}
	return 0
}

// typeParameters reads <R: Heat>, after which R stands for its bound.
func (r *reader) typeParameters() { r.inAngles(r.bound) }

func (r *reader) bound() {
	if !r.isAtName() {
		return
	}
	name := r.next().Text
	if !r.take(":", "extends") {
		return
	}
	if value := r.annotation(); value != nil {
		limit := &scope{file: r.file, bases: []*node{value}}
		r.scope.bind(name, binding{value: limit.as(defined)})
	}
}

// withTypeArguments passes over the <Cone> of fire<Cone>(), as a grammar's after.
func withTypeArguments(r *reader, value *node) *node {
	if closer := r.closingAngle(); closer > 0 && r.token(closer+1).IsAny("(", "::", "{") {
		r.typeArguments()
	}
	return value
}

// typeOf undoes annotation's call.
func typeOf(value *node) *node {
	if value != nil && value.form == call {
		return value.of
	}
	return value
}
