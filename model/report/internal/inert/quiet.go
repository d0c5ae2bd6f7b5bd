package inert

import (
	"net/url"
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/markup"
)

// onForge is the part of an address that names an issue, a request or a commit, on a forge at any host.
const onForge = `/(?:issues|pulls?|merge_requests|work_items|discussions)/\d|/commit/\w`

var forgePath = lazy.Pattern(`^/[^/]+/.+(?:` + onForge + `)`)

// reference matches a word that a forge would turn into a mention, or into a link that shows at its other end.
var reference = lazy.Pattern(
	`(?i)[\w.:/@-]*(?:[#!]\d|\bGH-\d|@\w|\b(?:github|gitlab)\.com/|` + onForge + `)(?:[\w.:/@#!?=&%-]*\w)?`,
)

// quietURL sends a link to an issue, pull request or commit by GitHub's own redirect, which leaves no trace there.
// Other forges have none, so there the link is dropped.
func quietURL(text string) string {
	address, err := url.Parse(text)
	if err != nil || !markup.SafeURL(text) {
		return ""
	}
	host := strings.TrimPrefix(strings.ToLower(address.Hostname()), "www.")
	switch parts := strings.Split(address.Path, "/"); {
	case host == "github.com" && len(parts) > 3 && parts[1] != "advisories":
		address.Host = "redirect.github.com"
		return address.String()
	case host != "redirect.github.com" && forgePath().MatchString(address.Path):
		return ""
	}
	return text
}

// quieten sets the references in blocks as code, and redirects their links.
func quieten(blocks []markup.Block) {
	for i := range blocks {
		if blocks[i].Kind != markup.CodeBlock {
			blocks[i].Spans = quietSpans(blocks[i].Spans)
		}
		quieten(blocks[i].Children)
	}
}

func quietSpans(spans []markup.Span) []markup.Span {
	// Spans are joined first, since a reference may run across two that have lost their links.
	var joined []markup.Span
	for _, span := range spans {
		span.URL = quietURL(span.URL)
		joined = appendSpan(joined, span)
	}
	var quiet []markup.Span
	for _, span := range joined {
		add := func(text string, style markup.Style) {
			quiet = appendSpan(quiet, markup.Span{Text: text, Style: style, URL: span.URL})
		}
		done := 0
		for _, at := range reference().FindAllStringIndex(span.Text, -1) {
			add(span.Text[done:at[0]], span.Style)
			add(span.Text[at[0]:at[1]], span.Style|markup.Code)
			done = at[1]
		}
		add(span.Text[done:], span.Style)
	}
	return quiet
}

// appendSpan joins spans that look alike, as two code spans side by side would not read as code.
func appendSpan(spans []markup.Span, span markup.Span) []markup.Span {
	last := len(spans) - 1
	if last >= 0 && spans[last].Style == span.Style && spans[last].URL == span.URL {
		spans[last].Text += span.Text
		return spans
	}
	if span.Text == "" {
		return spans
	}
	return append(spans, span)
}
