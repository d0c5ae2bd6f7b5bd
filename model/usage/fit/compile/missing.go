package compile

import (
	"cmp"
	"go/ast"
	"slices"
)

// This file finds the thing of which a name is asked that it lacks.

// blameMissing goes by what the name is asked of, and by nothing else on its line.
func (c *check) blameMissing(in *file, around []ast.Node, message string) {
	name, isName := around[0].(*ast.Ident)
	holder := holderOf(name, around)
	if !isName || holder == nil || isPartlyUnread(c.info.TypeOf(holder), 0) {
		return
	}
	owner := thingOfType(c.info.TypeOf(holder))
	if imported := c.packageNamedBy(holder); imported != nil {
		owner = thing{imported, imported.Name()}
	}
	if c.isInstalled(owner) {
		c.addOn(thing{owner.in, owner.name + "." + name.Name}, in, name, "")
		return
	}
	// A field or a function of the module may now give another type.
	holder = cmp.Or(c.firstValueOf(holder, in), holder)
	if call, isCall := holder.(*ast.CallExpr); isCall {
		holder = call.Fun
	}
	c.addOn(c.thingNamedBy(holder), in, name, message)
}

// firstValueOf gives what a variable is declared with by a :=, which gives it its type. For all else it gives nil.
func (c *check) firstValueOf(variable ast.Expr, in *file) ast.Expr {
	name, _ := variable.(*ast.Ident)
	declared := c.info.Uses[name]
	if declared == nil {
		return nil
	}
	for _, node := range nodesAround(in.syntax, declared.Pos()) {
		if assignment, isAssignment := node.(*ast.AssignStmt); isAssignment {
			at := slices.IndexFunc(assignment.Lhs, func(each ast.Expr) bool { return each.Pos() == declared.Pos() })
			if at >= 0 {
				return assignment.Rhs[min(at, len(assignment.Rhs)-1)]
			}
		}
	}
	return nil
}

// holderOf gives what stands before a name's dot, the literal that it is a key of, or nil.
func holderOf(name *ast.Ident, around []ast.Node) ast.Expr {
	switch parent := around[1].(type) {
	case *ast.SelectorExpr:
		if parent.Sel == name {
			return parent.X
		}
	case *ast.KeyValueExpr:
		if literal, isLiteral := around[2].(*ast.CompositeLit); isLiteral && parent.Key == name {
			return literal
		}
	}
	return nil
}
