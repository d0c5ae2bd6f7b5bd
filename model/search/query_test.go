package search

import (
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"changelens/assets"
	"changelens/model/internal/invent"
)

func TestMain(m *testing.M) { invent.RunSeeded(m) }

var queryPieces = append([]string{
	" ", " ", " ", " OR ", "-", `"`, ",", "kind:", "bug", "feature", "sig:", "node", "version:", "1.1", "..", "1.2.1", "#", "1101", "@", "ex-one",
	"area:", "pr:", "https://github.com/example/kettle/pull/1001", "or", "\t", "É",
}, invent.Words...)

func queryText(t *rapid.T) string {
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(queryPieces), 0, 10).Draw(t, "query"), "")
}

func checkReadsBack(t rapid.TB, text string) {
	query := Parse(text)
	if again := Parse(query.String()); !reflect.DeepEqual(query, again) {
		t.Fatalf("%q is written as %q, which reads as %q:\n%#v\n%#v", text, query, again, query, again)
	}
}

func TestAQueryReadsBackFromItsText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			checkReadsBack(t, queryText(t))
		}
	})
}

func FuzzQuery(f *testing.F) {
	for _, seed := range []string{`berth -kind:bug,feature "let go" OR --watch`, "version:2.1..2.3.1 @example-otter #2351", "https://example.com/a/b/pull/2351", `sig:"a b`} {
		f.Add(seed)
	}
	index := NewIndex(invent.Read(f, assets.Sample))
	f.Fuzz(func(t *testing.T, text string) {
		checkReadsBack(t, text)
		query := Parse(text)
		if found, counted := index.Find(query), index.Search(Filter{Query: query}); len(found) != len(counted.Notes) {
			t.Fatalf("Find gives %d and Search %d", len(found), len(counted.Notes))
		}
		text, end := strings.ToValidUTF8(text, "?"), 0
		for _, hit := range query.Hits(text) {
			if hit.Start < end || hit.End <= hit.Start || !utf8.ValidString(text[hit.Start:hit.End]) {
				t.Fatalf("bad hit %v", hit)
			}
			end = hit.End
		}
	})
}

func TestHitsAreInTheTextAsWritten(t *testing.T) {
	const text = "İ Marked  for\ndeletion: the CAFÉ's kind:bug"
	var got []string
	for _, hit := range Parse(`"marked for del" eletion café -the kind:bug`).Hits(text) {
		got = append(got, text[hit.Start:hit.End])
	}
	if want := []string{"Marked  for\ndeletion", "CAFÉ"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}
