package fit

import (
	"path"
	"slices"
	"strings"

	"changelens/model/exports"
	"changelens/model/internal/lazy"
	"changelens/model/usage/code/trace"
)

// This file has the ways in which a project's own JavaScript supplies what a copy lacks.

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

// mayBeOwnMember allows for a value that is of a class of the project's own, or has its methods mixed in.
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

// mayDeclare finds a `declare module` of the project's own. That may change any type, but adds only the names in it.
func mayDeclare(code *exports.Code, each suspect) bool {
	failsWhenRun := each.Fault == NoSuchName && each.use.Call != nil && !each.isOnlyOfTypes
	return code.MayDeclare(each.module()) && (!failsWhenRun || code.MayAugment(each.member))
}

var scriptSettings = lazy.Pattern(`^(?:[jt]sconfig.*\.json|.*\.config\.\w+|\.babelrc.*|webpack\..*|import_?map\.json)$`)

// mayRedirect finds a mock or an alias for an import, or a folder of its name.
func (p *project) mayRedirect(module string) bool {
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
