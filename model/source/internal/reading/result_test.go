package reading

import (
	"strings"
	"testing"

	"changelens/model"
)

func TestDoubtsBecomeWarnings(t *testing.T) {
	release := &model.Release{File: &model.File{Name: "NEWS"}}
	for line := mostDoubts + 2; line > 0; line-- {
		release.Doubts = append(release.Doubts, model.Doubt{Line: line, Cause: "this is odd"})
	}
	problems := Result{Releases: []*model.Release{release}}.Problems()
	if len(problems) != mostDoubts || Failed(problems) || problems[0].Error() != "NEWS: line 1: this is odd" {
		t.Fatalf("got %v", problems)
	}
	if last := problems[mostDoubts-1].Error(); !strings.HasSuffix(last, "2 places further on may be misread too") {
		t.Errorf("the last is %s", last)
	}
}
