package credits

import (
	"strings"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/vocab"
)

var creditingWords = vocab.SetOf("by, thanks, from")

// AddMentions gives a note with no credit the references in its title and text, and those whom it thanks.
func (r *Reader) AddMentions(note *model.Note, title string) {
	markdown := note.Markdown
	if title != "" {
		markdown = "### " + title + "\n\n" + markdown
	}
	if !MayHoldReference(markdown) && !strings.Contains(markdown, "@") {
		return
	}
	thanking := false
	markup.EachSpan(markup.Parse(markdown), func(span markup.Span) {
		if pr, ok := r.ReferenceAt(span.URL, span.Text); ok {
			addPR(note, pr)
			return
		}
		isOtherLink := span.URL != "" && span.Text[0] != '@'
		if span.Style&markup.Code == 0 && !isOtherLink {
			thanking = r.addMentionsIn(note, span.Text, thanking)
		}
	})
}

// addMentionsIn reads plain text. Thanking says that a name would be an author's, before the text and after it.
func (r *Reader) addMentionsIn(note *model.Note, text string, thanking bool) bool {
	for t := r.next(text, 0); !t.isEnd(); t = r.next(text, t.end) {
		glued := t.start > 0 && ascii.IsWord(text[t.start-1])
		switch {
		case t.kind == referenceToken && !glued:
			addPR(note, t.pr)
		case t.kind == authorToken && thanking && !glued:
			addAuthor(note, t.text)
		case t.kind == wordToken:
			goesOn := thanking && (t.text == "to" || t.text == "and")
			thanking = goesOn || creditingWords[strings.ToLower(t.text)]
		}
	}
	return thanking
}
