package hosting

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	"changelens/model/internal/layout"
	"changelens/model/internal/lazy"
	"changelens/model/internal/origin"
	"changelens/model/internal/web"
)

// Address is a repository, or a place in one.
type Address struct {
	// Kind is empty where only the server can tell; the address may then be no forge's at all.
	Kind Kind
	// Site is the origin of the forge's pages, and Project the repository's path on it.
	Site, Project string
	// Folder is a folder on the default branch.
	Folder string
	// Tree and File are a ref and a path together, since both may hold slashes.
	Tree, File string
	// Package narrows the notes to those of one package.
	Package string
	// From and To are the refs of a comparison. To alone is the tag of one release.
	From, To string
	// Compares says that the address is a comparison's.
	Compares bool
}

// The public sites.
const (
	gitHubSite   = "https://github.com"
	gitHubRaw    = "https://raw.githubusercontent.com"
	gitLabSite   = "https://gitlab.com"
	codebergSite = "https://codeberg.org"
)

const packageMark = "#package="

var projectPath = lazy.Pattern(`^[\w.+-]+(/[\w.+-]+)+$`)

// HasScheme reports whether the text begins with github: or gitlab:, whatever follows.
func HasScheme(text string) bool {
	scheme, _, found := strings.Cut(strings.ToLower(text), ":")
	return found && (Kind(scheme) == GitHub || Kind(scheme) == GitLab)
}

// Parse reads github:OWNER/REPO[/FOLDER], gitlab:GROUP/PROJECT[/-/FOLDER], or the address of a forge's page.
func Parse(text string) (Address, bool) {
	text, name, _ := strings.Cut(text, packageMark)
	a := parsePage(text)
	if HasScheme(text) {
		a = parseShort(text)
	}
	a.Project = strings.TrimSuffix(a.Project, ".git")
	a.Package = name
	if ref, folder, _ := strings.Cut(a.Tree, "/"); ref == headRef {
		a.Tree = ""
		a.Folder = folder
	}
	parts := strings.Split(strings.Join([]string{a.Project, a.Folder, a.Tree, a.File}, "/"), "/")
	return a, projectPath().MatchString(a.Project) && !slices.Contains(parts, "..") && !slices.Contains(parts, ".")
}

func partsOf(path string) []string {
	return strings.FieldsFunc(path, func(r rune) bool { return r == '/' })
}

func parseShort(text string) Address {
	scheme, rest, _ := strings.Cut(text, ":")
	parts := partsOf(rest)
	if Kind(strings.ToLower(scheme)) == GitLab {
		project, folder, _ := strings.Cut(strings.Join(parts, "/"), "/-/")
		return Address{Kind: GitLab, Site: gitLabSite, Project: project, Folder: folder}
	}
	at := min(2, len(parts))
	project := strings.Join(parts[:at], "/")
	return Address{Kind: GitHub, Site: gitHubSite, Project: project, Folder: strings.Join(parts[at:], "/")}
}

var gitLabPages = strings.Fields("tree blob raw compare releases tags issues merge_requests uploads")

