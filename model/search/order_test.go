package search

import (
	"fmt"
	"strings"
	"testing"

	"changelens/model/internal/invent"
)

func TestACVEsOwnAdvisoryComesFirst(t *testing.T) {
	index := NewIndex(invent.Read(t, "# 1.2.0\n- Test for CVE-2099-0001\n# 1.1.0\n### CVE-2099-0002: Smoke\nLike CVE-2099-0001.\n# 1.0.0\n### CVE-2099-0001: Steam\nHot."))
	query := Parse("CVE-2099-0001")
	if found, shown := index.Find(query), index.Search(Filter{Query: query}).Notes; len(found) != 3 || found[0].Text != "Hot." || shown[0] != found[0] {
		t.Errorf("got %v", found)
	}
}

func TestANameInCamelCaseFindsItsWords(t *testing.T) {
	index := NewIndex(invent.Read(t, "# 1.0.0\n- The SteamVents gate\n- Steam vents open\n- A steam-vent shuts\n- Steam, and vents\n- USB charging"))
	for text, want := range map[string]int{"SteamVents": 3, "-SteamVents": 2, "steamvents": 1, `"SteamVents"`: 1, "USBCharging": 1} {
		if got, again := len(index.Find(Parse(text))), len(index.Find(Parse(Parse(text).String()))); got != want || again != want {
			t.Errorf("%s finds %d, then %d; want %d", text, got, again, want)
		}
	}
	if hits := Parse("SteamVents").Hits("A steam vent"); len(hits) != 1 || hits[0] != (Hit{2, 12}) {
		t.Errorf("got %v", hits)
	}
}

func TestTheChartGoesByLineUnlessMajorsAreMany(t *testing.T) {
	for majors, want := range map[int]int{2: 20, 9: 9} {
		var text strings.Builder
		for i := range majors * 10 {
			fmt.Fprintf(&text, "# %d.%d.0\n- Step\n", 1+i/10, i%10)
		}
		if got := len(NewIndex(invent.Read(t, text.String())).Search(Filter{}).Chart()); got != want {
			t.Errorf("%d majors give %d bars, want %d", majors, got, want)
		}
	}
}
