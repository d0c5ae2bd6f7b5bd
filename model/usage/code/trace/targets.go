package trace

import (
	"slices"
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/internal/lex"
)

// This file reads, in an exact project, the strings that Python imports, as in `mock.patch("kiln.oven.vent")`.

var dottedName = lazy.Pattern(`^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+$`)

// readTarget looks into the arguments that it stands at.
func (r *reader) readTarget(function *node) {
	target := r.ahead(1)
	isWhole := target.Kind == lex.String && r.ahead(2).IsAny(",", ")")
	if !isWhole || !importsString(function) || !dottedName().MatchString(target.Text) {
		return
	}
	mayBeMissing := func(token lex.Token) bool { return token.IsAny("create", "raising") }
	if slices.ContainsFunc(r.tokens[r.at:r.peek().Close], mayBeMissing) {
		return
	}
	names := strings.Split(target.Text, ".")
	found := &node{form: module, name: names[0], scope: r.top}
	start := target.Start + len(names[0]) + 1
	for _, name := range names[1:] {
		isBuiltIn := r.language.builtIn[name] || name == "super" || strings.HasSuffix(name, "Error")
		if isBuiltIn { // a patch may give one to any module
			return
		}
		found = r.written(memberOf(found, name), start)
		found.isModule = function.name == "import_module"
		found.isTarget = true
		start += len(name) + 1
	}
}

func importsString(function *node) bool {
	switch function.name {
	case "patch":
		return function.form == variable || slices.Contains([]string{"mock", "mocker"}, function.receiverName())
	case "setattr":
		return function.receiverName() == "monkeypatch"
	}
	return function.name == "import_module"
}
