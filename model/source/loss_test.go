package source

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"changelens/model"
	"changelens/model/internal/hosting"
	"changelens/model/source/internal/download"
)

func bullets(count int) string {
	var text strings.Builder
	for n := range count {
		fmt.Fprintf(&text, "- Shelf %d is mended\n", n)
	}
	return text.String()
}

// Each case has the notes of 1.1.0 and 1.2.0, before and after. It is tried as a file, and as a forge's releases.
func TestARefreshThatLosesNotesIsHeldAndOneThatMendsThemIsTaken(t *testing.T) {
	long := "- The vents " + strings.Repeat("open wider, and ", 20) + "close\n"
	type notes = [2]string
	for name, c := range map[string]struct {
		before, after notes
		emptied       string
	}{
		"all are gone":       {notes{"- Vents", "- Lids"}, notes{"", ""}, "v1.2.0 v1.1.0"},
		"one is emptied":     {notes{"- Vents", bullets(9)}, notes{"", bullets(9)}, "v1.1.0"},
		"a third are gone":   {notes{bullets(12), "- Lids"}, notes{bullets(8), "- Lids"}, "v1.1.0"},
		"each loses half":    {notes{"- A\n- B", "- C\n- D"}, notes{"- A", "- C"}, "v1.2.0 v1.1.0"},
		"a placeholder":      {notes{long, "- Lids"}, notes{"- To do", "- Lids"}, "v1.1.0"},
		"the same is said":   {notes{"- Fixes", "- Fixes"}, notes{"", "- Fixes"}, "v1.1.0"},
		"a note is reworded": {notes{"- The vents open", "- Lids"}, notes{"- Vents open", "- Lids"}, ""},
		"a note is dropped":  {notes{bullets(5), "- Lids"}, notes{bullets(4), "- Lids"}, ""},
		"notes are moved":    {notes{bullets(3), "- Lids"}, notes{"", bullets(3) + "- Lids"}, ""},
		"notes are joined":   {notes{"- A\n- B\n- C", "- Lids"}, notes{"- A, B and C", "- Lids"}, ""},
	} {
		for form, repository := range map[string]func(notes) hostedRepository{
			"file": func(n notes) hostedRepository {
				return hostedRepository{Files: hostedFiles{"NEWS.md": "## 1.2.0\n\n" + n[1] + "\n\n## 1.1.0\n\n" + n[0]}}
			},
			"releases": func(n notes) hostedRepository {
				return hostedRepository{Releases: []hostedRelease{{Tag: "v1.2.0", Body: n[1]}, {Tag: "v1.1.0", Body: n[0]}}}
			},
		} {
			t.Run(name+" in "+form, func(t *testing.T) {
				h := newHost(t, hosting.GitHub, true)
				h.Set("acme/other", repository(c.after))
				h.Set("acme/kiln", repository(c.before))
				before, after := told(h.open(h.kiln(""))), told(h.open("github:acme/other"))
				h.Set("acme/kiln", repository(c.after))
				if c.emptied != "" {
					for range 2 { // the second time, an ETag must not hide it
						if got := strings.Join(lossIn(t, h.refresh(h.kiln("")).Problems).Emptied, " "); got != c.emptied {
							t.Errorf("%s are emptied", got)
						}
					}
					if got := told(load(t, h.Loader, h.kiln(""))); got != before {
						t.Errorf("the copy in use says %s", got)
					}
					check(t, h.Accept(t.Context(), h.kiln("")))
				}
				wantTold(t, h.open(h.kiln("")), after)
			})
		}
	}
}

func lossIn(t *testing.T, problems []Problem) *LossError {
	t.Helper()
	var loss *LossError
	if len(problems) != 1 || problems[0].Warning || problems[0].NothingToRead() || !errors.As(problems[0], &loss) {
		t.Fatalf("got %v, and no loss", problems)
	}
	return loss
}

func TestADeletedReleaseKeepsItsNotesAndIsToldOf(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	h.Set("acme/kiln", hostedRepository{Releases: append([]hostedRelease{{Tag: "v2.0.0-rc.1"}}, numbered(3)...)})
	before := told(h.open(h.kiln("")))
	h.Set("acme/kiln", hostedRepository{Releases: numbered(2)})
	loaded := h.open(h.kiln(""))
	if told(loaded) != before || len(loaded.Problems) != 1 || !strings.Contains(loaded.Problems[0].Error(), "1 release (v1.2.0)") {
		t.Fatalf("got %s, %v", told(loaded), loaded.Problems)
	}
	if !concerns(loaded.Problems[0], "1.1.0", "1.2.0") || concerns(loaded.Problems[0], "1.0.0", "1.1.0") {
		t.Error("it is told for the wrong moves")
	}
	h.Set("acme/kiln", hostedRepository{Releases: numbered(3)})
	wantTold(t, h.open(h.kiln("")), before)

	h.Set("acme/kiln", hostedRepository{})
	if lost := lossIn(t, h.refresh(h.kiln("")).Problems).Releases; len(lost) != 4 || told(load(t, h.Loader, h.kiln(""))) != before {
		t.Errorf("an empty list loses %v", lost)
	}
}

