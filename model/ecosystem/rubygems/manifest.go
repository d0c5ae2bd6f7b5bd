package rubygems

import (
	"strings"

	"changelens/model/ecosystem/lock"
	"changelens/model/internal/lazy"
)

var (
	// asking matches a call that asks for a gem, with the lines that a comma continues it on.
	asking = lazy.Pattern(`(?m)^[^#\n]*?\b(?:gem|add_\w*dependency)[ \t(]+(?:["']|%q<)([\w.-]+)["'>]((?:.*,[ \t]*\n)*.*)`)
	// bound is a range, a variable that holds one, or an option that names a commit.
	bound = lazy.Pattern(`["']([<>=~! ]*\d[^"']*|[<>=~! ]*#\{[^"]*)["']|` +
		`\b(?:git|github|branch|tag|ref)(?::| *=>) *(\S+)|^, *([A-Za-z_][\w:]*\w) *(?:$|[,)\n])`)
	ownName = lazy.Pattern(`\.name\s*=\s*["']([\w.-]+)`)
)

// readManifest reads a Gemfile or a gemspec. They are Ruby, so it goes by the usual form of their lines.
func readManifest(text string) (lock.Manifest, error) {
	var manifest lock.Manifest
	if found := ownName().FindStringSubmatch(text); found != nil {
		manifest.Name = found[1]
	}
	for _, call := range asking().FindAllStringSubmatch(text, -1) {
		arguments, _, _ := strings.Cut(call[2], " # ")
		var bounds []string
		for _, found := range bound().FindAllStringSubmatch(arguments, -1) {
			bounds = append(bounds, found[1]+found[2]+found[3])
		}
		manifest.Ask(call[1], strings.Join(bounds, ","))
	}
	return manifest, nil
}
