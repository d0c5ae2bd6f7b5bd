package trace

import "slices"

// This file finds what one of the project's own modules gives an import.

// submodule gives the b of Python's `from a.b import c`. That is a file, whatever else a's own code calls b.
func (f *follower) submodule(n *node) (found value, isThere bool) {
	if !n.isModule || f.language.Family != Python {
		return value{}, false
	}
	above := f.valueOf(n.of).module
	below := join(above, n.name)
	return value{module: below}, above != "" && f.hasModule(f.language, below)
}

// export may be there though its value is not known.
type export struct {
	value   value
	isThere bool
}

// exportOf is for an exact project's JavaScript, where a file need not export a thing under the name that it has there.
func (f *follower) exportOf(in *file, name string) (found value, has bool) {
	asked := question{in.top, name}
	if known, wasAsked := f.exported[asked]; wasAsked {
		return known.value, known.isThere
	}
	f.exported[asked] = export{} // for a ring of modules
	found, has = f.lookUpExport(in, name)
	f.exported[asked] = export{found, has}
	return found, has
}

func (f *follower) lookUpExport(in *file, name string) (value, bool) {
	switch {
	case in.exports.names[name] != nil && name == "default": // Node gives an import the whole, and a bundler this
		return value{}, true
	case in.exports.names[name] != nil:
		return f.inScope(in.exports, name)
	case in.setsAllExports && name != "default":
		return f.member(f.onlyValue(in.top.names["default"]), name), true
	case in.top.names[name] != nil, name == "default":
		return f.inScope(in.top, name)
	}
	return f.passedOn(in, name)
}

// passedOn looks in the files of each `export * from`.
func (f *follower) passedOn(in *file, name string) (value, bool) {
	var all []value
	for _, source := range in.top.bases {
		if source == nil || source.form != module || f.valueOf(source).module == "" {
			continue
		}
		if found, has := f.inFiles(f.valueOf(source).module, name); has {
			all = append(all, found)
		}
	}
	if len(all) == 0 || slices.ContainsFunc(all, all[0].differsFrom) {
		return value{}, len(all) > 0
	}
	return all[0], true
}
