package credits

import (
	"slices"
	"strings"
	"unicode"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/vocab"
)

var (
	// personExtras are what stands beside a name: a profile, an address, a count of commits.
	personExtras  = lazy.Pattern(`\([^()]*(?:\([^()]*\))?\)|\\?<[^<>]*>|@[\w-]+|\[bot\]`)
	nameParticles = vocab.SetOf("and, de, del, der, den, van, von, da, di, la, le, dos, bin, al")
)

// ListsPeople reports whether the text is only names. A name with a word in lower case may have so many words.
func ListsPeople(text string, lowerWords int) bool {
	const mostWords = 6
	if strings.ContainsAny(text, "(<@[") {
		text = personExtras().ReplaceAllString(text, "")
	}
	for name := range strings.SplitSeq(text, ",") {
		words := strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || r == '[' || r == ']' })
		if len(words) > mostWords || len(words) > lowerWords && slices.ContainsFunc(words, isCommonWord) {
			return false
		}
	}
	return true
}

func isCommonWord(word string) bool { return unicode.IsLower([]rune(word)[0]) && !nameParticles[word] }

var remarks = vocab.SetOf("experimental, unstable, beta, alpha, preview, optional, breaking, reverted, untested, wip")

var signatureAsList = strings.NewReplacer("*", "", " and ", ",", " & ", ",", "\n", " ")

// LiftSignature takes the authors from a last paragraph such as "*Ann Lee*, *Bo Chan*".
func LiftSignature(note *model.Note, markdown string) string {
	const longest = 200
	if !strings.HasSuffix(markdown, "*") || strings.HasSuffix(markdown, "**") {
		return markdown
	}
	at := strings.LastIndex(markdown, "\n\n*")
	if at < 0 || len(markdown)-at > longest {
		return markdown
	}
	names := signatureAsList.Replace(markdown[at+len("\n\n"):])
	if strings.ContainsAny(names, ":`[#(") || strings.HasSuffix(names, ".") || !ListsPeople(names, 1) {
		return markdown
	}
	// A capitalised word, or words in capitals, would more likely be a remark: *Experimental*, *BREAKING CHANGE*.
	isHandle := names == strings.ToLower(names) && !remarks[names]
	isName := strings.Contains(names, " ") || isHandle
	if !isName || !strings.ContainsFunc(names, unicode.IsLower) || labels.NamesKind(names) {
		return markdown
	}
	for name := range strings.SplitSeq(names, ",") {
		if name = strings.TrimSpace(name); name != "" {
			addAuthor(note, name)
		}
	}
	return markdown[:at]
}
