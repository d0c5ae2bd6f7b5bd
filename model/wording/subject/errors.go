package subject

import (
	"regexp"
	"strings"
)

// errorForms are the messages that guides quote, so that a reader who meets one finds its section.
var errorForms = []struct {
	message *regexp.Regexp
	// path is a template of the subject's.
	path string
	sort Sort
}{
	{regexp.MustCompile(`cannot import name '(\w+)' from '([\w.]+)'`), "$2.$1", Function},
	{regexp.MustCompile(`'([\w.]+)'(?: object)? has no attribute '(\w+)'`), "$1.$2", Function},
	{regexp.MustCompile(`([\w.]+)\(\) got an unexpected keyword argument '(\w+)'`), "$1.$2", Option},
	{regexp.MustCompile(`No module named '([\w.]+)'`), "$1", Module},
}

// inError gives the subject of a paragraph that is only an error's message.
func (r *reader) inError(text string) []Subject {
	if code, isCode := r.unmasked(strings.TrimSpace(text)); isCode {
		text = code
	}
	if !strings.Contains(text, "rror") || !strings.Contains(text, ": ") {
		return nil
	}
	for _, form := range errorForms {
		found := form.message.FindStringSubmatchIndex(text)
		if found == nil {
			continue
		}
		if path := Split(string(form.message.ExpandString(nil, form.path, text, found))); len(path) > 0 {
			return []Subject{{Path: path, Sort: form.sort, Fate: Removed}}
		}
	}
	return nil
}
