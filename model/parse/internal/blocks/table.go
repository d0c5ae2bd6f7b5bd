package blocks

import (
	"slices"
	"strings"

	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// Purpose is what a table is for.
type Purpose uint8

// The purposes.
const (
	// ForProse is a table that is part of the telling.
	ForProse Purpose = iota
	ForDownloads
	// ForNotes is a table with a note in each row.
	ForNotes
)

var (
	downloadColumns    = vocab.SetOf("hash, sha1, sha256, sha512, md5, checksum, architectures")
	fileColumns        = vocab.SetOf("file, files, filename, name, archive, binary, download, asset, image, platform")
	descriptionColumns = vocab.SetOf("description, change, changes, message")
	kindColumns        = vocab.SetOf("type, kind, commit, pr, hash")
)

// headLines are a table's first row and the rule below it.
const headLines = 2

// IsTable reports whether a table starts at lines[0].
func IsTable(lines []syntax.Line) bool {
	if len(lines) < headLines || !lines[0].IsText() {
		return false
	}
	rule := lines[1].Text
	isRule := strings.Contains(rule, "|") && strings.Contains(rule, "-") && strings.Trim(rule, "|-: ") == ""
	return isRule && strings.Contains(lines[0].Text, "|")
}

func isTableApart(lines []syntax.Line) bool { return IsTable(lines) && PurposeOf(lines) != ForProse }

func isRow(l syntax.Line) bool { return l.IsText() && strings.Contains(l.Text, "|") }

// TableLength counts the lines of the table that starts at lines[0].
func TableLength(lines []syntax.Line) int {
	length := headLines
	for length < len(lines) && isRow(lines[length]) {
		length++
	}
	return length
}

// PurposeOf judges the table that starts at lines[0] by its columns.
func PurposeOf(lines []syntax.Line) Purpose {
	columns := vocab.Words(lines[0].Text)
	hasRows := len(lines) > headLines && isRow(lines[headLines])
	switch {
	case descriptionColumns.HasAny(columns) && kindColumns.HasAny(columns):
		return ForNotes
	case downloadColumns.HasAny(columns) && fileColumns.HasAny(columns):
		return ForDownloads
	case len(columns) == 0 && hasRows && labels.NamesKind(cellsOf(lines[headLines].Text)[0]):
		return ForNotes
	}
	return ForProse
}

// Row is a note in a table.
type Row struct {
	Line        int32
	Description string
	// Others are the other cells that are not empty.
	Others []string
}

// Rows cuts a table of notes. Where no column is named as the description, it is the last.
func Rows(lines []syntax.Line) []Row {
	isDescription := func(name string) bool { return descriptionColumns[strings.ToLower(name)] }
	named := slices.IndexFunc(cellsOf(lines[0].Text), isDescription)
	var rows []Row
	for _, l := range lines[headLines:] {
		cells := cellsOf(l.Text)
		column := named
		if column < 0 || column >= len(cells) {
			column = len(cells) - 1
		}
		row := Row{Line: l.Number, Description: cells[column]}
		cells[column] = ""
		row.Others = slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })
		rows = append(rows, row)
	}
	return rows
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
