package goapi

import (
	"context"
	"errors"
	"go/ast"
	"hash/maphash"
	"io/fs"
	"math/bits"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// maxFileBytes is far above the largest generated files.
const maxFileBytes = 64 << 20

var errTooLarge = errors.New("it is larger than the limit of 64 MB")

// source is one version of the module. A package is parsed when it is first asked for.
type source struct {
	Module
	// packages has each by its slash path in the module. The top one is ".".
	packages map[string]func() *pkg
	parsed   *parsedFiles
}

func openSource(ctx context.Context, module Module, parsed *parsedFiles) (*source, error) {
	s := &source{Module: module, packages: map[string]func() *pkg{}, parsed: parsed}
	return s, s.list(ctx, ".")
}

// list finds the packages in a folder and below it. It follows no link.
func (s *source) list(ctx context.Context, folder string) error {
	entries, err := os.ReadDir(s.pathOf(folder))
	if err != nil {
		return err
	}
	isGoMod := func(entry fs.DirEntry) bool { return entry.Name() == "go.mod" }
	if folder != "." && slices.ContainsFunc(entries, isGoMod) {
		return nil
	}
	var files []fs.DirEntry
	for _, entry := range entries {
		switch name := entry.Name(); {
		case isIgnored(name):
		case entry.IsDir():
			if err := s.list(ctx, path.Join(folder, name)); err != nil {
				return err
			}
		case entry.Type().IsRegular() && strings.HasSuffix(name, ".go"):
			files = append(files, entry)
		}
	}
	if len(files) > 0 {
		s.packages[folder] = sync.OnceValue(func() *pkg { return s.read(folder, files) })
	}
	return ctx.Err()
}

func isIgnored(name string) bool {
	isHidden := name[0] == '.' || name[0] == '_'
	return isHidden || name == "testdata" || name == "vendor" || strings.HasSuffix(name, "_test.go")
}

func isInternal(folder string) bool { return strings.Contains("/"+folder+"/", "/internal/") }

func (s *source) pathOf(name string) string { return filepath.Join(s.Folder, filepath.FromSlash(name)) }

func (s *source) importPath(folder string) string { return path.Join(s.Path, folder) }

// in gives the package in a folder, or nil.
func (s *source) in(folder string) *pkg {
	if read := s.packages[folder]; read != nil {
		return read()
	}
	return nil
}

// imported gives the package with an import path, or nil if it is another module's.
func (s *source) imported(importPath string) *pkg {
	if importPath == s.Path {
		return s.in(".")
	}
	if folder, isBelow := strings.CutPrefix(importPath, s.Path+"/"); isBelow {
		return s.in(folder)
	}
	return nil
}

func (s *source) read(folder string, entries []fs.DirEntry) *pkg {
	p := &pkg{source: s, folder: folder}
	for _, entry := range entries {
		found, err := s.readFile(path.Join(folder, entry.Name()), entry)
		if err != nil {
			p.isUnread = true
		} else if found != nil {
			p.files = append(p.files, found)
		}
	}
	for platform := range platforms {
		if first := bits.TrailingZeros8(uint8(p.alike(platform))); first < platform {
			p.scopes[platform] = p.scopes[first]
		} else {
			p.scopes[platform] = scopeOf(p.files, platform)
		}
	}
	return p
}

func (s *source) readFile(name string, entry fs.DirEntry) (*file, error) {
	if info, err := entry.Info(); err == nil && info.Size() > maxFileBytes {
		return nil, errTooLarge
	}
	content, err := os.ReadFile(s.pathOf(name))
	if err != nil {
		return nil, err
	}
	return s.parsed.parse(name, content)
}

// parsedFiles lets both versions share a file that has not changed, as most have not.
type parsedFiles struct {
	seed  maphash.Seed
	guard sync.Mutex
	files map[fileKey]func() (*file, error)
}

type fileKey struct {
	name string
	hash uint64
}

func (p *parsedFiles) parse(name string, content []byte) (*file, error) {
	key := fileKey{name, maphash.Bytes(p.seed, content)}
	p.guard.Lock()
	parse := p.files[key]
	if parse == nil {
		parse = sync.OnceValues(func() (*file, error) { return parseFile(name, content) })
		p.files[key] = parse
	}
	p.guard.Unlock()
	return parse()
}

// pkg is a package, on all platforms.
type pkg struct {
	source *source
	folder string
	files  []*file
	scopes [len(platforms)]*scope
	// isUnread says that a file could not be parsed, so that any name may be in it.
	isUnread bool
}

// alike gives the platforms that have the same files as one.
func (p *pkg) alike(platform int) platformSet {
	set := everyPlatform
	for _, f := range p.files {
		if f.platforms.has(platform) {
			set &= f.platforms
		} else {
			set &^= f.platforms
		}
	}
	return set
}

// scope is a package's names on one platform.
type scope struct {
	// clause is the package clause, a deprecated one if there is any. It is nil where no file is built.
	clause  *declaration
	hasCode bool
	names   map[string]*declaration
	// methods are by the name of their type.
	methods map[string][]*declaration
}

func scopeOf(files []*file, platform int) *scope {
	count := 0
	for _, f := range files {
		count += len(f.declarations)
	}
	s := &scope{names: make(map[string]*declaration, count), methods: map[string][]*declaration{}}
	var methods []*declaration
	for _, f := range files {
		if !f.platforms.has(platform) {
			continue
		}
		s.hasCode = s.hasCode || f.hasCode
		if s.clause == nil || f.clause.deprecation != "" {
			s.clause = &f.clause
		}
		for _, d := range f.declarations {
			if d.sort == Method {
				methods = append(methods, d)
			} else {
				s.names[d.name.Name] = d
			}
		}
	}
	for _, method := range methods {
		receiver := s.unaliased(method.receiver)
		s.methods[receiver] = append(s.methods[receiver], method)
	}
	return s
}

// unaliased gives the defined type that a receiver means.
func (s *scope) unaliased(name string) string {
	for range deepest {
		d := s.names[name]
		if d == nil || !d.isAlias {
			break
		}
		target, isLocal := withoutStar(d.typ).(*ast.Ident)
		if !isLocal {
			break
		}
		name = target.Name
	}
	return name
}
