package impact

import (
	"cmp"
	"regexp"
	"strings"
)

// unknownAPI stands for an apiVersion that a template computes.
var unknownAPI = Subject{Sort: API}

// readAPI pairs the apiVersion of a row with the kind beside it.
func (f *fileScanner) readAPI(at int) {
	r := f.rows[at]
	isKey := r.key == "apiVersion" || r.key == "api_version"
	if strings.Contains(r.text, "kind") && (!isKey || strings.ContainsAny(r.text, "{,")) && !strings.HasPrefix(r.scalar(), "{{") {
		f.readInlineAPIs(at)
		return
	}
	// A cluster's record of who once wrote an object is nothing to mend.
	if !isKey || f.isUnder(at, "managedFields") {
		return
	}
	version := f.valueAt(at)
	if strings.HasPrefix(version, "{{") || strings.HasPrefix(version, "$") {
		f.add(use{Subject: unknownAPI}, at)
		return
	}
	if !f.isWorthKnowing(version) {
		return
	}
	kind, nearest := "", len(f.rows)
	for _, i := range siblings(f.rows, at, "kind") {
		if distance := max(i-at, at-i); distance < nearest {
			kind, nearest = f.valueAt(i), distance
		}
	}
	f.addAPI(version, kind, at)
}

// isUnder reports whether a row is in an item of a key's list. JSON gives the item's brace a row of its own.
func (f *fileScanner) isUnder(at int, key string) bool {
	parent := f.rows[at].parent
	if parent >= 0 && f.rows[parent].key == "" {
		parent = f.rows[parent].parent
	}
	return parent >= 0 && f.rows[parent].key == key
}

// readTarget reads an API that is given as group, version and kind, as a kustomize patch gives its target.
func (f *fileScanner) readTarget(at int) {
	version := f.rows[at].scalar()
	if !strings.HasPrefix(version, "v") || strings.Contains(version, ".") {
		return
	}
	groups, kinds := siblings(f.rows, at, "group"), siblings(f.rows, at, "kind")
	if len(groups) == 0 || len(kinds) == 0 {
		return
	}
	if version = f.valueAt(groups[0]) + "/" + version; f.isWorthKnowing(version) {
		f.addAPI(version, f.valueAt(kinds[0]), at)
	}
}

// isWorthKnowing is also true of an unknown version that has yet to become stable, as the notes may give it without its group.
func (f *fileScanner) isWorthKnowing(version string) bool {
	if entry := f.subjects[version]; entry != nil {
		return entry.Sort == API && (strings.Contains(version, "/") || version == "v1")
	}
	return (strings.Contains(version, "alpha") || strings.Contains(version, "beta")) && apiVersion.MatchString(version)
}

func (f *fileScanner) addAPI(version, kind string, at int) {
	name := strings.Clone(version)
	if isKind(kind) {
		name += " " + kind
	}
	f.add(use{Subject: Subject{name, API}, chosen: f.isChosen(at)}, at)
}

func isKind(text string) bool {
	for i := range len(text) {
		if !isLetter(text[i]) && !isDigit(text[i]) {
			return false
		}
	}
	return text != "" && isUpper(text[0])
}

// isChosen reports whether a template gives the row's apiVersion only where the cluster has it, or as one of several.
func (f *fileScanner) isChosen(at int) bool {
	const farthestCondition = 6
	for i := max(0, at-farthestCondition); i < at; i++ {
		if text := f.rows[i].text; f.rows[i].blank && (strings.Contains(text, ".Capabilities.") || strings.Contains(text, "semverCompare")) {
			return true
		}
	}
	isOther := func(i, beyond int) bool {
		return beyond >= 0 && beyond < len(f.rows) && f.rows[i].blank && strings.Contains(f.rows[i].text, "else") && f.rows[beyond].key == "apiVersion"
	}
	return isOther(at-1, at-2) || isOther(at+1, at+2)
}

// inlinePart matches a brace, the end of a document, or one of the two keys with its value, also in JSON that is quoted inside other JSON.
var inlinePart = regexp.MustCompile(`[{}]|---|(?:\b|\\n)(apiVersion|api_version|kind)\\?["']?\s*[:=]\s*\\?["']?([\w./-]+)`)

// readInlineAPIs reads objects that are written on one line.
func (f *fileScanner) readInlineAPIs(at int) {
	type object struct{ version, kind string }
	open := []object{{}}
	closeLast := func() {
		if last := open[len(open)-1]; f.isWorthKnowing(last.version) {
			f.addAPI(last.version, last.kind, at)
		}
		open = open[:len(open)-1]
	}
	for _, match := range inlinePart.FindAllStringSubmatch(f.rows[at].text, -1) {
		switch {
		case match[0] == "{":
			open = append(open, object{})
		case match[0] == "---":
			closeLast()
			open = append(open, object{})
		case match[1] == "kind":
			open[len(open)-1].kind = cmp.Or(open[len(open)-1].kind, match[2])
		case match[1] != "":
			open[len(open)-1].version = cmp.Or(open[len(open)-1].version, match[2])
		case len(open) > 1:
			closeLast()
		}
	}
	for len(open) > 0 {
		closeLast()
	}
}

// kindAround gives the kind of the document that a row is in, or "".
func (f *fileScanner) kindAround(at int) string {
	for ; at >= 0; at = f.rows[at].parent {
		if parent := f.rows[at].parent; parent >= 0 && f.rows[parent].key != "items" && !strings.HasPrefix(f.rows[parent].value, "|") && f.rows[parent].key != "" {
			continue
		}
		kind, known := f.kindOf[at]
		if !known {
			for _, i := range siblings(f.rows, at, "kind") {
				if isKind(f.rows[i].scalar()) {
					kind = strings.Clone(f.rows[i].scalar())
				}
			}
			f.kindOf[at] = kind
		}
		if kind != "" {
			return kind
		}
	}
	return ""
}
