package markup

import "strings"

// Sentence is written as plain text and as Markdown at once.
type Sentence struct{ plain, markdown strings.Builder }

// Words adds text.
func (s *Sentence) Words(text string) *Sentence {
	s.plain.WriteString(text)
	s.markdown.WriteString(Escape(text))
	return s
}

// Code adds a code span. It has quotes for backticks, such as those of a struct's tags.
func (s *Sentence) Code(text string) *Sentence {
	text = strings.ReplaceAll(text, "`", "'")
	s.plain.WriteString(text)
	s.markdown.WriteString("`" + text + "`")
	return s
}

// Plain gives the text.
func (s *Sentence) Plain() string { return s.plain.String() }

// Markdown gives it with its markup.
func (s *Sentence) Markdown() string { return s.markdown.String() }
