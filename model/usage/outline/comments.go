package outline

import (
	"path"
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/markup/ascii"
)

// syntax is how a sort of file writes comments.
type syntax struct {
	extensions string
	// lines begin a comment that runs to the end of the line, at its start or after a space.
	lines []string
	// leading marks do so only at its start.
	leading []string
	blocks  []block
	// tight says that a line's comment needs no space before it.
	tight bool
	// starts are the bytes that begin a comment or a quotation.
	starts [256]bool
}

type block struct{ opening, closing string }

var cBlock = []block{{"/*", "*/"}}

// usualSyntax is for YAML, shell, Dockerfiles and whatever else is not listed, with the templates of Helm and Jinja.
var usualSyntax = prepared(syntax{
	lines:   []string{"#"},
	leading: []string{"//"},
	blocks:  []block{{"{{/*", "*/"}, {"{{- /*", "*/"}, {"{# ", "#}"}, {"{#-", "#}"}},
})

var syntaxes = byExtension([]syntax{
	{extensions: ".tf .tfvars .hcl .jsonnet .libsonnet .php .nix", lines: []string{"#", "//"}, blocks: cBlock},
	{
		extensions: `.go .js .mjs .cjs .jsx .ts .tsx .java .kt .groovy .gradle .rs .c .h .cc .cpp .cs
			.proto .cue .bicep .json .jsonc .json5`,
		lines: []string{"//"}, blocks: cBlock, tight: true,
	},
	{extensions: ".service .socket .timer .ini .conf .cfg .properties", lines: []string{"#"}, leading: []string{";"}},
	{extensions: ".xml .html .md .markdown", blocks: []block{{"<!--", "-->"}}},
	{extensions: ".sql .lua", lines: []string{"-- "}, blocks: cBlock},
	{extensions: ".bat .cmd", leading: []string{"::", "REM ", "rem "}},
	{extensions: ".py .toml", lines: []string{"#"}, tight: true},
	{extensions: ".ps1", lines: []string{"#"}, blocks: []block{{"<#", "#>"}}},
})

func prepared(s syntax) *syntax {
	s.starts['"'] = true
	s.starts['\''] = true
	for _, mark := range s.lines {
		s.starts[mark[0]] = true
	}
	for _, block := range s.blocks {
		s.starts[block.opening[0]] = true
	}
	return &s
}

func byExtension(list []syntax) map[string]*syntax {
	all := map[string]*syntax{}
	for _, s := range list {
		shared := prepared(s)
		for extension := range strings.FieldsSeq(s.extensions) {
			all[extension] = shared
		}
	}
	return all
}

// uncommenter takes the comments out of a file's lines.
type uncommenter struct {
	*syntax
	// closing ends the block comment that is open, or is empty.
	closing string
}

func uncommenterFor(name string) uncommenter {
	if known := syntaxes[strings.ToLower(path.Ext(name))]; known != nil {
		return uncommenter{syntax: known}
	}
	return uncommenter{syntax: usualSyntax}
}

func (u *uncommenter) strip(line string) string {
	var kept []byte
	for {
		if u.closing != "" {
			_, after, closed := strings.Cut(line, u.closing)
			if !closed {
				return string(kept)
			}
			line = after
			u.closing = ""
		}
		code, rest := u.cut(line)
		if kept == nil && u.closing == "" {
			return code
		}
		kept = append(append(kept, code...), ' ')
		if u.closing == "" {
			return string(kept)
		}
		line = rest
	}
}

// cut gives what precedes the line's first comment, and what follows the opening of a block.
func (u *uncommenter) cut(line string) (code, rest string) {
	indent := indentOf(line)
	for _, mark := range u.leading {
		if strings.HasPrefix(line[indent:], mark) {
			return "", ""
		}
	}
	for i := indent; i < len(line); i++ {
		if !u.starts[line[i]] {
			continue
		}
		before := byte(' ')
		if i > 0 {
			before = line[i-1]
		}
		if isQuote(line[i]) {
			if !ascii.IsLetter(before) { // else it is an apostrophe
				i += strings.IndexByte(line[i+1:], line[i]) + 1
			}
			continue
		}
		if block, opens := u.blockAt(before, line[i:]); opens {
			u.closing = block.closing
			return line[:i], line[i+len(block.opening):]
		}
		if u.startsLineComment(before, line[i:]) {
			return line[:i], ""
		}
	}
	return line, ""
}

func (s *syntax) blockAt(before byte, text string) (block, bool) {
	// A pattern such as logs/* opens nothing.
	if spelling.InName(before) || before == '$' || before == '*' {
		return block{}, false
	}
	for _, block := range s.blocks {
		if strings.HasPrefix(text, block.opening) {
			return block, true
		}
	}
	return block{}, false
}

func (s *syntax) startsLineComment(before byte, text string) bool {
	// After a colon, two slashes are an address's.
	mayStart := ascii.OneOf(before, " \t;") || s.tight && before != ':'
	for _, mark := range s.lines {
		if mayStart && strings.HasPrefix(text, mark) {
			return true
		}
	}
	return false
}
