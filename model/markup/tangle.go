package markup

import "strings"

const (
	// workPerByte bounds the parser's work, which for unclosed markup grows with the square of a paragraph's length.
	workPerByte = 400
	// maxPrefixMarks bounds the quotes and lists that one line may open.
	maxPrefixMarks = 64
)

// tangled reports whether parsing would take far longer than the text's length warrants.
func tangled(markdown string) bool {
	if len(markdown) <= workPerByte {
		return false
	}
	var work, marks, length int
	for line := range strings.Lines(markdown) {
		body := strings.TrimLeft(line, " \t\n>-*+0123456789.)")
		prefix := line[:len(line)-len(body)]
		if strings.Count(prefix, ">")+len(strings.Fields(prefix)) > maxPrefixMarks {
			return true
		}
		if strings.TrimSpace(line) == "" || strings.HasSuffix(prefix, "- ") || strings.HasSuffix(prefix, "* ") {
			work += marks * length
			marks, length = 0, 0
		}
		length += len(line)
		for _, mark := range []string{"[", "]", "*", "_", "`", "<", "~", "|"} {
			marks += strings.Count(body, mark)
		}
	}
	return work+marks*length > workPerByte*len(markdown)+smallWork
}

// smallWork is allowed to any text, so that a long table or a paragraph full of code is still parsed.
const smallWork = 20 << 20
