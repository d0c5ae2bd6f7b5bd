package trace

import (
	"strings"

	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
)

var python = &Language{
	Family: Python, HasKeywords: true, dialect: lex.Python,
	locate: locatePython, filesOf: pythonFiles, hasSubmodules: true,
	builtIn: spelling.SetOf(`True False abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable
		chr classmethod compile complex delattr dict dir divmod enumerate eval exec exit filter float format
		frozenset getattr globals hasattr hash help hex id input int isinstance issubclass iter len list locals
		map max memoryview min next object oct open ord pow print property quit range repr reversed round set
		setattr slice sorted staticmethod str sum tuple type vars zip copyright credits license
		Exception ValueError TypeError`),
	grammar: &grammar{
		forms: map[string]func(*reader) *node{
			"import": readPythonImport, "from": readFromImport, "def": readDef, "class": readPythonClass,
			"return": readReturn, "yield": readReturn, "super": readSuper, "@": readDecorator,
			"lambda": readLambda, "for": readFor, "global": readGlobal, "nonlocal": readGlobal,
		},
		statement: readPythonDeclaration,
		after:     afterInPython,
		passed: spelling.SetOf(`await async not if elif else while with try except finally raise assert del
			- ~ * **`),
		infixes:    spelling.SetOf("and or in is not if else"),
		connectors: spelling.SetOf("."),
		keyMark:    "=",
		self:       "self",
		wrappers:   spelling.SetOf("Optional Union Annotated ClassVar Final Type Awaitable closing"),
	},
}

// afterInPython reads the `as name` of a with and of an except.
func afterInPython(r *reader, value *node) *node {
	if !r.peek().Is("as") || r.ahead(1).Kind != lex.Name {
		return value
	}
	switch {
	case r.isExact && r.isInHandler():
		value = instanceOf(value)
	case r.isExact:
		value = callOf(memberOf(value, "__enter__"))
	case value.isName():
		value = callOf(value)
	}
	r.at++
	r.bind(r.next().Text, value)
	return value
}

// isInHandler reports whether the a.b.c before it follows an except.
func (r *reader) isInHandler() bool {
	at := r.at - 1
	for r.token(at - 1).Is(".") {
		at -= 2
	}
	return r.token(at - 1).Is("except")
}

// readPythonDeclaration reads `name: Type = value`, `self.name: Type = value` and `a, b = value`.
func readPythonDeclaration(r *reader) {
	before := r.token(r.at - 1)
	if !r.isAtName() || !before.IsAny(";", lex.Indent) && before.Kind != lex.End || r.passed[r.peek().Text] {
		return
	}
	isField := r.peek().Is(r.self) && r.ahead(1).Is(".") && r.ahead(3).Is(":")
	switch {
	case r.ahead(1).Is(",") && r.forms[r.peek().Text] == nil:
		r.unpack("=")
	case isField || r.ahead(1).Is(":") && r.forms[r.peek().Text] == nil:
		target := r.chain(r.primary())
		r.at++
		value := r.annotation()
		if r.take("=") {
			assigned := r.expression()
			pass(assigned, typeOf(value))
			value = r.declaredOr(value, assigned)
		}
		// A field that is declared so is the class's own, unless it has a name such as a base class reserves.
		if r.scope.isClass && !r.scope.holdsSettings && !strings.HasPrefix(target.name, "__") {
			target.form = constant
			r.bind(target.name, value)
		} else {
			r.assign(target, value)
		}
	}
}

// unpack binds the names before a mark to what comes out of the value after it.
func (r *reader) unpack(mark string) {
	first := r.at
	end := first
	isTarget := func(token lex.Token) bool {
		return token.Kind == lex.Name && !token.Is(mark) || token.IsAny(",", "(", "*")
	}
	for isTarget(r.token(end)) {
		end = max(end, r.token(end).Close) + 1
	}
	if !r.token(end).Is(mark) {
		return
	}
	r.at = end + 1
	value := givenBy(r.operand())
	if isPlain := r.peek().IsAny(":", "for") || r.at == r.end; isPlain && mark == "in" && end == first+1 {
		value = r.elementOf(value.of)
	}
	r.again(first, func() {
		for r.at < end {
			if start := r.at; !r.take(",", "*") {
				r.pattern(value)
				r.at = max(r.at, start+1)
			}
		}
	})
}

