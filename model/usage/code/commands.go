package code

import (
	"path"
	"slices"
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/usage/outline"
)

var proseEndings = spelling.SetOf(".md .mdx .markdown .rst .txt .adoc .html .log .snap")

// inCommands finds flags after a package's command, in scripts of any sort.
func (s *Search) inCommands(name, text string) []Use {
	if len(s.flags) == 0 || proseEndings[path.Ext(name)] || !s.hasFlag(text) {
		return nil
	}
	var file outline.Outline
	file.Read(name, text)
	var uses []Use
	// command is the last that was named. It goes on over a line that ends in a backslash.
	command := ""
	at, offset := 0, 0
	for line := range strings.Lines(text) {
		code := file.Rows[at].Text
		for word := range strings.FieldsFuncSeq(code, partsWords) {
			flag, value, _ := strings.Cut(word, "=")
			tool := strings.ToLower(path.Base(word))
			switch {
			case strings.HasPrefix(flag, "--"):
				for _, wanted := range s.flags[flag[len("--"):]] {
					if start := strings.Index(line, word); start >= 0 && wanted.isFlagOf(command, value, name) {
						uses = append(uses, wanted.at(offset+start, offset+start+len(flag), sure))
					}
				}
			case endsCommand(word):
				command = ""
			case s.byTool[tool] != nil:
				command = tool
			}
		}
		if !strings.HasSuffix(code, `\`) {
			command = ""
		}
		at++
		offset += len(line)
	}
	return uses
}

func endsCommand(word string) bool {
	return word == "&&" || word == "||" || word == "|" || strings.HasSuffix(word, ";")
}

func (s *sought) isFlagOf(command, value, file string) bool {
	isOtherValue := s.Value != "" && value != "" && !strings.EqualFold(value, s.Value)
	return !isOtherValue && slices.Contains(s.of.tools, command) && s.of.serves(file)
}

func partsWords(r rune) bool { return strings.ContainsRune(" \t\"'`(),[]", r) }

func (s *Search) hasFlag(text string) bool {
	for {
		_, rest, found := strings.Cut(text, "--")
		if !found {
			return false
		}
		end := 0
		for end < len(rest) && (inWord[rest[end]] || rest[end] == '-' || rest[end] == '.') {
			end++
		}
		if s.flags[rest[:end]] != nil {
			return true
		}
		text = rest[end:]
	}
}
