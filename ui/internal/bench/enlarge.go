//go:build linux

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

var (
	majorVersion = regexp.MustCompile(`(\bv|CHANGELOG-)1(\.\d)`)
	prNumber     = regexp.MustCompile(`(#|/pull/|/issues/|CVE-\d{4}-)(\d{4,})`)
	// noteStart is a bullet's first word or a module's name.
	noteStart = regexp.MustCompile(`(?m)^( ?[-*] [A-Za-z]+)`)
)

// enlarge writes copies of a corpus, each with its own versions, PR numbers and words, so that none folds into another.
func enlarge(corpus, into string, copies int) {
	check(os.MkdirAll(into, 0o700))
	for _, name := range changelogsIn(corpus) {
		original := string(must(os.ReadFile(name)))
		for i := range copies {
			text := original
			base := filepath.Base(name)
			if i > 0 {
				major := "${1}" + strconv.Itoa(i+1) + "${2}"
				base = majorVersion.ReplaceAllString(base, major)
				text = majorVersion.ReplaceAllString(text, major)
				text = reworded(text, i)
			}
			check(os.WriteFile(filepath.Join(into, base), []byte(text), 0o600))
		}
	}
}

// reworded gives a numbered copy of some notes its own PR numbers and words.
func reworded(notes string, number int) string {
	notes = prNumber.ReplaceAllString(notes, "${1}"+strconv.Itoa(number)+"0${2}")
	return noteStart.ReplaceAllString(notes, "${1}"+strings.Repeat(string(rune('p'+number)), 2))
}
