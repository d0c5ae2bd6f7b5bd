package python

import (
	"slices"
	"strings"

	"changelens/model/exports"
	"changelens/model/internal/lazy"
	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
)

// This file finds what is only kept to say that it is gone.

var saysGone = lazy.Pattern(`(?i)removed|no longer|renamed|replaced|instead`)

// fails reports whether every call of it raises an error.
func (f *function) fails() bool {
	for each := range statementsIn(f.body) {
		if each.header.Has("return", "yield") || each.body.Has("return", "yield") {
			return false
		}
		if each.header.At(0).Is("raise") {
			return true
		}
	}
	return false
}

// readRefusals gives the message with which it refuses each keyword. That of the empty one is for any call.
func (f *function) readRefusals() (fails bool, found map[string]string) {
	fails = f.fails()
	found = map[string]string{}
	for each := range statementsIn(f.body.To(longestBody)) {
		if message := messageOf(each.header); message != "" && fails {
			found[""] = message
		}
		keyword := askedFor(each.header)
		message := messageOf(each.body.To(each.body.Index(";")))
		if keyword != "" && spelling.HasWord(message, keyword) && f.isUnsetByDefault(keyword) {
			found[keyword] = message
		}
	}
	return fails, found
}

// messageOf takes a statement. It gives "" unless that raises an error which says that something is gone.
func messageOf(line lex.Span) string {
	message := ""
	for _, token := range line.All() {
		if token.Kind == lex.String && !strings.Contains(token.Text, "{") {
			message += token.Text
		} else if message != "" {
			break
		}
	}
	if !line.At(0).Is("raise") || !saysGone().MatchString(message) {
		return ""
	}
	return strings.Join(strings.Fields(message), " ")
}

// askedFor gives the slack of `if slack is not None:` and of `if "slack" in options:`.
func askedFor(header lex.Span) string {
	const withNone, withOptions = 6, 5
	isGiven := header.Len() == withNone && header.At(2).Is("is") && header.At(3).Is("not")
	isAmong := header.Len() == withOptions && header.At(1).Kind == lex.String && header.At(2).Is("in")
	if header.At(0).Is("if") && (isGiven || isAmong) {
		return header.At(1).Text
	}
	return ""
}

// isUnsetByDefault is false for a parameter that is required, which cannot be what is refused.
func (f *function) isUnsetByDefault(keyword string) bool {
	return !slices.ContainsFunc(f.signature().Parameters, func(parameter exports.Parameter) bool {
		return parameter.Name == keyword && parameter.IsRequired
	})
}
