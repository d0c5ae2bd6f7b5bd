package goapi

import (
	"go/ast"
	"slices"
)

// mostSteps bounds the work on one name, which aliases of aliases could double again and again.
const mostSteps = 2000

// matcher tells whether a type of the old version is one of the new. What it cannot tell is the same.
type matcher struct {
	newer *source
	steps int
	// parted are the first two types that were found to differ, the innermost ones.
	parted []meaning
}

func (m *matcher) same(old, now typ) bool {
	m.steps++
	if m.steps > mostSteps {
		return true
	}
	a := old.named()
	b := now.named()
	// Whatever became of a type with a public name is told once, and not for each signature that has it.
	if a.form == own && !a.isHidden() && isNamedAlike(a, b) {
		return m.sameAll(a.arguments, b.arguments)
	}
	isSame := m.sameMeaning(a.unaliased(), b.unaliased())
	if !isSame && m.parted == nil {
		m.parted = []meaning{a.unaliased(), b.unaliased()}
	}
	return isSame
}

func isNamedAlike(a, b meaning) bool {
	return b.form == own && a.name == b.name && a.pkg.folder == b.pkg.folder
}

func (m *matcher) sameAll(old, now []typ) bool { return slices.EqualFunc(old, now, m.same) }

func (m *matcher) sameMeaning(a, b meaning) bool {
	if a.form == own && a.pkg.source != m.newer {
		successor := typeIn(m.newer.in(a.pkg.folder), a.platform, a.name)
		// No importer spells a hidden type's name, so it may change.
		mayBeRenamed := !ast.IsExported(a.name) || a.isHidden() && successor.form == unknown
		if mayBeRenamed && (b.form == own || b.form == foreign) {
			return true
		}
		if successor.form == own {
			successor.arguments = a.arguments
			a = successor.unaliased()
		}
	}
	switch {
	case a.form == unknown || b.form == unknown:
		return true
	case a.form != b.form:
		return false
	case a.form == literal:
		return m.sameLiteral(a.typ, b.typ)
	case a.form == own && !isNamedAlike(a, b):
		return false
	}
	return a.name == b.name && mayBeOneType(a.importPath, b.importPath) && m.sameAll(a.arguments, b.arguments)
}

func (m *matcher) sameLiteral(old, now typ) bool {
	same := func(a, b ast.Expr) bool { return m.same(old.typeOf(a), now.typeOf(b)) }
	sameList := func(a, b *ast.FieldList) bool { return slices.EqualFunc(typesIn(a), typesIn(b), same) }
	switch a := old.expr.(type) {
	case *ast.StarExpr:
		b, ok := now.expr.(*ast.StarExpr)
		return ok && same(a.X, b.X)
	case *ast.Ellipsis:
		b, ok := now.expr.(*ast.Ellipsis)
		return ok && same(a.Elt, b.Elt)
	case *ast.ArrayType:
		b, ok := now.expr.(*ast.ArrayType)
		return ok && sameLength(a.Len, b.Len) && same(a.Elt, b.Elt)
	case *ast.MapType:
		b, ok := now.expr.(*ast.MapType)
		return ok && same(a.Key, b.Key) && same(a.Value, b.Value)
	case *ast.ChanType:
		b, ok := now.expr.(*ast.ChanType)
		return ok && a.Dir == b.Dir && same(a.Value, b.Value)
	case *ast.FuncType:
		b, ok := now.expr.(*ast.FuncType)
		return ok && sameList(a.Params, b.Params) && sameList(a.Results, b.Results)
	case *ast.StructType:
		_, ok := now.expr.(*ast.StructType)
		return ok && m.keepsMembers(old, now, false)
	case *ast.InterfaceType:
		_, ok := now.expr.(*ast.InterfaceType)
		return ok && m.keepsMembers(old, now, true)
	}
	return true
}

// sameLength tells an array from a slice, and one number from another. It works out no constant.
func sameLength(a, b ast.Expr) bool {
	first, isNumber := a.(*ast.BasicLit)
	second, isNumberToo := b.(*ast.BasicLit)
	if isNumber && isNumberToo {
		return numberOf(first) == numberOf(second)
	}
	return (a == nil) == (b == nil)
}

// keepsMembers compares two structs or interfaces that have no name.
func (m *matcher) keepsMembers(old, now typ, andNoMore bool) bool {
	if len(fieldsIn(old.expr))+len(fieldsIn(now.expr)) == 0 {
		return true
	}
	had := membersOf(old.named())
	has := membersOf(now.named())
	if len(had.unseen)+len(has.unseen) > 0 {
		return true
	}
	for name, was := range had.byName {
		if is, found := has.byName[name]; !found || !m.same(was.typeOf(), is.typeOf()) {
			return false
		}
	}
	return !andNoMore || len(had.byName) == len(has.byName)
}

// keepsCalls reports whether each call of the old function is also a call of the new one, whose signature differs.
func (m *matcher) keepsCalls(old, now meaning) bool {
	a, isFunction := old.expr.(*ast.FuncType)
	b, isFunctionToo := now.expr.(*ast.FuncType)
	if !isFunction || !isFunctionToo {
		return false
	}
	passed := typesIn(a.Params)
	taken := typesIn(b.Params)
	if len(taken) == len(passed)+1 && isVariadic(taken[len(passed)]) {
		taken = taken[:len(passed)]
	}
	fits := func(a, b ast.Expr) bool { return m.fits(old.typeOf(a), now.typeOf(b)) }
	same := func(a, b ast.Expr) bool { return m.same(old.typeOf(a), now.typeOf(b)) }
	keepsResults := a.Results.NumFields() == 0 || slices.EqualFunc(typesIn(a.Results), typesIn(b.Results), same)
	return keepsResults && slices.EqualFunc(passed, taken, fits)
}

func isVariadic(parameter ast.Expr) bool {
	_, is := parameter.(*ast.Ellipsis)
	return is
}

// fits reports whether what was passed for an old parameter can be passed for a new one.
func (m *matcher) fits(old, now typ) bool {
	if isVariadic(old.expr) {
		return m.same(old, now)
	}
	if list, ok := now.expr.(*ast.Ellipsis); ok {
		now.expr = list.Elt
	}
	if m.same(old, now) {
		return true
	}
	if !now.meaning().isInterface() {
		return false
	}
	wanted := membersOf(now.meaning())
	had := membersOf(old.typeOf(withoutStar(old.expr)).meaning())
	for name, is := range wanted.byName {
		if was, found := had.byName[name]; !found || !m.same(was.typeOf(), is.typeOf()) {
			return false
		}
	}
	return len(wanted.unseen) == 0
}
