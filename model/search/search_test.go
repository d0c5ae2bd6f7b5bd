package search

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"changelens/assets"
	"changelens/model"
	"changelens/model/internal/invent"
)

func TestFind(t *testing.T) {
	index := NewIndex(invent.Read(t, assets.Sample))
	for query, want := range map[string]string{
		"CRANE hang":                   "#2351",
		"hanging version:2.2":          "#2352",
		"hanging version:v2.1.2":       "#2353",
		"hanging version:2.1.1..2.2.2": "#2353",
		`"has let go"`:                 "#2351",
		`"go let"`:                     "",
		"--parrot":                     "#2299",
		"harborctl -kind:feature,security -parrot": "#2358 #2290",
		"parrot OR juggle":                         "#2299 #2259",
		"kind:test,documentation":                  "#2339 #2296",
		"kind:action-required tug":                 "#2181",
		"@example-robot built":                     "#2362 #2363",
		"#2352":                                    "#2352",
		"2352":                                     "#2352",
		"https://example.com/harbormaster/harbormaster/pull/2353/files": "#2353",
		"https://example.com/another/project/pull/2353":                 "",
		"parrot kind: OR \"": "#2299",
	} {
		var got []string
		for _, note := range index.Find(Parse(query)) {
			got = append(got, note.PRs[0].String())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s finds %v, want %s", query, got, want)
		}
	}
}

func TestTheIndexFindsWhatAScanFinds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		library := invent.Library(t)
		word := []rune(rapid.SampledFrom(invent.Words).Draw(t, "word"))
		part := strings.ToLower(string(word[rapid.IntRange(0, len(word)-1).Draw(t, "start"):]))
		want := 0
		for _, change := range library.Changes {
			if slices.ContainsFunc(change.Notes, func(n *model.Note) bool { return strings.Contains(strings.ToLower(n.Text), part) }) {
				want++
			}
		}
		index, query := NewIndex(library), Parse(`"`+strings.ToUpper(part)+`"`)
		before := len(index.Find(query))
		index.Prepare()
		if after := len(index.Find(query)); before != want || after != want {
			t.Fatalf("%q finds %d, and %d when prepared; want %d", part, before, after, want)
		}
	})
}

func TestACountIsWhatTickingGives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		index := NewIndex(invent.Library(t))
		nodes := index.facets().nodes
		filter := Filter{Query: Parse(rapid.SampledFrom(append([]string{"", "-kind:bug"}, invent.Words...)).Draw(t, "query"))}
		for _, at := range rapid.SliceOfN(rapid.IntRange(0, len(nodes)-1), 0, 4).Draw(t, "ticks") {
			before := filter.Ticks.Covers(nodes[at])
			if filter.Ticks = filter.Ticks.Toggle(nodes[at]); filter.Ticks.Covers(nodes[at]) == before {
				t.Fatalf("%s did not toggle", nodes[at].ID)
			}
		}
		result := index.Search(filter)
		for _, node := range nodes {
			if ticked := index.Search(Filter{Query: filter.Query, Ticks: filter.Ticks.Only(node)}); len(ticked.Notes) != result.Count(node) {
				t.Fatalf("%s counts %d and gives %d", node.ID, result.Count(node), len(ticked.Notes))
			}
		}
		if text := filter.Query.And(filter.Ticks.Query()).String(); !slices.Equal(index.Find(Parse(text)), result.Notes) {
			t.Fatalf("%q does not find what the ticks do", text)
		}
	})
}

func outline(nodes []*Node) string {
	var parts []string
	for _, node := range nodes {
		if parts = append(parts, node.Label); len(node.Children) > 0 {
			parts = append(parts, "("+outline(node.Children)+")")
		}
	}
	return strings.Join(parts, " ")
}

func TestTheVersionTreeSuitsTheProject(t *testing.T) {
	var many []string
	for minor := range 16 {
		many = append(many, fmt.Sprintf("1.%d.0", minor))
	}
	for wantStart, versions := range map[string][]string{
		"1.1 (v1.1.1 v1.1.0 Pre-releases (v1.1.0-rc.1 v1.1.0-beta.1)) v1.0.0": {"1.1.1", "1.1.0", "1.1.0-rc.1", "1.1.0-beta.1", "1.0.0"},
		"2024 (2024-05-01 2024-01-01) 2023-01-01":                             {"2024-05-01", "2024-01-01", "2023-01-01"},
		"jug (v1.0.0) lid (v1.0.0)":                                           {"jug@1.0.0", "lid@1.0.0"},
		"2.x (v2.0.0) 1.x (v1.15.0 ":                                          append(many, "2.0.0"),
	} {
		library := invent.Read(t, "## "+strings.Join(versions, "\n- A note\n## ")+"\n- A note\n")
		if got := outline(NewIndex(library).Tree(ByVersion)); !strings.HasPrefix(got, wantStart) {
			t.Errorf("got %s, want %s", got, wantStart)
		}
	}
}

func TestTheChartDividesOneLineByRelease(t *testing.T) {
	index := NewIndex(invent.Read(t, assets.Sample))
	for query, want := range map[string]string{"hanging": "2.3 1 [0 0 1 0];2.2 1 [0 0 1 0];2.1 1 [0 0 1 0];", "version:2.1 ship": "v2.1.2 1 [0 0 1 0];v2.1.1 1 [0 0 1 0];v2.1.0 2 [0 1 0 1];"} {
		got := ""
		for _, bar := range index.Search(Filter{Query: Parse(query)}).Chart() {
			got += fmt.Sprintf("%s %d %v;", bar.Node.Label, bar.Total, bar.Groups)
		}
		if got != want {
			t.Errorf("%s: got %s", query, got)
		}
	}
}
