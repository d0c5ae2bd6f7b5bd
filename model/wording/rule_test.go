package wording

import (
	"fmt"
	"strings"
	"testing"
)

// reading says what the package makes of a note, in a form that can be compared.
type reading func(text, markdown string) string

// row is a rule of any table, as the tests see it.
type row struct {
	name    string
	why     string
	must    []string
	mustNot []string
	when    *func(clause) bool
	read    reading
}

var rows []row

// tested enters a table's rules for the tests of their examples, and for the count of real notes.
// With no reading, a note's reading is the rule that the table finds in each sentence.
func tested[Meaning any](t *table[Meaning], read reading) bool {
	if read == nil {
		read = t.firstRules
	}
	for i := range t.rules {
		r := &t.rules[i]
		rows = append(rows, row{r.name, r.why, r.must, r.mustNot, &r.when, read})
	}
	return true
}

func (t *table[Meaning]) firstRules(text, markdown string) string {
	var names []string
	for line := range Sentences(text) {
		if r, _ := t.find(cut(line.Text, markdown, nil)); r != nil {
			names = append(names, r.name)
		}
	}
	return fmt.Sprint(names)
}

// readWithout reads a note as if the rule were not there.
func (r row) readWithout(text, markdown string) string {
	when := *r.when
	defer func() { *r.when = when }()
	*r.when = func(clause) bool { return false }
	return r.read(text, markdown)
}

// plain gives the text of an example, which is written in Markdown.
func plain(example string) string { return strings.ReplaceAll(example, "`", "") }

func TestRulesDecideTheirExamples(t *testing.T) {
	for _, r := range rows {
		for _, example := range r.must {
			if got := r.read(plain(example), example); got == r.readWithout(plain(example), example) {
				t.Errorf("%s must decide %q, which reads %q with or without it", r.name, example, got)
			}
		}
		for _, example := range r.mustNot {
			got := r.read(plain(example), example)
			if without := r.readWithout(plain(example), example); got != without {
				t.Errorf("%s must not decide %q, but turns %q into %q", r.name, example, without, got)
			}
		}
	}
}

func TestRulesAreWhole(t *testing.T) {
	taken := map[string]bool{}
	for _, r := range rows {
		if r.name == "" || taken[r.name] {
			t.Errorf("%q is not a name of its own", r.name)
		}
		taken[r.name] = true
		if r.why == "" || len(r.must) == 0 || len(r.mustNot) == 0 {
			t.Errorf("%s needs a reason, and examples that it must and must not match", r.name)
		}
	}
}
