package parse

import (
	"slices"
	"strings"
)

// role is what a table is for.
type role uint8

const (
	plainTable role = iota
	downloadTable
	// noteTable has a note in each row.
	noteTable
)

var (
	downloadColumns    = setOf("hash, sha1, sha256, sha512, md5, checksum, architectures")
	descriptionColumns = setOf("description, change, changes, message")
	kindColumns        = setOf("type, kind, commit, pr")
)

func isTable(lines []line) bool {
	return len(lines) > 1 && lines[0].class == textLine && strings.Contains(lines[1].text, "|") &&
		strings.Contains(lines[1].text, "-") && strings.Trim(lines[1].text, "|-: ") == "" && strings.Contains(lines[0].text, "|")
}

func tableLength(lines []line) int {
	length := 2
	for length < len(lines) && lines[length].class == textLine && strings.Contains(lines[length].text, "|") {
		length++
	}
	return length
}

func tableRole(lines []line) role {
	header := wordsOf(lines[0].text)
	has := func(columns set) bool {
		return slices.ContainsFunc(header, func(word string) bool { return columns[word] })
	}
	switch {
	case has(descriptionColumns) && has(kindColumns):
		return noteTable
	case has(downloadColumns):
		return downloadTable
	case len(header) == 0 && tableLength(lines[:min(3, len(lines))]) > 2 && kindsOfHeading(cellsOf(lines[2].text)[0]) != 0:
		return noteTable
	}
	return plainTable
}

func (r *reader) addTable(s section, lines []line) {
	switch tableRole(lines) {
	case downloadTable:
	case plainTable:
		r.addProse(s, lines)
	case noteTable:
		description := slices.IndexFunc(cellsOf(lines[0].text), func(name string) bool { return descriptionColumns[strings.ToLower(name)] })
		for _, row := range lines[2:] {
			r.addRow(s, row, description)
		}
	}
}

// addRow makes a note of the description's cell, by default the last. The others give its kind or follow its text.
func (r *reader) addRow(s section, row line, description int) {
	cells := cellsOf(row.text)
	if description < 0 || description >= len(cells) {
		description = len(cells) - 1
	}
	markdown := cells[description]
	for i, cell := range cells {
		if i == description || cell == "" {
			continue
		}
		if len(cell) < longestLabel && r.meaningOf(cell).kinds != 0 {
			s.kinds = r.meaningOf(cell).kinds
		} else {
			markdown += " (" + cell + ")"
		}
	}
	r.addNote(s, draft{markdown: markdown, line: row.number})
}

func cellsOf(row string) []string {
	const escapedBar = "\x00"
	row = strings.ReplaceAll(row, `\|`, escapedBar)
	cells := strings.Split(strings.TrimSuffix(strings.TrimPrefix(row, "|"), "|"), "|")
	for i, cell := range cells {
		cells[i] = strings.ReplaceAll(strings.TrimSpace(cell), escapedBar, "|")
	}
	return cells
}
