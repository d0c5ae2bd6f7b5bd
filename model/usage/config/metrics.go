package config

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/internal/spelling"
	"changelens/model/markup/ascii"
	"changelens/model/wording/claim"
)

// Role is what a metric's name is there for.
type Role uint8

// The roles.
const (
	// Queried is the usual one: something depends on its values.
	Queried Role = iota
	// Filtered is a name in a rule that picks which series are kept.
	Filtered
	// Described is a name in prose, such as an alert's description.
	Described
)

// cutSeries takes off what Prometheus adds to a histogram's name.
func cutSeries(name string) (histogram string, found bool) {
	at := strings.LastIndexByte(name, '_')
	if at < 0 {
		return name, false
	}
	end := name[at+1:]
	return name[:at], end == "bucket" || end == "count" || end == "sum"
}

func (r *Reader) metricNamed(name string) *claim.Entry {
	if entry := r.entryOf(name, model.SortMetric); entry != nil {
		return entry
	}
	if histogram, found := cutSeries(name); found {
		return r.entryOf(histogram, model.SortMetric)
	}
	return nil
}

// readPrefixedMetric finds a metric that the notes write without its subsystem.
func (r *Reader) readPrefixedMetric(t token) {
	const longestPrefix = 32
	if strings.IndexByte(t.text, '_') < 0 {
		return
	}
	for i := range min(len(t.text), longestPrefix) {
		if t.text[i] != '_' || !r.Profile.MetricPrefixes[t.text[:i]] {
			continue
		}
		if entry := r.metricNamed(t.text[i+1:]); entry != nil {
			r.addMetric(entry, t, Context{Near: true, Prefixed: true})
		}
	}
}

var proseKeys = spelling.SetOf("description summary message title help legendformat runbook runbookurl")

func (r *Reader) addMetric(entry *claim.Entry, t token, around Context) {
	holder := r.holderOf(t.row)
	key := spelling.Squash(r.Rows[holder].Key)
	action := r.actionOn(t, holder)
	switch {
	case key == "record" || r.isInRecordedName(t):
		return // the user's own series
	case strings.EqualFold(action, "drop"):
		return // a rule that drops nothing does no harm
	case strings.EqualFold(action, "keep"):
		around.Role = Filtered
	case proseKeys[key] && !strings.ContainsAny(r.Rows[t.row].Value, `{`):
		around.Role = Described
	}
	around.Alternatives = r.alternativesTo(entry, t, holder)
	r.add(entry.Subject, t.row, around)
}

var inlineAction = lazy.Pattern(`\baction\W{1,5}(\w+)`)

// actionOn gives what a relabelling rule does with the series that a token names, or "" if it is in no such rule.
func (r *Reader) actionOn(t token, holder int) string {
	if r.Rows[holder].Key == "regex" && len(r.Siblings(holder, "action")) > 0 {
		return r.valueBeside(holder, "action")
	}
	// The rule may be written on one line, in braces.
	before := tail(r.Rows[t.row].Text[:t.start])
	after, _, _ := strings.Cut(clipped(r.after(t)), "}")
	rule := before[strings.LastIndexByte(before, '{')+1:] + after
	if match := inlineAction().FindStringSubmatch(rule); match != nil && strings.Contains(rule, "regex") {
		return match[1]
	}
	return ""
}

// isInRecordedName reports whether a token is a part of a name such as job:request_seconds:rate5m.
func (r *Reader) isInRecordedName(t token) bool {
	after := r.after(t)
	return len(after) > 1 && after[0] == ':' && ascii.IsLetter(after[1])
}

// holderOf gives the row whose value a row is a part of: itself, or the key of a text of several lines.
func (r *Reader) holderOf(at int) int {
	const deepest = 12
	holder := at
	for range deepest {
		row := &r.Rows[holder]
		if row.Parent < 0 || strings.HasPrefix(row.Value, ":") {
			break
		}
		if row.Key != "" && isYAMLKey(row.Text[row.Column:], row.Key) {
			break
		}
		holder = row.Parent
	}
	return holder
}

// isYAMLKey tells "expr: a" from the job="a" and the level:name of a query's own lines.
func isYAMLKey(text, key string) bool {
	rest := strings.TrimLeft(text, `"'`)[len(key):]
	follows := func(mark string) bool { return strings.HasPrefix(rest, mark) }
	return rest == ":" || follows(": ") || follows(`":`) || follows(" = ")
}

func (r *Reader) valueBeside(at int, key string) string {
	if rows := r.Siblings(at, key); len(rows) > 0 {
		return r.ValueAt(rows[0])
	}
	return ""
}

// choosing is what makes a query take one metric or another.
var choosing = lazy.Pattern(`(?i)(\b|\\n)or\b|\w\|\w`)

// alternativesTo gives the other known metrics of a query that chooses among some.
func (r *Reader) alternativesTo(entry *claim.Entry, t token, holder int) string {
	line := r.Rows[t.row].Text
	query := line[max(0, t.start-longestLine):min(len(line), t.start+longestLine)]
	if holder != t.row && r.Rows[holder].Key != "" {
		query = r.textUnder(holder)
	}
	if !choosing().MatchString(query) {
		return ""
	}
	var others []string
	for _, text := range spelling.Tokens(strings.ReplaceAll(query, `\n`, " ")) {
		if other := r.metricNamed(text); other != nil && other != entry && !slices.Contains(others, other.Name) {
			others = append(others, other.Name)
		}
	}
	return strings.Join(others, " ")
}

// textUnder joins a key's value with the first lines below it.
func (r *Reader) textUnder(at int) string {
	const mostLines = 60
	text := clipped(r.Rows[at].Value)
	for i := at + 1; i < len(r.Rows) && i <= at+mostLines && len(text) < longestLine; i++ {
		row := &r.Rows[i]
		if row.Blank {
			continue
		}
		if row.Column <= r.Rows[at].Column {
			break
		}
		text += " " + clipped(row.Text[row.Column:])
	}
	return text
}
