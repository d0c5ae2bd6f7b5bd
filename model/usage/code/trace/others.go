package trace

import (
	"maps"
	"strings"

	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
)

// These languages are read one file at a time: their imports, their typed variables and their classes.

const modifiers = `public private protected internal static final abstract sealed virtual override readonly async
	partial const late await new throw if else while for foreach do switch case try catch finally `

// curly gives the grammar of a language in the manner of Java, with some forms of its own.
func curly(own map[string]func(*reader) *node) *grammar {
	forms := map[string]func(*reader) *node{
		"class": readCurlyClass, "interface": readCurlyClass, "record": readCurlyClass, "trait": readCurlyClass,
		"var": readVariables, "val": readVariables, "return": readReturn, "@": readAnnotation,
		"super": readSuper, "base": readSuper, "parent": readSuper,
		"fun": readFunction, "function": readFunction, "{": readCurlyBraces,
		"package": readNamespace, "namespace": readNamespace,
	}
	maps.Copy(forms, own)
	return &grammar{
		forms: forms, statement: readTypedName, after: withTypeArguments,
		passed: spelling.SetOf(modifiers + `! - & ... \`), infixes: spelling.SetOf("instanceof is as in"),
		connectors: spelling.SetOf(". ?. ::"), keyMark: ":", self: "this",
		wrappers: spelling.SetOf("Optional Future Task"), methodsSeeFields: true,
	}
}

func jvm(dialect *lex.Dialect) *Language {
	grammar := curly(map[string]func(*reader) *node{"import": readJavaImport})
	grammar.keyMark = "="
	return &Language{Family: Java, dialect: dialect, grammar: grammar, hasGlobalModules: true, hasOpenPackages: true}
}

var csharp = &Language{
	Family: CSharp, dialect: lex.CSharp, hasGlobalModules: true, hasOpenPackages: true,
	grammar: curly(map[string]func(*reader) *node{"using": readUsing}),
}

var dart = &Language{
	Family: Dart, HasKeywords: true, dialect: lex.Dart, hasOpenPackages: true,
	grammar: curly(map[string]func(*reader) *node{"import": readDartImport}),
}

var php = func() *Language {
	grammar := curly(map[string]func(*reader) *node{"use": readPHPUse})
	grammar.connectors = spelling.SetOf(`-> ?-> :: \`)
	grammar.self = "$this"
	grammar.methodsSeeFields = false
	return &Language{Family: PHP, dialect: lex.PHP, grammar: grammar, hasGlobalModules: true}
}()

var ruby = &Language{
	Family: Ruby, HasKeywords: true, dialect: lex.Ruby, hasGlobalModules: true,
	grammar: &grammar{
		forms:      map[string]func(*reader) *node{"def": readRubyDef, "require": readRubyRequire},
		after:      afterInRuby,
		passed:     spelling.SetOf("@ & * ** ! if unless elsif else while until when return class module"),
		connectors: spelling.SetOf(". ::"),
		keyMark:    ":",
		self:       "self",
	},
}

func readCurlyClass(r *reader) *node {
	if r.ahead(1).Kind != lex.Name {
		return nil
	}
	class := r.classHeader()
	if r.peek().Is("{") {
		r.inClass(class, func() { r.group() })
	}
	return nil
}

// readCurlyBraces tells one of Dart's maps from a block.
func readCurlyBraces(r *reader) *node {
	if r.peek().Close > r.at+2 && r.ahead(1).Kind == lex.String && r.ahead(2).Is(":") {
		return r.literal()
	}
	return r.block()
}

func readAnnotation(r *reader) *node {
	readDecorator(r)
	r.decorators = nil
	return nil
}

func readNamespace(r *reader) *node {
	if r.ahead(1).Kind != lex.Name {
		return nil
	}
	for r.at += 2; r.take(".", `\`); {
		r.next()
	}
	return nil
}

// isAtTypedName looks ahead for `Type name`.
func (r *reader) isAtTypedName() bool {
	if r.statement == nil || r.language.Family == Python || !r.isAtName() || r.forms[r.peek().Text] != nil {
		return false
	}
	const mostParts = 12
	start := r.at
	defer func() { r.at = start }()
	r.at++
	for part := 0; part < mostParts && r.ahead(1).Kind == lex.Name && r.take(".", `\`); part++ {
		r.at++
	}
	if closer := r.closingAngle(); closer > 0 {
		r.at = closer + 1
	}
	if r.ahead(1).Is("]") || r.peek().Is("?") && r.ahead(2).IsAny("=", ";", ",", "(", "{") {
		r.next()
	}
	return r.isAtName() && !r.peek().StartsLine && !r.infixes[r.peek().Text]
}

// readTypedName reads the declaration of a variable, a field or a method.
func readTypedName(r *reader) {
	for r.isAtName() && r.passed[r.peek().Text] && !r.peek().IsAny("new", "await", "throw") {
		r.at++
	}
	if r.passed[r.peek().Text] || !r.isAtTypedName() {
		return
	}
	value := r.annotation()
	r.take("?")
	name := r.next()
	if r.peek().Is("(") {
		method := r.signatureAndBody(name)
		method.scope.results = append(method.scope.results, value)
		return
	}
	if r.take("=") {
		value = eitherOf(value, r.expression())
	}
	if r.scope.isClass {
		name.Text = strings.TrimPrefix(name.Text, "$")
	}
	r.bind(name.Text, value)
}

func readJavaImport(r *reader) *node {
	r.at++
	r.take("static")
	imported := r.importedPath(nil, ".")
	if r.take(".") && r.take("*") {
		r.top.wildcards = append(r.top.wildcards, imported)
	} else {
		r.importAs(imported)
	}
	return nil
}

func readUsing(r *reader) *node {
	r.at++
	r.take("static")
	if !r.isAtName() || r.function != nil {
		return nil // it disposes of a value
	}
	if name := r.peek().Text; r.ahead(1).Is("=") {
		r.at += 2
		r.alias(r.top, name, r.importedPath(nil, "."), 0)
	} else {
		r.top.wildcards = append(r.top.wildcards, r.importedPath(nil, "."))
	}
	return nil
}

func readDartImport(r *reader) *node {
	r.at++
	address := r.next()
	path, isPackage := strings.CutPrefix(address.Text, "package:")
	imported := r.splitModule(strings.TrimSuffix(path, ".dart"), address.Start+len(address.Text)-len(path))
	switch {
	case r.peek().Is("as"):
		r.importAs(imported)
	case r.take("show"):
		for ; r.isAtName(); r.take(",") {
			r.importAs(r.importedPath(imported, ""))
		}
	case isPackage:
		r.top.wildcards = append(r.top.wildcards, imported)
	}
	return nil
}

func readPHPUse(r *reader) *node {
	r.at++
	if r.class != nil || r.function != nil {
		return nil // a trait, or a closure's variables
	}
	r.take("function", "const")
	r.take(`\`)
	imported := r.importedPath(nil, `\`)
	if r.take(`\`) && r.peek().Is("{") {
		r.each(func() { r.importAs(r.importedPath(imported, `\`)) })
	} else {
		r.importAs(imported)
	}
	return nil
}

func readRubyDef(r *reader) *node {
	r.at++
	if r.take("self") {
		r.take(".")
	}
	name := r.next()
	r.declared[name.Text] = true
	r.bind(name.Text, nil)
	if r.peek().Is("(") {
		r.each(r.parameter)
	}
	return nil
}

func readRubyRequire(r *reader) *node {
	if path := r.ahead(1); path.Kind == lex.String {
		r.at += 2
		r.splitModule(path.Text, path.Start)
	}
	return nil
}

// afterInRuby reads `.new`, and the keywords of a call that has no brackets.
func afterInRuby(r *reader, value *node) *node {
	switch token := r.peek(); {
	case token.Is(".") && r.ahead(1).Is("new"):
		r.at += 2
		if !r.peek().Is("(") {
			return callOf(value)
		}
	case token.Is("&") && r.ahead(1).Is("."):
		r.at++
	case token.Kind == lex.Name && r.ahead(1).Is(":") && !token.StartsLine:
		for r.entry(value); r.ahead(2).Is(":") && r.take(","); {
			r.entry(value)
		}
		return callOf(value)
	}
	return value
}
