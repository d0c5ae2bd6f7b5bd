package script

import (
	"slices"

	"changelens/model/exports"
)

// module is what one import gives, by all of the package's files for it.
type module struct {
	exports.Unknown
	code, types []*source
}

func (p *pkg) moduleOf(targets []string) exports.Thing {
	m := &module{}
	for _, target := range targets {
		if types := p.sourceAt(target, true); types != nil {
			m.types = append(m.types, types)
		}
		if isTypes(target) {
			continue
		}
		code := p.sourceAt(target, false)
		if code == nil && p.hasFile(target) { // such as JSON, a style sheet or compiled code
			return exports.Unknown{}
		}
		if code != nil {
			m.code = append(m.code, code)
		}
	}
	if len(m.code) == 0 {
		return exports.Unknown{}
	}
	return m
}

func (m *module) hasTypes() bool { return len(m.types) > 0 }

func (m *module) someFileHas(name string) bool {
	return slices.ContainsFunc(slices.Concat(m.code, m.types), func(file *source) bool { return file.names[name] })
}

func isOpen(file *source) bool { return file.isOpen }

func isESM(file *source) bool { return file.isESM }

// isListed reports whether the module has no names but those that its files list. With no default export, a bundle for
// CommonJS has the same as the ES module beside it.
func (m *module) isListed() bool {
	if !slices.ContainsFunc(m.code, isOpen) {
		return true
	}
	isOpenESM := func(file *source) bool { return file.isESM && file.isOpen }
	isAssigned := func(file *source) bool { return file.isAssigned }
	return slices.ContainsFunc(m.code, isESM) && !slices.ContainsFunc(m.code, isOpenESM) &&
		!m.someFileHas("default") && !slices.ContainsFunc(m.types, isAssigned)
}

// everyObjectHas are the members of any object, and those of the promise that import() gives.
var everyObjectHas = []string{"then", "catch", "finally", "hasOwnProperty", "toString", "constructor", "__esModule"}

func (m *module) Member(name string) exports.Thing {
	switch {
	case m.someFileHas(name), !m.isListed(), slices.Contains(everyObjectHas, name):
		return exports.Unknown{}
	case name == "default":
		return m.missingDefault()
	}
	missing := exports.Missing{MayBeType: !m.hasTypes() || slices.ContainsFunc(m.types, isOpen)}
	if m.someFileHas("default") {
		missing.Advice = "It may be a member of the default export."
	}
	return missing
}

// missingDefault knows that an import of plain CommonJS takes the whole module for its default.
func (m *module) missingDefault() exports.Thing {
	isPlainCommonJS := func(file *source) bool { return !file.isESM && !file.names["__esModule"] }
	if !slices.ContainsFunc(m.code, isESM) || slices.ContainsFunc(m.code, isPlainCommonJS) {
		return m
	}
	return exports.Missing{Advice: "Import what you need by its name."}
}

func (m *module) Signature() *exports.Signature {
	if !m.isListed() {
		return nil
	}
	return &exports.Signature{IsNoFunction: true}
}
