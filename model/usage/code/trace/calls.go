package trace

import (
	"strings"

	"changelens/model/exports"
	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
)

var callbackNames = spelling.SetOf("cb callback done next")

func (r *reader) call(function *node) *node {
	found := &Call{IsNew: r.awaitsNew}
	r.awaitsNew = false
	if function != nil {
		function.call = found
	}
	if function != nil && r.isExact && r.language.Family == Python {
		r.readTarget(function)
	}
	receiver := function
	isWrapper := r.isWrapper(function)
	var collected *scope
	if function != nil && function.name == "dict" { // Python's other way to write a literal
		collected = r.newLiteral()
		receiver = collected.as(received)
	}
	var arguments []*node
	isWhole := true
	r.each(func() {
		start, keys := r.at, len(found.Keys)
		value := r.argument(receiver, found)
		arguments = append(arguments[:found.Arguments], value)
		found.HasCallback = isCallback(value)
		if r.at == start || !r.peek().Is(",") && r.at != r.end {
			isWhole = false
			return
		}
		found.Arguments++
		if len(found.Keys) == keys {
			found.Positional++
		}
	})
	if r.isExact && isWhole && function != nil && r.language.Family == JavaScript {
		noteArguments(function, arguments)
	}
	r.lastCall = finishedCall{found, r.at}
	found.IsAwaited = r.peek().Is(".") && r.ahead(1).IsAny("await", "then")
	if function != nil {
		r.calls = append(r.calls, writtenCall{function, arguments})
	}
	switch {
	case collected != nil:
		return collected.as(defined)
	case isWrapper && len(arguments) > 0 && arguments[0] != nil:
		return arguments[0]
	case r.isFunction(function, Python, "cast") && len(arguments) > 1:
		return instanceOf(arguments[0])
	case r.isFunction(function, JavaScript, "assign") && function.receiverName() == "Object":
		if len(arguments) > 0 {
			r.extend(arguments[0])
		}
		return oneOf(arguments)
	}
	return callOf(function)
}

func (r *reader) isFunction(function *node, family Family, name string) bool {
	return function != nil && function.name == name && r.language.Family == family
}

func isCallback(value *node) bool {
	if value != nil && value.form == variable && !callbackNames[value.name] {
		held, _ := value.scope.lookUp(value)
		value = held.value
	}
	return value != nil && (callbackNames[value.name] || value.form == defined && value.scope.isFunction)
}

func (r *reader) isWrapper(function *node) bool {
	if function != nil && function.name == "new" {
		function = function.of
	}
	return function != nil && r.wrappers[function.name]
}

func (r *reader) argument(function *node, found *Call) *node {
	token := r.peek()
	switch after := r.ahead(1); {
	case token.Kind == lex.Name && r.keyMark != "" && after.Is(r.keyMark):
		found.Keys = append(found.Keys, token.Text)
		found.Keywords = append(found.Keywords, Keyword{token.Text, token.Start})
		r.entry(function)
		return nil
	case token.IsAny("...", "*", "**"):
		found.Spreads = true
	}
	r.passText(function)
	value := r.readStatement()
	pass(value, function)
	if value != nil && value.name != "" {
		found.Variables = append(found.Variables, value.name)
	}
	if value != nil && value.form == defined && !value.scope.isFunction {
		for name := range value.scope.names {
			found.Keys = append(found.Keys, name)
		}
	}
	return value
}

// passText notes a string that is all of an argument, a key's value or an element.
func (r *reader) passText(to *node) {
	if token, after := r.peek(), r.ahead(1); token.Kind == lex.String && (after.Is(",") || after.Kind == lex.End) {
		r.written(&node{form: text, name: token.Text, of: to}, token.Start)
	}
}

// entry reads a key, its mark and its value, and gives the value.
func (r *reader) entry(receiver *node) *node {
	key := r.key(receiver, r.next())
	r.take("?")
	r.at = min(r.at+1, r.end)
	r.passText(key)
	return r.keyed(key, r.expression())
}

func (r *reader) key(receiver *node, token lex.Token) *node {
	return r.written(&node{form: key, name: token.Text, of: receiver}, token.Start)
}

// keyed gives a key, or a member that is set, its value.
func (r *reader) keyed(key, value *node) *node {
	pass(value, key)
	switch {
	case value == nil:
	case value.form == constant:
		key.value = strings.ToLower(value.value)
	case strings.EqualFold(value.name, "true"), strings.EqualFold(value.name, "false"):
		key.value = strings.ToLower(value.name)
	}
	return value
}

func (r *reader) newLiteral() *scope { return &scope{file: r.file} }

// literal reads a list, a map or an object.
func (r *reader) literal() *node {
	literal := r.newLiteral()
	isList := r.peek().Is("[")
	if isList {
		literal.literal = exports.List
	}
	r.each(func() {
		if token := r.peek(); r.isAtKey() && (!isList || !r.ahead(1).Is(":")) {
			literal.bind(token.Text, binding{value: r.entry(literal.as(received))})
			return
		}
		r.passText(literal.as(received))
		pass(r.readStatement(), literal.as(received))
	})
	return literal.as(defined)
}

func (r *reader) isAtKey() bool {
	kind := r.peek().Kind
	isKey := kind == lex.String || kind == lex.Name && r.language.Family != Python
	return isKey && r.ahead(1).IsAny(":", "=>")
}
