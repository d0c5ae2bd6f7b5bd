package wording

import (
	"slices"
	"testing"
)

func TestSentences(t *testing.T) {
	const text = "Tugs wait, e.g. at night. See v1.2.3!  kiln starts\nsecond line"
	var got []string
	for sentence := range Sentences(text) {
		got = append(got, text[sentence.Start:sentence.End()])
	}
	if want := []string{"Tugs wait, e.g. at night.", "See v1.2.3!", "kiln starts", "second line"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestStatements(t *testing.T) {
	for text, want := range map[string][]Statement{
		"The --buoys flag has been removed. Use --beacons instead.": {{Fate: Removed, About: "The --buoys flag", Replacement: "--beacons"}},
		"Removed --buoys in favor of --beacons":                     {{Fate: Removed, About: "--buoys", Replacement: "--beacons"}},
		"dockd: --buoys is deprecated and will be removed in v2.4.": {
			{Fate: Deprecated, About: "--buoys"}, {Fate: ToBeRemoved, About: "--buoys", Version: "2.4"}},
		"The TideTables gate is now stable. It will be removed in 2.6.": {{Fate: ToBeRemoved, About: "The TideTables gate", Version: "2.6"}},
		"Renamed tide_seconds to tide_duration_seconds":                 {{Fate: Renamed, About: "tide_seconds", Replacement: "tide_duration_seconds"}},
		"The moor command, deprecated since 1.9, is removed.": {
			{Fate: Deprecated, About: "The moor command", Version: "1.9", Earlier: true}, {Fate: Removed, About: "The moor command"}},
		"These metrics are removed:\ntide_low\ntide_high (use tide_level instead)": {
			{Fate: Removed, About: "These metrics"}, {Fate: Removed, About: "tide_low"}, {Fate: Removed, About: "tide_high", Replacement: "tide_level"}},
		"Gates that were always on have been removed: TideTables, NightTugs.":      {{Fate: Removed, About: "TideTables, NightTugs"}},
		"--beacons is new, and --buoys is deprecated.":                             {{Fate: Deprecated, About: "--buoys"}},
		"dockd no longer supports --buoys; use --beacons.":                         {{Fate: Removed, About: "--buoys", Replacement: "--beacons"}},
		"Ropes are removed from the queue once they are tied.":                     nil,
		"Old metrics have been removed (tide_low, tide_high)":                      {{Fate: Removed, About: "tide_low, tide_high"}},
		"The following flags are removed along with piers --buoys, --ropes":        {{Fate: Removed, About: "--buoys, --ropes"}},
		"--buoys is deprecated for removal in v2.4":                                {{Fate: ToBeRemoved, About: "--buoys", Version: "2.4"}},
		"Change the log to show less, and remove --short entirely":                 {{Fate: Removed, About: "--short entirely"}},
		"Allow --force to evict tugs whose berth is deleted":                       nil,
		"The --buoys flag is no longer allowed together with --all":                nil,
		"The night/shift pennant was removed from the default value of --pennants": nil,
		"The --prune flag deletes the ropes that have been removed from the plan":  nil,
		"It is deprecated to fly flags other than the following:\nharbour.io/name": {{Fate: Deprecated, About: "It"}},
		"--buoys will not be removed.":                                             nil,
	} {
		got := Statements(text, "")
		for i := range got {
			got[i].Sentence = Sentence{}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q:\n got %+v\nwant %+v", text, got, want)
		}
	}
}

func TestWords(t *testing.T) {
	got := Words("Drop moor (and Tug.sail()), since v2.1", "Drop `moor`")
	want := []Word{
		{Text: "Drop", Lower: "drop"},
		{Text: "moor", Lower: "moor", Start: 5, Name: true},
		{Text: "and", Lower: "and", Start: 11, Opens: true},
		{Text: "Tug.sail()", Lower: "tug.sail()", Start: 15, Stop: ',', Name: true},
		{Text: "since", Lower: "since", Start: 28},
		{Text: "v2.1", Lower: "v2.1", Start: 34, Version: true},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}
