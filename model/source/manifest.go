package source

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"time"

	"changelens/model"
	"changelens/model/internal/forge"
	"changelens/model/internal/web"
)

const manifestFormat = 3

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
	// Member says that the package which was asked for is one of several, though it may have no changelog.
	Member bool `json:"member,omitempty"`
	// Partial says that the repository was too large to search whole.
	Partial bool `json:"partial,omitempty"`
}

// heldCopy is a refresh that waits for the user's word, because it lacks what the current copy has.
type heldCopy struct {
	fileSet
	// Releases is set only if they have lost something too. Otherwise they were taken at once.
	Releases *keptReleases `json:"releases,omitempty"`
	Fetched  time.Time     `json:"fetched"`
	// Lost names the releases that are gone, and Emptied those that have lost notes.
	Lost    []string `json:"lost"`
	Emptied []string `json:"emptied,omitempty"`
}

// keptReleases is a repository's releases, as one file.
type keptReleases struct {
	keptFile
	// Pages are those that the last refresh went through. Their releases stand first in the file, in order.
	Pages []keptPage `json:"pages,omitempty"`
	// Resume is the first page that may have releases which have never come, or 0.
	Resume int `json:"resume,omitempty"`
	// Since is set if that is on purpose: the pages that were read reach back to this version.
	Since string `json:"since,omitempty"`
	// Capped says that older releases cannot be had.
	Capped bool `json:"capped,omitempty"`
}

// keptPage is what a refresh needs to take "not modified" for a page of releases.
type keptPage struct {
	ETag  string `json:"etag,omitempty"`
	Count int    `json:"count"`
	More  bool   `json:"more,omitempty"`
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
	// MayBeCut says that the server did not mark its end, and that it stops in the middle of a line.
	MayBeCut bool `json:"mayBeCut,omitempty"`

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
	if m.Held != nil && m.Held.Releases != nil && m.Held.Releases.SHA256 != "" {
		files = append(files, m.Held.Releases.keptFile)
	}
	return files
}

// migrate brings a manifest of an older format up to date, in memory.
func (m *manifest) migrate() {
	if m.Index != nil {
		m.Index.Role = pointer
		m.Files, m.Index = append(m.Files, *m.Index), nil
	}
	// Before format 3 an address was stored with its password or token.
	hideSecrets(m.Files)
	hideSecrets(m.Labels)
	if m.Held != nil {
		hideSecrets(m.Held.Files)
	}
	m.Format = manifestFormat
}

func hideSecrets(files []keptFile) {
	for i := range files {
		files[i].URL = web.WithoutSecret(files[i].URL)
	}
}

func hashOf(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

func (f keptFile) model() model.File {
	if f.Tag != "" {
		return model.File{Name: "release-notes-" + f.Tag + ".json"}
	}
	file := model.File{Name: f.URL}
	if address, ok := forge.Parse(f.URL); ok && address.File != "" && (address.Kind != "" || address.FilePage(address.File) == f.URL) {
		file.Repository = address.Repository()
	}
	return file
}
