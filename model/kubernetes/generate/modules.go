package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	moduleMinor = regexp.MustCompile(`@v0\.(\d+)\.\d+/?$`)
	groupName   = regexp.MustCompile(`GroupName = "([^"]*)"`)
	structType  = regexp.MustCompile(`(?m)^type (\w+) struct`)
	lifecycle   = regexp.MustCompile(`\*(\w+)\) APILifecycle(\w+)\(\).*\n\s*return (?:1, (\d+)|.*Group: "(.*)", Version: "(.*)", Kind: "(.*)")`)
)

// readModules reads releases of k8s.io/api, oldest first. A kind that the next release lacks went with it, whatever was planned.
func (a apis) readModules(folders []string) error {
	byMinor := map[int]apis{}
	for _, folder := range folders {
		match := moduleMinor.FindStringSubmatch(folder)
		if match == nil {
			return fmt.Errorf("%s is not named as api@v0.N.P", folder)
		}
		kinds, err := readModule(os.DirFS(folder))
		if err != nil {
			return fmt.Errorf("%s: %w", folder, err)
		}
		byMinor[number(match[1])] = kinds
	}
	for _, minor := range slices.Sorted(maps.Keys(byMinor)) {
		for name := range byMinor[minor-1] {
			if api := a[name]; byMinor[minor][name] == nil && (api.removed == 0 || api.removed > minor) {
				api.removed = minor
			}
		}
		maps.Copy(a, byMinor[minor])
	}
	return nil
}

func readModule(module fs.FS) (apis, error) {
	registers, err := fs.Glob(module, "*/v*/register.go")
	if err != nil || len(registers) == 0 {
		return nil, errors.New("it is not a copy of k8s.io/api")
	}
	kinds := apis{}
	for _, register := range registers {
		folder := path.Dir(register)
		source, err := sourceOf(module, folder)
		if err != nil {
			return nil, err
		}
		if group := groupName.FindStringSubmatch(source); group != nil {
			kinds.readPackage(path.Join(group[1], path.Base(folder)), source)
		}
	}
	return kinds, nil
}

func sourceOf(module fs.FS, folder string) (string, error) {
	names, _ := fs.Glob(module, folder+"/*.go") // the pattern is well formed
	var source strings.Builder
	for _, name := range names {
		content, err := fs.ReadFile(module, name)
		if err != nil {
			return "", err
		}
		source.Write(content)
	}
	return source.String(), nil
}

// readPackage keeps the kinds that have a client. The others, such as lists and reviews sent to webhooks, are not served.
func (a apis) readPackage(groupVersion, source string) {
	from := 0
	for _, match := range structType.FindAllStringSubmatchIndex(source, -1) {
		above := source[from:match[0]]
		if strings.Contains(above, "// +genclient\n") && !strings.Contains(above, "+genclient:noVerbs") {
			a.named(groupVersion + " " + source[match[2]:match[3]])
		}
		from = match[1]
	}
	for _, match := range lifecycle.FindAllStringSubmatch(source, -1) {
		api := a[groupVersion+" "+match[1]]
		if api == nil {
			continue
		}
		switch match[2] {
		case "Introduced":
			api.introduced = number(match[3])
		case "Deprecated":
			api.deprecated = number(match[3])
		case "Removed":
			api.removed = number(match[3])
		case "Replacement":
			api.replacements = []string{strings.TrimSuffix(path.Join(match[4], match[5])+" "+match[6], " "+match[1])}
		}
	}
}
