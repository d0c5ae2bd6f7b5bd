package report

import (
	"net/url"
	"regexp"
	"strings"

	"changelens/model/internal/inert"
	"changelens/model/markup"
)

// onForge is the part of an address that names an issue, a request or a commit, on a forge at any host.
const onForge = `/(?:issues|pulls?|merge_requests|work_items|discussions)/\d|/commit/\w`

var forgePath = regexp.MustCompile(`^/[^/]+/.+(?:` + onForge + `)`)

// reference matches a word that a forge would turn into a mention, or into a link that shows at its other end.
var reference = regexp.MustCompile(`(?i)[\w.:/@-]*(?:[#!]\d|\bGH-\d|@\w|\b(?:github|gitlab)\.com/|` + onForge + `)(?:[\w.:/@#!?=&%-]*\w)?`)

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
	case host != "redirect.github.com" && forgePath.MatchString(address.Path):
		return ""
	}
	return text
}

// quiet writes blocks, which it takes over, with their references as code.
func quiet(blocks []markup.Block) string {
	var calm func(blocks []markup.Block)
	calm = func(blocks []markup.Block) {
		for i := range blocks {
			if blocks[i].Kind != markup.CodeBlock {
				blocks[i].Spans = quietSpans(blocks[i].Spans)
			}
			calm(blocks[i].Children)
		}
	}
	calm(blocks)
	return inert.Blocks(blocks)
}

func quietSpans(spans []markup.Span) []markup.Span {
	var calm []markup.Span
	add := func(span markup.Span) {
		// Two code spans side by side would not read as code.
		if last := len(calm) - 1; last >= 0 && calm[last].Style == span.Style && calm[last].URL == span.URL {
			calm[last].Text += span.Text
		} else if span.Text != "" {
			calm = append(calm, span)
		}
	}
	for _, span := range spans {
		span.URL = quietURL(span.URL)
		add(span)
	}
	spans, calm = calm, nil
	for _, span := range spans {
		done := 0
		for _, at := range reference.FindAllStringIndex(span.Text, -1) {
			add(markup.Span{Text: span.Text[done:at[0]], Style: span.Style, URL: span.URL})
			add(markup.Span{Text: span.Text[at[0]:at[1]], Style: span.Style | markup.Code, URL: span.URL})
			done = at[1]
		}
		add(markup.Span{Text: span.Text[done:], Style: span.Style, URL: span.URL})
	}
	return calm
}

func quietSpan(span markup.Span) string {
	span.Text = oneLine(markup.Printable(span.Text))
	return quiet([]markup.Block{{Kind: markup.Paragraph, Spans: []markup.Span{span}}})
}

func quietText(text string) string { return quietSpan(markup.Span{Text: text}) }

func clipped(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}
