package rst

import (
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/markup"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

var (
	targetLine = lazy.Pattern("^\\.\\. _`?([^`]+?)`?: +(\\S+)$")
	// An anonymous link is `words`__, and the next line such as "__ address" is its target.
	anonymousLink   = lazy.Pattern("`([^`]*[^`>])`__")
	anonymousTarget = lazy.Pattern(`^(?:__|\.\. __:) +(\S+)$`)
)

// targetsIn gives the addresses of links, by their words in lower case.
func targetsIn(lines []syntax.Line) map[string]string {
	targets := anonymousTargetsIn(lines)
	for _, l := range lines {
		if !strings.HasPrefix(l.Text, ".. _") {
			continue
		}
		if match := targetLine().FindStringSubmatch(l.Text); match != nil && markup.SafeURL(match[2]) {
			targets[strings.ToLower(match[1])] = match[2]
		}
	}
	return targets
}

// anonymousTargetsIn pairs links and targets in order. Where that is in doubt, no link is better than a wrong one.
func anonymousTargetsIn(lines []syntax.Line) map[string]string {
	var labels, addresses []string
	for _, l := range lines {
		if !strings.Contains(l.Text, "__") {
			continue
		}
		if address := anonymousAddress(l.Text); address != "" {
			addresses = append(addresses, address)
		}
		for _, match := range anonymousLink().FindAllStringSubmatch(l.Text, -1) {
			labels = append(labels, strings.ToLower(match[1]))
		}
	}
	targets := map[string]string{}
	if len(labels) != len(addresses) {
		return targets
	}
	for i, label := range labels {
		earlier, isKnown := targets[label]
		targets[label] = addresses[i]
		if isKnown && earlier != addresses[i] || !markup.SafeURL(addresses[i]) {
			targets[label] = ""
		}
	}
	return targets
}

// anonymousAddress gives "" for a line that is no anonymous target.
func anonymousAddress(text string) string {
	if !vocab.StartsWith(text, "__ ", ".. __:") {
		return ""
	}
	if match := anonymousTarget().FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}

func addressesOf(targets map[string]string) map[string]bool {
	addresses := map[string]bool{}
	for _, address := range targets {
		addresses[address] = true
	}
	return addresses
}

// keepUnlinked adds an anonymous target that no link got to the entry above it, so that its address is not lost.
func (r *reader) keepUnlinked(target syntax.Line, at place) {
	target.Text = anonymousAddress(target.Text)
	if markup.SafeURL(target.Text) && !r.linked[target.Text] {
		r.paragraph([]syntax.Line{target}, at.indented().margin)
	}
}
