package maven

import (
	"path/filepath"
	"slices"
	"strings"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/internal/xmltree"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
	"changelens/model/internal/lazy"
)

var publicHosts = strings.Fields(`repo.maven.apache.org repo1.maven.org repository.apache.org central.sonatype.com
	oss.sonatype.org s01.oss.sonatype.org plugins.gradle.org repo.gradle.org maven.google.com dl.google.com
	repo.spring.io repository.jboss.org repo.eclipse.org repo.clojars.org packages.confluent.io`)

func isPublic(address string) bool {
	return lock.RegistryAt(address, publicHosts...) == lock.PublicRegistry
}

// repositories is what all the builds and settings that may apply say of where artifacts come from.
type repositories struct {
	hasOther bool
	// owners are those of the project's own groups.
	owners map[string]bool
}

// Privacy holds back every name if another repository or a mirror is set, as none of the files says what came from where.
func (Ecosystem) Privacy(folder string) lock.Privacy {
	r := repositories{owners: map[string]bool{}}
	files := append(settings.FilesAround(folder, isBuildFile), userSettings(folder)...)
	for _, file := range files {
		if filepath.Ext(file) == ".xml" {
			r.readXML(settings.Text(file))
		} else {
			r.readScript(settings.Text(file))
		}
	}
	return func(pin lock.Pin) string {
		group, _, _ := strings.Cut(pin.Name, ":")
		switch {
		case r.hasOther:
			return lock.RegistryUnknown
		case r.owners[ownerOf(group)]:
			return "its group is the project's own"
		case cameFromElsewhere(pin):
			return "its copy on this machine is not from the public repository"
		}
		return ""
	}
}

func isBuildFile(name string) bool {
	isScript := strings.HasSuffix(name, ".gradle") || strings.HasSuffix(name, ".gradle.kts")
	return isScript || name == pomName || name == "gradle.properties" || strings.HasSuffix(name, "settings.xml")
}

func userSettings(folder string) []string {
	variables := settings.VariablesFor(folder)
	files := slices.Concat(
		[]string{settings.Home(".m2", "settings.xml"), "/etc/maven/settings.xml"},
		variables.Paths("MAVEN_HOME", "conf", "settings.xml"),
		variables.Paths("M2_HOME", "conf", "settings.xml"),
	)
	for _, above := range settings.Upwards(folder) {
		files = append(files, settings.FilesIn(filepath.Join(above, ".mvn"), isBuildFile)...)
		files = append(files, settings.FilesIn(filepath.Join(above, "gradle"), isBuildFile)...)
	}
	for _, home := range append(variables.Paths("GRADLE_USER_HOME"), settings.Home(".gradle")) {
		files = append(files, settings.FilesIn(home, isBuildFile)...)
		files = append(files, settings.FilesIn(filepath.Join(home, "init.d"), isBuildFile)...)
	}
	return files
}

// readXML reads a pom.xml or a settings.xml. One that is broken may name any repository.
func (r *repositories) readXML(text string) {
	top, err := xmltree.Parse(text)
	if err != nil && strings.Contains(text, "<url>") {
		r.hasOther = true
	}
	for _, list := range top.All("repositories", "pluginRepositories", "mirrors") {
		for _, entry := range list.Children {
			// Maven's own settings have a mirror that blocks plain HTTP, and serves nothing.
			isUsed := entry.Field("url") != "" && entry.Field("blocked") != "true"
			r.hasOther = r.hasOther || isUsed && !isPublic(entry.Field("url"))
		}
	}
	if top.Is("project") {
		r.owners[ownerOf((&pom{Element: top}).own("groupId"))] = true
	}
}

var (
	// declaredRepository matches the start of one that is not built in, with the address if that comes first.
	declaredRepository = lazy.Pattern(`\b(?:mavenLocal\b|flatDir\b|(?:maven|ivy)\s*[({]` +
		`(?:\s*name\s*=?\s*["'][^"']*["'];?)?\s*(?:(?:url|setUrl|uri|URI)[\s=(]*)*(?:["']([^"']*)["'])?)`)
	ownGroup = lazy.Pattern(`(?mi)^\s*(?:project\.)?group[ \t=]+["']?([\w.-]+)`)
)

func (r *repositories) readScript(text string) {
	text = lineComment().ReplaceAllString(text, "")
	for _, found := range declaredRepository().FindAllStringSubmatch(text, -1) {
		r.hasOther = r.hasOther || !isPublic(found[1])
	}
	for _, found := range ownGroup().FindAllStringSubmatch(text, -1) {
		r.owners[ownerOf(found[1])] = true
	}
}

// sharedDomains have the groups of many owners below them.
var sharedDomains = []string{"org.apache", "org.eclipse", "io.github", "com.github", "io.gitlab", "com.gitlab"}

// ownerOf gives com.acme for com.acme.kiln.
func ownerOf(group string) string {
	parts := strings.Split(group, ".")
	length := min(2, len(parts))
	isCountrys := len(parts) > 2 && slices.Contains([]string{"co", "com", "org", "gov", "ac"}, parts[1])
	if isCountrys || slices.Contains(sharedDomains, strings.Join(parts[:length], ".")) {
		length = min(3, len(parts))
	}
	return strings.Join(parts[:length], ".")
}

// cameFromElsewhere reads Maven's record of a download. It tells of a repository that only a parent elsewhere names.
func cameFromElsewhere(pin lock.Pin) bool {
	group, artifact, _ := strings.Cut(pin.Name, ":")
	folder := strings.ReplaceAll(group, ".", "/") + "/" + artifact + "/" + pin.Version
	if !installed.IsPlain(folder) {
		return false
	}
	record := installed.Store(settings.Home(".m2", "repository")).Copy(folder).Text("_remote.repositories")
	return record != "" && !strings.Contains(record, ">central=")
}
