package rust

import (
	"path"
	"slices"
	"strings"

	"changelens/model/exports"
)

type module struct {
	exports.Unknown
	of     *crate
	parent *module
	// folder is that of its submodules' files.
	folder string
	items  map[string][]item
	// wildcards are what its `pub use …::*` take from.
	wildcards []func() exports.Thing
	// spelled has the names in its attributes and its foreign blocks, which may become items.
	spelled map[string]bool
	// derivers are the names of the items from which a macro may derive others, as OvenBuilder from Oven.
	derivers []string
	// macros are those that it calls in the place of items.
	macros []string
	// isOpen says that it may have any name.
	isOpen bool
	// found has the names that were looked up, which also ends a ring of imports.
	found map[question]exports.Thing
}

type item struct {
	isPublic bool
	meaning  func() exports.Thing
}

type question struct {
	name     string
	isInside bool
}

func newModule(of *crate, parent *module, folder string) *module {
	return &module{
		of:      of,
		parent:  parent,
		folder:  folder,
		items:   map[string][]item{},
		spelled: map[string]bool{},
		found:   map[question]exports.Thing{},
	}
}

func (m *module) Member(name string) exports.Thing { return m.find(question{name: name}) }

func (m *module) find(asked question) exports.Thing {
	if m.found[asked] == nil {
		m.found[asked] = exports.Unknown{}
		m.found[asked] = m.lookUp(asked)
	}
	return m.found[asked]
}

func (m *module) lookUp(asked question) exports.Thing {
	var meanings []exports.Thing
	for _, each := range m.items[asked.name] {
		if each.isPublic || asked.isInside {
			meanings = append(meanings, each.meaning())
		}
	}
	if meanings == nil {
		for _, wildcard := range m.wildcards {
			meanings = append(meanings, wildcard().Member(asked.name))
		}
	}
	found := exports.OnlyOne(meanings)
	switch {
	case !exports.IsMissing(found):
		return found
	case m.mayHave(asked.name):
		return exports.Unknown{}
	case m.items[asked.name] != nil:
		return exports.Missing{Advice: "It is not public there."}
	}
	return found
}

// transparentMacros are those of other crates that make no item but the ones written in them.
var transparentMacros = []string{
	"cfg_if", "cfg_select", "bitflags", "lazy_static", "thread_local", "pin_project", "compile_error",
}

var primitives = strings.Fields("bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize")

// mayHave reports whether a macro may give it an item of this name.
func (m *module) mayHave(name string) bool {
	isDerived := func(from string) bool { return name != from && strings.Contains(name, from) }
	isForeign := func(macro string) bool {
		return !slices.Contains(transparentMacros, macro) && !m.of.hasMacro(macro)
	}
	switch {
	case m.isOpen, m.spelled[name], slices.ContainsFunc(m.derivers, isDerived), slices.ContainsFunc(m.macros, isForeign):
		return true
	case slices.Contains(primitives, path.Base(m.folder)): // the name may mean the type
		return true
	case m.parent == nil && (m.of.isPlaceholder() || m.of.hasMacro(name)):
		return true
	}
	return m.macros != nil && m.of.mayMake(name)
}

// at gives what a path means in the module. That of another crate is Unknown.
func (m *module) at(names []string) exports.Thing {
	var found exports.Thing = m
	for i, name := range names {
		own, isModule := found.(*module)
		switch {
		case name == "crate" && i == 0:
			found = m.of.root
		case name == "self":
		case name == "super" && isModule && own.parent != nil:
			found = own.parent
		case isModule:
			found = own.find(question{name: name, isInside: true})
		default:
			return exports.Unknown{}
		}
	}
	if exports.IsMissing(found) {
		return exports.Unknown{}
	}
	return found
}
