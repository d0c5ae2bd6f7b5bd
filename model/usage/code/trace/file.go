package trace

// file is a source file that has been read. It is not modified afterwards.
type file struct {
	name     string
	language *Language
	top      *scope
	// exports has each `exports.name = …`, and setsAllExports says that there is a `module.exports = …`.
	exports        *scope
	setsAllExports bool
	// mentions are the nodes with a wanted name.
	mentions []*node
	isWanted func(name string) bool
	imports  []Import
	// calls wait for the end of the file, as what they call may be declared further down.
	calls []writtenCall
	// passedVariables wait for the end of the file.
	passedVariables []passing
	// aliases gives the original of each name that an import renames.
	aliases map[string]string

	declared, imported map[string]bool
	// isTrait has the capitalized names that a Rust file uses.
	isTrait map[string]bool
	guards  guards
	// isExact says that it is read for an exact Project.
	isExact bool
}

func newFile(name string, language *Language, isWanted func(string) bool) *file {
	f := &file{
		name: name, language: language, isWanted: isWanted,
		aliases: map[string]string{}, declared: map[string]bool{}, imported: map[string]bool{},
		isTrait: map[string]bool{},
	}
	f.top = &scope{file: f}
	f.exports = &scope{file: f}
	return f
}

// written places a node in the file.
func (f *file) written(n *node, start int) *node {
	n.start = start
	n.end = start + len(n.name)
	if f.isWanted(n.name) || n.form == variable && f.aliases[n.name] != "" {
		f.mentions = append(f.mentions, n)
	}
	return n
}

// alias binds a name to what an import gives.
func (f *file) alias(in *scope, name string, value *node, from int) {
	in.bind(name, binding{from: from, value: value, isAlias: true})
	if value == nil || value.form != member {
		return
	}
	f.imported[value.name] = true
	if value.name != name && f.isWanted(value.name) {
		f.aliases[name] = value.name
	}
}

// pass notes that a literal or a function goes to a receiver, also where a variable holds it or a function returns it.
func pass(value, to *node) {
	const mostReceivers, mostAlternatives = 8, 4
	for range mostAlternatives {
		if value == nil || value.form != either {
			break
		}
		pass(value.other, to)
		value = value.of
	}
	switch named := typeOf(value); {
	case named == nil || to == nil:
	case named.form == variable && !value.isDeclared: // it may be declared further down
		in := named.scope.file
		in.passedVariables = append(in.passedVariables, passing{variable: named, to: to, isCalled: value.form == call})
	case value.form == defined && !value.scope.isClass && len(value.scope.receivers) < mostReceivers:
		value.scope.receivers = append(value.scope.receivers, to)
	}
}

type passing struct {
	variable, to *node
	// isCalled says that the variable's result is what is passed.
	isCalled bool
}

func (f *file) passVariables() {
	for _, passed := range f.passedVariables {
		switch held, _ := passed.variable.scope.lookUp(passed.variable); {
		case !passed.isCalled:
			pass(held.value, passed.to)
		case held.value != nil && held.value.form == defined:
			for _, result := range held.value.scope.results {
				pass(result, passed.to)
			}
		}
	}
	f.passedVariables = nil
}

type writtenCall struct {
	function  *node
	arguments []*node
}

// passArguments gives the file's own functions and methods the arguments that it calls them with.
func (f *file) passArguments() {
	const mostCalls = 4
	for _, written := range f.calls {
		var held binding
		switch function := written.function; {
		case function.form == variable:
			held, _ = function.scope.lookUp(function)
		case function.form == member && function.of != nil && function.of.form == defined:
			held = function.of.scope.first(function.name)
		}
		if held.value == nil || held.value.form != defined {
			continue
		}
		called := held.value.scope
		for _, name := range constructors {
			if own := called.first(name).value; called.isClass && own != nil && own.form == defined {
				called = own.scope
			}
		}
		if called.isFunction && len(called.calls) < mostCalls {
			called.calls = append(called.calls, written)
		}
	}
}
