package page

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"changelens/model/markup"
)

// emojis are those that changelogs' headings and bullets most often ask for by name.
var emojis = map[string]string{
	":arrow_down:": "⬇", ":arrow_up:": "⬆", ":art:": "🎨", ":book:": "📖", ":books:": "📚", ":boom:": "💥",
	":bug:": "🐛", ":bulb:": "💡", ":construction:": "🚧", ":fire:": "🔥", ":gear:": "⚙", ":hammer:": "🔨",
	":heart:": "❤", ":house:": "🏠", ":lock:": "🔒", ":memo:": "📝", ":nail_care:": "💅", ":package:": "📦",
	":pencil:": "📝", ":recycle:": "♻", ":rocket:": "🚀", ":rotating_light:": "🚨", ":sparkles:": "✨",
	":star:": "⭐", ":tada:": "🎉", ":warning:": "⚠", ":white_check_mark:": "✅", ":wrench:": "🔧", ":zap:": "⚡",
}

var (
	// emojiName takes in the letters and colons beside it, so that a::fire::b is none.
	emojiName = regexp.MustCompile(`\w*:+[a-z_]+:+`)
	alertMark = regexp.MustCompile(`^\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]\s*`)
)

// showAsOnForge reads what forges add to Markdown: the names of emojis, and quotations that are alerts.
func showAsOnForge(blocks []markup.Block) {
	for _, block := range blocks {
		if block.Kind == markup.Quote && len(block.Children) > 0 {
			block.Children[0].Spans = withAlertTitled(block.Children[0].Spans)
		}
		showAsOnForge(block.Children)
		for i, span := range block.Spans {
			if span.Style&markup.Code == 0 && strings.Contains(span.Text, ":") {
				block.Spans[i].Text = emojiName.ReplaceAllStringFunc(span.Text, emojiNamed)
			}
		}
	}
}

func emojiNamed(name string) string { return cmp.Or(emojis[name], name) }

func withAlertTitled(spans []markup.Span) []markup.Span {
	if len(spans) == 0 {
		return spans
	}
	found := alertMark.FindStringSubmatch(spans[0].Text)
	if found == nil {
		return spans
	}
	spans[0].Text = spans[0].Text[len(found[0]):]
	title := found[1][:1] + strings.ToLower(found[1][1:]) + ": "
	return slices.Insert(spans, 0, markup.Span{Text: title, Style: markup.Bold})
}
