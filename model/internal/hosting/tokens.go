package hosting

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"changelens/model/internal/console"
	"changelens/model/internal/web"
)

// apiOf gives the addresses and the token for a repository of a known kind.
func (c *Client) apiOf(ctx context.Context, address Address) *api {
	kind := providers[address.Kind]
	replaced := map[string]string{gitLabSite: c.Sites.GitLab, codebergSite: c.Sites.Codeberg}
	site := strings.TrimSuffix(cmp.Or(replaced[address.Site], address.Site), "/")
	root := site + kind.root
	secret := c.secretOf(ctx, address.Kind, address.Site)
	tokenFor := func(to, header, scheme string) web.Token {
		token := web.Token{Remedy: remedy(address.Kind, address.Site)}
		if strings.HasPrefix(address.Site, "https://") && web.IsInTheClear(to) {
			token.Remedy = "" // a token for HTTPS never goes to a replacement without it
			return token
		}
		return token.With(to, header, scheme, secret)
	}
	a := &api{client: c, kind: address.Kind}
	switch address.Kind {
	case GitHub:
		if site == gitHubSite {
			root = strings.TrimSuffix(cmp.Or(c.Sites.GitHubAPI, "https://api.github.com"), "/")
			a.raw = strings.TrimSuffix(cmp.Or(c.Sites.GitHubRaw, gitHubRaw), "/") + "/" + address.Project + "/"
		} else if strings.HasSuffix(site, ".ghe.com") {
			root = strings.Replace(site, "://", "://api.", 1)
		}
		a.header = http.Header{"Accept": {"application/vnd.github+json"}, versionHeader: {"2022-11-28"}}
		a.token = tokenFor(root, "Authorization", "Bearer")
		a.rawToken = tokenFor(a.raw, "Authorization", "Bearer")
	case GitLab:
		a.raw = site + "/" + address.Project + "/-/raw/"
		a.token = tokenFor(root, "Private-Token", "")
	case Gitea:
		a.raw = site + "/" + address.Project + "/raw/branch/"
		a.token = tokenFor(root, "Authorization", "token")
	}
	a.project = root + kind.project(address.Project)
	return a
}

// grant says which site the token in a variable is for.
type grant struct {
	kind           Kind
	variable, site string
}

// grants reads the variables as the forges' own tools do, but gives no token to a host that is not named.
func grants() []grant {
	// A workflow sets GITHUB_SERVER_URL to the site that issued its token.
	// gh takes the plain variables for ghe.com too.
	plain := gitHubSite
	enterprise := siteIn("GH_HOST", "")
	if enterprise == gitHubSite {
		enterprise = ""
	} else if publicKind(enterprise) == GitHub {
		plain = enterprise
	}
	return []grant{
		{GitHub, "GH_TOKEN", siteIn("GITHUB_SERVER_URL", plain)},
		{GitHub, "GITHUB_TOKEN", siteIn("GITHUB_SERVER_URL", plain)},
		{GitHub, "GH_ENTERPRISE_TOKEN", enterprise},
		{GitHub, "GITHUB_ENTERPRISE_TOKEN", enterprise},
		{GitLab, "GITLAB_TOKEN", ownGitLab()},
		{Gitea, "GITEA_TOKEN", siteIn("GITEA_HOST", "")},
	}
}

// ownGitLab gives the site that glab is set to, or else the one that runs this job.
func ownGitLab() string {
	return siteIn("GITLAB_HOST", siteIn("GITLAB_URI", siteIn("GL_HOST", siteIn("CI_SERVER_URL", gitLabSite))))
}

func siteIn(variable, otherwise string) string {
	host := strings.TrimSpace(os.Getenv(variable))
	switch {
	case host == "":
		return otherwise
	case strings.Contains(host, "://"):
		return web.Origin(host)
	}
	return web.Origin("https://" + host)
}

// KindOf gives the kind of a public site, or of one that GH_HOST, GITLAB_HOST or GITEA_HOST names; or "".
func KindOf(site string) Kind {
	for variable, kind := range map[string]Kind{"GH_HOST": GitHub, "GITLAB_HOST": GitLab, "GITEA_HOST": Gitea} {
		if site != "" && siteIn(variable, "") == site {
			return cmp.Or(publicKind(site), kind)
		}
	}
	return publicKind(site)
}

func remedy(kind Kind, site string) string {
	host := strings.TrimPrefix(site, "https://")
	switch {
	case site == gitHubSite && grants()[0].site != site:
		return "run 'gh auth login', since GITHUB_TOKEN is for " + grants()[0].site + " here"
	case site == gitHubSite:
		return "set GITHUB_TOKEN, or run 'gh auth login'"
	case kind == GitHub:
		return "set GH_ENTERPRISE_TOKEN with GH_HOST=" + host + ", or run 'gh auth login'"
	case kind == GitLab && site == ownGitLab():
		return "set GITLAB_TOKEN"
	case kind == GitLab:
		return "set GITLAB_TOKEN with GITLAB_HOST=" + host
	}
	return "set GITEA_TOKEN with GITEA_HOST=" + host
}

func (c *Client) secretOf(ctx context.Context, kind Kind, site string) string {
	for _, g := range grants() {
		if secret := asSecret(os.Getenv(g.variable)); g.kind == kind && g.site == site && secret != "" {
			return secret
		}
	}
	// A login of gh's is for HTTPS.
	if kind != GitHub || !strings.HasPrefix(site, "https://") {
		return ""
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if _, asked := c.secrets[site]; !asked {
		if c.secrets == nil {
			c.secrets = map[string]string{}
		}
		c.secrets[site] = fromGH(ctx, site)
	}
	return c.secrets[site]
}

// asSecret refuses what cannot stand in a header.
func asSecret(text string) string {
	text = strings.TrimSpace(text)
	if strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return ""
	}
	return text
}

// fromGH gives the token that GitHub's own program has stored for a site, or "".
func fromGH(ctx context.Context, site string) string {
	address, err := url.Parse(site)
	program := findGH()
	if err != nil || program == "" {
		return ""
	}
	ctx, stop := context.WithTimeout(ctx, 10*time.Second)
	defer stop()
	command := exec.CommandContext(ctx, program, "auth", "token", "--hostname="+address.Host)
	// With these set, gh would give their values for any host that it is asked about.
	command.Env = slices.DeleteFunc(os.Environ(), func(setting string) bool {
		name, _, _ := strings.Cut(setting, "=")
		return slices.ContainsFunc(grants(), func(g grant) bool { return strings.EqualFold(name, g.variable) })
	})
	command.WaitDelay = time.Second
	console.Hide(command)
	printed, err := command.Output()
	if err != nil {
		return ""
	}
	return asSecret(string(printed))
}

// findGH also looks where gh is usually installed, since a double-clicked program does not get the shell's PATH.
func findGH() string {
	places := []string{
		"gh", "/opt/homebrew/bin/gh", "/usr/local/bin/gh", "/home/linuxbrew/.linuxbrew/bin/gh", "/snap/bin/gh",
	}
	if home, err := os.UserHomeDir(); err == nil {
		places = append(places, filepath.Join(home, ".local", "bin", "gh"))
	}
	if named := os.Getenv("GH_PATH"); named != "" {
		places = []string{named}
	}
	for _, place := range places {
		if program, err := exec.LookPath(place); err == nil {
			return program
		}
	}
	return ""
}
