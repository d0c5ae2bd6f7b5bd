package subject

import (
	"slices"
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/internal/spelling"
	"changelens/model/markup/ascii"
)

var (
	// literals are written as code, and are nobody's names.
	literals = spelling.SetOf(`true false True False None null nil undefined NaN void self this Self async await
		str string int usize isize float bool boolean number any unsafe const mut pub`)
	// keywords are those of them that a package may also call an option.
	keywords  = spelling.SetOf("async const unsafe")
	declarers = spelling.SetOf(`fn func def function class struct enum trait type interface mod pub const static
		new await async unsafe let var macro`)
	unwritten   = spelling.SetOf("prototype * self this $this __init__")
	fileEndings = spelling.SetOf("md txt rst toml yaml yml ini cfg lock html com org io dev")
	codeEndings = spelling.SetOf("js mjs cjs ts py rs rb")

	pythonImport = lazy.Pattern(`^from ([\w.]+) import \(?([\w, ]+)`)
	scriptImport = lazy.Pattern(`^(?:import|const|var|let) .*?(?:\{([\w$, ]+)\}.*?)?['"]([^'"]+)['"]`)
	bareImport   = lazy.Pattern(`^(?:require|import) ?\(?['"]([^'"]+)['"]|^import ([\w.]+);?$`)
	goImport     = lazy.Pattern(`^(?:import )?(?:\w+ )?"(\w+\.[\w.]+/[\w./-]+)"(?: +//.*)?$`)
	attributeKey = lazy.Pattern(`^#\[(\w+)\((\w+)\)\]$`)
	requiredPath = lazy.Pattern(`^require\(['"]([\w@/-]+)['"]\)\.`)
	goMethod     = lazy.Pattern(`^(?:func )?\((?:\w+ )?\*?([\w.]+)\)[. ]`)
	// placeholder stands for any word of a name: VerifyXXX, load_<kind>, model_.*.
	placeholder = lazy.Pattern(`([a-z_])(?:XXX|Xxx|XYZ)\b|(_)(?:xxx\b|<\w+>|\{\w+\}|\.\*)`)
	keyInCall   = lazy.Pattern(`[({,] *["']?([A-Za-z_][\w-]*)["']? *(?:=>|=|:) *([\w."'-]*)`)
)

// parse gives the things that a piece of code names, with no fate. Most name one, and an expression none.
func parse(code string) []Subject {
	const longest = 300
	code = strings.TrimSpace(code)
	if code == "" || len(code) > longest || strings.Contains(code, "://") {
		return nil
	}
	if strings.Contains(code, "--") && !strings.Contains(code, "!(") {
		return parseFlags(code)
	}
	if strings.ContainsAny(code, "Xx<{*") {
		code = placeholder().ReplaceAllString(code, "$1$2*")
	}
	if strings.HasPrefix(code, "require(") {
		code = requiredPath().ReplaceAllStringFunc(code, asPath)
	}
	if found := parseImport(code); found != nil {
		return found
	}
	if text, isQuoted := unquote(code); isQuoted {
		return parseText(text)
	}
	if strings.HasPrefix(code, "<") {
		return parseTag(code)
	}
	if strings.HasPrefix(code, "#[") && !strings.HasPrefix(code, "#[derive") {
		if found := attributeKey().FindStringSubmatch(code); found != nil {
			return []Subject{{Path: found[1:], Sort: Option}}
		}
	}
	var found []Subject
	for _, item := range itemsOf(code) {
		for _, alternative := range expand(withoutDeclarers(item)) {
			found = append(found, parseName(alternative)...)
		}
	}
	return found
}

// itemsOf cuts a list that is written as one piece of code: "vent, Oven::{fire, soak}".
func itemsOf(code string) []string {
	if strings.ContainsAny(code, `(<["'=`) {
		return []string{code}
	}
	var items []string
	start := 0
	depth := 0
	for at, c := range code {
		switch {
		case c == '{':
			depth++
		case c == '}':
			depth--
		case c == ',' && depth == 0:
			items = append(items, strings.TrimSpace(code[start:at]))
			start = at + 1
		}
	}
	return append(items, strings.TrimSpace(code[start:]))
}

// asPath writes "require('kiln/oven')." as "kiln.oven.".
func asPath(required string) string {
	module := requiredPath().FindStringSubmatch(required)[1]
	return strings.Join(Split(module), ".") + "."
}

func parseFlags(code string) []Subject {
	var found []Subject
	for word := range strings.FieldsSeq(strings.ReplaceAll(code, "/--", " --")) {
		flag, isFlag := strings.CutPrefix(word, "--")
		name, value, _ := strings.Cut(flag, "=")
		if name = spelling.FirstToken(name); isFlag && name != "" {
			found = append(found, Subject{Path: []string{name}, Sort: Flag, Value: literal(value)})
		}
	}
	return found
}

