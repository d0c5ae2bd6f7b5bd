// Package roles writes Sphinx's roles as Markdown. They stand in reStructuredText and in MyST.
package roles

import (
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/lists"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

var (
	// aliasedModule is the "_sql." by which a Sphinx changelog abbreviates a module that readers are not shown.
	aliasedModule = lazy.Pattern(`^_[a-z]+\.`)

	numberRoles = vocab.SetOf("issue, issues, pr, pull, ticket, gh, ghissue, ghpull, gh-issue, gh-pr, github, mr")
	userRoles   = vocab.SetOf("user, ghuser, gh-user, github-user")
	codeRoles   = vocab.SetOf("file, samp, code, literal, command")
	proseRoles  = vocab.SetOf(`ref, doc, term, abbr, guilabel, menuselection, emphasis, strong, sub, sup, dfn, download,
		pypi, numref, any`)
	// tags are the roles of the "releases" extension, which give an entry its kind.
	tags = map[string]string{"bug": "Bug", "feature": "Feature", "support": "Chg"}
	// prefixes stand before the number or name in a role.
	prefixes = map[string]string{
		"cve": "CVE-", "cwe": "CWE-", "ghsa": "GHSA-", "pep": "PEP ", "rfc": "RFC ", "bpo": "bpo-",
	}
)

// Reader reads the roles of one file.
type Reader struct {
	// InChangelog is set from the first ".. changelog::" on.
	InChangelog bool
	// CitesTickets is set by a :ticket: elsewhere. Django's, for one, are not its repository's numbers.
	CitesTickets bool
}

// Role gives the Markdown of a role such as "py:class". Opens says that it is the first thing in its paragraph.
func (r *Reader) Role(name, content string, opens bool) string {
	name = name[strings.LastIndexByte(name, ':')+1:]
	title, target := CutTarget(content)
	number := ascii.LeadingDigits(strings.TrimPrefix(target, "#"))
	switch {
	case tags[name] != "" && opens:
		if number == "" || number == "0" {
			return tags[name] + ":"
		}
		return tags[name] + " #" + number + ":"
	case (numberRoles[name] || name == "bug") && number != "":
		r.CitesTickets = r.CitesTickets || name == "ticket" && !r.InChangelog
		return references(title, target)
	case userRoles[name]:
		return "@" + syntax.Escaped(strings.TrimPrefix(target, "@"))
	case title != "" && (proseRoles[name] || strings.Contains(title, " ")):
		return syntax.Escaped(title)
	case title != "":
		return syntax.CodeSpan(title)
	case prefixes[name] != "":
		target, _, _ = strings.Cut(strings.TrimPrefix(target, "!"), "#")
		return prefixes[name] + syntax.Escaped(strings.TrimPrefix(target, prefixes[name]))
	case proseRoles[name] || numberRoles[name]:
		return syntax.Escaped(target)
	}
	if r.InChangelog {
		target = aliasedModule().ReplaceAllString(target, "")
	}
	if codeRoles[name] {
		return syntax.CodeSpan(target)
	}
	return syntax.CodeSpan(ShownName(target))
}

func references(title, target string) string {
	numbers := "#" + strings.Join(vocab.Numbers(target, lists.MaxPerNote), ", #")
	if title != "" && !credits.IsReferenceLabel(title) {
		return syntax.Escaped(title) + " (" + numbers + ")"
	}
	return numbers
}

// CutTarget reads "title <target>". Without a title all is the target.
func CutTarget(content string) (title, target string) {
	open := strings.LastIndexByte(content, '<')
	if open < 0 || !strings.HasSuffix(content, ">") {
		return "", content
	}
	isGlued := open > 0 && content[open-1] != ' '
	isTitled := strings.Contains(content[:open], " ") || strings.ContainsAny(content[open:], "/.-")
	if isGlued && !isTitled {
		return "", content // as in List<T>
	}
	return strings.TrimSpace(content[:open]), content[open+1 : len(content)-1]
}

// ShownName gives C of "~a.b.C", and a.b of "!a.b" and ".a.b".
func ShownName(target string) string {
	target = strings.TrimPrefix(target, "!")
	if name, shortened := strings.CutPrefix(target, "~"); shortened {
		return name[strings.LastIndexByte(name, '.')+1:]
	}
	return strings.TrimPrefix(target, ".")
}
