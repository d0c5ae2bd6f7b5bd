package gate

import (
	"fmt"
	"strings"
	"testing"

	"changelens/model"
)

type evidence struct {
	matching map[Word][]string
	unseen   string
}

func (e evidence) Matching(word Word) []string     { return e.matching[word] }
func (e evidence) BlindSpots(Words) model.Cautions { return model.FilesUnseen.Caution(e.unseen) }

func TestWordsAreReadOnceEachAndUnknownOnesRefused(t *testing.T) {
	var words Words
	for _, text := range []string{"security, removed", "removed,affects-you"} {
		if err := words.Set(text); err != nil {
			t.Fatal(err)
		}
	}
	if got := fmt.Sprint(words, "; ", words.NeedingSearch()); got != "security, removed, affects-you; removed, affects-you" {
		t.Errorf("got %s", got)
	}
	for _, text := range []string{"braking", "", "security,"} {
		if err := words.Set(text); err == nil || !strings.Contains(err.Error(), "action-required") {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestOnlyTheWordsAskedForMatchAndBlindSpotsNeedAGate(t *testing.T) {
	seen := evidence{matching: map[Word][]string{Removal: {"kiln"}}, unseen: "It is dark."}
	for _, c := range []struct {
		words Words
		want  string
	}{
		{nil, "[] []"},
		{Words{Security}, "[] [It is dark.]"},
		{Words{Security, Removal}, "[{removal [kiln]}] [It is dark.]"},
	} {
		outcome := c.words.Judge(seen)
		if got := fmt.Sprint(outcome.Matches, outcome.BlindSpots.Texts()); got != c.want {
			t.Errorf("%v: got %s, want %s", c.words, got, c.want)
		}
	}
}
