package compile

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// This file finds the thing of an installed module that an error is about.

// thing is a name that a package declares, with the package's and any type's before it. It may be the zero value.
type thing struct {
	in   *types.Package
	name string
}

func (c *check) isInstalled(found thing) bool {
	return found.in != nil && slices.Contains(c.installed, c.moduleOf(found.in.Path()))
}

// nearestThing looks in ever more code around an error, up to its statement. It gives the zero value if there is none.
func (c *check) nearestThing(around []ast.Node) thing {
	for _, node := range around {
		if found := c.thingIn(node); found.in != nil {
			return found
		}
		switch node.(type) {
		case ast.Stmt, ast.Spec, ast.Decl, *ast.Field:
			return thing{}
		}
	}
	return thing{}
}

// thingInMessage is for a statement that names no such thing, as one that fills the project's own field does not.
func (c *check) thingInMessage(message string) thing {
	for _, written := range typeName().FindAllString(message, -1) {
		qualifier, name, _ := strings.Cut(written, ".")
		for _, imported := range c.checked.Imports() {
			found := thing{imported, written}
			if imported.Name() == qualifier && imported.Scope().Lookup(name) != nil && c.isInstalled(found) {
				return found
			}
		}
	}
	return thing{}
}

// thingIn prefers a name that the code writes to the type of one of its values. It looks into no block.
func (c *check) thingIn(code ast.Node) thing {
	var named, typed thing
	ast.Inspect(code, func(node ast.Node) bool {
		expression, isExpression := node.(ast.Expr)
		if _, isBlock := node.(*ast.BlockStmt); isBlock || named.in != nil {
			return false
		}
		if !isExpression {
			return true
		}
		if found := c.thingNamedBy(expression); c.isInstalled(found) {
			named = found
		}
		if found := thingOfType(c.info.TypeOf(expression)); typed.in == nil && c.isInstalled(found) {
			typed = found
		}
		return true
	})
	if named.in != nil {
		return named
	}
	return typed
}

func (c *check) thingNamedBy(expression ast.Expr) thing {
	var name *ast.Ident
	var owner thing
	switch expression := expression.(type) {
	case *ast.SelectorExpr:
		name = expression.Sel
		owner = thingOfType(c.info.TypeOf(expression.X))
	case *ast.Ident:
		name = expression
	}
	object := c.info.Uses[name]
	switch {
	case object == nil || object.Pkg() == nil:
		return thing{}
	case owner.in == object.Pkg():
		return thing{owner.in, owner.name + "." + object.Name()}
	}
	return thing{object.Pkg(), object.Pkg().Name() + "." + object.Name()}
}

func thingOfType(of types.Type) thing {
	if pointer, isPointer := types.Unalias(of).(*types.Pointer); isPointer {
		of = pointer.Elem()
	}
	named, isNamed := types.Unalias(of).(*types.Named)
	if !isNamed || named.Obj().Pkg() == nil {
		return thing{}
	}
	return thing{named.Obj().Pkg(), named.Obj().Pkg().Name() + "." + named.Obj().Name()}
}
