package goapi

import (
	"go/ast"
	"strings"
)

// comparison is that of one package's two versions. Now is nil if the newer has no such folder.
type comparison struct {
	newer    *source
	old, now *pkg
	findings []finding

	// alike are the platforms that are being compared, all with the same files.
	alike platformSet
	// reached are the hidden types whose members have been compared on them.
	reached map[*declaration]bool
}

func (c *comparison) isUnread() bool { return c.old.isUnread || c.now != nil && c.now.isUnread }

func (c *comparison) run() {
	if c.isUnread() {
		return
	}
	var done platformSet
	for platform := range platforms {
		if done.has(platform) {
			continue
		}
		c.alike = c.old.alike(platform)
		if c.now != nil {
			c.alike &= c.now.alike(platform)
		}
		done |= c.alike
		c.reached = map[*declaration]bool{}
		c.comparePackage(place{pkg: c.old, platform: platform}, place{pkg: c.now, platform: platform})
	}
}

// pair is one name in both versions. Is has no declaration where the name is gone.
type pair struct {
	name         Name
	was, is      member
	isRoundabout bool
}

func (p pair) needsPointer() bool {
	isPromoted := p.was.isPromoted || p.is.isPromoted
	return p.is.onPointer && !p.was.onPointer && !isPromoted
}

func (c *comparison) report(p pair, difference Difference) {
	shown := p.is
	if shown.declaration == nil {
		shown = p.was
	}
	identity := p.was
	if identity.declaration == nil {
		identity = p.is
	}
	difference.Name = p.name
	difference.Sort = identity.sort
	difference.File = c.old.source.pathOf(c.old.folder) // for a member that comes from a standard type
	if shown.file != nil {
		difference.File = shown.place.pkg.source.pathOf(shown.file.name)
		difference.Line = shown.line()
	}
	c.findings = append(c.findings, finding{difference, c.alike, identity.name, p.isRoundabout})
}

func (c *comparison) comparePackage(before, after place) {
	had := before.scope()
	if !had.hasCode {
		return
	}
	whole := pair{name: Name{Package: c.newer.importPath(c.old.folder)}, was: memberAt(before, had.clause)}
	if c.now == nil || after.scope().clause == nil {
		c.report(whole, Difference{Change: Removed})
		return
	}
	has := after.scope()
	whole.is = memberAt(after, has.clause)
	c.compareDeprecation(whole)
	for name, old := range had.names {
		if ast.IsExported(name) {
			c.compareTop(pair{
				name: Name{Package: whole.name.Package, Top: name},
				was:  memberAt(before, old),
				is:   memberAt(after, has.names[name]),
			})
		}
	}
}

func memberAt(where place, d *declaration) member {
	if d == nil {
		return member{}
	}
	return member{declaration: d, place: where.inside(d, nil)}
}

func (c *comparison) compareDeprecation(p pair) {
	if p.is.deprecation != "" && p.was.deprecation == "" {
		c.report(p, Difference{Change: Deprecated, Advice: adviceIn(p.is.deprecation)})
	}
}

func (c *comparison) compareTop(p pair) {
	if p.is.declaration == nil {
		c.report(p, Difference{Change: Removed})
		return
	}
	c.compareDeprecation(p)
	switch {
	case !servesAs(p.is.declaration, p.was.declaration):
		c.reportSorts(p)
	case !c.keepsTypeParameters(p):
		c.report(p, Difference{Change: Changed, Was: p.was.described(), Is: p.is.described()})
	case p.was.sort == Type:
		c.compareType(p)
	default:
		c.compareValue(p)
	}
}

// servesAs reports whether code may use a new sort of thing as it used the old, given the same type.
func servesAs(is, was *declaration) bool {
	switch was.sort {
	case Function:
		return is.sort == Function || is.sort == Variable
	case Variable:
		return is.sort != Type
	default:
		return is.sort == was.sort
	}
}

func (c *comparison) reportSorts(p pair) {
	c.report(p, Difference{Change: Changed, Was: p.was.keyword(), Is: p.is.keyword()})
}

// keepsTypeParameters holds if there are as many, and none that took any type has been narrowed.
func (c *comparison) keepsTypeParameters(p pair) bool {
	had := p.was.typeParameters
	has := p.is.typeParameters
	if len(had) != len(has) {
		// A call infers the new ones, and is judged by the parameters.
		return p.was.sort != Type && len(had) == 0
	}
	for i := range had {
		if takesAny(p.was.place.typeOf(had[i].constraint)) && !takesAny(p.is.place.typeOf(has[i].constraint)) {
			return false
		}
	}
	return true
}

func takesAny(constraint typ) bool {
	body, isInterface := constraint.meaning().underlying().expr.(*ast.InterfaceType)
	return isInterface && len(body.Methods.List) == 0
}

