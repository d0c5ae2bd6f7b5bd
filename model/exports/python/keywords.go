package python

import (
	"slices"
	"strings"

	"changelens/model/exports"
	"changelens/model/internal/lex"
)

// This file follows a function's **options to the functions that it hands them to.

// takesKeyword is false only if each use of the options leads to a function that would refuse this one.
func (f *function) takesKeyword(options, keyword string) bool {
	if _, isKnown := f.keywords[keyword]; !isKnown {
		f.keywords[keyword] = true // for a function that calls itself
		f.keywords[keyword] = f.body.Len() > longestBody || f.mayUseKeyword(options, keyword)
	}
	return f.keywords[keyword]
}

func (f *function) mayUseKeyword(options, keyword string) bool {
	const mostCalls = 8
	if slices.ContainsFunc(f.body.All(), refusesKeywords) {
		return f.in.of.mayTakeKeyword(keyword)
	}
	calls := 0
	for at, token := range f.body.All() {
		if token.Kind == lex.String && token.Text == keyword {
			return true
		}
		if !token.Is(options) || f.body.At(at-1).Is(".") || isByName(f.body, at) {
			continue
		}
		isHandedOn := f.body.At(at-1).Is("**") && f.body.At(at+1).IsAny(",", ")")
		calls++
		if !isHandedOn || calls > mostCalls || f.mayTake(f.calledAround(at), keyword) {
			return true
		}
	}
	return calls == 0
}

// refusesKeywords finds the message of a function that checks its own.
func refusesKeywords(token lex.Token) bool {
	isMessage := token.Kind == lex.String && !strings.Contains(token.Text, "\n")
	return isMessage && strings.Contains(strings.ToLower(token.Text), "unexpected keyword")
}

// isByName finds `options.pop("slack")`, `options["slack"]` and `"slack" in options`.
func isByName(code lex.Span, at int) bool {
	isAsked := code.At(at+2).IsAny("pop", "get", "setdefault") && code.At(at+4).Kind == lex.String
	isIndexed := code.At(at+1).Is("[") && code.At(at+2).Kind == lex.String && code.At(at+3).Is("]")
	return isAsked || isIndexed || code.At(at-1).Is("in") && code.At(at-2).Kind == lex.String
}

func (f *function) mayTake(callee exports.Thing, keyword string) bool {
	return exports.Follow(&f.in.of.budget, true, func() bool {
		signatures := callee.Signatures()
		takesIt := func(signature exports.Signature) bool { return signature.Takes(keyword) }
		return signatures == nil || slices.ContainsFunc(signatures, takesIt)
	})
}

// calledAround gives the function among whose arguments a token of the body stands.
func (f *function) calledAround(index int) exports.Thing {
	bracket := f.body.BracketAround(index)
	start := bracket - 1
	for f.body.At(start-1).Is(".") && f.body.At(start-2).Kind == lex.Name {
		start -= 2
	}
	callee := f.body.To(bracket).From(start)
	if !f.body.At(bracket).Is("(") || callee.At(0).Kind != lex.Name {
		return exports.Unknown{}
	}
	if !f.body.At(start - 1).Is(".") {
		return f.valueOf(callee)
	}
	const superAndDot = 4
	isOnSuper := f.body.At(start-superAndDot).Is("super") && callee.Len() == 1
	if isOnSuper && f.owner != nil && len(f.owner.bases) == 1 {
		return f.owner.bases[0].Result().Member(callee.At(0).Text)
	}
	return exports.Unknown{}
}
