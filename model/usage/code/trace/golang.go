package trace

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

var golang = &Language{Family: Go, parse: parseGo, locate: locateGo, filesOf: goFiles}

// goReader makes nodes of a syntax tree.
type goReader struct {
	*file
	base  token.Pos
	scope *scope
}

func parseGo(f *file, text string) {
	// Of a file with errors the parser gives what it could read.
	tree, _ := parser.ParseFile(token.NewFileSet(), f.name, text, parser.SkipObjectResolution|parser.AllErrors)
	if tree == nil {
		return
	}
	r := &goReader{file: f, base: tree.FileStart, scope: f.top.inner()}
	for _, spec := range tree.Imports {
		r.readImport(spec)
	}
	for _, declaration := range tree.Decls {
		r.walk(declaration)
	}
}

func (r *goReader) offset(at token.Pos) int { return int(at - r.base) }

// readImport binds in the file's own scope, which lies inside the top one that the package's files share.
func (r *goReader) readImport(spec *ast.ImportSpec) {
	path := strings.Trim(spec.Path.Value, "\"`")
	outside := r.splitModule(path, r.offset(spec.Path.Pos())+1)
	imported := eitherOf(&node{form: module, name: "." + path, scope: r.top}, outside)
	imported.name = outside.name
	switch {
	case spec.Name == nil:
		for _, name := range GoPackageNames(path) {
			r.scope.bind(name, binding{value: imported, isAlias: true})
		}
	case spec.Name.Name == ".":
		r.scope.wildcards = append(r.scope.wildcards, imported)
	default:
		r.scope.bind(spec.Name.Name, binding{value: imported})
	}
}

var goVersion = regexp.MustCompile(`[./]v\d+$`)

