package goapi

import (
	"go/ast"
	"slices"
	"strconv"
	"strings"
)

// deepest ends a chain of aliases or embedded types, which in broken code may be a ring.
const deepest = 32

// place is where a type is written, which gives its names their meaning.
type place struct {
	pkg      *pkg
	platform int
	file     *file
	// bound has what the type parameters stand for.
	bound map[string]typ
}

// typ is a type as it is written.
type typ struct {
	expr ast.Expr
	place
}

func (p place) typeOf(expr ast.Expr) typ { return typ{expr, p} }

func (p place) scope() *scope { return p.pkg.scopes[p.platform] }

// inside gives the place within a declaration. With no arguments, type parameters are known by their position.
func (p place) inside(d *declaration, arguments []typ) place {
	inner := place{pkg: p.pkg, platform: p.platform, file: d.file}
	if len(d.typeParameters) > 0 {
		inner.bound = map[string]typ{}
	}
	for i, parameter := range d.typeParameters {
		if i < len(arguments) {
			inner.bound[parameter.name] = arguments[i]
		} else {
			inner.bound[parameter.name] = typ{expr: ast.NewIdent("#" + strconv.Itoa(i))}
		}
	}
	return inner
}

// form is the sort of thing that a type turns out to be.
type form uint8

const (
	// unknown is a type that the source alone does not tell. It is the same as any other.
	unknown form = iota
	// builtin is such as int, or a type parameter.
	builtin
	// own is declared in the module, and foreign in another.
	own
	foreign
	// literal is such as []int or struct{}.
	literal
)

// meaning is a type with its name looked up.
type meaning struct {
	form form
	// typ has a literal's syntax, and an own type's package.
	typ
	name string
	// importPath is a foreign type's.
	importPath  string
	declaration *declaration
	arguments   []typ
}

var emptyInterface = &ast.InterfaceType{Methods: &ast.FieldList{}}

// named looks a type's name up, and follows no alias.
func (t typ) named() meaning {
	generic, arguments := cutArguments(t.expr)
	var found meaning
	switch expr := generic.(type) {
	case nil:
		return meaning{}
	case *ast.Ident:
		if argument, isBound := t.bound[expr.Name]; isBound {
			return argument.named()
		}
		found = t.lookUp(expr.Name)
	case *ast.SelectorExpr:
		found = t.lookUpImported(lastName(expr.X).Name, expr.Sel.Name)
	default:
		return meaning{form: literal, typ: t.typeOf(expr)}
	}
	for _, argument := range arguments {
		found.arguments = append(found.arguments, t.typeOf(argument))
	}
	return found
}

// meaning looks a type's name up, through all aliases.
func (t typ) meaning() meaning { return t.named().unaliased() }

func (m meaning) unaliased() meaning {
	for range deepest {
		if m.form != own || !m.declaration.isAlias {
			return m
		}
		m = m.definition().named()
	}
	return meaning{}
}

// underlying goes on through defined types, to a literal, a builtin or a foreign type.
func (m meaning) underlying() meaning {
	for range deepest {
		if m.form != own {
			return m
		}
		m = m.definition().named()
	}
	return meaning{}
}

func (m meaning) definition() typ {
	return m.inside(m.declaration, m.arguments).typeOf(m.declaration.typ)
}

// isHidden reports whether this is one of the module's types that an importer cannot name.
func (m meaning) isHidden() bool {
	return m.form == own && (!ast.IsExported(m.name) || isInternal(m.pkg.folder))
}

func (m meaning) isInterface() bool {
	_, is := m.underlying().expr.(*ast.InterfaceType)
	return is
}

// typeIn gives a type that a package declares. It is unknown if there is none.
func typeIn(p *pkg, platform int, name string) meaning {
	if p == nil || p.isUnread {
		return meaning{}
	}
	d := p.scopes[platform].names[name]
	if d == nil || d.sort != Type {
		return meaning{}
	}
	return meaning{form: own, name: name, declaration: d, typ: typ{place: place{pkg: p, platform: platform}}}
}

var builtinTypes = strings.Fields(`bool string error comparable uintptr float32 float64 complex64 complex128
	int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64`)

func (p place) lookUp(name string) meaning {
	if found := typeIn(p.pkg, p.platform, name); found.form == own {
		return found
	}
	switch {
	case name == "any":
		return meaning{form: literal, typ: p.typeOf(emptyInterface)}
	case name == "byte":
		return meaning{form: builtin, name: "uint8"}
	case name == "rune":
		return meaning{form: builtin, name: "int32"}
	case name[0] == '#' || slices.Contains(builtinTypes, name):
		return meaning{form: builtin, name: name}
	}
	for _, each := range p.file.imports {
		if each.name != "." {
			continue
		}
		if found := typeIn(p.pkg.source.imported(each.path), p.platform, name); found.form == own {
			return found
		}
	}
	return meaning{}
}

func (p place) lookUpImported(qualifier, name string) meaning {
	importPath := p.importPathOf(qualifier)
	if importPath == "" {
		return meaning{}
	}
	if within := p.pkg.source.imported(importPath); within != nil {
		return typeIn(within, p.platform, name)
	}
	return meaning{form: foreign, importPath: importPath, name: name}
}

// importPathOf finds the import that a file calls by a name. The tests run from the surest to the dearest.
func (p place) importPathOf(qualifier string) string {
	for _, each := range p.file.imports {
		if each.name == qualifier {
			return each.path
		}
	}
	for _, isMeant := range []func(importPath string) bool{
		func(importPath string) bool { return isUsualName(importPath, qualifier) },
		func(importPath string) bool { return p.clauseOf(importPath) == qualifier },
		func(importPath string) bool { return isPartOfName(importPath, qualifier) },
	} {
		for _, each := range p.file.imports {
			if each.name == "" && isMeant(each.path) {
				return each.path
			}
		}
	}
	return ""
}

func (p place) clauseOf(importPath string) string {
	within := p.pkg.source.imported(importPath)
	if within == nil || within.scopes[p.platform].clause == nil {
		return ""
	}
	return within.scopes[p.platform].clause.name.Name
}
