package python

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"changelens/model/exports"
	"changelens/model/internal/lazy"
	"changelens/model/internal/spelling"
)

// This file has the questions that are put to all of a distribution's code.

// isPlaceholder reports whether it has no code at all, as a stripped or a half-written copy has not.
func (d *distribution) isPlaceholder() bool { return !d.code.MayHave("def ", "class ", "import ") }

// hasUnreadCode finds a compiled module that has neither its source nor a stub beside it.
func (d *distribution) hasUnreadCode() bool {
	return slices.ContainsFunc(d.compiled(), func(name string) bool {
		stem, _, _ := strings.Cut(path.Base(name), ".")
		isThere := func(ending string) bool {
			_, err := fs.Stat(d.files, path.Join(path.Dir(name), stem+ending))
			return err == nil
		}
		return !slices.ContainsFunc([]string{".py", ".pyi", "/__init__.pyi"}, isThere)
	})
}

// importsAllOfOther finds a `from other import *` of another distribution's.
func (d *distribution) importsAllOfOther() bool {
	return slices.ContainsFunc(d.code.FilesWith(" import *"), func(file string) bool {
		own, isRead := d.moduleIn(file).(*module)
		return !isRead || slices.ContainsFunc(own.wildcards, func(source func() exports.Thing) bool {
			return !exports.IsKnown(source())
		})
	})
}

// moduleIn takes a file's slash path.
func (d *distribution) moduleIn(file string) exports.Thing {
	var found exports.Thing = namespace{of: d}
	for name := range strings.SplitSeq(strings.TrimSuffix(strings.TrimSuffix(file, path.Ext(file)), "/__init__"), "/") {
		found = found.Submodule(name)
	}
	return found
}

// maySet reports whether some line of the distribution may give an object this attribute.
func (d *distribution) maySet(name string) bool {
	isRegistered := d.code.MayHave("def "+name+"(") && d.code.MayHave(".__name__, ") && d.code.MayHave("setattr(")
	isSet := d.code.MayHave("."+name+" = ", "."+name+": ", `"`+name+`"`, "'"+name+"'")
	return isRegistered || isSet && d.code.MayName(name)
}

// mayRegister reports whether some line of the distribution may put a module of this name among those that are loaded.
func (d *distribution) mayRegister(name string) bool {
	registers := slices.Concat(d.code.FilesWith("sys.modules"), d.code.FilesWith("meta_path"))
	names := slices.Concat(d.code.FilesWith(name+`"`), d.code.FilesWith(name+"'"))
	isRegistering := func(file string) bool { return slices.Contains(registers, file) }
	return d.code.Count(name) < 0 || slices.ContainsFunc(names, isRegistering)
}

// soleClass gives what the distribution's only class statement of a name makes.
func (d *distribution) soleClass(name string) exports.Thing {
	header := "class " + name + "("
	if d.code.Count(header) != 1 || d.code.MayHave("class "+name+":", "def "+name+"(") {
		return exports.Unknown{}
	}
	return down(d.moduleIn(d.code.FilesWith(header)[0]), []string{name})
}

// definitionsOf counts the distribution's functions and methods of a name. It gives -1 if that is not known.
func (d *distribution) definitionsOf(name string) int { return d.code.Count("def " + name + "(") }

func (d *distribution) mayDefine(name string) bool {
	return d.code.MayName(name) || d.code.MayHave("def __getattr__(self")
}

var looksAtParameters = lazy.Pattern(`\b(?:signature|getfullargspec|getargspec)\(|co_argcount`)

// callsHook reports whether it calls a method of a name with arguments of its own, and never looks at its parameters.
func (d *distribution) callsHook(name string) bool {
	call := "self." + name + "("
	if isDistinctive := strings.Contains(strings.Trim(name, "_"), "_"); isDistinctive {
		call = "." + name + "("
	}
	hasOwnArguments := d.code.Count(call) > d.code.Count(call+"*")
	return hasOwnArguments && !d.code.MayMatchBeside(name, looksAtParameters())
}

// mayRebind finds a `Frame.tie = …`, after which a def no longer tells what a function takes.
func (d *distribution) mayRebind(owner, name string) bool {
	return d.code.MayHave(owner + "." + name + " = ")
}

// mayTakeKeyword allows for one that a function hands to a setter of its name.
func (d *distribution) mayTakeKeyword(name string) bool {
	return d.code.MayMake(name) || d.code.MayName("set_"+name) || d.code.MayName("set"+spelling.Capitalize(name))
}
