package python

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"changelens/model/exports"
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

// soleClass gives the distribution's only class of a name, for a module that loads its names as they are asked for.
func (d *distribution) soleClass(name string) exports.Thing {
	header := "class " + name + "("
	if d.code.Count(header) != 1 || d.code.MayHave("class "+name+":", "def "+name+"(") {
		return exports.Unknown{}
	}
	file := strings.TrimSuffix(strings.TrimSuffix(d.code.FilesWith(header)[0], ".py"), "/__init__")
	if found, isClass := down(namespace{of: d}, append(strings.Split(file, "/"), name)).(*class); isClass {
		return found
	}
	return exports.Unknown{}
}

// definitionsOf counts the distribution's functions and methods of a name. It gives -1 if that is not known.
func (d *distribution) definitionsOf(name string) int { return d.code.Count("def " + name + "(") }

func (d *distribution) mayDefine(name string) bool {
	return d.code.MayName(name) || d.code.MayHave("def __getattr__(self")
}

// callsHook reports whether it calls a method of a name, without a look at its parameters.
func (d *distribution) callsHook(name string) bool {
	isDistinctive := strings.Contains(strings.Trim(name, "_"), "_")
	isCalled := d.code.MayHave("self."+name+"(") || isDistinctive && d.code.MayHave("."+name+"(")
	return isCalled && !d.code.MayHave("signature(", "getfullargspec(", "co_argcount")
}