// GoPackageNames gives the names that a package with this path is likely to have.
func GoPackageNames(path string) []string {
	last := func(path string) string { return path[strings.LastIndexByte(path, '/')+1:] }
	name := last(goVersion.ReplaceAllString(path, ""))
	bare := strings.TrimPrefix(strings.TrimPrefix(name, "go-"), "go.")
	bare = strings.TrimSuffix(strings.TrimSuffix(bare, "-go"), ".go")
	names := []string{last(path), bare, strings.NewReplacer("-", "", ".", "").Replace(bare)}
	if parts := strings.Split(bare, "-"); len(parts) > 1 {
		names = append(names, parts[0], parts[len(parts)-1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (r *goReader) isAtTop() bool { return r.scope.parent == r.top }

func (r *goReader) bind(name *ast.Ident, value *node, from token.Pos) {
	if r.isAtTop() {
		r.top.bind(name.Name, binding{value: value})
		return
	}
	r.scope.bind(name.Name, binding{from: r.offset(from), value: value})
}

func (r *goReader) inner(read func()) {
	outer := r.scope
	r.scope = outer.inner()
	read()
	r.scope = outer
}

func (r *goReader) walk(tree ast.Node) { ast.Inspect(tree, r.visit) }

func (r *goReader) children(tree ast.Node) {
	ast.Inspect(tree, func(child ast.Node) bool { return child == tree || r.visit(child) })
}

func (r *goReader) visit(tree ast.Node) bool {
	switch tree := tree.(type) {
	case *ast.ImportSpec, *ast.BranchStmt:
	case *ast.FuncDecl:
		r.declareFunction(tree)
	case *ast.TypeSpec:
		r.declareType(tree)
	case *ast.ValueSpec:
		r.declareValues(tree)
	case *ast.AssignStmt:
		r.assign(tree)
	case *ast.RangeStmt:
		r.inner(func() { r.loop(tree) })
	case *ast.TypeSwitchStmt:
		r.inner(func() { r.typeSwitch(tree) })
	case *ast.BlockStmt, *ast.IfStmt, *ast.ForStmt, *ast.SwitchStmt, *ast.CaseClause:
		r.inner(func() { r.children(tree) })
	case *ast.ExprStmt:
		r.discard(tree.X)
	case *ast.DeferStmt:
		r.discard(tree.Call)
	case *ast.Field:
		r.typed(tree.Type)
	case ast.Expr:
		r.value(tree)
	default:
		return true
	}
	return false
}

func (r *goReader) discard(expression ast.Expr) {
	if called := typeOf(r.value(expression)); called != nil && called.call != nil {
		called.call.IsDiscarded = true
	}
}

func (r *goReader) loop(loop *ast.RangeStmt) {
	all := r.value(loop.X)
	if name, isName := loop.Key.(*ast.Ident); isName {
		r.bind(name, givenBy(all), loop.X.End())
	}
	if name, isName := loop.Value.(*ast.Ident); isName {
		r.bind(name, all, loop.X.End())
	}
	r.walk(loop.Body)
}

// typeSwitch gives the switch's variable the type of each case that has only one.
func (r *goReader) typeSwitch(statement *ast.TypeSwitchStmt) {
	if statement.Init != nil {
		r.walk(statement.Init)
	}
	r.walk(statement.Assign)
	var name *ast.Ident
	if assignment, hasName := statement.Assign.(*ast.AssignStmt); hasName {
		name, _ = assignment.Lhs[0].(*ast.Ident)
	}
	for _, clause := range statement.Body.List {
		r.inner(func() {
			if clause, isCase := clause.(*ast.CaseClause); isCase && name != nil && len(clause.List) == 1 {
				r.bind(name, instanceOf(r.value(clause.List[0])), clause.Colon)
				r.walk(&ast.BlockStmt{List: clause.Body})
				return
			}
			r.children(clause)
		})
	}
}

func (r *goReader) declareFunction(declaration *ast.FuncDecl) {
	name := declaration.Name.Name
	r.declared[name] = true
	if declaration.Recv != nil && len(declaration.Recv.List) > 0 {
		receiver := strings.TrimLeft(types.ExprString(declaration.Recv.List[0].Type), "*")
		receiver, _, _ = strings.Cut(receiver, "[")
		name = receiver + "." + name
	}
	function := r.readFunction(declaration.Recv, declaration.Type, declaration.Body)
	r.top.bind(name, binding{value: function})
	if declaration.Recv != nil {
		declared := &node{form: method, name: declaration.Name.Name, scope: function.scope}
		r.written(declared, r.offset(declaration.Name.Pos()))
	}
}

func (r *goReader) readFunction(receiver *ast.FieldList, signature *ast.FuncType, body *ast.BlockStmt) *node {
	var function *scope
	r.inner(func() {
		function = r.scope
		function.isFunction = true
		// A parameter that is named as a package hides it only after the signature.
		r.fields(receiver, function, signature.End())
		r.fields(signature.TypeParams, function, signature.Pos())
		parameters := r.fields(signature.Params, function, signature.End())
		results := r.fields(signature.Results, function, signature.End())
		function.types = slices.Concat(parameters, results)
		function.results = results[:min(1, len(results))]
		if body != nil {
			r.walk(body)
		}
	})
	return function.as(defined)
}

// fields binds the names of a list, takes those with none for embedded, and gives a value for each type.
func (r *goReader) fields(list *ast.FieldList, in *scope, from token.Pos) []*node {
	if list == nil {
		return nil
	}
	var values []*node
	for _, field := range list.List {
		value := r.typed(field.Type)
		values = append(values, value)
		for _, name := range field.Names {
			in.bind(name.Name, binding{from: r.offset(from), value: value})
			r.declared[name.Name] = r.declared[name.Name] || in.isClass
		}
		if embedded := typeOf(value); field.Names == nil && in.isClass && embedded != nil {
			in.bases = append(in.bases, embedded)
			in.bind(embedded.name, binding{value: value})
		}
	}
	return values
}

// typed gives a value of a type.
func (r *goReader) typed(expression ast.Expr) *node {
	named := r.value(expression)
	if named == nil {
		return nil
	}
	named.passive = true
	named.isType = true
	return instanceOf(named)
}

func (r *goReader) declareType(spec *ast.TypeSpec) {
	if spec.Assign.IsValid() {
		r.bind(spec.Name, r.value(spec.Type), spec.Pos())
		return
	}
	class := &scope{file: r.file, isClass: true, typeName: spec.Name.Name}
	r.bind(spec.Name, class.as(defined), spec.Pos())
	switch declared := spec.Type.(type) {
	case *ast.StructType:
		r.fields(declared.Fields, class, declared.End())
	case *ast.InterfaceType:
		r.fields(declared.Methods, class, declared.End())
	default:
		class.bases = []*node{typeOf(r.typed(declared))}
	}
}

func (r *goReader) declareValues(spec *ast.ValueSpec) {
	declared := r.typed(spec.Type)
	values := r.values(spec.Values, len(spec.Names))
	for i, name := range spec.Names {
		r.bind(name, eitherOf(declared, values[i]), spec.End())
	}
}

// values gives one for each of so many names. The last of a call's several results is mostly an error, and has none.
func (r *goReader) values(expressions []ast.Expr, count int) []*node {
	values := make([]*node, max(count, len(expressions)))
	for i, expression := range expressions {
		values[i] = r.value(expression)
	}
	for i := 1; len(expressions) == 1 && i < count-1; i++ {
		values[i] = givenBy(values[0])
	}
	return values
}

func (r *goReader) assign(statement *ast.AssignStmt) {
	values := r.values(statement.Rhs, len(statement.Lhs))
	for i, target := range statement.Lhs {
		name, isName := target.(*ast.Ident)
		if isName && statement.Tok == token.DEFINE {
			r.bind(name, values[i], statement.End())
		} else if !isName {
			r.value(target)
		}
	}
}

func (r *goReader) value(expression ast.Expr) *node {
	switch e := expression.(type) {
	case nil:
	case *ast.Ident:
		return r.identifier(e)
	case *ast.BasicLit:
		return &node{form: constant}
	case *ast.SelectorExpr:
		return r.written(memberOf(r.value(e.X), e.Sel.Name), r.offset(e.Sel.Pos()))
	case *ast.CallExpr:
		return r.call(e)
	case *ast.CompositeLit:
		return r.composite(e, e.Type, r.value(e.Type))
	case *ast.FuncLit:
		return r.readFunction(nil, e.Type, e.Body)
	case *ast.StructType:
		class := &scope{file: r.file, isClass: true}
		r.fields(e.Fields, class, e.End())
		return class.as(defined)
	case *ast.StarExpr:
		return r.value(e.X)
	case *ast.UnaryExpr:
		return r.value(e.X)
	case *ast.ParenExpr:
		return r.value(e.X)
	case *ast.TypeAssertExpr:
		r.value(e.X)
		return r.typed(e.Type)
	case *ast.IndexExpr: // of a slice or a map, or with a type argument
		r.value(e.Index)
		return r.value(e.X)
	case *ast.ArrayType: // its elements are taken for the thing itself
		return r.value(e.Elt)
	case *ast.ChanType:
		return r.value(e.Value)
	case *ast.MapType:
		r.value(e.Key)
		return r.value(e.Value)
	default:
		r.children(e)
	}
	return nil
}

func (r *goReader) identifier(name *ast.Ident) *node {
	if types.Universe.Lookup(name.Name) != nil && r.scope.declaring(name.Name) == nil {
		return &node{form: constant, name: name.Name}
	}
	return r.written(&node{form: variable, name: name.Name, scope: r.scope}, r.offset(name.Pos()))
}

func (r *goReader) call(e *ast.CallExpr) *node {
	function := r.value(e.Fun)
	arguments := r.values(e.Args, 1)
	if function == nil {
		return nil
	}
	if function.form == constant { // new, make, append
		if function.name == "append" {
			return arguments[0]
		}
		return instanceOf(arguments[0])
	}
	function.call = &Call{Arguments: len(e.Args), Positional: len(e.Args), Spreads: e.Ellipsis.IsValid()}
	for _, argument := range e.Args {
		if literal, isLiteral := argument.(*ast.BasicLit); isLiteral && literal.Kind == token.STRING {
			found := &node{form: text, name: strings.Trim(literal.Value, "\"`"), of: function}
			r.written(found, r.offset(literal.Pos())+1)
		}
	}
	return callOf(function)
}

// composite reads a literal of a type, which those in a slice or a map need not repeat.
func (r *goReader) composite(literal *ast.CompositeLit, written ast.Expr, named *node) *node {
	found := &Call{Arguments: len(literal.Elts)}
	if named != nil && named.call == nil {
		named.call = found
	}
	elements := elementsOf(written)
	for _, element := range literal.Elts {
		if pair, isPair := element.(*ast.KeyValueExpr); isPair {
			element = pair.Value
			if name, isName := pair.Key.(*ast.Ident); isName && elements == nil {
				found.Keys = append(found.Keys, name.Name)
				r.written(&node{form: key, name: name.Name, of: named}, r.offset(name.Pos()))
			} else {
				r.value(pair.Key)
			}
		}
		if pointer, isPointer := element.(*ast.UnaryExpr); isPointer {
			element = pointer.X
		}
		if inner, isLiteral := element.(*ast.CompositeLit); isLiteral && inner.Type == nil {
			r.composite(inner, elements, named)
		} else {
			r.value(element)
		}
	}
	return instanceOf(named)
}

// elementsOf gives the type of a slice's, an array's or a map's elements, or nil for any other type.
func elementsOf(written ast.Expr) ast.Expr {
	switch written := written.(type) {
	case *ast.ArrayType:
		return written.Elt
	case *ast.MapType:
		return written.Value
	}
	return nil
}
