package trace

import (
	"strings"

	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
)

// Family is the languages that share their packages.
type Family string

// The families.
const (
	Go         Family = "Go"
	JavaScript Family = "JavaScript"
	Python     Family = "Python"
	Rust       Family = "Rust"
	Java       Family = "Java"
	CSharp     Family = "C#"
	Dart       Family = "Dart"
	PHP        Family = "PHP"
	Ruby       Family = "Ruby"
)

// Language is what differs between the readers.
type Language struct {
	Family Family
	// HasKeywords says that an argument may be given by its name.
	HasKeywords bool
	// IsPage says that a file has markup, in which a name may be written with dashes.
	IsPage bool

	// parse is set for a language with a parser of its own, and grammar for the others.
	parse   func(f *file, text string)
	dialect *lex.Dialect
	grammar *grammar

	// locate gives the project's own module that an import names, or "". filesOf gives a module's files.
	locate  func(p *Project, from, imported string) string
	filesOf func(p *Project, module string) []string
	// hasSubmodules says that a module's members include the files in its folder.
	hasSubmodules bool
	// hasGlobalModules says that a package can be named without an import.
	hasGlobalModules bool
	// hasOpenPackages says that a name with no import may be from any file of the project.
	hasOpenPackages bool
	// builtIn names are never from a wildcard import.
	builtIn spelling.Set
}

func (l *Language) read(f *file, text string) {
	if l.parse != nil {
		l.parse(f, text)
		return
	}
	tokens := l.dialect.Tokens(text)
	r := &reader{file: f, grammar: l.grammar, tokens: tokens, end: len(tokens), scope: f.top}
	r.sequence()
	if l.Family == Python && len(f.mentions) > 0 && !f.isExact {
		f.guards = guardsIn(tokens)
	}
	f.passVariables()
	f.passArguments()
}

// Span gives a text's tokens. It is not for Go, which has a parser of its own.
func (l *Language) Span(text string) lex.Span { return l.dialect.Span(text) }

var languages = byEnding(map[string]*Language{
	"go":                  golang,
	"js jsx mjs cjs tsx":  script(lex.JavaScript),
	"ts mts cts":          script(lex.TypeScript),
	"vue svelte astro":    script(lex.Component),
	"py pyi pyw":          python,
	"rs":                  rust,
	"java":                jvm(lex.Java),
	"kt kts groovy scala": jvm(lex.Dart),
	"cs":                  csharp,
	"dart":                dart,
	"php":                 php,
	"rb rake gemspec ru":  ruby,
})

func byEnding(rows map[string]*Language) map[string]*Language {
	all := map[string]*Language{}
	for endings, language := range rows {
		for ending := range strings.FieldsSeq(endings) {
			all[ending] = language
		}
	}
	return all
}

// LanguageOf gives nil for a file that is no source code.
func LanguageOf(name string) *Language {
	dot := strings.LastIndexByte(name, '.')
	if dot < 0 {
		return nil
	}
	return languages[name[dot+1:]]
}