func readFor(r *reader) *node {
	r.at++
	r.unpack("in")
	return nil
}

func readGlobal(r *reader) *node {
	r.at++
	if r.scope.globals == nil {
		r.scope.globals = map[string]bool{}
	}
	for r.isAtName() {
		r.scope.globals[r.next().Text] = true
		r.take(",")
	}
	return nil
}

func readPythonImport(r *reader) *node {
	for r.at++; r.isAtName(); r.take(",") {
		first := r.peek().Text
		imported := r.importedPath(nil, ".")
		if r.peek().Is("as") {
			r.importAs(imported)
		} else {
			r.alias(r.scope, first, &node{form: module, name: first, scope: r.top}, 0)
		}
	}
	return nil
}

func readFromImport(r *reader) *node {
	if before := r.token(r.at - 1); before.Kind != lex.End && !before.IsAny(";", ":", lex.Indent) {
		r.at++ // raise … from, yield from
		return r.expression()
	}
	r.at++
	var from *node
	folder := r.name
	for r.peek().IsAny(".", "..", "...") {
		for range len(r.next().Text) {
			folder = folderOf(folder)
		}
		from = &node{form: ownModule, name: folder}
	}
	if !r.peek().Is("import") {
		from = r.importedPath(from, ".")
	}
	if !r.take("import") || from == nil {
		return nil
	}
	name := func() { r.importAs(r.importedPath(from, "")) }
	switch {
	case r.take("*"):
		r.scope.wildcards = append(r.scope.wildcards, from)
	case r.peek().Is("("):
		r.each(name)
	default:
		for ; r.isAtName(); r.take(",") {
			name()
		}
	}
	return nil
}

func readDef(r *reader) *node {
	r.at++
	name := r.next()
	isMethod := r.scope.isClass
	function := r.newFunction(name)
	function.givesLater = r.token(r.at - 3).Is("async")
	return r.inFunction(function, func() {
		if r.peek().Is("[") {
			r.next()
		}
		first := r.ahead(1)
		r.signature()
		if isMethod && first.Is("cls") {
			r.bind(first.Text, r.ownObject())
		}
		r.suite()
	})
}

func (r *reader) suite() {
	r.take(":")
	if r.peek().Is(lex.Indent) {
		r.group()
	} else {
		r.readStatement()
	}
}

func readLambda(r *reader) *node {
	r.at++
	return r.inFunction(r.newFunction(lex.Token{}), func() {
		for r.at < r.end && !r.take(":") && !r.peek().Is(";") {
			if token := r.next(); token.Kind == lex.Name {
				r.bind(token.Text, givenBy(r.scope.as(received)))
			}
		}
		r.returns(r.expression())
	})
}

func readPythonClass(r *reader) *node {
	r.at++
	name := r.next()
	class := r.newClass(name)
	class.holdsSettings = r.scope.isClass || strings.HasSuffix(name.Text, "Config")
	if r.peek().Is("[") {
		r.next()
	}
	if r.peek().Is("(") {
		r.each(func() { r.pythonBase(class) })
	}
	// Its variables configure what it derives from, or with a `class Meta:` what the class around it does.
	class.receivers = class.bases
	if class.bases == nil && r.scope.isClass {
		class.receivers = r.scope.receivers
		class.innerName = name.Text
	}
	r.inClass(class, r.suite)
	return nil
}

func (r *reader) pythonBase(class *scope) {
	if r.ahead(1).Is("=") {
		class.isDecorated = true // a metaclass may do as much
		r.entry(class.as(received))
		return
	}
	base := r.expression()
	if base != nil && (base.form == given || base.form == indexed) { // Base[T]
		base = base.of
	}
	if base != nil && base.name != "object" {
		base.isBase = true
		class.bases = append(class.bases, base)
	}
}
