// Notices writes assets/notices.txt from the licence files of all that is built into the program.
// Run it from the repository's root. With -check it only says whether that file is current.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"
)

const (
	target   = "assets/notices.txt"
	preamble = "assets/packaging/notices/preamble.txt"
)

func main() {
	check := flag.Bool("check", false, "fail if the file is not current, and write nothing")
	flag.Parse()
	if err := run(*check); err != nil {
		fmt.Fprintln(os.Stderr, "notices:", err)
		os.Exit(1)
	}
}

func run(check bool) error {
	start, err := os.ReadFile(preamble)
	if err != nil {
		return err
	}
	packages, err := listPackages("./cmd/changelens")
	if err != nil {
		return err
	}
	notices, err := noticesOf(packages)
	if err != nil {
		return err
	}
	text := []byte(tidy(string(start)) + "\n" + join(notices))
	if !check {
		return os.WriteFile(target, text, 0o644)
	}
	have, err := os.ReadFile(target)
	if err == nil && !bytes.Equal(bytes.ReplaceAll(have, []byte("\r"), nil), text) {
		return errors.New(target + " is out of date; run make notices")
	}
	return err
}

// notice is a text, and what it covers.
type notice struct{ of, text string }

// join gives each text once, under all that it covers.
func join(notices []notice) string {
	var texts []string
	covered := map[string][]string{}
	for _, n := range notices {
		if covered[n.text] == nil {
			texts = append(texts, n.text)
		}
		covered[n.text] = append(covered[n.text], n.of)
	}
	var all strings.Builder
	rule := strings.Repeat("=", 78)
	for _, text := range texts {
		fmt.Fprintf(&all, "\n%s\n%s\n%s\n\n%s\n", rule, strings.Join(covered[text], "\n"), rule, text)
	}
	return all.String()
}

func tidy(text string) string {
	lines := strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t\r\f")
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}
