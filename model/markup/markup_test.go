package markup

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestText(t *testing.T) {
	for markdown, want := range map[string]string{
		"a <nodeName> and `Vec<T>`":                         "a <nodeName> and Vec<T>",
		"snake_case_name, *stress* and \\*stars\\*":         "snake_case_name, stress and *stars*",
		"[label](https://example.com) &amp; <code>x</code>": "label & x",
		"one<br>two <!-- gone -->":                          "one\ntwo",
		"bell\a and \x1b[31mred \u202eback":                 "bell and [31mred back",
		"sorting in <table> rows, <details> and <img>":      "sorting in <table> rows, <details> and <img>",
		"<table> rows lose <br> tags and a </p> too":        "<table> rows lose <br> tags and a </p> too",
		"<details>\n<summary>a <b>bold</b> one</summary>":   "a bold one",
		"- a\n  - b": "a\nb",
	} {
		if got := Plain(markdown); got != want {
			t.Errorf("%q gives %q, want %q", markdown, got, want)
		}
	}
}

func TestControlCodesLeaveNoEmptySpan(t *testing.T) {
	for _, markdown := range []string{"a [\x18](https://example.com) b", "a `\a` b", "a <b>&#27;</b> b", "a [\u202e](https://example.com) b"} {
		if diff := cmp.Diff([]Block{{Kind: Paragraph, Spans: []Span{{Text: "a  b"}}}}, Parse(markdown)); diff != "" {
			t.Errorf("%q: %s", markdown, diff)
		}
	}
}

func TestLinkifyLeavesCodeAlone(t *testing.T) {
	blocks := Parse("see #12, `#13` and https://example.com/a.")
	Linkify(blocks, func(int) string { return "https://example.com/pull" })
	links := map[string]string{}
	EachSpan(blocks, func(span Span) {
		if span.URL != "" {
			links[span.Text] = span.URL
		}
	})
	if diff := cmp.Diff(map[string]string{"#12": "https://example.com/pull", "https://example.com/a": "https://example.com/a"}, links); diff != "" {
		t.Error(diff)
	}
}

func TestOnlyWebAndMailAddressesAreSafe(t *testing.T) {
	for address, want := range map[string]bool{
		"https://example.com": true, "HTTP://example.com": true, "mailto:a@example.com": true,
		"javascript:alert(1)": false, "file:///etc/passwd": false, "../README.md": false, "": false,
	} {
		if SafeURL(address) != want {
			t.Errorf("SafeURL(%q) is not %v", address, want)
		}
	}
}

func TestTangledTextIsKeptAsWritten(t *testing.T) {
	for _, text := range []string{strings.Repeat("[a](", 10_000), strings.Repeat(">", 5000) + " deep"} {
		if got := Plain(text); got != text {
			t.Errorf("%.20q became %.20q", text, got)
		}
	}
}

// FuzzPlain holds the fast path to the parser's answer.
func FuzzPlain(f *testing.F) {
	for _, scoped := range []string{"**lid:** fits", "**lid:** *fits*", "**lid :**  - fits", "**1. a:** b", "**a*:** b"} {
		f.Add(scoped)
	}
	for _, seed := range []string{"Fix `a_b` in [the lid](https://example.com/1) (soon)", "One\ntwo_three", "`x` and \"y\"", "a\n`b`"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, markdown string) {
		markdown = strings.ToValidUTF8(markdown, "?")
		if fast, slow := Plain(markdown), Text(Parse(markdown)); fast != slow && !tangled(markdown) {
			t.Fatalf("%q: the fast path gives %q, the parser %q", markdown, fast, slow)
		}
	})
}
