package goapi

import (
	"go/ast"
	"go/printer"
	"go/token"
	"strconv"
	"strings"
)

func withoutStar(expr ast.Expr) ast.Expr {
	if pointer, ok := ast.Unparen(expr).(*ast.StarExpr); ok {
		return ast.Unparen(pointer.X)
	}
	return ast.Unparen(expr)
}

// cutArguments parts Pair[K, V] into its name and its type arguments.
func cutArguments(expr ast.Expr) (generic ast.Expr, arguments []ast.Expr) {
	switch expr := ast.Unparen(expr).(type) {
	case *ast.IndexExpr:
		return expr.X, []ast.Expr{expr.Index}
	case *ast.IndexListExpr:
		return expr.X, expr.Indices
	default:
		return expr, nil
	}
}

// lastName gives Oven for Oven and for kiln.Oven, and a blank name for anything else.
func lastName(expr ast.Expr) *ast.Ident {
	switch expr := expr.(type) {
	case *ast.Ident:
		return expr
	case *ast.SelectorExpr:
		return expr.Sel
	}
	return ast.NewIdent("_")
}

// fieldsIn gives a struct's fields, or an interface's elements.
func fieldsIn(expr ast.Expr) []*ast.Field {
	switch expr := expr.(type) {
	case *ast.StructType:
		return expr.Fields.List
	case *ast.InterfaceType:
		return expr.Methods.List
	}
	return nil
}

// typesIn gives a type for each parameter, result or field, so that (a, b int) is (int, int).
func typesIn(list *ast.FieldList) []ast.Expr {
	if list == nil {
		return nil
	}
	types := make([]ast.Expr, 0, len(list.List))
	for _, field := range list.List {
		for range max(1, len(field.Names)) {
			types = append(types, field.Type)
		}
	}
	return types
}

// written gives a type as its source has it, on one line.
func written(expr ast.Expr) string {
	var text strings.Builder
	_ = printer.Fprint(&text, token.NewFileSet(), expr) // a builder takes any text
	return strings.Join(strings.Fields(text.String()), " ")
}

// numberOf gives 16 for both 16 and 0x10.
func numberOf(number *ast.BasicLit) int64 {
	value, _ := strconv.ParseInt(number.Value, 0, 64) // a length of any other form is as good as zero
	return value
}

// elementOf gives Oven for *Oven, []*Oven and map[string]Oven.
func elementOf(expr ast.Expr) ast.Expr {
	switch expr := expr.(type) {
	case *ast.StarExpr:
		return elementOf(expr.X)
	case *ast.ArrayType:
		return elementOf(expr.Elt)
	case *ast.MapType:
		return elementOf(expr.Value)
	}
	return expr
}

func hasMembers(underlying meaning) bool {
	switch underlying.expr.(type) {
	case *ast.StructType, *ast.InterfaceType:
		return true
	}
	return false
}

// shapeOf gives a type for a reader, without any members.
func shapeOf(t meaning) string {
	switch t.expr.(type) {
	case nil:
		return t.fullName()
	case *ast.StructType:
		return "struct"
	case *ast.InterfaceType:
		return "interface"
	}
	return written(t.expr)
}

// described gives a declaration's type for a reader. A generic type is told by its parameters.
func (d *declaration) described() string {
	var parameters []string
	for _, parameter := range d.typeParameters {
		if parameter.constraint != nil {
			parameters = append(parameters, parameter.name+" "+written(parameter.constraint))
		}
	}
	switch {
	case d.sort == Type && len(parameters) > 0:
		return d.name.Name + "[" + strings.Join(parameters, ", ") + "]"
	case d.sort == Type:
		return d.name.Name
	case d.typ == nil:
		return d.keyword()
	}
	return written(d.typ)
}

var keywords = map[Sort]string{
	Function: "func", Type: "type", Constant: "const", Variable: "var", Method: "method", Field: "field",
}

func (d *declaration) keyword() string { return keywords[d.sort] }
