package trace

import (
	"slices"

	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
)

var rust = &Language{
	Family: Rust, dialect: lex.Rust,
	locate: locateRust, filesOf: rustFiles, hasSubmodules: true, hasGlobalModules: true,
	builtIn: spelling.SetOf(`std core alloc Vec String Box Option Result Some None Ok Err Default Iterator From Into
		Clone Copy Debug Send Sync Sized Drop Fn FnMut FnOnce ToString AsRef bool char str usize isize u8 u16 u32 u64
		i8 i16 i32 i64 f32 f64 true false vec format print println eprintln write writeln panic assert assert_eq`),
	grammar: &grammar{
		forms: map[string]func(*reader) *node{
			"use": readUse, "extern": readExternCrate, "mod": readMod, "fn": readFn, "impl": readImpl,
			"struct": readStruct, "enum": readStruct, "trait": readTrait, "type": readTypeAlias,
			"let": readLet, "const": readConstant, "static": readConstant, "for": readRustFor, "pub": readPub,
			"match": readMatch, "return": readReturn, "#": readAttribute,
			"|": readClosure, "||": readClosure, "{": (*reader).block,
			"crate": readRustPath, "super": readRustPath, "self": readRustPath, "Self": readRustPath,
		},
		after:      afterInRust,
		passed:     spelling.SetOf("& && * ! - :: .. mut move async unsafe if else while loop ref dyn break"),
		connectors: spelling.SetOf(". ?. ::"),
		keyMark:    "=",
		self:       "self",
		wrappers:   spelling.SetOf("Arc Rc Box Option Result Mutex RwLock RefCell Cell Pin Lazy Some Ok"),
	},
}

// handsOn are the methods that give what is, for our ends, the same value.
var handsOn = spelling.SetOf("await unwrap expect clone lock borrow borrow_mut as_ref as_mut map_err context")

func afterInRust(r *reader, value *node) *node {
	switch token, after := r.peek(), r.ahead(1); {
	case token.Is("?"), token.Is("!") && after.Close > 0 && !token.StartsLine:
		r.at++
	case token.IsAny(".", "?.") && handsOn[after.Text] && !r.isWanted(after.Text):
		r.at += 2
		if r.peek().Is("(") {
			r.group()
		}
	case token.Is("::") && after.Is("<"):
		r.at++
		r.typeArguments()
	case token.Is("as"):
		r.at++
		r.oneType()
	case token.Is("{") && value != nil && spelling.IsCapitalized(value.name) && r.isAtFields():
		value.call = &Call{}
		r.each(func() { r.fieldValue(value) })
		return callOf(value)
	}
	return value
}

func (r *reader) isAtFields() bool {
	isAlone := r.peek().Close == r.at+2
	return r.ahead(1).Is("..") || r.ahead(1).Kind == lex.Name && (isAlone || r.ahead(2).IsAny(":", ","))
}

func (r *reader) fieldValue(of *node) {
	if r.isAtName() {
		of.call.Keys = append(of.call.Keys, r.peek().Text)
	}
	switch {
	case r.isAtName() && r.ahead(1).Is(":"):
		r.entry(of)
	case r.isAtName():
		r.key(of, r.next())
	default:
		r.expression()
	}
}

func readPub(r *reader) *node {
	r.at++
	if r.peek().Is("(") {
		r.next()
	}
	return nil
}

func readFn(r *reader) *node {
	r.at++
	if !r.isAtName() {
		return nil
	}
	r.decorators = nil
	r.inFunction(r.newFunction(r.next()), func() {
		r.signature()
		r.whereClause()
		if r.peek().Is("{") {
			r.group()
		}
	})
	return nil
}

func (r *reader) whereClause() {
	if !r.take("where") {
		return
	}
	for r.at < r.end && !r.peek().IsAny("{", ";") {
		start := r.at
		r.bound()
		if r.at == start {
			r.next()
		}
	}
}

func readStruct(r *reader) *node {
	r.at++
	name := r.next()
	class := r.ownType(name)
	// What is derived gives it methods, and reads the attributes inside it.
	class.bases = append(class.bases, r.decorators...)
	r.within(class, r.typeParameters)
	r.whereClause()
	if r.peek().Close > 0 {
		r.each(func() { r.field(class) })
	}
	r.decorators = nil
	return nil
}

func (r *reader) field(class *scope) {
	switch token := r.peek(); {
	case token.IsAny("#", "pub"):
		r.operand()
	case token.Kind == lex.Name && r.ahead(1).Is(":"):
		r.at += 2
		r.declared[token.Text] = true
		class.bind(token.Text, binding{value: r.annotation()})
	case token.Kind == lex.Name && r.tokens[r.end].Is("}"):
		class.bind(r.next().Text, binding{value: class.as(defined)}) // a variant
	case token.IsAny("(", "{"):
		r.each(func() { r.field(class.inner()) })
	default:
		class.bind("0", binding{value: r.annotation()})
	}
}

