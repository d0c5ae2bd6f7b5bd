package source

import (
	"net/url"
	"strings"
)

// webAddress turns git@host:owner/name.git into https://host/owner/name, leaving out any password.
func webAddress(remote string) string {
	if !strings.Contains(remote, "://") && strings.Contains(remote, "@") {
		remote = "ssh://" + strings.Replace(remote, ":", "/", 1)
	}
	address, err := url.Parse(remote)
	if err != nil || address.Host == "" {
		return ""
	}
	web := url.URL{Scheme: address.Scheme, Host: address.Host, Path: strings.TrimSuffix(strings.TrimSuffix(address.Path, "/"), ".git")}
	if web.Scheme != "http" && web.Scheme != "https" {
		web.Scheme, web.Host = "https", address.Hostname()
	}
	return web.String()
}

const (
	gitHubHost = "github.com"
	rawHost    = "raw.githubusercontent.com"
)

// repositoryOfAddress gives the repository that a file on GitHub or GitLab is in, or "".
func repositoryOfAddress(text string) string {
	address, err := url.Parse(text)
	if err != nil {
		return ""
	}
	if project, _, onGitLab := strings.Cut(address.Path, "/-/"); onGitLab {
		return address.Scheme + "://" + address.Host + project
	}
	parts := strings.Split(strings.Trim(address.Path, "/"), "/")
	if host := strings.TrimPrefix(address.Host, "www."); host != gitHubHost && host != rawHost || len(parts) < 2 {
		return ""
	}
	return "https://" + gitHubHost + "/" + parts[0] + "/" + strings.TrimSuffix(parts[1], ".git")
}

var usualFiles = []string{"CHANGELOG.md", "CHANGELOG/README.md", "CHANGES.md", "HISTORY.md", "History.md", "NEWS.md", "RELEASES.md", "Changelog.md"}

// rawAddresses gives the addresses to try for what a user pasted: a page about a file becomes the file.
func rawAddresses(text string) []string {
	address, err := url.Parse(text)
	if err != nil {
		return []string{text}
	}
	address.Fragment = ""
	parts := strings.Split(strings.Trim(address.EscapedPath(), "/"), "/")
	if strings.TrimPrefix(address.Host, "www.") != gitHubHost || len(parts) < 2 {
		return []string{strings.Replace(address.String(), "/-/blob/", "/-/raw/", 1)}
	}
	root := "https://" + rawHost + "/" + parts[0] + "/" + strings.TrimSuffix(parts[1], ".git") + "/"
	folder, names := "HEAD", usualFiles
	switch {
	case len(parts) > 4 && (parts[2] == "blob" || parts[2] == "raw"):
		return []string{root + strings.Join(parts[3:], "/")}
	case len(parts) > 3 && parts[2] == "tree":
		folder, names = strings.Join(parts[3:], "/"), append([]string{names[0], "README.md"}, names[1:]...)
	}
	candidates := make([]string, len(names))
	for i, name := range names {
		candidates[i] = root + folder + "/" + name
	}
	return candidates
}
