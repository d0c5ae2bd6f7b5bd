package rst

import (
	"cmp"
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/markup"
	"changelens/model/parse/internal/roles"
	"changelens/model/parse/internal/syntax"
)

var (
	span = lazy.Pattern(strings.Join([]string{
		"``.+?``+",                       // a literal
		"(?::[\\w.:+-]+:)?`[^`]+`_{0,2}", // a role, a link or default text
		`\[[^\]]+\]\(http[^ )]+\)`,       // a Markdown link
		`\\.`,
		`\b[A-Za-z0-9][\w.-]*[A-Za-z0-9]_\b`, // a link by a bare name
	}, "|"))
)

// inline gives the Markdown of a paragraph, as its reader would see it.
func (r *reader) inline(text string) string {
	if !strings.ContainsAny(text, "`_\\[") {
		return keepingStars(text)
	}
	var out strings.Builder
	copied := 0
	for _, at := range span().FindAllStringIndex(text, -1) {
		out.WriteString(keepingStars(text[copied:at[0]]))
		out.WriteString(r.span(text[at[0]:at[1]], at[0] == 0))
		copied = at[1]
	}
	return out.String() + keepingStars(text[copied:])
}

// keepingStars escapes all markup but stars, which mean the same in both languages.
func keepingStars(text string) string { return syntax.EscapedWith(text, "") }

func (r *reader) span(text string, opens bool) string {
	role, content, quoted := strings.Cut(text, "`")
	switch {
	case text == `\ `:
		return ""
	case text[0] == '\\' || text[0] == '[':
		return text
	case strings.HasPrefix(text, "``"):
		return syntax.CodeSpan(strings.TrimSuffix(text[2:], "``"))
	case !quoted && r.targets[strings.ToLower(text[:len(text)-1])] == "":
		return keepingStars(text)
	case !quoted:
		return r.link(text[:len(text)-1])
	}
	content, suffix, _ := strings.Cut(content, "`")
	switch role = strings.Trim(role, ":"); {
	case role != "":
		return r.Role(role, content, opens)
	case suffix != "":
		return r.link(content)
	}
	return syntax.CodeSpan(content)
}

func (r *reader) link(content string) string {
	title, address := roles.CutTarget(content)
	title = cmp.Or(title, address)
	if !markup.SafeURL(address) {
		address = r.targets[strings.ToLower(strings.TrimSuffix(address, "_"))]
	}
	if address == "" {
		return syntax.Escaped(title)
	}
	return "[" + syntax.EscapedWith(title, "*[]") + "](" + strings.ReplaceAll(address, " ", "") + ")"
}

// withoutRoles gives a row of a table without markup, and no narrower, so that its columns stay in line.
func withoutRoles(row string) string {
	return span().ReplaceAllStringFunc(row, func(text string) string {
		if !strings.HasSuffix(text, "`") {
			return text
		}
		title, target := roles.CutTarget(strings.Trim(text[strings.IndexByte(text, '`'):], "`"))
		if text[0] == ':' {
			target = roles.ShownName(target)
		}
		shown := cmp.Or(title, target)
		return shown + strings.Repeat(" ", len(text)-len(shown))
	})
}
