package config

import (
	"strings"

	"changelens/model"
	"changelens/model/internal/spelling"
	"changelens/model/markup/ascii"
	"changelens/model/profile"
	"changelens/model/wording/claim"
)

// readName reads a token that is neither a flag nor an ordinary word.
func (r *Reader) readName(t token) {
	entry := r.Entry(t.text)
	if entry == nil {
		entry = r.entryWithin(t.text)
	}
	if entry == nil {
		r.readUnknown(t)
		return
	}
	switch entry.Sort {
	case model.SortAPI:
	case model.SortGate:
		r.readGate(t)
	case model.SortMetric:
		r.addMetric(entry, t, Context{Near: r.isNear()})
	default:
		r.addName(entry, t)
	}
}

func (r *Reader) addName(entry *claim.Entry, t token) {
	around := Context{Near: r.isNear()}
	if entry.Sort == model.SortSetting && r.Profile.Regular {
		around.Kind = r.kindAround(t.row)
	} else if entry.Sort == model.SortSetting {
		around.Quoted = r.isWholeString(t) || strings.Contains(t.text, "env.")
		around.SaysEnv = around.Quoted && strings.Contains(strings.ToLower(r.Rows[t.row].Text), "env")
	}
	r.add(entry.Subject, t.row, around)
	// Notes may name a member both with its object and without.
	if member := r.entryWithin(t.text); member != nil && member.Sort == model.SortSetting {
		r.add(member.Subject, t.row, around)
	}
}

// isWholeString accepts "NAME" and "NAME=value", but not a message that begins with the name.
func (r *Reader) isWholeString(t token) bool {
	quote, after := r.byteBefore(t), r.after(t)
	return ascii.OneOf(quote, "\"'`") && after != "" && (after[0] == quote || after[0] == '=')
}

func (r *Reader) readUnknown(t token) {
	switch {
	case r.Profile.Regular:
		r.readPrefixedMetric(t)
	case !strings.Contains(t.text, "-"):
	case t.text == r.Rows[t.row].Key || r.isAmongFeatures(t):
		r.readFlag("--"+t.text, t) // many programs take their flags in a file too
	}
}

// longestName bounds the search for a member at the end of a path.
const longestName = 200

// entryWithin finds a histogram by one of its series, a family of annotations by one of its keys,
// and a member by its path.
func (r *Reader) entryWithin(text string) *claim.Entry {
	if slash := strings.IndexByte(text, '/'); slash > 0 {
		return r.entryOf(text[:slash], model.SortAnnotation)
	}
	if histogram, found := cutSeries(text); found {
		if entry := r.entryOf(histogram, model.SortMetric); entry != nil {
			return entry
		}
	}
	if r.Profile.Regular || len(text) >= longestName {
		return nil
	}
	// In code a name follows its object, and in a template its .Values.
	for rest := text; strings.Contains(rest, "."); {
		_, rest, _ = strings.Cut(rest, ".")
		if entry := r.entryOf(rest, model.SortSetting); entry != nil {
			return entry
		}
	}
	return nil
}

func (r *Reader) entryOf(name string, sort model.Sort) *claim.Entry {
	if entry := r.Entry(name); entry != nil && entry.Sort == sort {
		return entry
	}
	return nil
}

func (r *Reader) readGate(t token) {
	entry := r.entryOf(t.text, model.SortGate)
	if entry == nil {
		return
	}
	after := r.after(t)
	isSwitched := strings.HasPrefix(after, "=true") || strings.HasPrefix(after, "=false")
	if r.isAmongFeatures(t) || isSwitched && !spelling.IsPlain(t.text) {
		r.add(entry.Subject, t.row, Context{Owner: r.ownerOf(entry, t), Near: r.isNear(), Switch: switchIn(after)})
	}
}

func switchIn(text string) Switch {
	switch strings.ToLower(spelling.FirstToken(text[:min(len(text), len(`\": \"false`))])) {
	case "true":
		return On
	case "false":
		return Off
	}
	return Unset
}

// isAmongFeatures reports whether a token follows --feature-gates or its like, or stands under such a key.
func (r *Reader) isAmongFeatures(t token) bool {
	const farthestWord = 2000
	row := &r.Rows[t.row]
	before := row.Text[max(0, t.start-farthestWord):t.start]
	if strings.Contains(before, "eature") || strings.Contains(before, "FEATURE") {
		return true
	}
	return row.Parent >= 0 && strings.Contains(r.Rows[row.Parent].Key, "eature")
}

var pluginLists = []string{"admission-plugins", "admission_plugins", "AdmissionPlugins", "admission-control"}

// listsPlugins reports whether a flag or a key takes a list of admission plugins.
func listsPlugins(name string) bool {
	return len(name) >= len("AdmissionPlugins") && endsWithAny(name, pluginLists)
}

func endsWithAny(text string, ends []string) bool {
	for _, end := range ends {
		if strings.HasSuffix(text, end) {
			return true
		}
	}
	return false
}

// readPlugins reads the list after such a name: on its line, in the value beside it, or in the items below it.
func (r *Reader) readPlugins(list token) {
	r.readPluginsIn(r.after(list), list.row)
	for i := list.row + 1; i < len(r.Rows); i++ {
		isValue := i == list.row+1 && r.Rows[i].Key == "value"
		if !isValue && r.Rows[i].Parent != list.row {
			break
		}
		r.readPluginsIn(r.Rows[i].Text, i)
	}
}

func (r *Reader) readPluginsIn(text string, at int) {
	for _, name := range spelling.Tokens(clipped(text)) {
		if entry := r.Entry(profile.Plugin(name)); entry != nil {
			r.add(entry.Subject, at, Context{Near: true})
		}
	}
}
