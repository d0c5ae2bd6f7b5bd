package saved

import (
	"strings"
	"testing"

	"changelens/model"
)

func TestAnUnplacedMarkKeepsItsTextUntilItIsPutBack(t *testing.T) {
	folder := t.TempDir()
	text := "Lids lock " + strings.Repeat("very ", 40) + "firmly"
	before := libraryOf(t, "## 1.0.0\n- "+text+"\n")
	store := open(t, folder, Options{})
	marks, _ := store.Review(sample).Bind("", before)
	marks.Edit(before.Notes, Comment("Ask the kitchen"))
	after := libraryOf(t, "## 2.0.0\n- Pours\n## 1.0.0\n- Boils\n- Lids now lock firmly\n")
	store.Review(sample).Bind("", after)
	check(t, store.Close())

	marks, news := open(t, folder, Options{}).Review(sample).Bind("", after)
	lost := marks.Unplaced()
	if len(news) > 0 || len(lost) != 1 || lost[0].Text != text || lost[0].Comment != "Ask the kitchen" {
		t.Fatalf("got %+v, of which %+v are new", lost, news)
	}
	likely := marks.Candidates(lost[0], nil)
	if len(likely) != 2 || likely[0].Text != "Lids now lock firmly" {
		t.Fatalf("got %+v", likely)
	}
	if typed := marks.Candidates(lost[0], []string{"POUR"}); len(typed) != 1 {
		t.Errorf("a search finds %+v", typed)
	}
	marks.PutBack(lost[0], likely[0])
	if marks.Of(likely[0]).Comment != "Ask the kitchen" || len(marks.Unplaced()) > 0 {
		t.Errorf("the note has %+v, and %+v are left", marks.Of(likely[0]), marks.Unplaced())
	}
}

func TestAnUnplacedMarkOfFormat1SaysWhereItWasAndCanBeDeleted(t *testing.T) {
	folder := t.TempDir()
	putFormat1(t, folder, sample, "lid", "pr 5 1.0.0 3")
	library := libraryOf(t, "## 1.0.0\n- Boils\n- Lids lock (#5)\n")
	marks, _ := open(t, folder, Options{}).Review(sample).Bind("", library)
	lost := marks.Unplaced()
	if len(lost) != 1 || lost[0].PR != 5 || lost[0].Release != "1.0.0" {
		t.Fatalf("got %+v", lost)
	}
	if first := marks.Candidates(lost[0], nil)[0]; prOf(first) != 5 {
		t.Errorf("the likeliest is %q", first.Text)
	}
	marks.Delete(lost[0])
	if left := marks.Unplaced(); len(left) > 0 {
		t.Errorf("%+v are left", left)
	}
}

func TestTheCommentOnAnAdvisoryThatHasGoneIsListed(t *testing.T) {
	review := inMemory(t)
	library := libraryOf(t, "## 1.0.0\n### Security\n#### CVE-2099-0001: Steam escapes\nIt scalds.\n")
	marks, _ := review.Bind("", library)
	marks.Edit(library.Notes, Comment("Ask the kitchen"))
	if _, lost := review.Bind("", libraryOf(t, "## 1.0.0\n- Boils\n")); len(lost) != 1 {
		t.Errorf("got %+v", lost)
	}
	if marks, _ = review.Bind("", library); len(marks.Unplaced()) > 0 {
		t.Errorf("it has not come back: %+v", marks.Unplaced())
	}
}

func TestAMarkOnALineThatDoesNotFitWaitsQuietlyForIt(t *testing.T) {
	const notes = "## 1.0.0\n- Boils\n"
	review := inMemory(t)
	searched := libraryOf(t, notes+"- kettle.lid is not there\n")
	misfit := searched.Notes[1]
	misfit.Section = model.SectionOfCopy
	marks, _ := review.Bind("", searched)
	marks.Edit(searched.Notes[1:], Comment("Ask the kitchen"))
	if _, lost := review.Bind("", libraryOf(t, notes)); len(lost) != 1 || !lost[0].IsAbsent() {
		t.Errorf("got %+v", lost)
	}
	if marks, _ = review.Bind("", searched); marks.Of(misfit).Comment != "Ask the kitchen" {
		t.Errorf("it has not come back: %+v", marks.Unplaced())
	}
}
