// Package search has the query language, the index that answers it, and the trees with their counts.
// It scans text, as a word index would break --flags and parts of names.
package search

import (
	"slices"
	"strings"
	"unicode"
)

// field is what a term looks at.
type field string

const (
	inText    field = ""
	inKind    field = "kind"
	inSIG     field = "sig"
	inArea    field = "area"
	inAuthor  field = "author"
	inPR      field = "pr"
	inVersion field = "version"
	// inNumber is a bare number, which is a PR or text.
	inNumber field = "number"
)

var namedFields = []field{inKind, inSIG, inArea, inAuthor, inPR, inVersion}

// term holds when any of its values does, or, if negated, none.
type term struct {
	field   field
	values  []string
	negated bool
	// name is a word in camel case as it was typed, and spellings are its other forms.
	name      string
	spellings []string
}

// clause holds when any of its terms does.
type clause []term

// Query holds when all of its clauses do. The zero value finds everything.
type Query struct{ clauses []clause }

// Parse reads a query. It never fails: what is half typed is completed or left out.
func Parse(text string) Query {
	var query Query
	joined := false
	for text = strings.TrimSpace(text); text != ""; text = strings.TrimSpace(text) {
		var word string
		if word, text = cutWord(text); word == "OR" {
			joined = len(query.clauses) > 0
			continue
		}
		t := parseTerm(word)
		switch {
		case len(t.values) == 0:
			continue
		case joined:
			last := &query.clauses[len(query.clauses)-1]
			*last = append(*last, t)
		default:
			query.clauses = append(query.clauses, clause{t})
		}
		joined = false
	}
	return query
}

// cutWord cuts at the first space, or after the phrase that the word opens.
func cutWord(text string) (word, rest string) {
	end := strings.IndexFunc(text+" ", unicode.IsSpace)
	open := strings.IndexByte(text[:end], '"')
	if open < 0 || !opensPhrase(text[:open]) {
		return text[:end], text[end:]
	}
	length := strings.IndexByte(text[open+1:], '"')
	if length < 0 {
		return text, ""
	}
	return text[:open+length+2], text[open+length+2:]
}

func opensPhrase(before string) bool {
	name, colon := strings.CutSuffix(strings.TrimPrefix(fold(before), "-"), ":")
	return !colon && name == "" || colon && slices.Contains(namedFields, field(name))
}

func parseTerm(typed string) term {
	word := fold(typed)
	negated := len(word) > 1 && word[0] == '-' && word[1] != '-'
	if negated {
		word = word[1:]
	}
	t := termOf(word, strings.TrimPrefix(typed, "-"))
	t.negated = negated
	return t
}

// termOf reads a folded word. Its case as typed tells a name such as EphemeralContainers.
func termOf(word, typed string) term {
	name, list, colon := strings.Cut(word, ":")
	switch {
	case word == "" || word == "-" || word == "#":
		return term{}
	case word[0] == '"':
		if phrase := fold(strings.Trim(word, `"`)); phrase != "" {
			return term{values: []string{phrase}}
		}
		return term{}
	case colon && slices.Contains(namedFields, field(name)):
		return term{field: field(name), values: valuesOf(list)}
	case word[0] == '@' && !strings.Contains(word, "/"):
		return term{field: inAuthor, values: valuesOf(word[1:])}
	case (word[0] == '#' || word[0] == '!') && isNumber(word[1:]):
		return term{field: inPR, values: []string{word[1:]}}
	case isNumber(word):
		return term{field: inNumber, values: []string{word}}
	case isPRAddress(word):
		return term{field: inPR, values: valuesOf(word)[:1]}
	}
	t := term{values: []string{word}, spellings: spellings(typed)}
	if t.spellings != nil {
		t.name = typed
	}
	return t
}

func (t term) isText() bool { return t.field == inText || t.field == inNumber }

func valuesOf(list string) []string {
	var values []string
	for value := range strings.SplitSeq(strings.ReplaceAll(list, `"`, ""), ",") {
		if value = strings.Join(strings.Fields(value), "-"); value != "" {
			values = append(values, value)
		}
	}
	return values
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// String gives text that Parse reads as the same query.
func (q Query) String() string {
	var words []string
	for _, either := range q.clauses {
		for i, t := range either {
			if i > 0 {
				words = append(words, "OR")
			}
			words = append(words, t.String())
		}
	}
	return strings.Join(words, " ")
}

func (t term) String() string {
	sign := ""
	if t.negated {
		sign = "-"
	}
	if !t.isText() {
		return sign + string(t.field) + ":" + strings.Join(t.values, ",")
	}
	if t.name != "" {
		return sign + t.name
	}
	bare := sign + t.values[0]
	again := parseTerm(bare)
	readsTheSame := again.field == t.field && again.negated == t.negated && slices.Equal(again.values, t.values)
	if readsTheSame && !strings.Contains(bare, " ") {
		return bare
	}
	return sign + `"` + t.values[0] + `"`
}

// IsEmpty reports whether the query finds everything.
func (q Query) IsEmpty() bool { return len(q.clauses) == 0 }

// And gives the query that holds where both do.
func (q Query) And(other Query) Query { return Query{slices.Concat(q.clauses, other.clauses)} }

// Parts gives the query's clauses, each as a query.
func (q Query) Parts() []Query {
	parts := make([]Query, len(q.clauses))
	for i := range parts {
		parts[i] = Query{q.clauses[i : i+1]}
	}
	return parts
}
