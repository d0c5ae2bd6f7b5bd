package catalog

import (
	"testing"
	"time"

	"changelens/model"
)

func TestOnlyAProfilesOwnReleasesAreDated(t *testing.T) {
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
	if For(own).Name != "Kubernetes" || For(other).Name != "" {
		t.Errorf("the profiles are %q and %q", For(own).Name, For(other).Name)
	}
}
