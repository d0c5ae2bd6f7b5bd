package app

import (
	"testing"

	"changelens/model/source"
	"changelens/model/usage"
	"changelens/ui/internal/app/saved"
)

// The keys are as version 1.1 stored them, and must hold in every release.
func TestStoredTicksOnFindingsStillCount(t *testing.T) {
	review, err := saved.ReadReview("", nil)
	if err != nil {
		t.Fatal(err)
	}
	project, err := Read(t.Context(), source.NewLoader(), source.Source{source.Sample}, review, nil)
	if err != nil {
		t.Fatal(err)
	}
	scan, err := project.Subjects().Scan(t.Context(), usage.Options{Roots: []usage.Root{usage.SampleFiles()}})
	if err != nil {
		t.Fatal(err)
	}
	plan, err := project.Plan(Planning{From: "2.2.3", To: "2.3.0", Scan: scan, Watch: []string{"--parrot", "--parrot=on"}})
	if err != nil {
		t.Fatal(err)
	}
	stored := map[string][]string{
		"--legacy-moorings":             {"removed", "removed\nquay/harbormaster.service"},
		"--parrot":                      {"removed", "removed\nscripts/morning.sh"},
		"--parrot=on":                   {"removed"},
		"tugs/v1beta1 Tug":              {"deprecated", "deprecated\ntugs/fleet.yaml"},
		"BerthReservations":             {"changed", "changed\nquay/harbormaster.service"},
		"crane_lifts":                   {"changed", "changed\nalerts/cranes.yaml"},
		"--legacy-moorings (elsewhere)": {"changed", "changed\nscripts/morning.sh"},
	}
	for subject, covered := range stored {
		review.EditFinding(subject, saved.Reviewed(true))
		for _, key := range covered {
			review.EditFinding(subject+"\n"+key, saved.Reviewed(true))
		}
	}
	ticked := 0
	for _, finding := range plan.Findings {
		isTicked := project.FindingMarks(finding).Reviewed
		if isTicked != (stored[finding.Key()] != nil) {
			t.Errorf("%s: ticked is %v", finding.Label(), isTicked)
		}
		if isTicked {
			ticked++
		}
	}
	if ticked != len(stored) {
		t.Errorf("%d of %d ticks count", ticked, len(stored))
	}
}
