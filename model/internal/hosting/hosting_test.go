package hosting

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestAddressesHaveOneSpelling(t *testing.T) {
	for given, want := range map[string]string{
		"GitHub:acme/kiln.git/":                                        "github:acme/kiln",
		"http://www.github.com/acme/kiln/pulls?q=x#y":                  "github:acme/kiln",
		"https://github.com/acme/kiln/tree/HEAD/core":                  "github:acme/kiln/core",
		"https://github.com/acme/kiln/tree/1.x/a%20b":                  "https://github.com/acme/kiln/tree/1.x/a%20b",
		"https://raw.githubusercontent.com/acme/kiln/main/NEWS":        "https://github.com/acme/kiln/blob/main/NEWS",
		"github:acme/kiln/core#package=@acme/core":                     "github:acme/kiln/core#package=@acme/core",
		"https://gitlab.com/acme/shop/kiln/-/merge_requests/4":         "gitlab:acme/shop/kiln",
		"https://gitlab.com/acme/shop/kiln/blob/main/NEWS":             "https://gitlab.com/acme/shop/kiln/-/blob/main/NEWS",
		"gitlab:acme/shop/kiln/-/core":                                 "gitlab:acme/shop/kiln/-/core",
		"https://codeberg.org/acme/kiln/src/tag/v1/core":               "https://codeberg.org/acme/kiln/src/branch/v1/core",
		"https://acme.ghe.com/shop/kiln/issues":                        "https://acme.ghe.com/shop/kiln",
		"https://git.example.org:443/acme/kiln/releases/tag/v1.0":      "https://git.example.org/acme/kiln",
		"https://example.org/docs/CHANGELOG.md":                        "",
		"https://user:password@example.org/acme/kiln/blob/main/ab":     "",
		"https://gitlab.com/acme/kiln/-/snippets/4/raw":                "",
		"https://gitlab.com/acme/kiln/-/raw/main/NEWS?private_token=x": "",
		"https://codeberg.org/acme/kiln/releases/download/v1/NEWS.md":  "",
		"https://github.com/acme":                                      "",
		"https://github.com/acme/kiln/blob/main/%2e%2e/%2e%2e/x":       "",
		"github:acme/kiln?x":                                           "",
	} {
		address, ok := Parse(given)
		if again, _ := Parse(address.String()); ok != (want != "") || ok && (address.String() != want || again.String() != want) {
			t.Errorf("%s gives %s, %v", given, address, ok)
		}
	}
}

// No request is made here.
func TestATokenForHTTPSNeverTravelsInTheClear(t *testing.T) {
	t.Setenv("GH_TOKEN", "made-up")
	t.Setenv("GH_HOST", "")
	t.Setenv("GITHUB_SERVER_URL", "")
	for replacement, want := range map[string]bool{
		"": true, "https://mirror.test": true, "http://127.0.0.1:9": true, "http://mirror.test": false,
	} {
		client := &Client{Sites: Sites{GitHubAPI: replacement, GitHubRaw: replacement}}
		a := client.apiOf(t.Context(), Address{Kind: GitHub, Site: gitHubSite, Project: "acme/kiln"})
		if a.token.IsSet() != want || a.rawToken.IsSet() != want {
			t.Errorf("%q has the token: %t", replacement, a.token.IsSet())
		}
	}
}

// No request is made here; gh is a script of the test's own.
func TestEachSiteGetsOnlyItsOwnToken(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for gh is a shell script")
	}
	gh := filepath.Join(t.TempDir(), "gh")
	const script = `#!/bin/sh
[ -n "$GH_TOKEN$GITHUB_TOKEN$GH_ENTERPRISE_TOKEN" ] && echo leaked && exit
[ "$*" = "auth token --hostname=github.com" ] && echo stored`
	if err := os.WriteFile(gh, []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	const own = "https://forge.test"
	for settings, want := range map[string]string{
		"":                                    "stored - - - -",
		"GITHUB_TOKEN=a GH_TOKEN=b":           "b - - - -",
		"GITHUB_TOKEN=a GITLAB_TOKEN=c":       "a - c - -",
		"GH_ENTERPRISE_TOKEN=d GITEA_TOKEN=e": "stored - - - -",
		"GH_ENTERPRISE_TOKEN=d GH_HOST=forge.test":        "stored d - - -",
		"GITHUB_TOKEN=a GITHUB_SERVER_URL=" + own:         "stored a - - -",
		"GITLAB_TOKEN=c GITLAB_HOST=" + own:               "stored - - c -",
		"GITLAB_TOKEN=c CI_SERVER_URL=" + own:             "stored - - c -",
		"GITLAB_TOKEN=c GL_HOST=forge.test":               "stored - - c -",
		"GH_TOKEN=b GH_HOST=acme.ghe.com":                 "stored - - - -",
		"GITEA_TOKEN=e GITEA_HOST=forge.test":             "stored - - - e",
		"GITEA_TOKEN=e GITEA_HOST=http://forge.test:3000": "stored - - - -",
	} {
		for name := range strings.FieldsSeq("GH_HOST GITLAB_HOST GITLAB_URI GL_HOST CI_SERVER_URL GITEA_HOST GITHUB_SERVER_URL") {
			t.Setenv(name, "")
		}
		for _, g := range grants() {
			t.Setenv(g.variable, "")
		}
		for setting := range strings.FieldsSeq(settings) {
			name, value, _ := strings.Cut(setting, "=")
			t.Setenv(name, value)
		}
		t.Setenv("GH_PATH", gh)
		var got []string
		for _, a := range []Address{{Kind: GitHub, Site: gitHubSite}, {Kind: GitHub, Site: own}, {Kind: GitLab, Site: gitLabSite}, {Kind: GitLab, Site: own}, {Kind: Gitea, Site: own}} {
			got = append(got, cmp.Or((&Client{}).secretOf(t.Context(), a.Kind, a.Site), "-"))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q gives %v", settings, got)
		}
	}
}
