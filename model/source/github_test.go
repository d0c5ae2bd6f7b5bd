package source

import (
	"net/http"
	"strconv"
	"sync/atomic"
	"testing"

	"changelens/model/internal/forgetest"
	"changelens/model/internal/hosting"
	"changelens/model/internal/web"
)

func (h host) refuse(status int, message string, when func(*http.Request) bool) {
	h.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if when(r) {
			http.Error(w, `{"message": "`+message+`"}`, status)
		}
		return when(r)
	})
}

func hasToken(r *http.Request) bool { return r.Header.Get("Authorization") != "" }

func TestATokenThatAnOrganisationRefusesIsLeftOff(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	h.giveToken(forgetest.Token)
	h.Set("acme/kiln", hostedRepository{Files: hostedFiles{"NEWS.md": small}, Releases: numbered(2)})
	h.Set("acme/secret", hostedRepository{Releases: numbered(2), Private: true})
	h.refuse(http.StatusForbidden, "The organization has an IP allow list", hasToken)
	if got := namesOf(h.open(h.kiln(""))); got != "1.1.0 1.0.0" || len(h.Requests()) != 4 {
		t.Errorf("got %s, or the token was tried more than once", got)
	}
	wantOnly(t, h.refresh("github:acme/secret").Problems, hosting.ErrTokenBarred)

	h.refuse(http.StatusForbidden, "API rate limit exceeded", hasToken)
	h.Requests()
	if problems := h.refresh(h.kiln("")).Problems; len(h.Requests()) != 1 || !web.IsRateLimit(problems[0]) {
		t.Errorf("a rate limit gives %v", problems)
	}
}

func TestAPageThatTimesOutIsAskedForInSmallerOnes(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	h.Set("acme/kiln", hostedRepository{Releases: numbered(113)})
	h.refuse(http.StatusGatewayTimeout, "Too slow", func(r *http.Request) bool {
		size, _ := strconv.Atoi(r.URL.Query().Get("per_page"))
		return size > 10
	})
	// Two sizes time out, once each, and 23 pages of five follow.
	if loaded := h.open(h.kiln("")); len(loaded.Library.Releases) != 113 || h.pagesAsked() != 25 {
		t.Errorf("got %d releases", len(loaded.Library.Releases))
	}
}

func TestWithATokenFilesComeFromTheAPIWhenTheRawHostIsAtItsLimit(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	h.giveToken(forgetest.Token)
	var asked atomic.Int32
	h.GitHubRawURL = newSite(t, func(w http.ResponseWriter, _ *http.Request) {
		asked.Add(1)
		w.WriteHeader(http.StatusTooManyRequests)
	}).url
	h.Set("acme/kiln", hostedRepository{Files: hostedFiles{"NEWS.md": small}})
	h.Set("acme/glaze", hostedRepository{Files: hostedFiles{"NEWS.md": small}})
	for _, result := range h.Update(t.Context(), Source{"github:acme/kiln", "github:acme/glaze"}, UpdateOptions{}) {
		if result.Releases != 1 || len(result.Problems) > 0 || asked.Load() != 1 {
			t.Errorf("%d requests to the raw host gave %+v", asked.Load(), result)
		}
	}
}

func TestNoVersionOfTheAPIIsNamedOnceOursHasEnded(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	h.Set("acme/kiln", hostedRepository{Releases: numbered(2)})
	h.refuse(http.StatusGone, "Gone", func(r *http.Request) bool { return r.Header.Get("X-GitHub-Api-Version") != "" })
	if got := namesOf(h.open(h.kiln(""))); got != "1.1.0 1.0.0" || len(h.Requests()) != 3 {
		t.Errorf("got %s, or the version was named more than once", got)
	}
}