func parseImport(code string) []Subject {
	first, _, _ := strings.Cut(strings.Replace(code, "(", " ", 1), " ")
	if !slices.Contains([]string{"from", "import", "require", "const", "var", "let"}, first) {
		return nil
	}
	if found := pythonImport().FindStringSubmatch(code); found != nil {
		return imported(found[1], found[2])
	}
	if found := bareImport().FindStringSubmatch(code); found != nil {
		return imported(found[1]+found[2], "")
	}
	isImport := first == "import" || strings.Contains(code, "require(")
	if found := scriptImport().FindStringSubmatch(code); found != nil && isImport {
		names := imported(found[2], found[1])
		if first == "import" && found[1] == "" && len(names) > 0 {
			names[0].isDefault = !strings.Contains(code, "*")
		}
		return names
	}
	return nil
}

func imported(module, names string) []Subject {
	path := Split(module)
	var found []Subject
	for name := range strings.SplitSeq(names, ",") {
		if words := strings.Fields(name); len(words) > 0 {
			found = append(found, Subject{Path: slices.Concat(path, words[:1]), Sort: Function})
		}
	}
	if found == nil && len(path) > 0 {
		return []Subject{{Path: path, Sort: Module}}
	}
	return found
}

func unquote(code string) (string, bool) {
	isQuoted := len(code) > 2 && (code[0] == '"' || code[0] == '\'') && code[len(code)-1] == code[0]
	if !isQuoted {
		return code, false
	}
	return code[1 : len(code)-1], true
}

func parseText(text string) []Subject {
	if spelling.FirstToken(text) == "" {
		return nil
	}
	if strings.Contains(text, "/") {
		return parseName(text)
	}
	return []Subject{{Path: []string{text}, Sort: Text}}
}

// parseTag reads <Oven> and <Oven soak>, and Rust's <Oven as Heat>::Cone.
func parseTag(code string) []Subject {
	if _, member, found := strings.Cut(code, ">::"); found {
		owner := spelling.FirstToken(code)
		return parseName(owner + "::" + member)
	}
	words := strings.Fields(strings.Trim(code, "</>"))
	switch len(words) {
	case 0:
		return nil
	case 1:
		return parseName(words[0] + "()")
	}
	attribute, _, _ := strings.Cut(words[1], "=")
	return []Subject{{Path: append(Split(words[0]), attribute), Sort: Option}}
}

func withoutDeclarers(code string) string {
	if found := goMethod().FindStringSubmatch(code); found != nil {
		return found[1] + "." + code[len(found[0]):]
	}
	if attribute, found := strings.CutPrefix(code, "#["); found {
		return strings.TrimSuffix(attribute, "]")
	}
	for {
		first, rest, found := strings.Cut(code, " ")
		if !found || !declarers[first] && first != "use" {
			return strings.TrimLeft(code, "&*")
		}
		code = rest
	}
}

// expand makes two names of Oven::{vent, fire}.
func expand(code string) []string {
	const mostOpen = 2
	before, rest, _ := strings.Cut(code, "{")
	list, after, found := strings.Cut(rest, "}")
	isList := found && !strings.ContainsAny(before, "( ") && !strings.ContainsAny(list, ":={")
	if !isList || strings.Count(code, "{") > mostOpen {
		return []string{code}
	}
	var all []string
	if before != "" && after != "" && spelling.IsPlain(list) && !strings.Contains(list, ",") { // an optional part
		all = expand(before + after)
	}
	for part := range strings.SplitSeq(list, ",") {
		all = append(all, expand(before+strings.TrimSpace(part)+after)...)
	}
	return all
}

// parseName reads a path, with any call or value after it.
func parseName(code string) []Subject {
	written, rest := cutPath(code)
	found := Subject{Path: cleaned(Split(written))}
	found.isCalled = strings.HasSuffix(written, "__init__")
	if len(found.Path) == 0 || len(found.Path) == 1 && literals[found.Name()] && rest == "" {
		return nil
	}
	switch rest = strings.TrimSpace(rest); {
	case strings.Contains(written, "/"):
		return asModule(found)
	case strings.HasPrefix(rest, "("):
		return parseCall(found, rest)
	case strings.HasPrefix(rest, "="), strings.HasPrefix(rest, ":"):
		found.Sort = Option
		value := strings.TrimLeft(rest, "=:> ")
		found.Value = literal(value)
		found.hasNumber = value == "None" || value == "null" || value != "" && ascii.IsDigit(value[0])
	case strings.HasPrefix(rest, "["):
		return parseIndex(found, rest)
	case strings.HasPrefix(rest, "!"):
		found.Sort = Macro
	case written[0] == '@':
		found.Sort = Function
	case rest != "" && rest != ";" && rest != "?":
		return nil
	case len(found.Path) > 1 && fileEndings[found.Name()]:
		return nil
	}
	found.Path[0] = strings.TrimPrefix(found.Path[0], "@")
	return []Subject{found}
}

