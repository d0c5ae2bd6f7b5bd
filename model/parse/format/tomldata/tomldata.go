// Package tomldata reads changelogs that are kept as TOML.
package tomldata

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/BurntSushi/toml"

	"changelens/model/markup/ascii"
	"changelens/model/parse/format"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/records"
)

// Format is TOML.
type Format struct{}

// Detect goes by the extension.
func (Format) Detect(doc *format.Document) bool { return doc.Extension == ".toml" }

// Read goes by the names of the fields.
func (Format) Read(doc *format.Document) (*outline.Outline, error) {
	var root map[string]any
	if _, err := toml.Decode(doc.Text, &root); err != nil {
		return nil, fmt.Errorf("the TOML is broken: %s", strings.TrimPrefix(err.Error(), "toml: "))
	}
	return records.Outline(indexOf(doc.Text).valueOf("", root, 1), "TOML")
}

// index has the lines on which each quoted text starts, since the library gives no positions.
type index map[string][]int32

func indexOf(text string) index {
	lines := index{}
	var number int32
	for line := range strings.Lines(text) {
		number++
		for at := range len(line) {
			if ascii.OneOf(line[at], `"'`) {
				start := startOf(line[at+1:])
				lines[start] = append(lines[start], number)
			}
		}
	}
	return lines
}

// startOf gives the part of a text that is spelled alike in the file and in the value.
func startOf(text string) string {
	const longest = 32
	return ascii.Leading(text[:min(len(text), longest)], func(b byte) bool { return !ascii.OneOf(b, "\"'\\\n") })
}

// lineOf gives the first line from this one on that quotes the text, or else this one.
func (x index) lineOf(text string, from int32) int32 {
	lines := x[startOf(text)]
	if at, _ := slices.BinarySearch(lines, from); at < len(lines) && text != "" {
		return lines[at]
	}
	return from
}

func (x index) valueOf(key string, decoded any, from int32) records.Value {
	v := records.Value{Key: key, Line: x.lineOf(key, from)}
	switch decoded := decoded.(type) {
	case map[string]any:
		if version, ok := decoded["version"].(string); ok {
			v.Line = x.lineOf(version, v.Line)
		}
		for _, name := range slices.Sorted(maps.Keys(decoded)) {
			v.Inner = append(v.Inner, x.valueOf(name, decoded[name], v.Line))
		}
		slices.SortStableFunc(v.Inner, func(a, b records.Value) int { return cmp.Compare(a.Line, b.Line) })
	case []map[string]any:
		addItems(x, &v, decoded)
	case []any:
		addItems(x, &v, decoded)
	case time.Time:
		v.Text = decoded.Format(time.DateOnly)
	default:
		v.Text = fmt.Sprint(decoded)
		v.Line = x.lineOf(v.Text, v.Line)
	}
	return v
}

func addItems[T any](x index, list *records.Value, items []T) {
	from := list.Line
	for _, item := range items {
		list.Inner = append(list.Inner, x.valueOf("", item, from))
		from = list.Inner[len(list.Inner)-1].Line
	}
	if len(items) > 0 {
		list.Line = list.Inner[0].Line
	}
}
