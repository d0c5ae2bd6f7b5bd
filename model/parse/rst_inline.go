package parse

import (
	"strings"

	"changelens/model/markup"
)

var (
	// rstSpan matches a literal, a role, a link or default text, a Markdown link, and a reference by a bare name.
	rstSpan   = pattern("``.+?``+|(?::[\\w.:+-]+:)?`[^`]+`_{0,2}|\\[[^\\]]+\\]\\(http[^ )]+\\)|\\\\.|\\b[A-Za-z0-9][\\w.-]*[A-Za-z0-9]_\\b")
	rstTarget = pattern("^\\.\\. _`?([^`]+?)`?: +(\\S+)$")
	// aliasedModule is the "_sql." by which a Sphinx changelog abbreviates a module that readers are not shown.
	aliasedModule = pattern(`^_[a-z]+\.`)

	numberRoles = setOf("issue, issues, pr, pull, ticket, gh, ghissue, ghpull, gh-issue, gh-pr, github, mr")
	// taggedRoles are those of the "releases" extension, which give an entry its kind.
	taggedRoles = map[string]string{"bug": "Bug", "feature": "Feature", "support": "Chg"}
	userRoles   = setOf("user, ghuser, gh-user, github-user")
	proseRoles  = setOf("ref, doc, term, abbr, guilabel, menuselection, emphasis, strong, sub, sup, dfn, download, pypi, numref, any")
	// rolePrefixes stand before the number or name in a role.
	rolePrefixes = map[string]string{"cve": "CVE-", "cwe": "CWE-", "ghsa": "GHSA-", "pep": "PEP ", "rfc": "RFC ", "bpo": "bpo-"}
)

func rstTargets(lines []line) map[string]string {
	targets := map[string]string{}
	for _, l := range lines {
		if !strings.HasPrefix(l.text, ".. _") {
			continue
		}
		if match := rstTarget().FindStringSubmatch(l.text); match != nil && markup.SafeURL(match[2]) {
			targets[strings.ToLower(match[1])] = match[2]
		}
	}
	return targets
}

// inline gives the Markdown of a paragraph, as its reader would see it.
func (r *rstReader) inline(text string) string {
	if !strings.ContainsAny(text, "`_\\[") {
		return escaped(text, "")
	}
	var out strings.Builder
	copied := 0
	for _, at := range rstSpan().FindAllStringIndex(text, -1) {
		out.WriteString(escaped(text[copied:at[0]], ""))
		out.WriteString(r.span(text[at[0]:at[1]], at[0] == 0))
		copied = at[1]
	}
	return out.String() + escaped(text[copied:], "")
}

func (r *rstReader) span(text string, opens bool) string {
	role, content, quoted := strings.Cut(text, "`")
	switch {
	case text == `\ `:
		return ""
	case text[0] == '\\' || text[0] == '[':
		return text
	case strings.HasPrefix(text, "``"):
		return codeSpan(strings.TrimSuffix(text[2:], "``"))
	case !quoted && r.targets[strings.ToLower(text[:len(text)-1])] == "":
		return escaped(text, "")
	case !quoted:
		return r.link(text[:len(text)-1])
	}
	content, suffix, _ := strings.Cut(content, "`")
	switch role = strings.Trim(role, ":"); {
	case role != "":
		return r.role(role[strings.LastIndexByte(role, ':')+1:], content, opens)
	case suffix != "":
		return r.link(content)
	}
	return codeSpan(content)
}

func (r *rstReader) link(content string) string {
	title, address := cutTarget(content)
	if title == "" {
		title = address
	}
	if !markup.SafeURL(address) {
		address = r.targets[strings.ToLower(strings.TrimSuffix(address, "_"))]
	}
	if address == "" {
		return escaped(title, "*")
	}
	return "[" + escaped(title, "*[]") + "](" + strings.ReplaceAll(address, " ", "") + ")"
}

// cutTarget reads "title <target>". Without a title all is the target.
func cutTarget(content string) (title, target string) {
	if open := strings.LastIndexByte(content, '<'); open >= 0 && strings.HasSuffix(content, ">") && (open == 0 || content[open-1] == ' ') {
		return strings.TrimSpace(content[:open]), content[open+1 : len(content)-1]
	}
	return "", content
}

func (r *rstReader) role(name, content string, opens bool) string {
	title, target := cutTarget(content)
	number := leadingDigits(strings.TrimPrefix(target, "#"))
	switch {
	case taggedRoles[name] != "" && opens && number != "" && number != "0":
		return taggedRoles[name] + " #" + number + ":"
	case taggedRoles[name] != "" && opens:
		return taggedRoles[name] + ":"
	case (numberRoles[name] || name == "bug") && number != "":
		// Django's tickets, for one, are not its repository's numbers.
		r.ownTracker = r.ownTracker || name == "ticket" && !r.inChangelog
		numbers := "#" + strings.Join(digitRuns().FindAllString(target, maxOwnPRs), ", #")
		if title != "" && !isReferenceLabel(title) {
			return escaped(title, "*") + " (" + numbers + ")"
		}
		return numbers
	case userRoles[name]:
		return "@" + escaped(strings.TrimPrefix(target, "@"), "*")
	case title != "" && (proseRoles[name] || strings.Contains(title, " ")):
		return escaped(title, "*")
	case title != "":
		return codeSpan(title)
	case rolePrefixes[name] != "":
		target, _, _ = strings.Cut(strings.TrimPrefix(target, "!"), "#")
		return rolePrefixes[name] + escaped(strings.TrimPrefix(target, rolePrefixes[name]), "*")
	case proseRoles[name] || numberRoles[name]:
		return escaped(target, "*")
	}
	if r.inChangelog {
		target = aliasedModule().ReplaceAllString(target, "")
	}
	if name == "file" || name == "samp" || name == "code" || name == "literal" || name == "command" {
		return codeSpan(target)
	}
	return codeSpan(shownName(target))
}

// shownName gives C of "~a.b.C", and a.b of "!a.b" and ".a.b".
func shownName(target string) string {
	target = strings.TrimPrefix(target, "!")
	if path, shortened := strings.CutPrefix(target, "~"); shortened {
		return path[strings.LastIndexByte(path, '.')+1:]
	}
	return strings.TrimPrefix(target, ".")
}

func codeSpan(code string) string {
	switch {
	case strings.TrimSpace(code) == "":
		return code
	case strings.Contains(code, "`"):
		return "`` " + code + " ``"
	}
	return "`" + code + "`"
}

// withoutRoles gives a row of a table without markup, and no narrower, so that its columns stay in line.
func withoutRoles(row string) string {
	return rstSpan().ReplaceAllStringFunc(row, func(text string) string {
		if !strings.HasSuffix(text, "`") {
			return text
		}
		title, target := cutTarget(strings.Trim(text[strings.IndexByte(text, '`'):], "`"))
		if title == "" && text[0] == ':' {
			target = shownName(target)
		} else if title != "" {
			target = title
		}
		return target + strings.Repeat(" ", len(text)-len(target))
	})
}