// cutPath gives the name that code begins with, without its type arguments and any calls on the way.
func cutPath(code string) (path, rest string) {
	var kept []byte
	for at := 0; at < len(code); at++ {
		switch c := code[at]; {
		case strings.HasPrefix(code[at:], "::"), strings.HasPrefix(code[at:], "->"):
			kept = append(kept, '.')
			at++
		case spelling.InName(c) && c != '=' && c != ':', strings.IndexByte(`$@#*\/.`, c) >= 0:
			kept = append(kept, c)
		case c == ':' && at == 0: // a symbol of Ruby's
		case c == '<' && strings.Contains(code[at:], ">"):
			at = strings.LastIndexByte(code, '>')
		case c == '(' && strings.Contains(code[at:], ").") && !strings.Contains(code[at:], "..)"):
			at += strings.Index(code[at:], ").")
		default:
			return string(kept), code[at:]
		}
	}
	return string(kept), ""
}

// cleaned drops the parts of a path that code does not write, and gives nil for a number.
func cleaned(path []string) []string {
	if len(path) > 1 {
		path = slices.DeleteFunc(path, func(part string) bool { return unwritten[part] })
	}
	if len(path) == 0 || !startsName(path[0]) || !startsName(path[len(path)-1]) {
		return nil
	}
	return path
}

func startsName(part string) bool {
	const shortestStem = 3
	bare := strings.Trim(part, "*@$")
	if strings.Contains(part, "*") && len(bare) < shortestStem {
		return false
	}
	return bare != "" && (bare[0] == '_' || 'a' <= bare[0]|0x20 && bare[0]|0x20 <= 'z')
}

func asModule(found Subject) []Subject {
	if len(found.Path) > 1 && codeEndings[found.Name()] {
		found.Path = found.Owners()
	}
	if !spelling.IsCapitalized(found.Name()) {
		found.Sort = Module
	}
	return []Subject{found}
}

// parseCall gives the keys of a call that has any, and else the function.
func parseCall(function Subject, arguments string) []Subject {
	function.Path[0] = strings.TrimPrefix(function.Path[0], "@")
	if function.Name() == "derive" {
		return parse(strings.Trim(arguments, "()"))
	}
	if options := keysOf(function.Path, arguments); options != nil {
		return options
	}
	function.Sort = Function
	function.isCalled = true
	inside, _, _ := strings.Cut(arguments[1:], ")")
	if text, isQuoted := unquote(inside); isQuoted && !strings.ContainsAny(text, `"'.`) {
		return []Subject{{Path: append(function.Path, text), Sort: Text}}
	}
	if inside != "" && !strings.ContainsAny(inside, ".…*[{<") {
		function.Arguments = strings.Count(inside, ",") + 1
	}
	function.isGivenList = strings.ContainsAny(inside, "[{")
	return []Subject{function}
}

// keysOf takes a key with a value for one that the note is about. One with a type only spells out a signature.
func keysOf(function []string, arguments string) []Subject {
	var options []Subject
	for _, found := range keyInCall().FindAllStringSubmatch(arguments, -1) {
		isTyped := strings.Contains(found[0], ":") && !strings.Contains(arguments, "{") && literal(found[2]) == ""
		if isTyped {
			return nil
		}
		if strings.Contains(arguments, found[0]+"{") {
			continue // it only holds the keys that matter
		}
		path := slices.Concat(function, found[1:2])
		options = append(options, Subject{Path: path, Sort: Option, Value: literal(found[2])})
	}
	for i := range options {
		options[i].Guess = len(options) > 1 // the others only fill out the example
	}
	return options
}

// parseIndex reads config["SOAK"] as a key, and kiln[glaze] as an extra.
func parseIndex(found Subject, index string) []Subject {
	inside, _, _ := strings.Cut(index[1:], "]")
	if key, isQuoted := unquote(inside); isQuoted {
		return []Subject{{Path: append(found.Path, key), Sort: Option}}
	}
	if spelling.IsCapitalized(found.Name()) { // a generic type
		return []Subject{found}
	}
	if !startsName(inside) {
		return nil
	}
	return []Subject{{Path: []string{inside}, Sort: Feature}}
}

// literal gives a value that code would write the same, in lower case, or "".
func literal(value string) string {
	text, isQuoted := unquote(value)
	text = strings.ToLower(text)
	if isQuoted && text != "..." || text == "true" || text == "false" {
		return text
	}
	return ""
}
