package impact

import "strings"

// pluginNoun ends the name of an admission plugin's subject, as a kind or a gate may have the same name.
const pluginNoun = " admission plugin"

// isPlugin reports whether a sentence calls a word an admission plugin.
func (p passage) isPlugin(i int) bool {
	return i+2 < len(p.words) && p.words[i+1].text == "admission" && isPascal(p.words[i].text) &&
		(strings.HasPrefix(p.words[i+2].text, "plugin") || strings.HasPrefix(p.words[i+2].text, "controller"))
}

// listsPlugins reports whether a flag or a key takes a list of admission plugins.
func listsPlugins(name string) bool {
	return strings.HasSuffix(name, "admission-plugins") || strings.HasSuffix(name, "admission_plugins") || strings.HasSuffix(name, "AdmissionPlugins") ||
		strings.HasSuffix(name, "admission-control")
}

// readPlugins reads the list after such a name: on its line, in the value beside it, or in the items below it.
func (f *fileScanner) readPlugins(at, start int) {
	f.readPluginsIn(f.rows[at].text[start:], at)
	for i := at + 1; i < len(f.rows) && (f.rows[i].parent == at || i == at+1 && f.rows[i].key == "value"); i++ {
		f.readPluginsIn(f.rows[i].text, i)
	}
}

func (f *fileScanner) readPluginsIn(text string, at int) {
	for _, token := range tokens(text[:min(len(text), longestLine)]) {
		if entry := f.subjects[token+pluginNoun]; entry != nil {
			f.add(use{Subject: entry.Subject, near: true}, at)
		}
	}
}
