package wording

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the expected readings; check the diff before you keep it")

// readings are by the heading under which their cases stand.
var readings = map[string]reading{
	"sentences":  readSentences,
	"words":      readWords,
	"statements": readStatements,
	"signals":    func(text, markdown string) string { return nameSignals(SignalsOf(text, markdown)) },
	"hints":      readLeastSetting,
	"tones":      readToneNames,
	"floors":     func(text, markdown string) string { return fmt.Sprint(Floors(text, markdown)) },
	"excerpts":   readExcerpt,
	"pointers":   func(text, markdown string) string { return fmt.Sprint(OnlyPoints(text), OnlyLinks(text, markdown)) },
	"demands":    func(text, markdown string) string { return Excerpt(text, markdown, true) },
}

func readSentences(text, _ string) string {
	var all []string
	for sentence := range Sentences(text) {
		all = append(all, "["+sentence.Text+"]")
	}
	return strings.Join(all, "")
}

func readWords(text, markdown string) string {
	var all []string
	for _, w := range Words(text, markdown) {
		shown := w.Text
		switch {
		case w.Name:
			shown = "name:" + shown
		case w.Version:
			shown = "version:" + shown
		}
		if w.Opens {
			shown = "(" + shown
		}
		if w.Stop != 0 {
			shown += string(w.Stop)
		}
		all = append(all, shown)
	}
	return strings.Join(all, " ")
}

func nameSignals(signals Signals) string {
	var names []string
	for i, name := range []string{"breaking", "security", "removal", "deprecation"} {
		if signals&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, " ")
}

func readLeastSetting(text, markdown string) string {
	for setting, name := range []string{"patch", "minor", "major"} {
		if signals := Implied(text, markdown, Setting(setting)); signals != 0 {
			return nameSignals(signals) + " in a " + name
		}
	}
	return ""
}

func readToneNames(text, markdown string) string {
	return [...]string{"", "instructs", "offers", "instructs and offers"}[TonesOf(text, markdown)]
}

// The grammar's cases are lines of "note ⇒ reading". A note is Markdown, with ⏎ for a line break.
func TestReadings(t *testing.T) {
	const file = "testdata/readings.txt"
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var read reading
	lines := strings.Split(strings.ReplaceAll(string(content), "\r\n", "\n"), "\n")
	for i, line := range lines {
		if heading, found := strings.CutPrefix(line, "## "); found {
			read = readings[heading]
		}
		example, want, isCase := strings.Cut(line, " ⇒")
		if !isCase {
			continue
		}
		markdown := strings.ReplaceAll(example, "⏎", "\n")
		got := read(plain(markdown), markdown)
		if got != strings.TrimSpace(want) && !*update {
			t.Errorf("%s:%d: %s\n got %s\nwant%s", file, i+1, example, got, want)
		}
		lines[i] = strings.TrimSpace(example + " ⇒ " + got)
	}
	if *update {
		if err := os.WriteFile(file, []byte(strings.Join(lines, "\n")), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}
