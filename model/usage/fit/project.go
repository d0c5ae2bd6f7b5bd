package fit

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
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

var scriptSettings = lazy.Pattern(`^(?:[jt]sconfig.*\.json|.*\.config\.\w+|\.babelrc.*|webpack\..*|import_?map\.json)$`)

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
		return scriptMaySupply(code, each) || p.mayRedirect(each.module(), code)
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

func scriptMaySupply(code *exports.Code, each suspect) bool {
	name := each.member
	switch {
	case each.Keyword != "": // a plugin of the project's own may read it
		return each.missing.MayBeOfPlugin && mayReadOption(code, each.Keyword)
	case each.missing.MayBeOfPlugin && !each.use.IsPassive && code.MayDefine(name):
		return true
	case code.MaySet(name, "this", "exports"):
		return true
	case each.Fault != NoSuchName || !each.isOfValue():
		return false
	case each.use.IsInherited() && code.MayHave(" "+name+"(", " "+name+" (", name+" = ", name+":", name+"!", name+"?"):
		return true
	}
	// Some packages make a method of a name that they are given.
	isGiven := passesAsString(code, name) || code.MayHave("{ "+name+": ", "{"+name+": ")
	return isGiven || strings.HasSuffix(name, "Async") && code.MayHave("promisifyAll")
}

const (
	// ownMethod is `vent(how) {` or `vent: (`, in a class or a literal.
	ownMethod = `(?m)(?:^|[{},;])\s*(?:(?:async|public|get) )*~(?:\([^()]*\)(?::[^=;]*|\s*)\{|: (?:async|function|\())`
	// fieldOfHeir is `vent: ` or `vent = `, after some class or interface that extends another.
	fieldOfHeir = `(?s)extends .*[\s{]~[?!]?(?::| =)`
)

// mayBeOwnMember is for JavaScript. A value may be of a class of the project's own, or have its methods mixed in.
func (p *project) mayBeOwnMember(each suspect) bool {
	if each.Fault != NoSuchName || !each.isOfValue() {
		return false
	}
	p.guard.Lock()
	defer p.guard.Unlock()
	code := p.codeOf(trace.JavaScript)
	mayBeOther := each.mayBeOfSubclass() || code.MayHave("Object.assign(")
	return mayBeOther && (code.MayHaveIn(ownMethod, each.member) || code.MayHaveIn(fieldOfHeir, each.member))
}

func mayReadOption(code *exports.Code, key string) bool {
	return code.MayHave("."+key, "{ "+key+" }", "{"+key+"}", "{ "+key+",", "{"+key+",", ", "+key+" }", ", "+key+"}")
}

// mayRedirect finds a mock, an alias or a declaration for an import of JavaScript's, or a folder of its name.
func (p *project) mayRedirect(module string, code *exports.Code) bool {
	if code.MayDeclare(module) {
		return true
	}
	isItsFile := func(name string) bool {
		name = "/" + strings.TrimSuffix(strings.TrimSuffix(name, path.Ext(name)), "/index")
		isSubpath := strings.Contains(strings.TrimPrefix(module, "@"), "/")
		return strings.HasSuffix(name, "/__mocks__/"+module) || isSubpath && strings.HasSuffix(name, "/"+module)
	}
	if slices.ContainsFunc(p.names, isItsFile) {
		return true
	}
	if p.settings == nil {
		p.settings = p.codeWhere(func(name string) bool { return scriptSettings().MatchString(path.Base(name)) })
	}
	top, _, _ := strings.Cut(module, "/")
	var keys []string
	for _, name := range []string{module, top, top + "/*"} {
		keys = append(keys, `"`+name+`":`, "'"+name+"':", " "+name+":", "{"+name+":", "^"+name, "find: '"+name)
	}
	return p.settings.MayHave("alias", "paths", "moduleNameMapper", "imports") && p.settings.MayHave(keys...)
}
