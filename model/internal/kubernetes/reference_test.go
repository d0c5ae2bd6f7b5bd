package kubernetes

import (
	"slices"
	"testing"
	"time"

	"changelens/model"
)

func TestEveryStepIsWellFormed(t *testing.T) {
	lives := map[string][]Step{}
	for name, api := range Facts().APIs {
		lives[name] = api.Steps
	}
	for name, steps := range Facts().Gates {
		lives[name] = steps
	}
	if len(lives) < 500 {
		t.Errorf("the table has only %d lives", len(lives))
	}
	for name, steps := range lives {
		for i, step := range steps {
			known := slices.Contains([]string{"alpha", "beta", "stable", "deprecated", "removed"}, step.Stage)
			if !known || step.Line.Number(0) != 1 || i > 0 && step.Line.Compare(steps[i-1].Line) < 0 {
				t.Errorf("%s: %v", name, steps)
			}
		}
	}
}

func TestOnlyKubernetesIsDated(t *testing.T) {
	version, _ := model.ParseVersion("v1.27.0")
	own := &model.Release{Version: version, File: &model.File{Repository: "https://github.com/kubernetes/kubernetes"}}
	other := &model.Release{Version: version, File: &model.File{Repository: "https://github.com/kubernetes/kops"}}
	Date([]*model.Release{own, other})
	lastDay := time.Date(2024, 7, 16, 12, 0, 0, 0, time.UTC)
	if own.Day() != "2023-04-11" || own.Ended(lastDay) || !own.Ended(lastDay.AddDate(0, 0, 1)) {
		t.Errorf("got %s to %s", own.Day(), own.EndOfLife)
	}
	if other.Day() != "" || other.Ended(lastDay.AddDate(9, 0, 0)) {
		t.Errorf("another project got %s to %s", other.Day(), other.EndOfLife)
	}
}
