package uses

import (
	"regexp"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/markup"
)

// Identifier is a name in code that a note mentions.
type Identifier struct {
	Word string
	// Member says that it was written as a.word or word(), so the bare word is something else.
	Member bool
}

var (
	dotted = regexp.MustCompile(`[A-Za-z_$][\w$]*(?:(?:\.|::|#)[A-Za-z_$][\w$]*)*(?:\(|!)?`)
	// codeLike tells a name from a word of prose: by a call, a path, a hump or an underscore.
	codeLike = regexp.MustCompile(`\w\($|::|^[a-z]+[A-Z]|^[A-Z][a-z]+[A-Z][a-z]+[A-Z]|[A-Za-z]_[A-Za-z]|^[a-z]{3,}\.\w{3,}`)
	// advice comes before the name that replaces another, which it is right to use.
	advice   = regexp.MustCompile(`(?i)\b(?:use|call|prefer|in favou?r of|(?:replaced|superseded) (?:by|with)|(?:renamed?|switch|migrate|moved) to)(?: the)?\s*$|(?:→|->|=>)\s*$`)
	inCall   = regexp.MustCompile(`\([^()]*\)`)
	fileName = regexp.MustCompile(`\.(?:[cm]?[jt]sx?|json|ya?ml|toml|md|txt|go|rs|py|com|org|io)$`)
	common   = strings.Fields(`and any async await bool boolean break case class const def default else enum err error export false float for from func function
		import impl int interface let match mod mut new nil none not null number object package pub require return self static std str string struct this true try type undefined use var void while`)
)

// In gives the identifiers that a note names, apart from those that it recommends.
func In(note *model.Note) []Identifier {
	var found []Identifier
	before := ""
	read := func(span markup.Span) {
		if span.Style&markup.Code == 0 {
			for _, at := range dotted.FindAllStringIndex(span.Text, -1) {
				name := span.Text[at[0]:at[1]]
				if codeLike.MatchString(name) && !strings.HasPrefix(span.Text[at[1]:], "s)") && !recommends(span.Text[:at[0]]) {
					found = appendName(found, name)
				}
			}
		} else if !recommends(before) && !strings.ContainsAny(span.Text, "/\n") && !strings.Contains(strings.ReplaceAll(span.Text, "->", ""), "-") {
			for _, name := range dotted.FindAllString(inCall.ReplaceAllString(span.Text, "( "), -1) {
				found = appendName(found, name)
			}
		}
		before = span.Text
	}
	read(markup.Span{Text: note.Title})
	for _, block := range markup.Parse(note.Markdown) {
		if block.Kind != markup.CodeBlock {
			markup.EachSpan([]markup.Block{block}, read)
		}
	}
	return found
}

func recommends(before string) bool {
	const reach = 24
	return advice.MatchString(before[max(0, len(before)-reach):])
}

func appendName(found []Identifier, name string) []Identifier {
	const mostNames = 50
	bare := strings.TrimRight(name, "(!")
	word := bare[strings.LastIndexAny(bare, ".:#")+1:]
	identifier := Identifier{Word: word, Member: word != name && word == strings.ToLower(word) && !strings.Contains(word, "_")}
	if len(word) < 3 || len(found) >= mostNames || fileName.MatchString(name) && !strings.HasSuffix(name, ".json") ||
		slices.Contains(found, identifier) || slices.Contains(common, strings.ToLower(word)) && !identifier.Member {
		return found
	}
	return append(found, identifier)
}
