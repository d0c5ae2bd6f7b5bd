package trace

import (
	"changelens/model/exports"
	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
)

func script(dialect *lex.Dialect) *Language {
	return &Language{
		Family: JavaScript, IsPage: dialect.Page, dialect: dialect, grammar: scriptGrammar,
		locate: locateScript, filesOf: scriptFiles, hasGlobalModules: true,
		builtIn: spelling.SetOf("console document window process navigator globalThis location history"),
	}
}

var scriptGrammar = &grammar{
	forms: map[string]func(*reader) *node{
		"import": readScriptImport, "require": readRequire, "export": readExport, "define": readDefine,
		"const": readVariables, "let": readVariables, "var": readVariables,
		"function": readFunction, "class": readScriptClass, "interface": readInterface, "type": readTypeAlias,
		"return": readReturn, "super": readSuper, "@": readDecorator, "(": readArrow, "<": readGenericArrow,
		"{": readBraces, "<>": readPlainTag,
	},
	after: afterInScript,
	passed: spelling.SetOf(`await async new typeof void delete yield throw if else while for do switch case try catch
		finally declare abstract ! - + ~ ... #`),
	infixes:    spelling.SetOf("in instanceof"),
	connectors: spelling.SetOf(". ?."),
	self:       "this",
	wrappers: spelling.SetOf(`Promise Readonly Partial Required Ref Awaited NonNullable freeze
		__importDefault __importStar __toESM _interopRequireDefault _interopRequireWildcard`),
}

func afterInScript(r *reader, value *node) *node {
	switch token := r.peek(); {
	case token.Is("=>") && value != nil && value.form == variable:
		value.form = constant // it is the parameter
		return r.inFunction(r.newFunction(lex.Token{}), func() {
			passed := eitherOf(r.scope.as(parameter), givenBy(r.scope.as(received)))
			if r.isExact {
				passed = r.scope.as(parameter)
			}
			r.scope.bind(value.name, binding{value: passed})
			r.arrowBody()
		})
	case token.IsAny("as", "satisfies") && !token.StartsLine:
		r.at++
		declared := r.annotation()
		pass(value, typeOf(declared))
		return eitherOf(declared, value)
	case token.Kind == lex.String && !token.StartsLine && r.isExact && value != nil: // a template with a tag
		r.at++
		return r.computed(nil)
	case token.Is("!") && !token.StartsLine && r.ahead(1).IsAny(".", "["), token.Is("#"):
		r.at++
	case token.Is(".") && r.ahead(1).Is("#") && r.ahead(2).Kind == lex.Name: // a private member
		r.at += 2
		return memberOf(value, r.next().Text)
	}
	return withTypeArguments(r, value)
}

func readPlainTag(r *reader) *node {
	r.at++
	return r.chain(&node{form: constant})
}

func readFunction(r *reader) *node {
	r.at++
	r.take("*", "&")
	var name lex.Token
	if r.isAtName() {
		name = r.next()
	}
	return r.signatureAndBody(name)
}

func readArrow(r *reader) *node {
	if !r.isAtArrow() {
		return nil
	}
	return r.inFunction(r.newFunction(lex.Token{}), func() {
		r.signature()
		r.arrowBody()
	})
}

func readGenericArrow(r *reader) *node {
	start := r.at
	r.inAngles(func() {})
	if isCast := r.at > start && r.isAtName(); isCast {
		return r.computed(r.operand())
	}
	return readArrow(r)
}

// isAtArrow looks past the parameters and the type of the result.
func (r *reader) isAtArrow() bool {
	const mostTokens = 16
	at := r.peek().Close + 1
	if !r.peek().Is("(") || !r.token(at).Is(":") {
		return r.peek().Is("(") && r.token(at).Is("=>")
	}
	if r.token(r.at - 1).Is("?") {
		return false
	}
	for range mostTokens {
		at = max(at, r.token(at).Close) + 1
		if token := r.token(at); token.Is("=>") || token.StartsLine || token.IsAny(";", "(") {
			return token.Is("=>")
		}
	}
	return false
}

func (r *reader) arrowBody() {
	r.take("=>")
	if r.peek().Is("{") {
		r.group()
	} else {
		r.returns(r.expression())
	}
}

