package nuget

import (
	"path/filepath"
	"slices"
	"strings"

	"changelens/model/ecosystem/internal/xmltree"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
	"changelens/model/internal/lazy"
)

// feeds is what all the settings that may apply say of other feeds than the public one.
type feeds struct {
	// others has those feeds' keys, in lower case.
	others map[string]bool
	// patterns has the keys of the feeds that a mapping gives each pattern of names to.
	patterns map[string][]string
	// isUnknown says that a feed is named in a way that no mapping can be held against.
	isUnknown bool
}

// Privacy holds back every name if another feed is set, but for those that a mapping gives to the public one alone.
func (Ecosystem) Privacy(folder string) lock.Privacy {
	f := feeds{others: map[string]bool{}, patterns: map[string][]string{}}
	isCleared := false
	for _, file := range settings.FilesAround(folder, maySetFeeds) {
		if !isConfig(filepath.Base(file)) {
			f.readProject(settings.Text(file))
			continue
		}
		clears := f.readConfig(settings.Text(file))
		isCleared = isCleared || clears && slices.Contains(settings.Upwards(folder), filepath.Dir(file))
	}
	if !isCleared {
		for _, file := range userConfigs(settings.VariablesFor(folder)) {
			f.readConfig(settings.Text(file))
		}
	}
	return func(pin lock.Pin) string {
		if f.mayServe(strings.ToLower(pin.Name)) {
			return lock.RegistryUnknown
		}
		return ""
	}
}

func isConfig(name string) bool { return strings.EqualFold(name, "nuget.config") }

func maySetFeeds(name string) bool {
	return isConfig(name) || strings.HasSuffix(name, "proj") || strings.HasSuffix(name, ".props")
}

func userConfigs(variables settings.Variables) []string {
	folders := slices.Concat(
		[]string{settings.Home(".nuget", "NuGet"), settings.Home(".config", "NuGet"), settings.Config("NuGet")},
		[]string{"/etc/opt/NuGet", "/Library/Application Support/NuGet"},
		variables.Paths("PROGRAMFILES(X86)", "NuGet"),
		variables.Paths("NUGET_COMMON_APPLICATION_DATA", "NuGet"),
	)
	isAnyConfig := func(name string) bool { return strings.EqualFold(filepath.Ext(name), ".config") }
	var files []string
	for _, folder := range folders {
		for _, below := range []string{"", "config", "Config"} {
			files = append(files, settings.FilesIn(filepath.Join(folder, below), isAnyConfig)...)
		}
	}
	return files
}

// microsoftsOwn are the folders that Visual Studio and the SDK list as feeds.
var microsoftsOwn = lazy.Pattern(`(?i)Microsoft SDKs.NuGetPackages|dotnet.library-packs`)

func isPublic(feed string) bool {
	at := lock.RegistryAt(feed, "api.nuget.org", "www.nuget.org", "nuget.org")
	return at == lock.PublicRegistry || microsoftsOwn().MatchString(feed)
}

// readConfig reports whether the file clears the feeds of those above it. One that is broken may name any.
func (f *feeds) readConfig(text string) (clears bool) {
	top, err := xmltree.Parse(text)
	if err != nil && strings.TrimSpace(text) != "" {
		f.isUnknown = true
	}
	sources := top.Child("packageSources")
	for _, source := range sources.All("add") {
		if !isPublic(source.Field("value")) {
			f.others[strings.ToLower(source.Field("key"))] = true
		}
	}
	for _, source := range top.Child("packageSourceMapping").All("packageSource") {
		for _, each := range source.All("package") {
			pattern := strings.ToLower(each.Field("pattern"))
			f.patterns[pattern] = append(f.patterns[pattern], strings.ToLower(source.Field("key")))
		}
	}
	return sources.Child("clear").Name() != ""
}

func (f *feeds) readProject(text string) {
	if !strings.Contains(text, "Sources") {
		return
	}
	top, _ := xmltree.Parse(text) // a broken project restores nothing
	for _, list := range top.All("RestoreSources", "RestoreAdditionalProjectSources") {
		for feed := range strings.SplitSeq(list.Text(), ";") {
			feed = strings.TrimSpace(feed)
			namesFeed := feed != "" && feed != "$("+list.Name()+")"
			f.isUnknown = f.isUnknown || namesFeed && !isPublic(feed)
		}
	}
}

// mayServe reports whether another feed may have a package. Of the patterns, its name counts, or else the longest prefix.
func (f *feeds) mayServe(name string) bool {
	keys := f.patterns[name]
	for length := len(name); keys == nil && length >= 0; length-- {
		keys = f.patterns[name[:length]+"*"]
	}
	if keys == nil {
		return f.isUnknown || len(f.others) > 0
	}
	return f.isUnknown || slices.ContainsFunc(keys, func(key string) bool { return f.others[key] })
}