// compareValue is for a function, a variable, a constant, a method or a field.
func (c *comparison) compareValue(p pair) {
	old := p.was.typeOf()
	now := p.is.typeOf()
	if p.was.sort == Function && len(p.was.typeParameters) < len(p.is.typeParameters) {
		now = withInferred(now)
	}
	match := matcher{newer: c.newer}
	if match.same(old, now) {
		if p.needsPointer() {
			c.report(p, Difference{Change: NeedsPointer})
		}
		c.compareReached(old, now)
		return
	}
	change := Changed
	if p.was.isOnlyCalled() && match.keepsCalls(old.meaning(), now.meaning()) {
		change = Widened
	}
	difference := Difference{Change: change, Was: p.was.described(), Is: p.is.described()}
	if difference.Was == difference.Is {
		difference.WasUsing = shapeOf(match.parted[0])
		difference.IsUsing = shapeOf(match.parted[1])
	}
	c.report(p, difference)
}

// withInferred lets a function's new type parameters be whatever its callers pass.
func withInferred(signature typ) typ {
	inferred := map[string]typ{}
	for name := range signature.bound {
		inferred[name] = typ{}
	}
	signature.bound = inferred
	return signature
}

// isOnlyCalled is false for a field and for an interface's method, which importers also provide.
func (d *declaration) isOnlyCalled() bool { return d.sort == Function || d.receiver != "" }

// compareReached goes into a hidden type that an importer gets as a result or a value, and may call methods of.
func (c *comparison) compareReached(old, now typ) {
	a, isFunction := old.expr.(*ast.FuncType)
	b, isFunctionToo := now.expr.(*ast.FuncType)
	if isFunction && isFunctionToo {
		results := typesIn(b.Results)
		for i, result := range typesIn(a.Results) {
			if i < len(results) {
				c.compareReached(old.typeOf(result), now.typeOf(results[i]))
			}
		}
		return
	}
	was := old.typeOf(elementOf(old.expr)).named()
	if !was.isHidden() || c.reached[was.declaration] {
		return
	}
	c.reached[was.declaration] = true
	name := Name{Package: c.newer.importPath(was.pkg.folder), Top: was.name}
	c.compareMembers(name, was.unaliased(), now.typeOf(elementOf(now.expr)).meaning(), true)
}

func (c *comparison) compareType(p pair) {
	was := typeIn(c.old, p.was.place.platform, p.name.Top).unaliased()
	is := typeIn(c.now, p.is.place.platform, p.name.Top).unaliased()
	if !c.keepsShape(was.underlying(), is.underlying()) {
		c.report(p, Difference{Change: Changed, Was: shapeOf(was.underlying()), Is: shapeOf(is.underlying())})
		return
	}
	c.compareMembers(p.name, was, is, p.was.isAlias)
}

// keepsShape compares what two types are made of, but for fields and methods.
func (c *comparison) keepsShape(was, is meaning) bool {
	if was.form == foreign || is.form == foreign {
		return true
	}
	if hasMembers(was) && hasMembers(is) {
		return shapeOf(was) == shapeOf(is)
	}
	match := matcher{newer: c.newer}
	return match.sameMeaning(was, is)
}

func (c *comparison) compareMembers(name Name, was, is meaning, isRoundabout bool) {
	had := membersOf(was)
	has := membersOf(is)
	for _, old := range had.byName {
		name.Member = old.name.Name
		p := pair{name, old, has.byName[name.Member], isRoundabout || old.isPromoted}
		switch {
		case p.is.declaration == nil:
			c.reportMissing(p, had, has)
		case p.was.sort != p.is.sort && !p.is.mayBeCalled():
			c.reportSorts(p)
		default:
			c.compareDeprecation(p)
			c.compareValue(p)
		}
	}
	mayBeImplemented := was.isInterface() && !had.isSealed && len(had.unseen) == 0 && ast.IsExported(name.Top)
	if !mayBeImplemented {
		return
	}
	for _, method := range has.byName {
		name.Member = method.name.Name
		if _, isOld := had.byName[name.Member]; !isOld {
			p := pair{name: name, is: method, isRoundabout: isRoundabout || method.isPromoted}
			c.report(p, Difference{Change: Required})
		}
	}
}

// mayBeCalled is for a field that takes a method's place.
func (m member) mayBeCalled() bool {
	underlying := m.typeOf().meaning().underlying()
	_, isFunction := underlying.expr.(*ast.FuncType)
	return m.sort == Field && isFunction
}

// reportMissing allows for embedded types of other modules. A method often overrides one of theirs; a field seldom does.
func (c *comparison) reportMissing(p pair, had, has *members) {
	switch {
	case has.hasUnseenBeyond(had):
	case len(has.unseen) > 0 && p.was.sort == Method:
		c.report(p, Difference{Change: MaybeRemoved, Is: strings.Join(has.unseen, ", ")})
	default:
		c.report(p, Difference{Change: Removed})
	}
}
