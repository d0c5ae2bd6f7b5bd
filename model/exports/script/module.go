package script

import (
	"bytes"
	"slices"

	"changelens/model/exports"
	"changelens/model/exports/script/shape"
)

// module is what one import gives, by all of the package's files for it.
type module struct {
	exports.Unknown
	of          *pkg
	code, types []*source
}

func (p *pkg) moduleOf(targets []string) exports.Thing {
	m := &module{of: p}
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

func isCommonJS(file *source) bool { return !file.isESM }

// isListed reports whether the module has no names but those that its files list. With no default export, a bundle that
// is made of the ES module beside it has the same.
func (m *module) isListed() bool {
	if !slices.ContainsFunc(m.code, isOpen) {
		return true
	}
	hasOwnNames := func(file *source) bool { return file.isOpen && !file.isMadeOfESM }
	isAssigned := func(file *source) bool { return file.isAssigned }
	return slices.ContainsFunc(m.code, isESM) && !slices.ContainsFunc(m.code, hasOwnNames) &&
		!m.someFileHas("default") && !slices.ContainsFunc(m.types, isAssigned)
}

// everyObjectHas are the members of any object, and those of the promise that import() gives.
var everyObjectHas = []string{
	"then", "catch", "finally", "hasOwnProperty", "toString", "valueOf", "constructor", "isPrototypeOf",
	"propertyIsEnumerable", "toLocaleString", "__esModule",
}

func (m *module) Member(name string) exports.Thing {
	switch {
	case slices.Contains(everyObjectHas, name):
		return exports.Unknown{}
	case m.someFileHas(name), !m.isListed():
		return m.declared(func(file *shape.File) exports.Thing { return file.Export(name) })
	case name == "default":
		return m.missingDefault()
	case slices.ContainsFunc(m.code, isCommonJS) && m.of.code.MaySet(name, "exports"): // any of its files may add to it
		return exports.Unknown{}
	}
	hasAllTypes := m.hasTypes() && !slices.ContainsFunc(m.types, isOpen) && m.of.manifest.TypesVersions == nil
	missing := exports.Missing{MayBeType: !hasAllTypes}
	if m.someFileHas("default") {
		missing.IsInDefault = !slices.ContainsFunc(m.code, isCommonJS)
		missing.Advice = "It may be a member of the default export."
	}
	return missing
}

// missingDefault knows that the default is the whole module where Node imports CommonJS, or a compiler plain CommonJS.
func (m *module) missingDefault() exports.Thing {
	nodeGetsESM := slices.ContainsFunc(m.code, isESM) && bytes.Contains(m.of.manifest.Exports, []byte(`"import"`))
	isWhole := func(file *source) bool { return isCommonJS(file) && (!nodeGetsESM || !file.isMadeOfESM) }
	if slices.ContainsFunc(m.code, isWhole) {
		return m
	}
	return exports.Missing{Advice: "Import what you need by its name."}
}

func (m *module) Signatures() []exports.Signature {
	if !m.isListed() {
		return m.declared((*shape.File).Whole).Signatures()
	}
	return []exports.Signature{{IsNoFunction: true}}
}

func (m *module) Result() exports.Thing   { return m.declared((*shape.File).Whole).Result() }
func (m *module) Instance() exports.Thing { return m.declared((*shape.File).Whole).Instance() }

// declared gives what all its files make of something. Its types tell more than its code, if they tell anything.
func (m *module) declared(ask func(*shape.File) exports.Thing) exports.Thing {
	inCode := askEach(m.code, ask)
	typed := askEach(m.types, ask)
	if !exports.IsKnown(typed) {
		return inCode
	}
	return withCode(typed, inCode)
}

func askEach(files []*source, ask func(*shape.File) exports.Thing) exports.Thing {
	var found []exports.Thing
	for _, file := range files {
		declared := file.shape()
		if declared == nil || file.hasTwin {
			return exports.Unknown{}
		}
		found = append(found, ask(declared))
	}
	return exports.AnyOf(found...)
}
