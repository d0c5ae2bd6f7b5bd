package script

import (
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"changelens/model/exports"
	"changelens/model/exports/script/shape"
	"changelens/model/internal/lex"
)

// source is what one file exports.
type source struct {
	names map[string]bool
	// isOpen says that it may export any name.
	isOpen bool
	isESM  bool
	// isMadeOfESM says that a compiler has made this CommonJS of an ES module.
	isMadeOfESM bool
	// isAssigned says that a file of types has `export =`.
	isAssigned bool
	// hasTwin says that another file may be loaded in its place.
	hasTwin bool

	of   *pkg
	name string
	// shape has what its names are.
	shape func() *shape.File
}

func (p *pkg) read(name string) *source {
	if known := p.sources[name]; known != nil {
		return known
	}
	const deepest = 32
	p.sources[name] = &source{isOpen: true, shape: func() *shape.File { return nil }} // for a ring of files
	if p.depth > deepest {
		return p.sources[name]
	}
	p.depth++
	defer func() { p.depth-- }()
	s := &source{of: p, name: name, names: map[string]bool{}}
	text, _ := p.files.Text(name) // it then shows no export, and so is open
	code := exports.DialectOf(name).Span(text)
	s.shape = sync.OnceValue(func() *shape.File { return p.shapes.Read(code, isTypes(name), s.shapeOf) })
	s.readESM(code)
	if !s.isESM && !isTypes(name) {
		s.readCommonJS(code)
		s.isMadeOfESM = strings.Contains(text, "__esModule")
	}
	s.hasTwin = p.hasTwinForPhones(name)
	s.isOpen = s.isOpen || len(s.names) == 0 || s.names["module.exports"] || s.hasTwin
	p.sources[name] = s
	return s
}

// hasTwinForPhones reports whether React Native would load another file in this one's place.
func (p *pkg) hasTwinForPhones(name string) bool {
	isThere := func(system string) bool { return p.hasFile(withoutEnding(name) + system + path.Ext(name)) }
	return slices.ContainsFunc([]string{".native", ".ios", ".android"}, isThere)
}

// importOf gives the package's file that an import in this one means, or nil.
func (s *source) importOf(imported string) *source {
	if !strings.HasPrefix(imported, ".") {
		return nil
	}
	return s.of.sourceAt(path.Join(path.Dir(s.name), imported), isTypes(s.name))
}

func (s *source) shapeOf(imported string) *shape.File {
	if other := s.importOf(imported); other != nil {
		return other.shape()
	}
	return nil
}

// addAllOf adds the names of a file that this one passes on whole.
func (s *source) addAllOf(imported lex.Token) {
	var other *source
	if imported.Kind == lex.String {
		other = s.importOf(imported.Text)
	}
	if other == nil {
		s.isOpen = true
		return
	}
	s.isOpen = s.isOpen || other.isOpen
	maps.Copy(s.names, other.names)
}

func (s *source) readESM(code lex.Span) {
	for at := 0; at < code.Len(); at = code.Next(at) {
		if code.At(at).Is("export") && !code.At(at-1).IsAny(".", "/") {
			s.isESM = true
			s.readExport(code.From(at + 1))
		}
	}
	if isTypes(s.name) { // such a file exports what it only declares, too
		s.readDeclarations(code)
	}
}

var (
	modifiers = []string{"declare", "abstract", "async"}
	keywords  = []string{"function", "class", "interface", "type", "enum", "namespace", "module", "import"}
	variables = []string{"const", "let", "var"}
)

func (s *source) readDeclarations(code lex.Span) {
	for at := 0; at < code.Len(); at = code.Next(at) {
		if code.At(at).IsAny(keywords...) || code.At(at).IsAny(variables...) {
			s.names[code.At(at+1).Text] = true
		}
		if code.At(at).Is("module") && code.At(at+1).Kind == lex.String {
			s.isOpen = true
		}
	}
}

// readExport takes the rest of the file, from after the keyword.
func (s *source) readExport(rest lex.Span) {
	for rest.At(0).IsAny(modifiers...) || rest.At(0).Is("type") && rest.At(1).IsAny("{", "*") {
		rest = rest.From(1)
	}
	switch first := rest.At(0); {
	case first.Is("default"):
		s.names["default"] = true
	case first.Is("{"):
		for item := range rest.Inside(0).Split(",") {
			s.names[item.At(item.Len()-1).Text] = true
		}
	case first.Is("*") && rest.At(1).Is("as"):
		s.names[rest.At(2).Text] = true
	case first.Is("*"):
		s.addAllOf(rest.At(2))
	case first.Is("as"): // a global name
	case first.IsAny(keywords...) && rest.At(1).Is("*"), rest.At(1).Is("enum"):
		s.names[rest.At(2).Text] = true
	case first.IsAny(keywords...):
		s.names[rest.At(1).Text] = true
	case first.IsAny(variables...):
		s.readVariables(rest.To(rest.Index(";", "export")))
	default:
		s.isOpen = true
		s.isAssigned = first.Is("=")
	}
}

// readVariables takes what follows the keyword or a comma for a name, or a pattern of names.
func (s *source) readVariables(list lex.Span) {
	for item := range list.From(1).Split(",") {
		for _, token := range item.To(item.Next(0)).All() {
			s.names[token.Text] = true
		}
	}
}
