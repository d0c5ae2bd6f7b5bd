// Package forgetest has stand-ins for GitHub, GitLab and Gitea, with their paging, limits and errors.
package forgetest

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"changelens/model/internal/hosting"
)

// Token is the one that a stand-in takes. It refuses any other.
const Token = "made-up-token"

// Branch is every repository's default branch.
const Branch = "main"

// Kinds are the forges that there are stand-ins for.
func Kinds() []hosting.Kind { return []hosting.Kind{hosting.GitHub, hosting.GitLab, hosting.Gitea} }

// Repository is what a stand-in serves under one name.
type Repository struct {
	// Files are the default branch's, by path. Symlink gives the content that makes one a link.
	Files map[string]string
	// Branches has the files of the other branches, and of tags.
	Branches map[string]map[string]string
	// Releases run newest first.
	Releases []Release
	// Commits run oldest first.
	Commits []Commit
	Private bool
	// Large makes the forge refuse to list it in one request.
	Large bool
	// MovedTo is the name that it has now.
	MovedTo string
}

// Release is a forge's release. Its day is YYYY-MM-DD.
type Release struct {
	Tag, Body, Day string
	// Draft is an upcoming release on GitLab, which has no drafts.
	Draft bool
}

const linkMark = "\x00->"

// Symlink gives the content of a symbolic link.
func Symlink(target string) string { return linkMark + target }

// Request is one that a stand-in has had.
type Request struct {
	URI, Token string
	// NotModified says that it was answered with 304.
	NotModified bool
}

// Server is a stand-in. It serves as a self-hosted forge at its URL, and as the public one through Environment.
type Server struct {
	Kind hosting.Kind
	URL  string

	mutex        sync.Mutex
	names        []string
	repositories map[string]Repository
	requests     []Request
	// allowed counts down to a rate limit; below zero there is none.
	allowed   int
	intercept func(http.ResponseWriter, *http.Request) bool
}

// New makes a stand-in that is not yet served; URL must be set to where it is.
func New(kind hosting.Kind) *Server {
	return &Server{Kind: kind, repositories: map[string]Repository{}, allowed: -1}
}

const tokenVariables = `GH_TOKEN GITHUB_TOKEN GH_ENTERPRISE_TOKEN GITHUB_ENTERPRISE_TOKEN GITLAB_TOKEN GITEA_TOKEN
	GH_HOST GITLAB_HOST GITLAB_URI GL_HOST CI_SERVER_URL GITEA_HOST GITHUB_SERVER_URL`

// kinds has each one's public site, and the header and scheme that it takes a token in.
var kinds = map[hosting.Kind]struct{ site, header, scheme string }{
	hosting.GitHub: {"https://github.com", "Authorization", "Bearer "},
	hosting.GitLab: {"https://gitlab.com", "Private-Token", ""},
	hosting.Gitea:  {"https://codeberg.org", "Authorization", "token "},
}

// Start serves a stand-in on loopback for one test. It points the environment at it, and takes every token out.
// Several may be started, one of each kind; a public forge that has none is answered with 404.
func Start(t *testing.T, kind hosting.Kind) *Server {
	s := New(kind)
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	s.URL = server.URL
	if os.Getenv("FORGETEST") != t.Name() {
		t.Setenv("FORGETEST", t.Name())
		for _, name := range strings.Fields("GITHUB_API GITHUB_RAW GITLAB CODEBERG KUBERNETES LABELS") {
			t.Setenv("CHANGELENS_"+name+"_URL", s.URL+"/absent")
		}
		for _, name := range strings.Fields(tokenVariables) {
			t.Setenv(name, "")
		}
		t.Setenv("GH_PATH", filepath.Join(t.TempDir(), "no-gh"))
	}
	for name, value := range s.Environment() {
		t.Setenv(name, value)
	}
	return s
}

