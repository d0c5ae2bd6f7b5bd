package source

import (
	"crypto/sha256"
	"encoding/hex"
	"net/url"
	"regexp"
	"slices"
	"time"

	"changelens/model"
	"changelens/model/internal/forge"
)

const manifestFormat = 2

// manifest lists a location's kept files. Replacing it is the one step that makes a download current.
type manifest struct {
	Format   int       `json:"format"`
	Location Location  `json:"location"`
	Fetched  time.Time `json:"fetched"`
	// Forge is set for a repository, whose files were chosen from its listing.
	Forge forge.Kind `json:"forge,omitempty"`
	// Index is format 1's. Reading moves it to Files.
	Index *keptFile `json:"index,omitempty"`
	fileSet
	Labels   []keptFile    `json:"labels,omitempty"`
	Releases *keptReleases `json:"releases,omitempty"`
	Held     *heldCopy     `json:"held,omitempty"`
	// Unseen names the releases that refreshes have brought since the user last looked.
	Unseen []string `json:"unseen,omitempty"`
}

// fileSet is a location's changelogs, as one fetch found them.
type fileSet struct {
	Files []keptFile `json:"files"`
	// Missing has the addresses that were listed but have never arrived.
	Missing []string `json:"missing,omitempty"`
	// Folder is the one in the repository whose changelogs these are, and Packages those below it that have their own.
	Folder   string   `json:"folder,omitempty"`
	Packages []string `json:"packages,omitempty"`
	// Ref is the branch or tag, if the location names one.
	Ref string `json:"ref,omitempty"`
	// Partial says that the repository was too large to search whole.
	Partial bool `json:"partial,omitempty"`
}

// heldCopy is a refresh that waits for the user's word, because it lacks releases that the current files have.
type heldCopy struct {
	fileSet
	Fetched time.Time `json:"fetched"`
	Lost    []string  `json:"lost"`
}

// keptReleases is a repository's releases, as one file. Its ETag is that of their first page.
type keptReleases struct {
	keptFile
	// Resume is the page from which on they are yet to be read, or 0.
	Resume int `json:"resume,omitempty"`
	// Since is set if that is on purpose: the pages that were read reach back to this version.
	Since string `json:"since,omitempty"`
	// Capped says that older releases cannot be had.
	Capped bool `json:"capped,omitempty"`
}

// role is what a kept file is, if it is no ordinary changelog.
type role string

const (
	// pointer only leads to other files: an index, or a symbolic link.
	pointer role = "pointer"
	// stubs names releases, but leaves their notes to the files that it links to.
	stubs role = "stubs"
)

// keptFile is stored under the hash of its content, so no address has a say in any path.
type keptFile struct {
	URL    string `json:"url"`
	ETag   string `json:"etag,omitempty"`
	SHA256 string `json:"sha256"`
	// Tag is the release that a file of labels is for.
	Tag  string `json:"tag,omitempty"`
	Role role   `json:"role,omitempty"`
	// Final says that the file was current at a time when it could no longer change.
	Final bool `json:"final,omitempty"`

	// staged is the file's path while it has arrived but is not yet kept.
	staged string
	// doubtful says that it may have been cut off.
	doubtful bool
}

func (m *manifest) all() []keptFile {
	files := slices.Concat(m.Files, m.Labels)
	if m.Releases != nil && m.Releases.SHA256 != "" {
		files = append(files, m.Releases.keptFile)
	}
	if m.Held != nil {
		files = append(files, m.Held.Files...)
	}
	return files
}

// migrate brings a manifest of an older format up to date, in memory.
func (m *manifest) migrate() {
	if m.Index != nil {
		m.Index.Role = pointer
		m.Files, m.Index = append(m.Files, *m.Index), nil
	}
	m.Format = manifestFormat
}

func hashOf(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

func (f keptFile) model() model.File {
	if f.Tag != "" {
		return model.File{Name: "release-notes-" + f.Tag + ".json"}
	}
	file := model.File{Name: withoutPassword(f.URL)}
	if address, ok := forge.Parse(f.URL); ok && address.File != "" && (address.Kind != "" || address.FilePage(address.File) == f.URL) {
		file.Repository = address.Repository()
	}
	return file
}

var secretInQuery = regexp.MustCompile(`(?i)([?&](?:[\w-]*(?:token|secret|signature|password|key)|sig)=)[^&#]+`)

// withoutPassword also hides a token in the query, as the address of a private file has.
func withoutPassword(address string) string {
	if parsed, err := url.Parse(address); err == nil && parsed.User != nil {
		address = parsed.Redacted()
	}
	return secretInQuery.ReplaceAllString(address, "${1}xxxxx")
}
