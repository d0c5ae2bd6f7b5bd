package store

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"time"

	"changelens/model"
	"changelens/model/internal/hosting"
	"changelens/model/internal/web"
	"changelens/model/source/internal/reading"
)

const manifestFormat = 3

// Manifest lists a location's kept files. Replacing it is the one step that makes a download current.
type Manifest struct {
	Format int `json:"format"`
	// Location has no secret.
	Location string    `json:"location"`
	Fetched  time.Time `json:"fetched"`
	// Forge is set for a repository, whose files were chosen from its listing.
	Forge hosting.Kind `json:"forge,omitempty"`
	// Index is format 1's. Reading moves it to Files.
	Index *File `json:"index,omitempty"`
	FileSet
	Labels   []File    `json:"labels,omitempty"`
	Releases *Releases `json:"releases,omitempty"`
	// AtTags are changelogs as they were at a version's tag, for notes that the default branch no longer has.
	AtTags []File `json:"atTags,omitempty"`
	// Comparisons each hold the commits between two tags, the latest download first.
	Comparisons []File `json:"comparisons,omitempty"`
	Held        *Held  `json:"held,omitempty"`
	// Unseen names the releases that refreshes have brought since the user last looked.
	Unseen []string `json:"unseen,omitempty"`
}

// FileSet is a location's changelogs and guides, as one fetch found them.
type FileSet struct {
	Files  []File `json:"files"`
	Guides []File `json:"guides,omitempty"`
	// Missing has the addresses that were listed but have never arrived.
	Missing []string `json:"missing,omitempty"`
	// Folder is the one in the repository whose changelogs these are.
	Folder string `json:"folder,omitempty"`
	// Packages are the folders below it that have their own.
	Packages []string `json:"packages,omitempty"`
	// Ref is the branch or tag, if the location names one.
	Ref string `json:"ref,omitempty"`
	// Member says that the package which was asked for is one of several, though it may have no changelog.
	Member bool `json:"member,omitempty"`
	// Standing says whether the whole repository's notes are that package's too.
	Standing Standing `json:"standing,omitempty"`
	// Partial says that the repository was too large to search whole.
	Partial bool `json:"partial,omitempty"`
}

// Standing is how a package's versions stand to its repository's. It is empty where nothing has shown that.
type Standing string

// The standings.
const (
	// AtRoot is the package that the repository's own manifest describes.
	AtRoot Standing = "root"
	// InStep is one of several, which is numbered with the whole.
	InStep Standing = "inStep"
	// Apart is one of several, with numbers of its own.
	Apart Standing = "apart"
)

// Held is a refresh that waits for the user's word, because it lacks what the current copy has.
type Held struct {
	FileSet
	// Releases is set only if they have lost something too. Otherwise they were taken at once.
	Releases *Releases `json:"releases,omitempty"`
	Fetched  time.Time `json:"fetched"`
	// Lost names the releases that are gone, and Emptied those that have lost notes.
	Lost    []string `json:"lost"`
	Emptied []string `json:"emptied,omitempty"`
}

// Loss says what a held refresh lacks.
type Loss struct {
	// Releases are the labels of those that would go, and Emptied of those that would lose many of their notes.
	Releases, Emptied []string
}

// Loss gives what it lacks.
func (h *Held) Loss() *Loss { return &Loss{Releases: h.Lost, Emptied: h.Emptied} }

func (l *Loss) Error() string {
	var lacks []string
	if len(l.Releases) > 0 {
		lacks = append(lacks, reading.Counted(l.Releases))
	}
	if len(l.Emptied) > 0 {
		lacks = append(lacks, "notes of "+reading.Counted(l.Emptied))
	}
	return "the new copy lacks " + strings.Join(lacks, " and ") +
		", so the old one stays in use until you accept it (changelens fetch --accept)"
}

// Releases is a repository's releases, as one file.
type Releases struct {
	File
	// Pages are those that the last refresh went through. Their releases stand first in the file, in order.
	Pages []Page `json:"pages,omitempty"`
	// Resume is the first page that may have releases which have never come, or 0.
	Resume int `json:"resume,omitempty"`
	// Since is set if that is on purpose: the pages that were read reach back to this version.
	Since string `json:"since,omitempty"`
	// Capped says that older releases cannot be had.
	Capped bool `json:"capped,omitempty"`
}

// Any reports whether there are releases. It takes nil.
func (r *Releases) Any() bool { return r != nil && r.SHA256 != "" }

// Page is what a refresh needs to take "not modified" for a page of releases.
type Page struct {
	ETag  string `json:"etag,omitempty"`
	Count int    `json:"count"`
	More  bool   `json:"more,omitempty"`
}

// Role is what a kept file is, if it is no ordinary changelog.
type Role string

// The roles.
const (
	// Pointer only leads to other files: an index, or a symbolic link.
	Pointer Role = "pointer"
	// Stubs names releases, but leaves their notes to the files that it links to.
	Stubs Role = "stubs"
)

// File is stored under the hash of its content, so no address has a say in any path.
type File struct {
	URL    string `json:"url"`
	ETag   string `json:"etag,omitempty"`
	SHA256 string `json:"sha256"`
	// Tag is the release that a file of labels is for.
	Tag  string `json:"tag,omitempty"`
	Role Role   `json:"role,omitempty"`
	// MayBeCut says that the server did not mark its end, and that it stops in the middle of a line.
	MayBeCut bool `json:"mayBeCut,omitempty"`
	// EndsEarly says, of a file that has just come, that it stops in the middle of the kept one.
	EndsEarly bool `json:"-"`

	// staged is the file's path while it has arrived but is not yet kept.
	staged string
}

// IsNew reports whether the file has arrived, and is not yet kept.
func (f File) IsNew() bool { return f.staged != "" }

// Described gives the file as its notes name it.
func (f File) Described() model.File {
	if f.Tag != "" {
		return model.File{Name: "release-notes-" + f.Tag + ".json"}
	}
	file := model.File{Name: f.URL}
	address, ok := hosting.Parse(f.URL)
	if ok && address.File != "" && (address.Kind != "" || address.FilePage(address.File) == f.URL) {
		file.Repository = address.Repository()
	}
	return file
}

// All gives every file that the manifest needs.
func (m *Manifest) All() []File {
	files := slices.Concat(m.Files, m.Guides, m.Labels, m.AtTags, m.Comparisons)
	if m.Releases.Any() {
		files = append(files, m.Releases.File)
	}
	if m.Held != nil {
		files = slices.Concat(files, m.Held.Files, m.Held.Guides)
	}
	if m.Held != nil && m.Held.Releases.Any() {
		files = append(files, m.Held.Releases.File)
	}
	return files
}

// migrate brings a manifest of an older format up to date, in memory.
func (m *Manifest) migrate() {
	if m.Index != nil {
		m.Index.Role = Pointer
		m.Files = append(m.Files, *m.Index)
		m.Index = nil
	}
	// Before format 3 an address was stored with its password or token.
	m.Location = web.WithoutSecret(m.Location)
	hideSecrets(m.Files)
	hideSecrets(m.Labels)
	if m.Held != nil {
		hideSecrets(m.Held.Files)
	}
	m.Format = manifestFormat
}

func hideSecrets(files []File) {
	for i := range files {
		files[i].URL = web.WithoutSecret(files[i].URL)
	}
}

func hashOf(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}
