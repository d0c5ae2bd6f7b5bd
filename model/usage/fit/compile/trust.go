package compile

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"changelens/model/internal/lazy"
)

// This file tells a real error from one that only comes of the imports that were not read.

// sureErrors are the words of those that an invalid type does not cause. go/types exports no codes for them.
var sureErrors = []string{
	"cannot use ", "cannot convert ", "cannot assign to ", "cannot call ", "cannot range over ", "cannot index ",
	"cannot refer to unexported ", "not enough arguments ", "too many arguments ", "assignment mismatch",
	"not enough return values", "too many return values", "too few values ", "too many values ", "invalid operation: ",
	"impossible type ", "non-boolean condition", " is not a type", " is not an expression", " used as value",
	" does not match inferred type ", " does not match func",
}

var doubtfulWords = []string{"invalid type", "invalid operand", "unknown type"}

func isSure(message string) bool {
	has := func(words string) bool { return strings.Contains(message, words) }
	isSecondLine := strings.HasPrefix(message, "\t")
	return slices.ContainsFunc(sureErrors, has) && !slices.ContainsFunc(doubtfulWords, has) && !isSecondLine
}

// lacksTypeArguments finds a call of a function that is now generic. Its error is sure only if all its types were read.
func (c *check) lacksTypeArguments(message string, around []ast.Node) bool {
	at := slices.IndexFunc(around, func(node ast.Node) bool {
		_, isCall := node.(*ast.CallExpr)
		return isCall
	})
	if at < 0 || !strings.Contains(message, "cannot infer ") {
		return false
	}
	call := around[at].(*ast.CallExpr)
	isUnread := func(operand ast.Expr) bool {
		known := c.info.TypeOf(operand)
		return known == nil || strings.Contains(known.Underlying().String(), "invalid type")
	}
	return !isUnread(call.Fun) && !slices.ContainsFunc(call.Args, isUnread)
}

func isOfMissingName(message string) bool {
	return strings.HasPrefix(message, "undefined: ") || strings.HasPrefix(message, "unknown field ") ||
		strings.Contains(message, " undefined (")
}

// hasUnreadOperand reports whether the expression at an error has a value whose methods are not all known.
func (c *check) hasUnreadOperand(around []ast.Node) bool {
	for _, node := range around {
		expression, isExpression := node.(ast.Expr)
		if !isExpression {
			break
		}
		if isPartlyUnread(c.info.TypeOf(expression), 0) {
			return true
		}
	}
	return false
}

var typeName = lazy.Pattern(`(?:\w+\.)?\w+`)

// namesUnreadType reports whether a message names a type that is made of one which was not read.
func (c *check) namesUnreadType(message string) bool {
	c.guard.Lock()
	defer c.guard.Unlock()
	packages := append(slices.Collect(maps.Values(c.imported)), c.checked)
	for _, written := range typeName().FindAllString(message, -1) {
		qualifier, name, isQualified := strings.Cut(written, ".")
		if !isQualified {
			qualifier, name = c.checked.Name(), written
		}
		declaresIt := func(in *types.Package) bool {
			if in == nil || in.Name() != qualifier {
				return false
			}
			found, isType := in.Scope().Lookup(name).(*types.TypeName)
			return isType && isPartlyUnread(found.Type(), 1)
		}
		if slices.ContainsFunc(packages, declaresIt) {
			return true
		}
	}
	return false
}

// isPartlyUnread reports whether a type embeds one that was not read.
func isPartlyUnread(of types.Type, depth int) bool {
	const deepest = 8
	if of == nil || depth > deepest {
		return of != nil
	}
	var embedded []types.Type
	switch underlying := of.Underlying().(type) {
	case *types.Basic:
		return underlying.Kind() == types.Invalid && depth > 0
	case *types.Pointer:
		embedded = append(embedded, underlying.Elem())
	case *types.Interface:
		embedded = slices.Collect(underlying.EmbeddedTypes())
	case *types.Struct:
		for field := range underlying.Fields() {
			if field.Embedded() {
				embedded = append(embedded, field.Type())
			}
		}
	}
	return slices.ContainsFunc(embedded, func(inner types.Type) bool { return isPartlyUnread(inner, depth+1) })
}

// isInOtherBuilds reports whether a file that is left out here declares a name. The project may be built with its tag.
func isInOtherBuilds(folder, name string) bool {
	return slices.ContainsFunc(goFilesIn(folder), func(file string) bool {
		if strings.HasSuffix(file, "_test.go") || isBuilt(folder, file) {
			return false
		}
		text := textOf(folder, file)
		return strings.Contains(text, name) && mayDeclare(text, name)
	})
}

// mayDeclare is false for a file that has a name only in comments, strings and the bodies of functions.
func mayDeclare(text, name string) bool {
	syntax, err := parser.ParseFile(token.NewFileSet(), "", text, parser.SkipObjectResolution)
	if err != nil {
		return true
	}
	found := false
	ast.Inspect(syntax, func(node ast.Node) bool {
		written, isName := node.(*ast.Ident)
		found = found || isName && written.Name == name
		_, isBody := node.(*ast.BlockStmt)
		return !isBody
	})
	return found
}
