package settings

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"changelens/model/internal/lazy"
)

// Variables has every value that an environment variable may have when the user runs a package manager, by its name in
// upper case. A window that is started from a launcher lacks what a shell's profile exports, so those are read too.
type Variables map[string][]string

// VariablesFor gives the environment's, and after them what the profiles and a project's own files plainly assign.
// It reads them as text, and runs nothing.
func VariablesFor(folder string) Variables {
	reader := profileReader{variables: Variables{}, seen: map[string]bool{}}
	for _, setting := range os.Environ() {
		name, value, _ := strings.Cut(setting, "=")
		reader.variables.add(name, value)
	}
	for _, file := range profiles() {
		reader.read(file)
	}
	for _, above := range Upwards(folder) {
		reader.read(filepath.Join(above, ".envrc"))
		reader.read(filepath.Join(above, ".env"))
	}
	return reader.variables
}

func (v Variables) add(name, value string) {
	if name = strings.ToUpper(name); value != "" {
		v[name] = append(v[name], value)
	}
}

// All gives the values of several variables.
func (v Variables) All(names ...string) []string {
	var values []string
	for _, name := range names {
		values = append(values, v[name]...)
	}
	return values
}

// Paths gives a path below each of a variable's values.
func (v Variables) Paths(name string, below ...string) []string {
	var paths []string
	for _, value := range v[name] {
		paths = append(paths, filepath.Join(From("", value), filepath.Join(below...)))
	}
	return paths
}

func profiles() []string {
	files := []string{"/etc/environment", "/etc/profile", "/etc/bash.bashrc", "/etc/zshenv", "/etc/zsh/zshenv"}
	for name := range strings.FieldsSeq(".profile .bash_profile .bash_login .bashrc .kshrc .cshrc .tcshrc") {
		files = append(files, Home(name))
	}
	for name := range strings.FieldsSeq(".zshenv .zprofile .zshrc .zlogin") {
		files = append(files, Home(name), filepath.Join(cmp.Or(os.Getenv("ZDOTDIR"), Home(".config", "zsh")), name))
	}
	config := cmp.Or(os.Getenv("XDG_CONFIG_HOME"), Home(".config"))
	for _, pattern := range []string{
		"/etc/profile.d/*.sh",
		Home(".bashrc.d", "*"),
		Home(".oh-my-zsh", "custom", "*.zsh"),
		Home("Documents", "*PowerShell", "*rofile.ps1"),
		filepath.Join(config, "environment.d", "*.conf"),
		filepath.Join(config, "fish", "config.fish"),
		filepath.Join(config, "fish", "fish_variables"),
		filepath.Join(config, "fish", "conf.d", "*.fish"),
		filepath.Join(config, "powershell", "*rofile.ps1"),
	} {
		matches, _ := filepath.Glob(pattern) // a home folder with an odd name has only the files above
		files = append(files, matches...)
	}
	return files
}

const shellWord = `((?:"[^"]*"|'[^']*'|\$\([^)]*\)|[^\s;"'])+)`

var (
	// assignments give a name and a value, as sh, fish, csh, PowerShell and fish's own store write them.
	assignments = []*regexp.Regexp{
		regexp.MustCompile(`(?:^|[\s;])(\w+)=` + shellWord),
		regexp.MustCompile(`(?:^|[\s;])(?:set(?:\s+-[\w-]+)+|setenv)\s+(\w+)\s+` + shellWord),
		regexp.MustCompile(`(?i)\$env:(\w+)\s*=\s*` + shellWord),
		regexp.MustCompile(`^SETUVAR\s+--export\s+(\w+):(\S+)`),
	}
	sourcing   = lazy.Pattern(`(?:^|[;&|]|\bthen)\s*(?:source|\.)\s+` + shellWord)
	command    = lazy.Pattern("\\$\\([^)]*\\)|`[^`]*`")
	quoted     = lazy.Pattern(`"([^"]*)"|'([^']*)'`)
	fishEscape = strings.NewReplacer(`\x2e`, ".", `\x2a`, "*", `\x2c`, ",", `\x2d`, "-", `\x3a`, ":")
)

type profileReader struct {
	variables Variables
	seen      map[string]bool
}

func (r *profileReader) read(file string) {
	const mostFiles = 500
	if r.seen[file] || len(r.seen) > mostFiles {
		return
	}
	r.seen[file] = true
	for line := range strings.Lines(strings.ReplaceAll(Text(file), "\\\n", "")) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			r.readLine(line)
		}
	}
}

func (r *profileReader) readLine(line string) {
	for _, assignment := range assignments {
		for _, found := range assignment.FindAllStringSubmatch(line, -1) {
			r.variables.add(found[1], r.expand(found[1], found[2]))
		}
	}
	if found := sourcing().FindStringSubmatch(line); found != nil {
		r.read(From("", r.expand("", found[1])))
	}
}

// Unknown stands for a part of a value that only running the shell would tell. In a pattern it matches any name.
const Unknown = "*"

// expand gives what a word assigns to a variable. The variable's own earlier values are left out, as they are kept too.
func (r *profileReader) expand(own, word string) string {
	const longest = 4096
	isOwn := func(text string) bool { return own != "" && strings.Contains(text, own) }
	word = command().ReplaceAllStringFunc(fishEscape.Replace(unquoted(word)), func(text string) string {
		if isOwn(text) {
			return ""
		}
		return Unknown
	})
	value := os.Expand(word, func(reference string) string {
		name, fallback, _ := strings.Cut(reference, ":-")
		values := r.variables[strings.ToUpper(name)]
		switch {
		case isOwn(name):
			return fallback
		case len(values) > 0:
			return values[len(values)-1]
		}
		return cmp.Or(fallback, Unknown)
	})
	// Assignments that double each other's values must not fill the memory.
	if len(value) > longest {
		return Unknown
	}
	return value
}

func unquoted(word string) string { return quoted().ReplaceAllString(word, "$1$2") }
