package impact

import (
	"slices"
	"strings"
)

// row is a line of a user's file, without comments, as a node of an indented outline. That is all that is read of YAML, JSON
// and HCL, so a template or a broken file is read like any other.
type row struct {
	text string
	// column is where the key or the value begins, after any dashes or brackets that open a list's item.
	column     int
	key, value string
	// parent is the index of the row that it stands under, or -1.
	parent int
	// item says that the row begins an item or an object.
	item bool
	// blank rows, with those of nothing but a template's actions, have no place in the outline.
	blank bool
	// commented says that the row is blank because it is a comment.
	commented bool
	// holdsFlags is set once the row is read, if its children are flags without their dashes.
	holdsFlags bool
}

func (f *fileScanner) outline() {
	f.rows = f.rows[:0]
	comments, last := uncommenterFor(f.place.File), -1
	for line := range strings.Lines(f.text) {
		whole := len(line)
		line = comments.strip(line)
		end := len(line)
		for end > 0 && line[end-1] <= ' ' {
			end--
		}
		r := rowOf(line[:end])
		r.parent, r.commented = last, r.blank && len(line) < whole
		if !r.blank {
			r.parent, last = parentOf(f.rows, last, r.column), len(f.rows)
		}
		f.rows = append(f.rows, r)
	}
}

func rowOf(text string) row {
	r := row{text: text, column: indentOf(text)}
	rest := text[r.column:]
	r.blank = rest == "" || strings.HasPrefix(rest, "{{") && strings.HasSuffix(rest, "}}") || strings.HasPrefix(rest, "{%")
	for len(rest) > 1 && !r.blank && (rest[0] == '-' && rest[1] == ' ' || rest[0] == '[' || rest[0] == '{' && rest[1] != '{') {
		r.item = true
		r.column += 1 + indentOf(rest[1:])
		rest = text[r.column:]
	}
	r.value = rest
	start := 0
	if rest != "" && (rest[0] == '"' || rest[0] == '\'') {
		start = 1
	}
	end := start
	for end < len(rest) && tokenBytes[rest[end]] {
		end++
	}
	after := rest[min(end+start, len(rest)):]
	after = after[indentOf(after):]
	if end > start && after != "" && (after[0] == ':' || after[0] == '=' || after == "{") {
		r.key, r.value = rest[start:end], after[1+indentOf(after[1:]):]
	}
	return r
}

// scalar gives the value without its anchor, its tag, its quotes and its comma.
func (r row) scalar() string {
	value := r.value
	for strings.HasPrefix(value, "&") || strings.HasPrefix(value, "!!") {
		_, value, _ = strings.Cut(value, " ")
	}
	return strings.Trim(value, "\"', }]\t")
}

// valueAt gives a row's scalar, also where that is an alias or stands on the next line.
func (f *fileScanner) valueAt(at int) string {
	value := f.rows[at].scalar()
	if value == "" && at+1 < len(f.rows) && f.rows[at+1].parent == at && f.rows[at+1].key == "" {
		return f.rows[at+1].scalar()
	}
	alias, isAlias := strings.CutPrefix(value, "*")
	if !isAlias {
		return value
	}
	if f.anchors == nil {
		f.anchors = map[string][]int{}
		for i, r := range f.rows {
			if anchored, found := strings.CutPrefix(r.value, "&"); found {
				name := firstToken(anchored)
				f.anchors[name] = append(f.anchors[name], i)
			}
		}
	}
	earlier, _ := slices.BinarySearch(f.anchors[alias], at)
	if earlier == 0 {
		return value
	}
	return f.rows[f.anchors[alias][earlier-1]].scalar()
}

// parentOf finds the nearest row above that is less indented.
func parentOf(rows []row, last, column int) int {
	for last >= 0 && rows[last].column >= column {
		last = rows[last].parent
	}
	return last
}

// farthestSibling bounds the search for a key's neighbours, which keeps the cost of a huge flat file in step with its size.
const farthestSibling = 2000

// siblings gives the indexes of the rows with a key in the same object as a row, the nearest above first.
func siblings(rows []row, at int, key string) []int {
	var found []int
	column := rows[at].column
	for i := at; i > 0 && at-i < farthestSibling && (!rows[i].item || rows[i].column != column); i-- {
		above := rows[i-1]
		if !above.blank && (above.column < column || above.endsObject(column)) {
			break
		}
		if above.column == column && above.key == key {
			found = append(found, i-1)
		}
	}
	for i := at + 1; i < len(rows) && i-at < farthestSibling; i++ {
		below := rows[i]
		if !below.blank && (below.column < column || below.endsObject(column) || below.item && below.column == column) {
			break
		}
		if below.column == column && below.key == key {
			found = append(found, i)
		}
	}
	return found
}

// endsObject reports whether the row divides documents, also those that a script writes.
func (r row) endsObject(column int) bool {
	return r.column == column && r.key == "" && !r.item && r.value[0] != '}' && r.value[0] != ']' || r.column == 0 && r.text == "}"
}
