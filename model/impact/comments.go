package impact

import (
	"path"
	"strings"
)

// syntax is how a sort of file writes comments.
type syntax struct {
	// lines begin a comment that runs to the end of the line, at its start or after a space. Leading ones count only at its start.
	lines, leading []string
	blocks         [][2]string
	// tight says that a line's comment needs no space before it.
	tight bool
	// starts are the bytes that begin a comment or a quotation.
	starts [256]bool
}

func syntaxOf(lines, leading []string, blocks ...[2]string) *syntax {
	s := &syntax{lines: lines, leading: leading, blocks: blocks}
	s.starts['"'], s.starts['\''] = true, true
	for _, mark := range lines {
		s.starts[mark[0]] = true
	}
	for _, block := range blocks {
		s.starts[block[0][0]] = true
	}
	return s
}

var (
	cBlock = [2]string{"/*", "*/"}
	// YAML, shell, Dockerfiles and whatever else is not listed, with the templates of Helm and Jinja.
	usualSyntax = syntaxOf([]string{"#"}, []string{"//"}, [2]string{"{{/*", "*/"}, [2]string{"{{- /*", "*/"}, [2]string{"{# ", "#}"}, [2]string{"{#-", "#}"})
	syntaxes    = func() map[string]*syntax {
		all := map[string]*syntax{}
		for extensions, s := range map[string]*syntax{
			".tf .tfvars .hcl .jsonnet .libsonnet .php .nix": syntaxOf([]string{"#", "//"}, nil, cBlock),
			".go .js .mjs .cjs .jsx .ts .tsx .java .kt .groovy .gradle .rs .c .h .cc .cpp .cs .proto .cue .bicep .json .jsonc .json5": syntaxOf([]string{"//"}, nil, cBlock),
			".service .socket .timer .ini .conf .cfg .properties":                                                                     syntaxOf([]string{"#"}, []string{";"}),
			".xml .html .md .markdown": syntaxOf(nil, nil, [2]string{"<!--", "-->"}),
			".sql .lua":                syntaxOf([]string{"-- "}, nil, cBlock),
			".bat .cmd":                syntaxOf(nil, []string{"::", "REM ", "rem "}),
			".py .toml":                syntaxOf([]string{"#"}, nil),
			".ps1":                     syntaxOf([]string{"#"}, nil, [2]string{"<#", "#>"}),
		} {
			for extension := range strings.FieldsSeq(extensions) {
				all[extension] = s
			}
		}
		all[".go"].tight, all[".py"].tight = true, true
		return all
	}()
	documents = setOf(".md .markdown .rst .adoc .html")
)

func extensionOf(name string) string { return strings.ToLower(path.Ext(name)) }

// uncommenter takes the comments out of a file's lines.
type uncommenter struct {
	*syntax
	// closing ends the block comment that is open, or is empty.
	closing string
}

func uncommenterFor(name string) uncommenter {
	if known := syntaxes[extensionOf(name)]; known != nil {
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
			line, u.closing = after, ""
		}
		code, rest := u.cut(line)
		if kept == nil && u.closing == "" {
			return code
		}
		kept, line = append(append(kept, code...), ' '), rest
		if u.closing == "" {
			return string(kept)
		}
	}
}

// cut gives what precedes the line's first comment, and what follows the opening of a block.
func (u *uncommenter) cut(line string) (code, rest string) {
	for _, mark := range u.leading {
		if strings.HasPrefix(line[indentOf(line):], mark) {
			return "", ""
		}
	}
	for i := 0; i < len(line); i++ {
		if !u.starts[line[i]] {
			continue
		}
		afterSpace := i == 0 || line[i-1] == ' ' || line[i-1] == '\t'
		if line[i] == '"' || line[i] == '\'' {
			if i == 0 || !isLetter(line[i-1]) {
				i += strings.IndexByte(line[i+1:], line[i]) + 1
			}
			continue
		}
		for _, block := range u.blocks {
			// A pattern such as logs/* opens nothing.
			if strings.HasPrefix(line[i:], block[0]) && (i == 0 || !tokenBytes[line[i-1]] && line[i-1] != '$' && line[i-1] != '*') {
				u.closing = block[1]
				return line[:i], line[i+len(block[0]):]
			}
		}
		for _, mark := range u.lines {
			if (afterSpace || line[i-1] == ';' || u.tight && line[i-1] != ':') && strings.HasPrefix(line[i:], mark) {
				return line[:i], ""
			}
		}
	}
	return line, ""
}

func indentOf(line string) int {
	indent := 0
	for indent < len(line) && (line[indent] == ' ' || line[indent] == '\t') {
		indent++
	}
	return indent
}