func parsePage(text string) Address {
	page, err := url.Parse(text)
	if err != nil || page.Scheme != "http" && page.Scheme != "https" || page.Host == "" {
		return Address{}
	}
	a := Address{Site: web.Origin(text)}
	parts := partsOf(page.Path)
	public := "https://" + strings.TrimPrefix(strings.ToLower(page.Host), "www.")
	if public == gitHubRaw && len(parts) > 3 && page.RawQuery == "" {
		return Address{Kind: GitHub, Site: gitHubSite, Project: path.Join(parts[:2]...), File: path.Join(parts[2:]...)}
	}
	if a.Kind = publicKind(public); a.Kind != "" {
		a.Site = public
	} else if page.User != nil {
		return Address{} // its password is for a plain download
	}
	if slices.Contains(parts, "raw") && (page.User != nil || strings.Contains(page.RawQuery, "token=")) {
		return Address{}
	}
	at := slices.Index(parts, "-")
	switch {
	case at >= 2 && a.Kind != GitHub && a.Kind != Gitea:
		a.Kind = GitLab
		a.Project = path.Join(parts[:at]...)
		a.readPlace(parts[at+1:], page.Query())
		return a.unlessAttachment(parts[at+1:])
	case len(parts) < 2, parts[0] == "api":
		return Address{}
	}
	// Older addresses on GitLab have no dash, so the project runs up to the first word that names a page.
	at = 2
	for a.Kind == GitLab && at < len(parts) && !slices.Contains(gitLabPages, parts[at]) {
		at++
	}
	a.Project = path.Join(parts[:at]...)
	isPlace := a.readPlace(parts[at:], page.Query())
	if isPlace || a.Kind != "" {
		return a.unlessAttachment(parts[at:])
	}
	if last := parts[len(parts)-1]; layout.Matters(last) || isDocument(last) {
		return Address{}
	}
	a.Project = path.Join(parts...) // perhaps a project in GitLab's nested groups
	return a
}

func isDocument(name string) bool {
	return slices.Contains([]string{".md", ".txt", ".rst", ".adoc", ".json", ".html", ".gz"}, layout.Extension(name))
}

// unlessAttachment leaves a snippet, an upload or a job's artifact to be downloaded as the plain file that it is.
// GitHub sends those to other hosts, so there the repository is all that can be had.
func (a Address) unlessAttachment(place []string) Address {
	isInRepository := a.File != "" || a.Tree != ""
	if a.Kind == GitHub || isInRepository || len(place) == 0 {
		return a
	}
	if slices.Contains(place, "raw") || isDocument(place[len(place)-1]) {
		return Address{}
	}
	return a
}

func publicKind(site string) Kind {
	if strings.HasSuffix(site, ".ghe.com") {
		return GitHub
	}
	return map[string]Kind{gitHubSite: GitHub, gitLabSite: GitLab, codebergSite: Gitea}[site]
}

// readPlace reads what follows the project, and reports whether that is a page which forges have.
func (a *Address) readPlace(parts []string, query url.Values) bool {
	if len(parts) == 0 {
		return false
	}
	word := parts[0]
	rest := strings.Join(parts[1:], "/")
	isList := word == "releases" || word == "tags"
	sort, inRef, _ := strings.Cut(rest, "/")
	onGitea := (a.Kind == "" || a.Kind == Gitea) && slices.Contains([]string{"branch", "tag", "commit"}, sort)
	switch {
	case onGitea && word == "src" && (!strings.Contains(inRef, "/") || !isFileName(path.Base(inRef))):
		a.Kind = Gitea
		a.Tree = inRef
	case onGitea && (word == "src" || word == "raw" || word == "blame"):
		a.Kind = Gitea
		a.File = inRef
	case word == "tree":
		a.Tree = rest
	case word == "blob", word == "raw", word == "blame":
		a.File = rest
	case word == "compare":
		a.readComparison(rest, query)
	case word == "releases" && sort == "tag":
		a.To = inRef
	case word == "releases" && sort == "download" && a.Kind != "":
		a.To = path.Dir(inRef)
	case isList && (a.Kind != "" || rest == "" || rest == "latest"):
		a.To = rest
	default:
		return false
	}
	return true
}

// isFileName guesses, for Gitea has one form of address for files and folders.
// A wrong "folder" is mended by the listing.
func isFileName(name string) bool { return layout.Extension(name) != "" && layout.Matters(name) }

func (a *Address) readComparison(refs string, query url.Values) {
	from, to, found := strings.Cut(strings.Replace(refs, "...", "..", 1), "..")
	if !found {
		from = query.Get("from")
		to = cmp.Or(query.Get("to"), refs)
	}
	withoutFork := func(ref string) string { return ref[strings.LastIndexByte(ref, ':')+1:] }
	a.Compares = true
	a.From = withoutFork(from)
	a.To = withoutFork(strings.TrimSuffix(strings.TrimSuffix(to, ".diff"), ".patch"))
}

