package code

import (
	"strings"
	"unicode"

	"changelens/model/internal/spelling"
	"changelens/model/usage/code/trace"
)

// This file tells how much a name's spelling alone says of whose it is.

// isDistinctive reports whether a name is unlikely to be another thing's too.
func isDistinctive(name string) bool {
	return (spelling.Words(name) > 1 || strings.HasPrefix(name, "_")) && !isEveryday(name)
}

// isEveryday reports whether values of many kinds have a member of this name.
func isEveryday(name string) bool { return everyday[spelling.Squash(name)] }

// isBuiltIn reports whether a language's own strings, collections or errors have a member of this name.
// Any function of a dependency's may give one of those.
func isBuiltIn(name string, family trace.Family) bool {
	members, isKnown := builtIn[family]
	if !isKnown {
		return isEveryday(name)
	}
	return members[spelling.Squash(name)]
}

// The members are squashed.
const (
	goMembers = "close error len read readall string write marshaljson unmarshaljson"

	scriptMembers = `add apply bind call catch clear concat delete entries filter finally find get has includes join keys
		length map match message name pop push reduce replace reverse search set size slice some sort split then trim
		values addeventlistener removeeventlistener classname endswith startswith findindex flatmap foreach
		hasownproperty indexof onchange onclick tojson tolowercase touppercase tostring valueof`

	pythonMembers = `add append clear close copy count decode encode extend find format get index insert items join keys
		pop read remove replace reverse sort split strip update values write
		endswith startswith setdefault splitlines totalseconds`

	rustMembers = `all any append clear clone contains count default extend filter find first from get insert into iter
		join keys last len map new next parse pop push read remove replace reverse sort split trim values write
		andthen asbytes aspath asref asslice asstr containskey endswith startswith filtermap flatmap foreach fromstr
		getmut intoiter isempty isnone issome itermut maperr sortby sortbykey tolowercase touppercase toowned tostring
		tovec tryfrom tryinto unwrapor`

	commonMembers = "data errors id init isinstance list open put reset run start status stop text type value"
)

var (
	builtIn = map[trace.Family]spelling.Set{
		trace.Go:         spelling.SetOf(goMembers),
		trace.JavaScript: spelling.SetOf(scriptMembers),
		trace.Python:     spelling.SetOf(pythonMembers),
		trace.Rust:       spelling.SetOf(rustMembers),
	}
	everyday = spelling.SetOf(
		strings.Join([]string{goMembers, scriptMembers, pythonMembers, rustMembers, commonMembers}, " "))
)

// shortForms are the usual names of variables that are no start of their class's.
var shortForms = map[string]string{
	"cfg": "config", "ctx": "context", "df": "frame", "im": "image", "img": "image", "msg": "message",
	"tx": "transaction", "txn": "transaction",
}

// isShortFor accepts the variables response and resp for an HTTPResponse, and ctx for a Context.
func isShortFor(variable, class string) bool {
	const shortest = 4 // req and res are mostly a server's
	lastWord := strings.ToLower(class[max(0, strings.LastIndexFunc(class, unicode.IsUpper)):])
	return len(variable) >= shortest && strings.HasPrefix(lastWord, variable) || shortForms[variable] == lastWord
}
