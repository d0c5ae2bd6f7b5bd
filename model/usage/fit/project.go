package fit

import (
	"io/fs"
	"regexp"
	"slices"
	"sync"

	"changelens/model/exports"
	"changelens/model/internal/lazy"
	"changelens/model/usage/code/trace"
)

// project is the user's files, which may supply what a copy lacks. They are read again only for a suspect line.
type project struct {
	files exports.Files
	names []string

	guard sync.Mutex
	code  map[trace.Family]*exports.Code
	// settings are those of JavaScript's tools.
	settings *exports.Code
}

func newProject(tree fs.FS, names []string) *project {
	return &project{files: exports.Files{FS: tree}, names: names, code: map[trace.Family]*exports.Code{}}
}

func (p *project) codeWhere(isWanted func(name string) bool) *exports.Code {
	return p.files.CodeOf(slices.DeleteFunc(slices.Clone(p.names), func(name string) bool { return !isWanted(name) }))
}

// codeOf serves only while the guard is held.
func (p *project) codeOf(family trace.Family) *exports.Code {
	if p.code[family] == nil {
		p.code[family] = p.codeWhere(func(name string) bool {
			language := trace.LanguageOf(name)
			return language != nil && language.Family == family
		})
	}
	return p.code[family]
}

// maySupply reports whether some file may add or replace the thing, or lead its import elsewhere.
func (p *project) maySupply(each suspect, family trace.Family) bool {
	p.guard.Lock()
	defer p.guard.Unlock()
	code := p.codeOf(family)
	switch family {
	case trace.Rust:
		return code.MayHave("const " + each.member + ":")
	case trace.Python:
		return pythonMaySupply(code, each)
	default:
		return scriptMaySupply(code, each) || mayDeclare(code, each) || p.mayRedirect(each.module())
	}
}

// setsModules matches code that may put a fake in the place of a module.
var setsModules = lazy.Pattern(`sys\.modules`)

func pythonMaySupply(code *exports.Code, each suspect) bool {
	name := each.member
	isMissing := each.Fault == NoSuchName
	switch {
	case each.Fault == OtherOverride, name == "__init__":
		return false
	case code.MaySet(name, "self"), each.mayBeOfSubclass() && code.MayHave("def "+name+"("):
		return true
	case !isMissing:
		return false
	case quotesBeside(code, name, callsSetattr()):
		return true
	case !each.isOfValue():
		return quotesBeside(code, each.Name, setsModules())
	}
	mayBeOwn := code.MayHave(name+" = ", name+": ", "self."+name+", ")
	return each.mayBeOfSubclass() && mayBeOwn || passesAsString(code, name)
}

// passesAsString finds `setattr(kiln, "vent", …)` and `kiln.addCommand("vent", …)`.
func passesAsString(code *exports.Code, name string) bool {
	return code.MayHave(`, "`+name+`", `, ", '"+name+"', ", `("`+name+`", `, "('"+name+"', ")
}

// quotesBeside reports whether a file may have both a string and a match of a pattern.
func quotesBeside(code *exports.Code, text string, pattern *regexp.Regexp) bool {
	return code.MayMatchBeside(`"`+text+`"`, pattern) || code.MayMatchBeside("'"+text+"'", pattern)
}
