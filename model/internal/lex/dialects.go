package lex

import "strings"

// Dialect is how a language writes its comments and strings.
type Dialect struct {
	SlashComments  bool
	HashComments   bool
	NestedComments bool
	// Dollars may stand in names.
	Dollars bool
	// Indented blocks are Python's.
	Indented bool
	// Lifetimes are Rust's. They are dropped.
	Lifetimes bool
	Regexps   bool
	Heredocs  bool
	JSX       bool
	// Page says that the file is markup with scripts in it.
	Page bool
	// quotes are tried in order.
	quotes []quote
}

var (
	single       = quote{open: `'`, close: `'`}
	double       = quote{open: `"`, close: `"`}
	longSingle   = quote{open: `'`, close: `'`, long: true}
	longDouble   = quote{open: `"`, close: `"`, long: true}
	tripleSingle = quote{open: `'''`, close: `'''`, long: true}
	tripleDouble = quote{open: `"""`, close: `"""`, long: true}

	scriptQuotes = []quote{single, double, {open: "`", close: "`", hole: "${", long: true}}
)

// The dialects.
var (
	// JavaScript serves TypeScript with JSX too.
	JavaScript = &Dialect{SlashComments: true, Dollars: true, Regexps: true, JSX: true, quotes: scriptQuotes}
	TypeScript = &Dialect{SlashComments: true, Dollars: true, Regexps: true, quotes: scriptQuotes}
	// Component is a file of Vue, Svelte or Astro.
	Component = &Dialect{SlashComments: true, Dollars: true, Regexps: true, JSX: true, Page: true, quotes: scriptQuotes}
	Python    = &Dialect{HashComments: true, Indented: true, quotes: pythonQuotes()}
	Rust      = &Dialect{SlashComments: true, NestedComments: true, Lifetimes: true, quotes: rustQuotes()}
	Java      = &Dialect{SlashComments: true, Dollars: true, quotes: []quote{tripleDouble, double, single}}
	// Dart serves Kotlin and Groovy too.
	Dart = &Dialect{SlashComments: true, quotes: withHoles("${", tripleDouble, tripleSingle, double, single)}

	CSharp = &Dialect{SlashComments: true, quotes: []quote{
		{open: `"""`, close: `"""`, raw: true, long: true},
		{open: `$"""`, close: `"""`, raw: true, long: true},
		{open: `@"`, close: `"`, raw: true, long: true},
		{open: `$@"`, close: `"`, hole: "{", raw: true, long: true},
		{open: `$"`, close: `"`, hole: "{"},
		double, single,
	}}
	PHP = &Dialect{
		SlashComments: true, HashComments: true, Dollars: true, Heredocs: true,
		quotes: []quote{longDouble, longSingle},
	}
	Ruby = &Dialect{
		HashComments: true, Regexps: true, Heredocs: true,
		quotes: append(withHoles("#{", longDouble), longSingle),
	}

	// Any is for an example whose language is not known.
	Any = &Dialect{
		SlashComments: true, HashComments: true, Dollars: true, JSX: true,
		quotes: append([]quote{tripleDouble}, scriptQuotes...),
	}
)

func withHoles(hole string, quotes ...quote) []quote {
	for i := range quotes {
		quotes[i].hole = hole
	}
	return quotes
}

func pythonQuotes() []quote {
	var quotes []quote
	for _, prefix := range []string{"", "f", "r", "b", "u", "t", "rb", "br", "rf", "fr", "F", "R"} {
		for _, form := range []quote{tripleDouble, tripleSingle, double, single} {
			form.open = prefix + form.open
			if strings.ContainsAny(prefix, "fFt") {
				form.hole = "{"
			}
			quotes = append(quotes, form)
		}
	}
	return quotes
}

func rustQuotes() []quote {
	const mostHashes = 5
	quotes := []quote{longDouble, single, {open: `b"`, close: `"`, long: true}, {open: `b'`, close: `'`}}
	for count := range mostHashes + 1 {
		hashes := strings.Repeat("#", count)
		for _, prefix := range []string{"r", "br", "cr"} {
			quotes = append(quotes, quote{open: prefix + hashes + `"`, close: `"` + hashes, raw: true, long: true})
		}
	}
	return quotes
}
