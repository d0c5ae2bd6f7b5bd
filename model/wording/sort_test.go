package wording

import "testing"

func TestSortOf(t *testing.T) {
	for want, texts := range map[Sort][]string{
		Fix:           {"Fixed the winch", "dockd: avoid a stall at dawn", "Add the missing berth", "The pilot no longer crashes in fog."},
		Feature:       {"Add night tugs", "[alpha] Introduce tide tables", "The pilot now supports fog.", "TideTables is promoted to beta."},
		Performance:   {"Speed up mooring", "Reduced the pilot's memory use"},
		Documentation: {"Fix a typo in the guide", "Document the winch"},
		Test:          {"Add e2e tests for tugs"},
		Cleanup:       {"Refactor the winch", "Remove dead code"},
		Dependency:    {"Bump the winch", "Update the winch to v1.4.2", "Upgrade: Winch 3.1.0"},
		Change:        {"Changed the colour of buoys"},
		Unknown:       {"", "Tugs wait at the pier. This is a fix."},
	} {
		for _, text := range texts {
			if got := SortOf(text); got != want {
				t.Errorf("%q: got %d, want %d", text, got, want)
			}
		}
	}
}
