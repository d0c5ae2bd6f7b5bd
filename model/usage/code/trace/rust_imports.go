package trace

// This file reads Rust's paths, `use` trees and modules.

// rustRoot reads the crate, super or self that a path begins with, and gives nil for any other start.
func (r *reader) rustRoot() *node {
	if r.language.Family != Rust || !r.peek().IsAny("crate", "super", "self") || !r.ahead(1).Is("::") {
		return nil
	}
	own := rustModuleOf(r.name)
	switch r.next().Text {
	case "crate":
		return &node{form: module, name: crateRoot, scope: r.top}
	case "super":
		if r.inlineModules > 0 {
			return r.top.as(defined)
		}
		for own = folderOf(own); r.ahead(1).Is("super"); own = folderOf(own) {
			r.at += 2
		}
	}
	return &node{form: ownModule, name: own}
}

func readRustPath(r *reader) *node {
	if r.take("Self") {
		return r.chain(r.ownObject())
	}
	if root := r.rustRoot(); root != nil {
		return r.chain(root)
	}
	return nil
}

func readUse(r *reader) *node {
	r.at++
	r.take("::")
	r.useTree(nil)
	return nil
}

func (r *reader) useTree(from *node) {
	if from == nil && r.isAtName() {
		from = r.pathStart()
		// It is looked up as of here, before the name that this import binds.
		from.isPath = true
		from.passive = true
		from.isModule = true
		if !r.take("::") {
			r.useAs(from)
			return
		}
	}
	if r.isAtName() && !r.take("self") {
		from = r.importedPath(from, "::")
		if !r.take("::") {
			r.useAs(from)
			return
		}
	}
	switch {
	case from == nil && !r.peek().Is("{"):
	case r.take("*"):
		r.scope.wildcards = append(r.scope.wildcards, from)
	case r.peek().Is("{"):
		r.each(func() { r.useTree(from) })
	default:
		r.useAs(from)
	}
}

func (r *reader) useAs(imported *node) {
	name := imported.name
	if r.take("as") && r.isAtName() {
		name = r.next().Text
	}
	// `use kiln::kiln` must not hide the crate from the paths that begin with it.
	root := imported
	for root.form == member {
		root = root.of
	}
	switch {
	case root.name != name || root.form != variable:
		r.alias(r.scope, name, imported, r.offset())
	case root != imported:
		r.scope.bind(name, binding{from: r.offset(), value: imported, isAlias: true, isNamedAsCrate: true})
	}
}

func readExternCrate(r *reader) *node {
	r.at++
	takesMacros := r.token(r.at-2).Is("]") && r.token(r.at-3).Is("macro_use")
	if !r.take("crate") {
		return nil
	}
	crate := r.importedPath(nil, "")
	r.importAs(crate)
	if takesMacros && crate != nil {
		r.scope.macroCrates = append(r.scope.macroCrates, crate)
	}
	return nil
}

func readMod(r *reader) *node {
	r.at++
	name := r.next().Text
	if !r.peek().Is("{") {
		r.alias(r.scope, name, &node{form: ownModule, name: join(rustModuleOf(r.name), name)}, 0)
		return nil
	}
	inner := r.scope.inner()
	r.alias(r.scope, name, inner.as(defined), 0)
	r.inlineModules++
	r.within(inner, func() { r.group() })
	r.inlineModules--
	return nil
}