// ParseBare reads an address on a public forge that has no scheme, as Go's users write one, and gives it whole.
// After the repository may stand a page, or a folder and a version: github.com/acme/kiln/api/v2@v2.1.0.
func ParseBare(text string) (string, bool) {
	host, _, _ := strings.Cut(text, "/")
	address, ok := Parse("https://" + text)
	if publicKind("https://"+host) == "" {
		return "", false
	}
	if ok && address != (Address{Kind: address.Kind, Site: address.Site, Project: address.Project}) {
		return "https://" + text, true
	}
	modulePath, _, _ := strings.Cut(text, "@")
	repository := origin.OfModule(strings.TrimSuffix(modulePath, "/"))
	if own, isModule := Parse(repository.URL); isModule && !isPageWord(repository.Folder) {
		own.Folder = repository.Folder
		return own.String(), true
	}
	return "https://" + text, ok
}

// isPageWord reports whether what follows a repository is one of a forge's pages, and no folder.
func isPageWord(folder string) bool {
	first, _, _ := strings.Cut(folder, "/")
	return slices.Contains(strings.Fields("releases tags issues pull pulls commit commits wiki discussions"), first)
}

// Canonical gives one spelling to all the addresses of a repository's notes. What may be a plain file stays as it is.
func Canonical(text string) string {
	address, ok := Parse(text)
	namesRelease := address.To != "" && address.To != "latest"
	if isSure := address.Kind != "" || address.Compares || namesRelease; !ok || !isSure {
		return text
	}
	page, err := url.Parse(text)
	if err != nil || address.File == "" {
		return address.String()
	}
	return (&url.URL{Scheme: page.Scheme, Host: page.Host, Path: page.Path, RawPath: page.RawPath}).String()
}

// Shown gives an address as a message names it.
func Shown(text string) string { return web.WithoutSecret(Canonical(text)) }

// ShortName names an address for display: a place on a forge by its repository, and any other by its host and path.
func ShortName(text string) string {
	if address, ok := Parse(Canonical(text)); ok && address.Kind != "" {
		name := path.Base(path.Dir(address.Project)) + "/" + path.Base(address.Project)
		if address.Package != "" {
			return name + " (" + address.Package + ")"
		}
		_, folder, _ := strings.Cut(address.Tree, "/")
		return path.Join(name, address.Folder, folder)
	}
	page, err := url.Parse(Canonical(text))
	if err != nil || page.Host == "" {
		return web.WithoutSecret(text)
	}
	return page.Host + strings.TrimSuffix(page.Path, "/")
}

// Repository gives the address of the repository's own page.
func (a Address) Repository() string { return a.Site + "/" + a.Project }

// String gives one spelling for all the addresses that have the same notes. Parse reads it.
func (a Address) String() string {
	text := a.Repository()
	switch {
	case a.File != "":
		return a.FilePage(a.File)
	case a.Tree != "":
		text += a.pages().tree + escapePath(a.Tree)
	case a.Site == gitHubSite:
		text = "github:" + path.Join(a.Project, a.Folder)
	case a.Site == gitLabSite:
		text = "gitlab:" + strings.TrimSuffix(a.Project+"/-/"+a.Folder, "/-/")
	case a.Folder != "":
		text += a.pages().tree + escapePath(headRef+"/"+a.Folder)
	}
	if a.Package != "" {
		text += packageMark + a.Package
	}
	return text
}

// FilePage gives the page that shows a file, which is given as its ref and path.
func (a Address) FilePage(file string) string {
	return a.Repository() + a.pages().file + escapePath(file)
}

func (a Address) pages() pages { return providers[cmp.Or(a.Kind, GitHub)].pages }

func escapePath(text string) string { return (&url.URL{Path: text}).EscapedPath() }
