package wording

import (
	"fmt"
	"slices"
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
	table   any
}

var rows []row

var _ = []bool{
	tested(fateRules, readStatements),
	tested(voiceRules, readStatements),
	tested(actorRules, readStatements),
	tested(exceptionRules, readStatements),
	tested(proofRules, readStatements),
	tested(thingRules, readStatements),
	tested(tenseRules, readStatements),
	tested(replacementRules, readStatements),
	tested(listRules, readStatements),
	tested(alarmRules, readSignals),
	tested(denialRules, readSignals),
	tested(labelRules, readSignals),
	tested(breakRules, readSignals),
	tested(patchHints, readHints),
	tested(minorHints, readHints),
	tested(majorHints, readHints),
	tested(calmRules, readHints),
	tested(hedgeRules, readHints),
	tested(toneRules, readTones),
	tested(contextRules, readExcerpt),
	tested(openerRules, readSort),
	tested(telltaleRules, readSort),
}

var fateNames = map[Fate]string{
	Removed:        "removed",
	Renamed:        "renamed",
	Deprecated:     "deprecated",
	ToBeRemoved:    "to be removed",
	ToBeDeprecated: "to be deprecated",
}

func readStatements(text, markdown string) string {
	var lines []string
	for _, statement := range Statements(text, markdown) {
		line := fateNames[statement.Fate] + " [" + statement.About + "]"
		if statement.Version != "" {
			line += " in " + statement.Version
		}
		if statement.Replacement != "" {
			line += " for [" + statement.Replacement + "]"
		}
		if statement.Earlier {
			line += " earlier"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "; ")
}

func readSignals(text, markdown string) string { return fmt.Sprintf("%04b", SignalsOf(text, markdown)) }
func readTones(text, markdown string) string   { return fmt.Sprint(TonesOf(text, markdown)) }

func readHints(text, markdown string) string {
	return fmt.Sprint(Implied(text, markdown, InPatch), Implied(text, markdown, InMinor), Implied(text, markdown, InMajor))
}

func readExcerpt(text, markdown string) string { return Excerpt(text, markdown, false) }
func readSort(text, _ string) string           { return fmt.Sprint(SortOf(text)) }

// tested enters a table's rules for the tests of their examples, and for the count of real notes.
// With no reading, a note's reading is the rule that the table finds in each sentence.
func tested[Meaning any](t *table[Meaning], read reading) bool {
	if read == nil {
		read = t.firstRules
	}
	for i := range t.rules {
		r := &t.rules[i]
		rows = append(rows, row{r.name, r.why, r.must, r.mustNot, &r.when, read, t})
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

func TestRulesMeanWhatTheySay(t *testing.T) {
	for _, r := range fateRules.rules {
		for _, example := range r.must {
			if got := Statements(plain(example), example); len(got) != 1 || got[0].Fate != r.means.fate {
				t.Errorf("%s: %q gives %+v", r.name, example, got)
			}
		}
	}
	for _, r := range slices.Concat(openerRules.rules, telltaleRules.rules) {
		for _, example := range r.must {
			if got := SortOf(example); got != r.means {
				t.Errorf("%s: %q gives sort %d", r.name, example, got)
			}
		}
	}
}

// RealNote is a note of the corpus.
type RealNote struct{ Project, Text, Markdown string }

// Use is how many real notes would be read differently without a rule, and in how many projects.
type Use struct {
	Rule     string
	Notes    int
	Projects int
}

// CountUses is for the corpus test, which is outside the package because parsing imports it.
func CountUses(notes []RealNote) []Use {
	var uses []Use
	for i, matched := range notesMatched(notes) {
		r := rows[i]
		use := Use{Rule: r.name}
		projects := map[string]bool{}
		for _, note := range matched {
			if r.read(note.Text, note.Markdown) != r.readWithout(note.Text, note.Markdown) {
				use.Notes++
				projects[note.Project] = true
			}
		}
		use.Projects = len(projects)
		uses = append(uses, use)
	}
	return uses
}

// notesMatched gives, for each row, the notes in which it holds at all. Only those can depend on it.
func notesMatched(notes []RealNote) [][]RealNote {
	held := make([]bool, len(rows))
	readings := map[any]reading{}
	for i, r := range rows {
		when := *r.when
		defer func() { *r.when = when }()
		*r.when = func(c clause) bool {
			holds := when == nil || when(c)
			held[i] = held[i] || holds
			return holds
		}
		readings[r.table] = r.read
	}
	matched := make([][]RealNote, len(rows))
	for _, note := range notes {
		clear(held)
		for _, read := range readings {
			read(note.Text, note.Markdown)
		}
		for i := range rows {
			if held[i] {
				matched[i] = append(matched[i], note)
			}
		}
	}
	return matched
}