// readBraces tells a block from an object by what stands before it.
func readBraces(r *reader) *node {
	before := r.token(r.at - 1)
	if before.IsAny(")", ";", "{", "}", "else", "do", "try", "finally", "catch") || before.Kind == lex.End {
		return r.block()
	}
	object := r.newLiteral()
	object.literal = exports.Object
	selves := r.selves
	r.each(func() { r.objectEntry(object) })
	object.isShared = object.isShared || r.selves > selves // its own methods may be what a key is for
	return r.chain(object.as(defined))
}

func (r *reader) objectEntry(object *scope) {
	receiver := object.as(received)
	if r.peek().IsAny("async", "get", "set", "*") && r.ahead(1).Kind == lex.Name {
		object.isShared = object.isShared || r.peek().IsAny("get", "set")
		r.at++
	}
	switch token, after := r.peek(), r.ahead(1); {
	case r.isAtKey() && after.Is(":"):
		object.bind(token.Text, binding{from: token.Start, value: r.entry(receiver)})
	case token.Kind == lex.Name && (after.Is(",") || after.Kind == lex.End):
		value := r.keyed(r.key(receiver, token), r.variable(r.next()))
		object.bind(token.Text, binding{from: token.Start, value: value})
	case token.Kind == lex.Name && after.Is("(") && !r.passed[token.Text] && r.afterBracket(r.at+1).IsAny("{", ":"):
		key := r.key(receiver, r.next())
		object.bind(token.Text, binding{from: token.Start, value: r.keyed(key, r.signatureAndBody(lex.Token{}))})
	case token.Is("..."):
		spread := r.expression()
		pass(spread, receiver)
		object.bases = append(object.bases, spread)
	default:
		r.expression()
	}
}

// classHeader reads up to a class's body. It gives nil where the keyword is only a name.
func (r *reader) classHeader() *scope {
	if after := r.ahead(1); after.Kind != lex.Name && !after.Is("{") {
		return nil
	}
	r.at++
	var name lex.Token
	if !r.peek().IsAny("extends", "{") {
		name = r.next()
	}
	class := r.newClass(name)
	r.within(class, r.typeParameters)
	if r.peek().Is("(") { // Kotlin's and C#'s constructor
		r.inClass(class, func() { r.each(r.parameter) })
	}
	for r.take("extends", "implements", "with", ",", ":") {
		if r.take(`\`); !r.isAtName() {
			break
		}
		base := r.typeName()
		base.passive = false
		r.typeArguments()
		class.bases = append(class.bases, r.chain(base))
	}
	return class
}

func readScriptClass(r *reader) *node {
	class := r.classHeader()
	if class == nil {
		return nil
	}
	if r.peek().Is("{") {
		r.inClass(class, func() { r.each(r.classMember) })
	}
	return class.as(defined)
}

func readInterface(r *reader) *node {
	if r.ahead(1).Kind != lex.Name {
		return nil
	}
	return readScriptClass(r)
}

func readTypeAlias(r *reader) *node {
	if r.ahead(1).Kind != lex.Name || !r.ahead(2).IsAny("=", "<") {
		return nil
	}
	r.at++
	if r.scope.isClass && len(r.scope.bases) > 0 { // one that a trait asks for
		r.member(r.scope.as(inherited), r.peek())
	}
	class := r.newClass(r.next())
	r.typeParameters()
	r.take("=")
	if r.peek().Is("{") {
		r.inClass(class, func() { r.each(r.classMember) })
	} else {
		class.bases = []*node{typeOf(r.annotation())}
	}
	return nil
}

var memberModifiers = spelling.SetOf("public private protected readonly static async get set override abstract declare")

func (r *reader) classMember() {
	name := r.peek()
	switch {
	case name.Is("@"):
		readDecorator(r)
		return
	case name.Is("{"):
		r.block()
		return
	case name.Kind != lex.Name, memberModifiers[name.Text] && r.ahead(1).Kind == lex.Name:
		return
	}
	r.at++
	r.take("?", "!")
	if r.peek().IsAny("(", "<") {
		r.signatureAndBody(name)
		return
	}
	r.decorators = nil
	r.declared[name.Text] = true
	var value *node
	r.within(r.scope.parent, func() {
		if r.take(":") {
			value = r.annotation()
		}
		if r.take("=") {
			value = r.declaredOr(value, r.expression())
		}
	})
	r.scope.bind(name.Text, binding{value: value})
}
