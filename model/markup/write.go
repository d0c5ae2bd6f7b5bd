package markup

import (
	"strings"

	"changelens/model/markup/ascii"
)

// Escape gives Markdown that shows a few words as they are.
func Escape(text string) string {
	var out strings.Builder
	for i := range len(text) {
		if ascii.OneOf(text[i], "\\`*_[]<&~|") {
			out.WriteByte('\\')
		}
		out.WriteByte(text[i])
	}
	return out.String()
}

var addressEscapes = strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", "\n", "")

// Link writes a link, or only its label if the address may not be followed.
func Link(label, address string) string {
	if !SafeURL(address) {
		return Escape(label)
	}
	return "[" + Escape(label) + "](" + addressEscapes.Replace(address) + ")"
}

// FirstParagraphEnd gives the length of the paragraph that opens the Markdown, or zero if another block does.
func FirstParagraphEnd(markdown string) int {
	end := 0
	for line := range strings.Lines(markdown) {
		if text := strings.TrimSpace(line); text == "" || opensBlock(text) {
			break
		}
		end += len(line)
	}
	return len(strings.TrimRight(markdown[:end], " \n"))
}

func opensBlock(line string) bool {
	for _, mark := range [...]string{"- ", "* ", "+ ", "1. ", "# ", "##", "```", "~~~", ">", "|"} {
		if strings.HasPrefix(line, mark) {
			return true
		}
	}
	return false
}
