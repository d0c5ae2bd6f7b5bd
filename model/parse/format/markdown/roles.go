package markdown

import (
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/vocab"
)

var (
	rstLink      = lazy.Pattern("`([^`<\n]+) <(https?://[^>\\s]+)>`__?")
	rstReference = lazy.Pattern(":(?:pr|issue):`#?(\\d+)`")
	// mystRoleOrCode matches code too, so that a role that is only quoted stays as it is.
	mystRoleOrCode = lazy.Pattern("\\{([a-z][\\w:.+-]*)\\}`([^`]+)`|``.+?``|`[^`]*`")
	mystTarget     = lazy.Pattern(`^\([\w.:-]+\)=$`)
)

// withoutRoles rewrites MyST's roles, and the links and references that stay behind from reStructuredText.
func (s *scanner) withoutRoles(text string) string {
	if !mayHoldRole(text) {
		return text
	}
	if strings.Contains(text, ">`_") {
		text = rstLink().ReplaceAllString(text, "[$1]($2)")
	}
	if vocab.Holds(text, ":pr:`", ":issue:`") {
		text = rstReference().ReplaceAllString(text, "#$1")
	}
	if !strings.Contains(text, "}`") {
		return text
	}
	return mystRoleOrCode().ReplaceAllStringFunc(text, func(span string) string {
		name, content, isRole := strings.Cut(span, "}`")
		if span[0] != '{' || !isRole {
			return span
		}
		return s.roles.Role(name[1:], strings.TrimSuffix(content, "`"), false)
	})
}

// mayHoldRole spares most lines with code the search: each role has a mark just before a backtick.
func mayHoldRole(text string) bool {
	for {
		at := strings.IndexByte(text, '`')
		if at < 0 {
			return false
		}
		if at > 0 && ascii.OneOf(text[at-1], ">:}") {
			return true
		}
		text = text[at+1:]
	}
}

// isTarget accepts MyST's "(label)=", which is not shown.
func isTarget(text string) bool {
	return strings.HasSuffix(text, ")=") && mystTarget().MatchString(text)
}