// Environment gives the variables that make this stand in for the public forge of its kind.
func (s *Server) Environment() map[string]string {
	return map[hosting.Kind]map[string]string{
		hosting.GitHub: {"CHANGELENS_GITHUB_API_URL": s.URL + "/api/v3", "CHANGELENS_GITHUB_RAW_URL": s.URL + "/raw"},
		hosting.GitLab: {"CHANGELENS_GITLAB_URL": s.URL},
		hosting.Gitea:  {"CHANGELENS_CODEBERG_URL": s.URL},
	}[s.Kind]
}

// Site gives the address of the public forge that this stands in for.
func (s *Server) Site() string { return kinds[s.Kind].site }

// Set adds or replaces a repository.
func (s *Server) Set(name string, repository Repository) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !slices.Contains(s.names, name) {
		s.names = append(s.names, name)
	}
	s.repositories[name] = repository
}

// LimitAfter sets a rate limit of half an hour after so many more requests; a negative count lifts it.
func (s *Server) LimitAfter(requests int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.allowed = requests
}

// Intercept lets a function answer first. It reports whether it did.
func (s *Server) Intercept(answer func(http.ResponseWriter, *http.Request) bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.intercept = answer
}

// Requests gives those that have come since the last call.
func (s *Server) Requests() []Request {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	requests := s.requests
	s.requests = nil
	return requests
}

// exchange is one request being answered.
type exchange struct {
	*Server
	http.ResponseWriter
	request *http.Request
	token   string
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	kind := kinds[s.Kind]
	e := exchange{s, w, r, strings.TrimPrefix(r.Header.Get(kind.header), kind.scheme)}
	anyToken := r.Header.Get("Authorization") + r.Header.Get("Private-Token")
	s.mutex.Lock()
	s.requests = append(s.requests, Request{URI: r.RequestURI, Token: anyToken})
	intercept := s.intercept
	s.mutex.Unlock()
	if intercept != nil && intercept(w, r) {
		return
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.allowed == 0 {
		e.limit()
		return
	}
	s.allowed--
	map[hosting.Kind]func(){hosting.GitHub: e.gitHub, hosting.GitLab: e.gitLab, hosting.Gitea: e.gitea}[s.Kind]()
}

func (e exchange) limit() {
	reset := strconv.FormatInt(time.Now().Add(30*time.Minute).Unix()-1, 10)
	switch e.Kind {
	case hosting.GitHub:
		e.Header().Set("X-RateLimit-Remaining", "0")
		e.Header().Set("X-RateLimit-Reset", reset)
		e.refuse(http.StatusForbidden, "API rate limit exceeded")
	case hosting.GitLab:
		e.Header().Set("RateLimit-Remaining", "0")
		e.Header().Set("RateLimit-Reset", reset)
		e.refuse(http.StatusTooManyRequests, "Retry later")
	case hosting.Gitea:
		e.Header().Set("Retry-After", "1800")
		e.refuse(http.StatusTooManyRequests, "Too many requests")
	}
}

func (e exchange) refuse(status int, message string) {
	e.Header().Set("Content-Type", "application/json")
	e.WriteHeader(status)
	_ = json.NewEncoder(e).Encode(map[string]string{"message": message})
}

func (e exchange) notFound() { e.refuse(http.StatusNotFound, "Not Found") }

func (e exchange) send(contentType string, body []byte) {
	tag := fmt.Sprintf(`W/"%x"`, sha256.Sum256(body))
	e.Header().Set("ETag", tag)
	e.Header().Set("Content-Type", contentType)
	if e.request.Header.Get("If-None-Match") == tag {
		for i, request := range slices.Backward(e.requests) {
			if request.URI == e.request.RequestURI {
				e.requests[i].NotModified = true
				break
			}
		}
		e.WriteHeader(http.StatusNotModified)
		return
	}
	_, _ = e.Write(body)
}

func sendJSON[T any](e exchange, value T) {
	body, err := json.Marshal(value)
	if err != nil {
		e.refuse(http.StatusInternalServerError, err.Error())
		return
	}
	e.send("application/json", body)
}
