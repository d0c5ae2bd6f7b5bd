// Standin serves a few invented repositories on loopback as GitHub, GitLab and Codeberg, for trials by hand.
// It prints the environment that points the program at them, and runs until it is interrupted.
package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/signal"
	"strings"
	"sync/atomic"

	"changelens/model/internal/forgetest"
)

const about = `# acme/kiln     130 releases with generated notes; each refresh brings one more
# acme/glaze    a changelog and releases
# acme/studio   a monorepo with a changelog for each package
# acme/terse    tags and commits, and no notes
# acme/shrinks  loses releases at every second refresh
# acme/busy     always at its rate limit
# acme/secret   private; the token is ` + forgetest.Token

func main() {
	fmt.Println(about)
	for _, kind := range forgetest.Kinds() {
		s := forgetest.New(kind)
		server := httptest.NewServer(s)
		s.URL = server.URL
		fill(s)
		for name, value := range s.Environment() {
			fmt.Printf("export %s=%s\n", name, value)
		}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	<-ctx.Done()
}

func kiln(count int) forgetest.Repository {
	const fix = "### Bug Fixes\n* Mend shelf %d by @potter in https://github.com/acme/kiln/pull/%[1]d\n"
	var r forgetest.Repository
	for n := count; n > 0; n-- {
		body := "## What's Changed\n" + fmt.Sprintf(fix, n)
		if n%10 == 0 {
			body += fmt.Sprintf("### Breaking changes\n* The `--cone-%d` flag is removed\n", n)
		}
		r.Releases = append(r.Releases, forgetest.Release{
			Tag:  fmt.Sprintf("v%d.%d.0", 1+n/50, n%50),
			Body: body,
			Day:  fmt.Sprintf("%d-%02d-15", 2015+n/12, 1+n%12),
		})
	}
	return r
}

func fill(s *forgetest.Server) {
	const first = "## 1.0.0\n\n- Glazes can be mixed\n"
	const second = "## 1.1.0\n\n### Fixed\n\n- The lid stays shut (#7)\n\n"
	changelog := func(text string) map[string]string { return map[string]string{"CHANGELOG.md": text} }
	s.Set("acme/glaze", forgetest.Repository{Files: changelog(second + first), Releases: []forgetest.Release{
		{Tag: "v2.0.0", Body: "### Breaking changes\n\n- Cones are whole numbers", Day: "2025-03-01"},
		{Tag: "v1.1.0", Day: "2024-06-01"},
	}})
	s.Set("acme/studio", forgetest.Repository{Files: map[string]string{
		"packages/wheel/CHANGELOG.md": second + first,
		"packages/shelf/CHANGELOG.md": first,
	}})
	s.Set("acme/terse", forgetest.Repository{Files: map[string]string{"main.c": ""}, Commits: forgetest.History(
		"Build the first kiln", "v1.0.0", "fix: the lid stays shut (#7)", "v1.1.0", "feat!: count from one", "v2.0.0",
	)})
	s.Set("acme/secret", forgetest.Repository{Files: changelog(first), Private: true})
	var kilns, shrinks atomic.Int32
	s.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		switch {
		case mentions(r, "busy"):
			w.Header().Set("Retry-After", "1500")
			w.WriteHeader(http.StatusTooManyRequests)
			return true
		case mentions(r, "kiln/releases") && r.URL.Query().Get("page") == "1":
			s.Set("acme/kiln", kiln(129+int(kilns.Add(1))))
		case mentions(r, "shrinks") && mentions(r, "/tree"):
			text := []string{second, second + first}[shrinks.Add(1)%2]
			s.Set("acme/shrinks", forgetest.Repository{Files: changelog(text)})
		}
		return false
	})
	s.Set("acme/kiln", kiln(130))
	s.Set("acme/shrinks", forgetest.Repository{Files: changelog(second + first)})
}

func mentions(r *http.Request, word string) bool { return strings.Contains(r.URL.Path, word) }
