// Package outline reads a file as indented keys and values, without its comments. That is all that is read of YAML,
// JSON and HCL, so a template or a broken file is read like any other.
package outline

import (
	"slices"
	"strings"

	"changelens/model/internal/spelling"
)

// Row is one line.
type Row struct {
	Text string
	// Column is where the key or the value begins, after any dashes or brackets that open a list's item.
	Column int
	// Key is empty where the row has none, and Value is then all the rest.
	Key, Value string
	// Parent is the index of the row that it stands under, or -1.
	Parent int
	// Item says that the row begins an item or an object.
	Item bool
	// Blank rows, with those of nothing but a template's actions, have no place in the outline.
	Blank bool
	// Commented says that the row is blank because it is a comment.
	Commented bool
}

// Outline has a row for each line. It keeps its memory from one file to the next.
type Outline struct {
	Rows []Row
	// anchors gives the rows that define each YAML anchor. It is nil until an alias is met.
	anchors map[string][]int
}

// Read replaces the rows with those of a file, whose name tells how it writes comments.
func (o *Outline) Read(name, text string) {
	o.Rows = o.Rows[:0]
	o.anchors = nil
	comments := uncommenterFor(name)
	last := -1
	for line := range strings.Lines(text) {
		code := comments.strip(line)
		row := rowOf(trimEnd(code))
		row.Commented = row.Blank && len(code) < len(line)
		row.Parent = last
		if !row.Blank {
			row.Parent = o.parentOf(last, row.Column)
			last = len(o.Rows)
		}
		o.Rows = append(o.Rows, row)
	}
}

func trimEnd(line string) string {
	end := len(line)
	for end > 0 && line[end-1] <= ' ' {
		end--
	}
	return line[:end]
}

// parentOf finds the nearest row above that is less indented.
func (o *Outline) parentOf(last, column int) int {
	for last >= 0 && o.Rows[last].Column >= column {
		last = o.Rows[last].Parent
	}
	return last
}

func rowOf(text string) Row {
	row := Row{Text: text, Column: indentOf(text)}
	rest := text[row.Column:]
	row.Blank = rest == "" || isAction(rest)
	for !row.Blank && opensItem(rest) {
		row.Item = true
		row.Column += 1 + indentOf(rest[1:])
		rest = text[row.Column:]
	}
	row.Key, row.Value = cutKey(rest)
	return row
}

// isAction reports whether a line is only an action of a Go or a Jinja template.
func isAction(text string) bool {
	return strings.HasPrefix(text, "{{") && strings.HasSuffix(text, "}}") || strings.HasPrefix(text, "{%")
}

func opensItem(text string) bool {
	if len(text) < 2 {
		return false
	}
	switch text[0] {
	case '-':
		return text[1] == ' '
	case '{':
		return text[1] != '{'
	}
	return text[0] == '['
}

// cutKey reads `key: value`, `"key" = value` and `key {`.
func cutKey(text string) (key, value string) {
	quote := 0
	if text != "" && isQuote(text[0]) {
		quote = 1
	}
	end := quote
	for end < len(text) && spelling.InName(text[end]) {
		end++
	}
	after := text[min(end+quote, len(text)):]
	after = after[indentOf(after):]
	if end == quote || after == "" {
		return "", text
	}
	if after[0] != ':' && after[0] != '=' && after != "{" {
		return "", text
	}
	return text[quote:end], after[1+indentOf(after[1:]):]
}

// Scalar gives the value without its anchor, its tag, its quotes and its comma.
func (r *Row) Scalar() string {
	value := r.Value
	for strings.HasPrefix(value, "&") || strings.HasPrefix(value, "!!") {
		_, value, _ = strings.Cut(value, " ")
	}
	return strings.Trim(value, "\"', }]\t")
}

// ValueAt gives a row's scalar, also where that is an alias or stands on the next line.
func (o *Outline) ValueAt(at int) string {
	value := o.Rows[at].Scalar()
	if value == "" && at+1 < len(o.Rows) {
		if next := &o.Rows[at+1]; next.Parent == at && next.Key == "" {
			return next.Scalar()
		}
	}
	alias, isAlias := strings.CutPrefix(value, "*")
	if !isAlias {
		return value
	}
	defined := o.anchored(alias)
	earlier, _ := slices.BinarySearch(defined, at)
	if earlier == 0 {
		return value
	}
	return o.Rows[defined[earlier-1]].Scalar()
}

func (o *Outline) anchored(name string) []int {
	if o.anchors == nil {
		o.anchors = map[string][]int{}
		for i, row := range o.Rows {
			if rest, found := strings.CutPrefix(row.Value, "&"); found {
				anchor := spelling.FirstToken(rest)
				o.anchors[anchor] = append(o.anchors[anchor], i)
			}
		}
	}
	return o.anchors[name]
}

// farthest bounds the search for a row's neighbours, which keeps the cost of a huge flat file in step with its size.
const farthest = 2000

// Siblings gives the rows with a key in the same object as a row, the nearest above first.
func (o *Outline) Siblings(at int, key string) []int {
	var found []int
	column := o.Rows[at].Column
	for i := at - 1; i >= 0 && at-i <= farthest; i-- {
		above := &o.Rows[i]
		if o.Rows[i+1].beginsObject(column) || above.isOutside(column) {
			break
		}
		if above.Column == column && above.Key == key {
			found = append(found, i)
		}
	}
	for i := at + 1; i < len(o.Rows) && i-at < farthest; i++ {
		below := &o.Rows[i]
		if below.beginsObject(column) || below.isOutside(column) {
			break
		}
		if below.Column == column && below.Key == key {
			found = append(found, i)
		}
	}
	return found
}

// Under gives the rows that stand below a row, at any depth.
func (o *Outline) Under(at int) []int {
	var found []int
	for i := at + 1; i < len(o.Rows) && i-at < farthest; i++ {
		if o.Rows[i].Blank {
			continue
		}
		if o.Rows[i].Column <= o.Rows[at].Column {
			break
		}
		found = append(found, i)
	}
	return found
}

func (r *Row) beginsObject(column int) bool { return r.Item && r.Column == column }

// isOutside reports whether a row is past the end of an object whose keys stand at a column.
func (r *Row) isOutside(column int) bool {
	switch {
	case r.Blank:
		return false
	case r.Column < column, r.Column == 0 && r.Text == "}":
		return true
	case r.Column > column || r.Key != "" || r.Item:
		return false
	}
	// Anything but a closing bracket divides documents: "---", or the EOF of a script that writes them.
	return r.Value[0] != '}' && r.Value[0] != ']'
}

func isQuote(b byte) bool { return b == '"' || b == '\'' }

func indentOf(line string) int {
	indent := 0
	for indent < len(line) && (line[indent] == ' ' || line[indent] == '\t') {
		indent++
	}
	return indent
}
