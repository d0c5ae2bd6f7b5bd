package parse

import (
	"strings"
	"unicode"

	"changelens/model"
)

// liftSignature takes the authors from a last paragraph such as "*Ann Lee*, *Bo Chan*".
func liftSignature(note *model.Note, markdown string) string {
	if !strings.HasSuffix(markdown, "*") || strings.HasSuffix(markdown, "**") {
		return markdown
	}
	at := strings.LastIndex(markdown, "\n\n*")
	if at < 0 || len(markdown)-at > longestIntroduction {
		return markdown
	}
	names := strings.NewReplacer("*", "", " and ", ",", " & ", ",", "\n", " ").Replace(markdown[at+len("\n\n"):])
	if strings.ContainsAny(names, ":`[#(") || strings.HasSuffix(names, ".") || !listsPeople(names, 1) {
		return markdown
	}
	// One word, or words in capitals, would more likely be a remark: *Experimental*, *BREAKING CHANGE*.
	if !strings.Contains(names, " ") || !strings.ContainsFunc(names, unicode.IsLower) || kindsOfHeading(names) != 0 {
		return markdown
	}
	for name := range strings.SplitSeq(names, ",") {
		if name = strings.TrimSpace(name); name != "" {
			note.Authors = withItem(note.Authors, name)
		}
	}
	return markdown[:at]
}
