package lex

import (
	"iter"
	"slices"
)

// Span is a run of tokens in which all brackets pair. Its methods take any index, so that code with an error in it
// needs no care.
type Span struct {
	tokens []Token
	// first is the index that the first token has in the whole text, which Close counts by.
	first int
}

// Span reads a whole text.
func (d *Dialect) Span(source string) Span { return Span{tokens: d.Tokens(source)} }

// All gives the tokens, with those inside brackets.
func (s Span) All() []Token { return s.tokens }

// Len counts them.
func (s Span) Len() int { return len(s.tokens) }

// At gives the zero Token outside the span.
func (s Span) At(index int) Token {
	if index < 0 || index >= len(s.tokens) {
		return Token{}
	}
	return s.tokens[index]
}

// From gives the tokens from an index on.
func (s Span) From(index int) Span {
	index = max(0, min(index, len(s.tokens)))
	return Span{s.tokens[index:], s.first + index}
}

// To gives those before an index. With the -1 of a failed search it gives all.
func (s Span) To(index int) Span {
	if index < 0 || index > len(s.tokens) {
		return s
	}
	return Span{s.tokens[:index], s.first}
}

// Next gives the index after a token, or after the bracket that closes it.
func (s Span) Next(index int) int { return max(index, s.At(index).Close-s.first) + 1 }

// After gives what follows a token, or the bracket that closes it.
func (s Span) After(index int) Span { return s.From(s.Next(index)) }

// Inside gives what a bracket holds. It is empty for any other token.
func (s Span) Inside(index int) Span {
	if s.At(index).Close == 0 {
		return Span{}
	}
	return s.To(s.Next(index) - 1).From(index + 1)
}

// BracketAround gives the index of the innermost one that is open at a token, or -1.
func (s Span) BracketAround(index int) int {
	bracket := index
	for bracket >= 0 && s.Next(bracket) <= index+1 {
		bracket--
	}
	return bracket
}

// Index finds the first of some words or marks that is in no bracket, or gives -1.
func (s Span) Index(texts ...string) int {
	for at := 0; at < len(s.tokens); at = s.Next(at) {
		if s.tokens[at].IsAny(texts...) {
			return at
		}
	}
	return -1
}

// Has reports whether it has one of some words or marks, at any depth.
func (s Span) Has(texts ...string) bool {
	return slices.ContainsFunc(s.tokens, func(token Token) bool { return token.IsAny(texts...) })
}

// Split yields the parts between the marks that are in no bracket. It leaves out the empty ones.
func (s Span) Split(mark string) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		for rest := s; rest.Len() > 0; {
			part := rest.To(rest.Index(mark))
			if part.Len() > 0 && !yield(part) {
				return
			}
			rest = rest.From(part.Len() + 1)
		}
	}
}
