package rubygems

import (
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
	"changelens/model/internal/lazy"
	"changelens/model/internal/origin"
)

// unpacked is a folder named NAME-VERSION, or NAME-VERSION-PLATFORM.
type unpacked struct {
	home            installed.Store
	folder, version string
}

// Installed looks in the bundle's path, and then among the gems of each Ruby on the machine.
func (Ecosystem) Installed(folder string) installed.Finder {
	gems := sync.OnceValue(func() map[string][]unpacked { return gemsFor(folder) })
	return func(pin lock.Pin) iter.Seq[installed.Copy] {
		return func(yield func(installed.Copy) bool) {
			// A released gem is another than one from git or a path with its name and version.
			if pin.Revision != "" {
				return
			}
			for _, found := range gems()[pin.Name] {
				if !yield(found.copy()) {
					return
				}
			}
		}
	}
}

// sourceAddress is a line of the specification that RubyGems writes as it installs.
var sourceAddress = lazy.Pattern(`"source_code_uri" => "([^"]+)"|\.homepage = "([^"]+)"`)

func (u unpacked) copy() installed.Copy {
	found := u.home.Copy("gems/" + u.folder).At(u.version)
	specification := u.home.Copy("specifications").Text(u.folder + ".gemspec")
	for _, address := range sourceAddress().FindAllStringSubmatch(specification, -1) {
		if found.Repository.URL == "" {
			found.Repository = origin.OfPage(address[1] + address[2])
		}
	}
	return found
}

// gemFolder takes the first dotted number for the version, as a name may have a bare one: http-2-1.0.0.
var gemFolder = lazy.Pattern(`^(.+?)-(\d+\.[^-]+|\d+$)`)

func gemsFor(project string) map[string][]unpacked {
	gems := map[string][]unpacked{}
	for _, home := range homesFor(project) {
		for _, folder := range settings.NamesIn(filepath.Join(home, "gems")) {
			if found := gemFolder().FindStringSubmatch(folder); found != nil {
				gems[found[1]] = append(gems[found[1]], unpacked{installed.Store(home), folder, found[2]})
			}
		}
	}
	return gems
}

// homesFor gives the folders that may hold gems and specifications, the project's own first.
func homesFor(project string) []string {
	var homes []string
	for _, bundle := range bundlePaths(project) {
		for _, engine := range []string{"ruby", "jruby", "truffleruby"} {
			homes = append(homes, settings.Below(filepath.Join(settings.From(project, bundle), engine))...)
		}
	}
	homes = slices.Concat(homes, []string{os.Getenv("GEM_HOME")}, filepath.SplitList(os.Getenv("GEM_PATH")))
	managers := []string{".rbenv/versions", ".rubies", ".asdf/installs/ruby", ".local/share/mise/installs/ruby"}
	for _, manager := range managers {
		for _, ruby := range settings.Below(settings.Home(manager), "lib", "ruby", "gems") {
			homes = append(homes, settings.Below(ruby)...)
		}
	}
	for _, folder := range []string{
		settings.Home(".gem", "ruby"), settings.Home(".local", "share", "gem", "ruby"), settings.Home(".rvm", "gems"),
		"/var/lib/gems", "/usr/local/lib/ruby/gems", "/opt/homebrew/lib/ruby/gems",
	} {
		homes = append(homes, settings.Below(folder)...)
	}
	for i, home := range homes {
		homes[i] = filepath.Clean(home)
	}
	return slices.DeleteFunc(homes, func(home string) bool { return !filepath.IsAbs(home) })
}

func bundlePaths(project string) []string {
	paths := []string{pathIn(filepath.Join(project, ".bundle", "config")), os.Getenv("BUNDLE_PATH")}
	paths = append(paths, pathIn(settings.Home(".bundle", "config")), "vendor/bundle", ".bundle")
	return slices.DeleteFunc(paths, func(path string) bool { return strings.TrimSpace(path) == "" })
}

func pathIn(config string) string {
	top, err := lock.LastMapping(settings.Text(config))
	if err != nil {
		return ""
	}
	return top.Field("BUNDLE_PATH").Value
}