// ownType gives the scope of a type, which its declaration and its impl blocks share.
func (r *reader) ownType(name lex.Token) *scope {
	for _, bound := range r.scope.names[name.Text] {
		if bound.value != nil && bound.value.form == defined && bound.value.scope.isClass {
			return bound.value.scope
		}
	}
	return r.newClass(name)
}

func readTrait(r *reader) *node {
	r.at++
	class := r.newClass(r.next())
	r.typeParameters()
	if r.take(":") {
		class.bases = append(class.bases, r.annotation())
	}
	r.rustItems(class, class)
	return nil
}

func readImpl(r *reader) *node {
	r.at++
	block := r.scope.inner()
	var trait, target *node
	r.within(block, func() {
		r.typeParameters()
		target = typeOf(r.oneType())
		if r.take("for") {
			trait, target = target, typeOf(r.oneType())
		}
	})
	methods := block.inner()
	methods.isClass = true
	if trait != nil {
		trait.passive = false
		methods.bases = []*node{trait}
	}
	// Self has the fields of the type, and then the methods of this block.
	self := &scope{file: r.file, isClass: true, bases: []*node{target, methods.as(defined)}}
	r.rustItems(methods, self)
	if target != nil && target.form == variable {
		held, _ := target.scope.lookUp(target)
		if own := held.value; own != nil && own.form == defined && own.scope.isClass {
			own.scope.bases = slices.Insert(own.scope.bases, 0, methods.as(defined))
		}
	}
	return nil
}

func (r *reader) rustItems(in, self *scope) {
	r.whereClause()
	if r.peek().Is("{") {
		r.inClass(self, func() { r.within(in, func() { r.group() }) })
	}
}

func readConstant(r *reader) *node {
	if r.ahead(1).Kind != lex.Name || !r.ahead(2).Is(":") {
		r.at++
		return nil
	}
	return readVariables(r)
}

func readLet(r *reader) *node {
	r.at++
	names, isWhole := r.rustPattern()
	var value *node
	if r.take(":") {
		value = r.annotation()
	}
	if r.take("=") {
		value = eitherOf(value, r.expression())
	}
	if !isWhole {
		value = givenBy(value)
	}
	for _, name := range names {
		r.bind(name, value)
	}
	return nil
}

func readRustFor(r *reader) *node {
	r.at++
	names, _ := r.rustPattern()
	if r.take("in") {
		value := givenBy(r.expression())
		for _, name := range names {
			r.bind(name, value)
		}
	}
	return nil
}

// readMatch gives the value of the first arm that has one.
func readMatch(r *reader) *node {
	r.at++
	matched := r.expression()
	if !r.peek().Is("{") {
		return nil
	}
	var result *node
	r.each(func() {
		r.within(r.scope.inner(), func() {
			r.bindPattern(matched)
			hasNoGuard := r.take("=>")
			if value := r.expression(); hasNoGuard && result == nil {
				result = value
			}
		})
	})
	return result
}

// bindPattern reads the patterns of one arm.
func (r *reader) bindPattern(value *node) {
	for more := true; more; more = r.take("|") {
		names, isWhole := r.rustPattern()
		for _, name := range names {
			if isWhole {
				r.bind(name, value)
			} else {
				r.bind(name, givenBy(value))
			}
		}
	}
}

// rustPattern gives the names that a pattern binds, and whether one stands for the whole value.
func (r *reader) rustPattern() (names []string, isWhole bool) {
	isWhole = true
	var part func()
	part = func() {
		for r.take("&", "mut", "ref") {
		}
		var named *node
		switch token := r.peek(); {
		case token.Kind != lex.Name:
		case spelling.IsCapitalized(token.Text) || r.ahead(1).Is("::"):
			named = r.typeName()
			named.passive = false
		default:
			names = append(names, r.next().Text)
			return
		}
		if r.peek().Close > 0 {
			isWhole = isWhole && r.isWrapper(named)
			if named != nil {
				named.call = &Call{Spreads: true}
			}
			r.each(part)
		}
	}
	part()
	return names, isWhole
}

func readClosure(r *reader) *node {
	hasParameters := r.next().Is("|")
	return r.inFunction(r.newFunction(lex.Token{}), func() {
		for hasParameters && r.at < r.end && !r.take("|", ";") {
			start := r.at
			names, _ := r.rustPattern()
			value := givenBy(r.scope.as(received))
			if r.take(":") {
				value = r.oneType()
			}
			for _, name := range names {
				r.bind(name, value)
			}
			if r.at == start {
				r.next()
			}
		}
		r.expression()
	})
}

// noteTrait notes whether the name that was just taken stands where only a trait can.
func (r *reader) noteTrait(name string) {
	isBound := r.token(r.at-2).Is(":") && len(r.token(r.at-3).Text) == 1 && spelling.IsCapitalized(r.token(r.at-3).Text)
	isTrait := isBound || r.token(r.at-2).IsAny("impl", "dyn") || r.peek().Is("for")
	r.isTrait[name] = r.isTrait[name] || isTrait
}
