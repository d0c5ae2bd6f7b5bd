package goapi

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"
	"strings"
)

// file is what one source file declares. It keeps no function's body.
type file struct {
	// name is its slash path in the module.
	name      string
	platforms platformSet
	lines     *token.File
	// clause is its package clause.
	clause       declaration
	imports      []imported
	declarations []*declaration
	// hasCode is false for a file of comments alone.
	hasCode bool
}

// imported is an import. Its name is empty unless the file gives one.
type imported struct{ name, path string }

// declaration is a name at a package's top, a method or a field.
type declaration struct {
	name *ast.Ident
	sort Sort
	file *file
	// typ is a signature, a type's definition, or a value's type. It is nil where only a compiler could tell.
	typ            ast.Expr
	typeParameters []typeParameter
	isAlias        bool
	// receiver names a method's type.
	receiver  string
	onPointer bool
	// deprecation is the paragraph that begins with "Deprecated:", or empty.
	deprecation string
}

type typeParameter struct {
	name string
	// constraint is nil for a receiver's.
	constraint ast.Expr
}

func (d *declaration) line() int { return d.file.lines.PositionFor(d.name.Pos(), false).Line }

// parseFile gives nil for a file that no importer gets.
func parseFile(name string, content []byte) (*file, error) {
	built, err := platformsOf(name[strings.LastIndexByte(name, '/')+1:], content)
	if built == 0 {
		return nil, err
	}
	positions := token.NewFileSet()
	syntax, err := parser.ParseFile(positions, name, content, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	// The go command ignores package documentation.
	if syntax.Name.Name == "main" || syntax.Name.Name == "documentation" {
		return nil, nil
	}
	f := &file{name: name, platforms: built, lines: positions.File(syntax.Package), hasCode: len(syntax.Decls) > 0}
	f.clause = declaration{name: syntax.Name, sort: Package, file: f, deprecation: deprecationIn(syntax.Doc)}
	for _, each := range syntax.Decls {
		switch each := each.(type) {
		case *ast.FuncDecl:
			f.addFunction(each)
		case *ast.GenDecl:
			f.addGroup(each)
		}
	}
	return f, nil
}

func (f *file) addFunction(function *ast.FuncDecl) {
	if !function.Name.IsExported() {
		return
	}
	d := &declaration{
		name:           function.Name,
		sort:           Function,
		file:           f,
		typ:            function.Type,
		typeParameters: typeParametersIn(function.Type.TypeParams),
		deprecation:    deprecationIn(function.Doc),
	}
	if function.Recv.NumFields() > 0 {
		d.setReceiver(function.Recv.List[0].Type)
	}
	f.declarations = append(f.declarations, d)
}

func (d *declaration) setReceiver(receiver ast.Expr) {
	d.sort = Method
	_, d.onPointer = ast.Unparen(receiver).(*ast.StarExpr)
	generic, arguments := cutArguments(withoutStar(receiver))
	d.receiver = lastName(generic).Name
	for _, argument := range arguments {
		d.typeParameters = append(d.typeParameters, typeParameter{name: lastName(argument).Name})
	}
}

func (f *file) addGroup(group *ast.GenDecl) {
	ofGroup := deprecationIn(group.Doc)
	var repeated ast.Expr // a constant with no value repeats the line before it
	for _, spec := range group.Specs {
		switch spec := spec.(type) {
		case *ast.ImportSpec:
			f.addImport(spec)
		case *ast.TypeSpec:
			f.addType(spec, ofGroup)
		case *ast.ValueSpec:
			if group.Tok == token.VAR {
				f.addValues(spec, Variable, spec.Type, ofGroup)
				continue
			}
			if len(spec.Values) > 0 {
				repeated = spec.Type
			}
			f.addValues(spec, Constant, repeated, ofGroup)
		}
	}
}

func (f *file) addImport(spec *ast.ImportSpec) {
	var found imported
	found.path, _ = strconv.Unquote(spec.Path.Value) // the parser has checked it
	if spec.Name != nil {
		found.name = spec.Name.Name
	}
	f.imports = append(f.imports, found)
}

func (f *file) addType(spec *ast.TypeSpec, ofGroup string) {
	f.declarations = append(f.declarations, &declaration{
		name:           spec.Name,
		sort:           Type,
		file:           f,
		typ:            spec.Type,
		typeParameters: typeParametersIn(spec.TypeParams),
		isAlias:        spec.Assign.IsValid(),
		deprecation:    cmp.Or(deprecationIn(spec.Doc, spec.Comment), ofGroup),
	})
	// In generated code, the fields' comments are most of the memory.
	for _, field := range fieldsIn(spec.Type) {
		if deprecationIn(field.Doc) == "" {
			field.Doc = nil
		}
	}
}

func (f *file) addValues(spec *ast.ValueSpec, sort Sort, typ ast.Expr, ofGroup string) {
	for i, name := range spec.Names {
		if !name.IsExported() {
			continue
		}
		d := &declaration{name: name, sort: sort, file: f, typ: typ}
		d.deprecation = cmp.Or(deprecationIn(spec.Doc, spec.Comment), ofGroup)
		if typ == nil && len(spec.Values) == len(spec.Names) {
			d.typ = typeOfLiteral(spec.Values[i])
		}
		f.declarations = append(f.declarations, d)
	}
}

// typeOfLiteral gives nil for a value that does not spell out its type.
func typeOfLiteral(value ast.Expr) ast.Expr {
	switch value := value.(type) {
	case *ast.CompositeLit:
		return value.Type
	case *ast.FuncLit:
		return value.Type
	case *ast.UnaryExpr:
		if literal, ok := value.X.(*ast.CompositeLit); ok && value.Op == token.AND {
			return &ast.StarExpr{X: literal.Type}
		}
	}
	return nil
}

func typeParametersIn(list *ast.FieldList) []typeParameter {
	if list == nil {
		return nil
	}
	var parameters []typeParameter
	for _, field := range list.List {
		for _, name := range field.Names {
			parameters = append(parameters, typeParameter{name.Name, field.Type})
		}
	}
	return parameters
}

const deprecatedMark = "Deprecated:"

// deprecationIn gives the paragraph from a line that begins with the mark, on one line.
func deprecationIn(comments ...*ast.CommentGroup) string {
	hasMark := func(comment *ast.Comment) bool { return strings.Contains(comment.Text, deprecatedMark) }
	for _, group := range comments {
		if group == nil || !slices.ContainsFunc(group.List, hasMark) {
			continue
		}
		if _, rest, found := strings.Cut("\n"+group.Text(), "\n"+deprecatedMark); found {
			paragraph, _, _ := strings.Cut(rest, "\n\n")
			return strings.Join(strings.Fields(deprecatedMark+" "+paragraph), " ")
		}
	}
	return ""
}
