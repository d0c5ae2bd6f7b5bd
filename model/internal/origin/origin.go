// Package origin tells which repository an address, a module's path or a changelog's links name.
package origin

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/mod/module"

	"changelens/model/internal/lazy"
	"changelens/model/markup/ascii"
)

// Repository is where a project is developed. The zero value is unknown.
type Repository struct {
	// URL is its web address, such as https://github.com/acme/kiln, with no password.
	URL string
	// Folder is the project's place in it, if that is known and is not the root.
	Folder string
}

// Name gives the last part of the address, in lower case. A fork keeps it.
func (r Repository) Name() string {
	return strings.ToLower(r.URL[strings.LastIndexByte(r.URL, '/')+1:])
}

const gitHub = "github.com"

var (
	shorthands = map[string]string{
		"github":    gitHub,
		"gitlab":    "gitlab.com",
		"bitbucket": "bitbucket.org",
		"codeberg":  "codeberg.org",
	}
	// flatHosts have no groups within groups, so the repository ends after two names.
	flatHosts = []string{gitHub, "bitbucket.org", "codeberg.org", "gitea.com"}
	// trackerless hosts keep code only, or number their issues elsewhere.
	trackerless = lazy.Pattern(`(^|\.)(kernel\.org|gnu\.org|nongnu\.org|googlesource\.com|sourceware\.org|` +
		`sr\.ht|apache\.org|azure\.com|visualstudio\.com|amazonaws\.com|sourceforge\.net|sf\.net|` +
		`launchpad\.net|postgresql\.org|heroku\.com|gist\.github\.com)$`)
	// sshAlias is how people name a second account's key: github.com-work.
	sshAlias  = lazy.Pattern(`^(?:www\.|ssh\.|altssh\.)?(github\.com|gitlab\.com|bitbucket\.org)(?:[-_][\w-]+)?$`)
	plainName = lazy.Pattern(`^[\w~][\w.~+-]*$|^\.\w[\w.-]*$`)
	pageWords = []string{"-", "tree", "blob", "issues", "pull", "pulls", "merge_requests"}
)

// Parse reads a repository as manifests, git and people write it: acme/kiln, gitlab:acme/kiln, git@host:acme/kiln.git,
// git+https://host/acme/kiln.git, or the address of one of its pages. It gives the zero value for anything else.
func Parse(text string) Repository {
	text = strings.Replace(strings.TrimSpace(text), "://api.github.com/repos/", "://github.com/", 1)
	address, err := url.Parse(withScheme(text))
	if err != nil || address.Host == "" || address.Scheme == "file" {
		return Repository{}
	}
	scheme, host := siteOf(address)
	names, page := splitPage(host, strings.FieldsFunc(address.Path, func(r rune) bool { return r == '/' }))
	if host == "" || trackerless().MatchString(host) || len(names) < 2 {
		return Repository{}
	}
	if slices.ContainsFunc(names, isOdd) || host == gitHub && names[0] == "sponsors" {
		return Repository{}
	}
	repository := Repository{URL: scheme + "://" + host + "/" + strings.TrimSuffix(path.Join(names...), ".git")}
	if len(page) > 2 && page[0] == "tree" {
		repository.Folder = Folder(path.Join(page[2:]...))
	}
	return repository
}

// siteOf gives the web site that an address for git belongs to, or no host for an alias that only one user's ssh knows.
func siteOf(address *url.URL) (scheme, host string) {
	isWeb := address.Scheme == "http" || address.Scheme == "https"
	host = strings.ToLower(address.Host)
	if !isWeb {
		host = strings.ToLower(address.Hostname())
	}
	switch match := sshAlias().FindStringSubmatch(host); {
	case match != nil:
		return "https", match[1]
	case isWeb:
		return address.Scheme, host
	case !strings.ContainsAny(host, ".:"):
		return "", ""
	}
	return "https", host
}

func isOdd(name string) bool { return !plainName().MatchString(name) }

// Folder cleans a folder's path so that it stays inside its repository.
func Folder(text string) string { return strings.TrimPrefix(path.Clean("/"+text), "/") }

func withScheme(text string) string {
	text = strings.TrimPrefix(text, "git+")
	before, after, hasColon := strings.Cut(text, ":")
	first, _, _ := strings.Cut(text, "/")
	switch {
	case strings.HasPrefix(after, "//"):
		// npm takes ssh://git@host:acme/kiln, though that is no port.
		host, rest, found := strings.Cut(after[2:], ":")
		isWeb := before == "https" || before == "http"
		isPath := !strings.Contains(rest, "@") && ascii.LeadingDigits(rest) == ""
		if found && !isWeb && isPath && !strings.Contains(host, "/") {
			return before + "://" + host + "/" + rest
		}
		return text
	case hasColon && shorthands[before] != "":
		return "https://" + shorthands[before] + "/" + after
	case hasColon:
		return "ssh://" + before + "/" + after
	case strings.HasPrefix(text, ".") || strings.HasPrefix(text, "~") || first == "":
		return ""
	case strings.Contains(first, "."):
		return "https://" + text
	case strings.Count(text, "/") == 1:
		return "https://" + gitHub + "/" + text
	}
	return ""
}

// splitPage parts the repository's own path from that of a page in it.
func splitPage(host string, parts []string) (names, page []string) {
	for i := 2; i < len(parts); i++ {
		if slices.Contains(flatHosts, host) || slices.Contains(pageWords, parts[i]) {
			if parts[i] == "-" {
				return parts[:i], parts[i+1:]
			}
			return parts[:i], parts[i:]
		}
	}
	return parts, nil
}

// OfPage is Parse for an address that may be any site's, such as a home page. It only accepts the well-known forges.
func OfPage(text string) Repository {
	repository := Parse(text)
	host, _, _ := strings.Cut(strings.TrimPrefix(repository.URL, "https://"), "/")
	if !strings.Contains(text, "://") || !slices.Contains(flatHosts, host) && !strings.HasPrefix(host, "gitlab.") {
		return Repository{}
	}
	return repository
}

// OfModule gives the repository that a Go module's path names. A path on the project's own domain names none.
func OfModule(modulePath string) Repository {
	prefix, _, _ := module.SplitPathVersion(modulePath)
	parts := strings.Split(prefix, "/")
	switch {
	case parts[0] == "gopkg.in" && len(parts) == 2:
		return Parse("go-" + parts[1] + "/" + parts[1])
	case parts[0] == "gopkg.in" && len(parts) == 3:
		return Parse(parts[1] + "/" + parts[2])
	case len(parts) > 3 && slices.Contains(flatHosts, parts[0]):
		repository := OfPage("https://" + path.Join(parts[:3]...))
		repository.Folder = Folder(path.Join(parts[3:]...))
		return repository
	case len(parts) == 3: // in a longer path on GitLab, a group cannot be told from a folder
		return OfPage("https://" + prefix)
	}
	return Repository{}
}
