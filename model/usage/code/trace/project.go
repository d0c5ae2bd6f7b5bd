package trace

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/mod/modfile"

	"changelens/model/internal/walk"
)

// MaxBytes is the limit on a source file. Larger ones are bundles or generated.
const MaxBytes = 4 << 20

// IsMinified tells a bundle, which is nobody's own code, by the length of its lines.
func IsMinified(text string) bool {
	const smallest, longestLines = 20_000, 1000
	return len(text) > smallest && len(text)/(strings.Count(text, "\n")+1) > longestLines
}

// Project is a tree of source files. It serves any number of goroutines.
type Project struct {
	tree fs.FS
	// wants reports whether a path leads into a dependency that is sought.
	wants func([]Step) bool
	// index and goModules are worked out when a file first leads to another.
	index     func() *index
	goModules func() map[string]string
	// loaded has a func() *file for each name.
	loaded sync.Map
	// isExact says that a value is followed only where it has one source. See Uses.
	isExact bool
}

type index struct {
	isFile map[string]bool
	// sources gives the source files of each folder that has any, in itself or below.
	sources map[string][]string
	// packages gives the outermost folder of each Python package.
	packages map[string]string
}

// NewProject takes the files of a tree that may be read. The tree may be nil if there are none.
func NewProject(tree fs.FS, files []string, wants func([]Step) bool) *Project {
	p := &Project{tree: tree, wants: wants}
	p.index = sync.OnceValue(func() *index { return indexOf(files) })
	p.goModules = sync.OnceValue(func() map[string]string { return p.readGoModules(files) })
	return p
}

func indexOf(files []string) *index {
	x := &index{isFile: map[string]bool{}, sources: map[string][]string{}, packages: map[string]string{}}
	for _, name := range files {
		if LanguageOf(name) == nil {
			continue
		}
		x.isFile[name] = true
		folder := folderOf(name)
		x.sources[folder] = append(x.sources[folder], name)
		for _, above := range foldersAbove(folder) {
			if _, known := x.sources[above]; !known {
				x.sources[above] = nil
			}
		}
	}
	for _, name := range files {
		folder := folderOf(name)
		if path.Base(name) == "__init__.py" && !x.isFile[join(folderOf(folder), "__init__.py")] {
			x.packages[path.Base(folder)] = folder
		}
	}
	return x
}

// readGoModules gives the folder of each module.
func (p *Project) readGoModules(files []string) map[string]string {
	folders := map[string]string{}
	for _, name := range files {
		if path.Base(name) != "go.mod" {
			continue
		}
		text, _ := new(walk.Reader).File(p.tree, name) // the scan itself reports a file that cannot be read
		if module := modfile.ModulePath([]byte(text)); module != "" {
			folders[module] = folderOf(name)
		}
	}
	return folders
}

// Options say what to look for in a file.
type Options struct {
	// IsWanted chooses the names whose mentions are given.
	IsWanted func(name string) bool
	// WithImports asks for the imports too.
	WithImports bool
	// Configures is set for a dependency's own configuration file, whose keys and variables are passed to this path.
	Configures []string
}

// Read gives the mentions in a file for which LanguageOf knows a language.
func (p *Project) Read(name, text string, options Options) *Reading {
	language := LanguageOf(name)
	read := newFile(name, language, options.IsWanted)
	if options.Configures != nil {
		read.top.receivers = []*node{read.moduleNamed(options.Configures)}
	}
	language.read(read, text)
	f := p.follower(language)
	reading := &Reading{file: read}
	for _, n := range read.mentions {
		if found, isMention := f.mention(n, read); isMention {
			reading.Mentions = append(reading.Mentions, found)
		}
	}
	if options.WithImports {
		reading.Imports = slices.Concat(read.imports, read.calledModules())
	}
	return reading
}

func (f *file) moduleNamed(path []string) *node {
	n := &node{form: module, name: path[0], scope: f.top}
	for _, part := range path[1:] {
		n = memberOf(n, part)
	}
	return n
}

// load reads a file for what it declares, once. It gives nil for one that cannot be read.
func (p *Project) load(name string) *file {
	if known, found := p.loaded.Load(name); found {
		return known.(func() *file)()
	}
	once, _ := p.loaded.LoadOrStore(name, sync.OnceValue(func() *file {
		text, err := new(walk.Reader).File(p.tree, name)
		if err != nil || len(text) > MaxBytes {
			return nil
		}
		language := LanguageOf(name)
		read := newFile(name, language, func(string) bool { return false })
		read.isExact = p.isExact
		language.read(read, text)
		return read
	}))
	return once.(func() *file)()
}

// existing gives those of a module's possible files that there are.
func (p *Project) existing(module string, endings ...string) []string {
	var found []string
	for _, ending := range endings {
		if name := path.Clean(module + ending); p.index().isFile[name] {
			found = append(found, name)
		}
	}
	return found
}

func (p *Project) hasModule(language *Language, module string) bool {
	_, isFolder := p.index().sources[module]
	return isFolder || len(language.filesOf(p, module)) > 0
}

func folderOf(name string) string { return path.Dir(name) }

func join(parts ...string) string { return path.Join(parts...) }

// foldersAbove gives the folders that hold a file or a folder, the nearest first.
func foldersAbove(name string) []string {
	var folders []string
	for folder := folderOf(name); !slices.Contains(folders, folder); folder = folderOf(folder) {
		folders = append(folders, folder)
	}
	return folders
}

func withoutEnding(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