func concerns(problem Problem, from, to string) bool {
	move := bump("", "", from, to)
	return problem.Concerns(move.From, move.To)
}

func (h host) fetchPackage(request PackageRequest) []Problem {
	return h.FetchPackages(h.t.Context(), []PackageRequest{request}, nil)[0]
}

func TestAPackageIsLookedAtAgain(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	request := bump("kiln", "", "1.120.0", "1.121.0")
	releases := numbered(350)
	needed := &releases[349-121]
	h.Set("acme/kiln", hostedRepository{Releases: releases})
	h.openPackage(request)
	h.Requests()

	needed.Body += "\n- Cones are removed"
	if got := told(h.openPackage(request)); !strings.Contains(got, "Cones are removed") || h.pagesSent() != 1 {
		t.Error("the edit did not come, or not alone")
	}
	releases[0].Body = ""
	h.openPackage(request) // a loss outside the move holds nothing back
	needed.Body = ""
	_ = lossIn(t, h.fetchPackage(request))
}

func TestAPackagesEmptyHeadingIsFilledFromItsRelease(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	h.Set("acme/kiln", hostedRepository{
		Files:    hostedFiles{"NEWS.md": "## 1.1.0\n\n## 1.0.0\n- Lids"},
		Releases: []hostedRelease{{Tag: "v1.1.0", Body: "- Cones are removed"}},
	})
	wantTold(t, h.openPackage(bump("kiln", "", "1.0.0", "1.1.0")), "1.1.0: Cones are removed; 1.0.0: Lids")
}

func TestHavingNoNotesIsToldFromNotSeeingThem(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	request := bump("kiln", "", "1.0.0", "1.1.0")
	want := func(what string, nothingToRead bool) {
		t.Helper()
		if problems := h.fetchPackage(request); !Failed(problems) || problems[0].NothingToRead() != nothingToRead {
			t.Errorf("%s gives %v", what, problems)
		}
	}
	want("no repository", true)
	h.Set("acme/kiln", hostedRepository{Files: hostedFiles{"main.c": ""}})
	want("no notes", true)
	h.Set("acme/kiln", hostedRepository{Files: hostedFiles{"NEWS.md": small}, Releases: numbered(2)})
	h.openPackage(request)
	for _, part := range []string{"/trees/", "/NEWS.md", "/releases"} {
		for _, status := range []int{http.StatusForbidden, http.StatusNotFound, http.StatusBadGateway} {
			h.refuse(status, "No", func(r *http.Request) bool { return strings.Contains(r.URL.Path, part) })
			want(fmt.Sprint(status, " for ", part), false)
		}
	}
}

func TestACutListIsToldForTheMovesThatItHides(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	// The changelog is older than the list, but there is a gap between them.
	h.Set("acme/kiln", hostedRepository{Files: hostedFiles{"NEWS.md": small}, Releases: numbered(1050)})
	problems := h.openPackage(bump("kiln", "", "1.0.0", "1.1049.0")).Problems
	if len(problems) != 1 || !strings.Contains(problems[0].Error(), "only the newest 1,000") || !Cautions(problems).Has(model.NotesMissing) {
		t.Fatalf("got %v", problems)
	}
	if !concerns(problems[0], "1.10.0", "1.60.0") || concerns(problems[0], "1.60.0", "1.70.0") {
		t.Error("it is told for the wrong moves")
	}
}

func TestACutFirstDownloadIsMendedOrToldOf(t *testing.T) {
	whole := changelogOf(10)
	for cuts, warns := range map[int32]bool{1: false, 9: true} {
		var asked atomic.Int32
		s := newSite(t, unframed(func() string {
			if asked.Add(1) <= cuts {
				start, _, _ := strings.Cut(whole, "helf 7")
				return start
			}
			return whole
		}))
		location := Location(s.url + "/NEWS")
		s.fetch(t, location)
		if warns {
			wantOnly(t, load(t, s.Loader, location).Problems, download.ErrMayBeCut)
			asked.Store(cuts)
			s.fetch(t, location)
		}
		if loaded := load(t, s.Loader, location); len(loaded.Library.Releases) != 10 || len(loaded.Problems) > 0 {
			t.Errorf("after %d cuts: %s, %v", cuts, namesOf(loaded), loaded.Problems)
		}
	}
}
