// Package depsdev asks deps.dev for a package's repository and advisories, and keeps the answers.
package depsdev

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/natefinch/atomic"

	"changelens/model/ecosystem/lock"
	"changelens/model/internal/origin"
	"changelens/model/internal/web"
)

// Version names one version of one package.
type Version struct {
	Ecosystem     lock.Ecosystem
	Name, Version string
}

// Facts are what deps.dev said of a version. The zero value is one that was never asked for.
type Facts struct {
	Asked time.Time `json:"asked"`
	// Known is false for a version that deps.dev does not have.
	Known      bool       `json:"known"`
	Repository string     `json:"repository"`
	Advisories []Advisory `json:"advisories"`
	// Deprecated says that its publisher advises against it, and DeprecatedReason why, if they say.
	Deprecated       bool   `json:"deprecated,omitempty"`
	DeprecatedReason string `json:"deprecatedReason,omitempty"`
}

// Advisory is a published flaw.
type Advisory struct {
	ID      string   `json:"id"`
	Title   string   `json:"title"`
	URL     string   `json:"url"`
	Aliases []string `json:"aliases"`
	Score   float64  `json:"cvss3Score"`
}

// Store is the folder that answers are kept in.
type Store string

func (s Store) file(of Version) string {
	sum := sha256.Sum256([]byte(string(of.Ecosystem) + " " + of.Name + " " + of.Version))
	return filepath.Join(string(s), hex.EncodeToString(sum[:12])+".json")
}

// Kept gives the last answer. One that cannot be read counts as never asked.
func (s Store) Kept(of Version) Facts {
	var facts Facts
	content, err := os.ReadFile(s.file(of))
	if s == "" || err != nil || json.Unmarshal(content, &facts) != nil {
		return Facts{}
	}
	return facts
}

// Keep stores an answer.
func (s Store) Keep(of Version, facts Facts) error {
	if s == "" {
		return errors.New("there is no cache folder to keep the answer in")
	}
	content, err := json.Marshal(facts)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(string(s), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(s.file(of), bytes.NewReader(content))
}

// Client serves one fetch, from any number of goroutines.
type Client struct {
	*web.Client
	base string

	guard      sync.Mutex
	advisories map[string]func() (Advisory, error)
}

// New makes a client for the address that the environment sets. It must be closed.
func New() *Client {
	return &Client{
		Client: web.New(web.Options{}), base: cmp.Or(os.Getenv("CHANGELENS_DEPS_URL"), "https://api.deps.dev"),
		advisories: map[string]func() (Advisory, error){},
	}
}

// versionReply is deps.dev's answer on a version.
type versionReply struct {
	VersionKey       struct{ Name string }
	IsDeprecated     bool
	DeprecatedReason string
	AdvisoryKeys     []struct{ ID string }
	Links            []struct{ Label, URL string }
	RelatedProjects  []struct {
		ProjectKey   struct{ ID string }
		RelationType string
	}
}

// repository falls back on the issue tracker, since deps.dev takes a funding link for the source of some packages.
func (r versionReply) repository() string {
	for _, relation := range []string{"SOURCE_REPO", "ISSUE_TRACKER"} {
		for _, address := range r.addresses(relation) {
			repository := origin.Parse(address).URL
			if repository != "" && !strings.Contains(repository, "github.com/sponsors/") {
				return repository
			}
		}
	}
	return ""
}

func (r versionReply) addresses(relation string) []string {
	var addresses []string
	for _, project := range r.RelatedProjects {
		if project.RelationType == relation {
			addresses = append(addresses, project.ProjectKey.ID)
		}
	}
	for _, link := range r.Links {
		// A tracker's link may be to any site, while its related project is always a repository.
		if link.Label == relation && relation == "SOURCE_REPO" {
			addresses = append(addresses, link.URL)
		}
	}
	return addresses
}

// Ask gives the facts of a version.
func (c *Client) Ask(ctx context.Context, of Version) (Facts, error) {
	var reply versionReply
	address := c.base + "/v3/systems/" + string(of.Ecosystem) +
		"/packages/" + url.QueryEscape(of.Name) + "/versions/" + url.PathEscape(of.Version)
	_, err := web.JSON(ctx, c.Client, web.Request{URL: address}, &reply)
	switch {
	case errors.Is(err, web.StatusError(http.StatusNotFound)):
		return Facts{Asked: time.Now()}, nil
	case err != nil:
		return Facts{}, err
	case reply.VersionKey.Name == "": // or any JSON would pass for a version with no advisories
		return Facts{}, web.ErrUnexpected
	}
	facts := Facts{
		Asked:            time.Now(),
		Known:            true,
		Repository:       reply.repository(),
		Deprecated:       reply.IsDeprecated,
		DeprecatedReason: reply.DeprecatedReason,
	}
	for _, key := range reply.AdvisoryKeys {
		advisory, err := c.advisory(ctx, key.ID)
		if err != nil {
			return Facts{}, err
		}
		facts.Advisories = append(facts.Advisories, advisory)
	}
	return facts, nil
}

func (c *Client) advisory(ctx context.Context, id string) (Advisory, error) {
	c.guard.Lock()
	ask := c.advisories[id]
	if ask == nil {
		ask = sync.OnceValues(func() (Advisory, error) {
			var advisory Advisory
			request := web.Request{URL: c.base + "/v3/advisories/" + url.PathEscape(id)}
			_, err := web.JSON(ctx, c.Client, request, &advisory)
			advisory.ID = id
			if errors.Is(err, web.StatusError(http.StatusNotFound)) {
				return advisory, nil // its name alone is worth telling
			}
			return advisory, err
		})
		c.advisories[id] = ask
	}
	c.guard.Unlock()
	return ask()
}
