package goapi

import (
	"bytes"
	"go/build"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// platforms are those that are compared. A name that only others have, or that needs a build tag, is left out.
var platforms = [...]struct{ system, processor, label string }{
	{"linux", "amd64", "Linux"},
	{"linux", "arm64", "Linux"},
	{"darwin", "amd64", "macOS"},
	{"darwin", "arm64", "macOS"},
	{"windows", "amd64", "Windows"},
	{"windows", "arm64", "Windows"},
}

// platformSet has a bit for each of platforms.
type platformSet uint8

const everyPlatform platformSet = 1<<len(platforms) - 1

func (s platformSet) has(platform int) bool { return s&(1<<platform) != 0 }

// systems names the operating systems in the set.
func (s platformSet) systems() []string {
	var labels []string
	for i, platform := range platforms {
		if s.has(i) {
			labels = append(labels, platform.label)
		}
	}
	return slices.Compact(labels)
}

// releaseTags are those of a compiler that is new enough for any module.
var releaseTags = sync.OnceValue(func() []string {
	var tags []string
	for minor := range 100 {
		tags = append(tags, "go1."+strconv.Itoa(minor))
	}
	return tags
})

// platformsOf tells where a file is built, by its name and its constraints.
func platformsOf(name string, content []byte) (platformSet, error) {
	isConstrained := bytes.Contains(content, []byte("//go:build")) || bytes.Contains(content, []byte("+build"))
	if !isConstrained {
		if !strings.Contains(name, "_") {
			return everyPlatform, nil
		}
		content = []byte("package p")
	}
	target := build.Context{
		Compiler:    "gc",
		CgoEnabled:  true,
		ReleaseTags: releaseTags(),
		OpenFile:    func(string) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil },
	}
	var set platformSet
	for i, platform := range platforms {
		target.GOOS = platform.system
		target.GOARCH = platform.processor
		isBuilt, err := target.MatchFile("", name)
		if err != nil {
			return 0, err
		}
		if isBuilt {
			set |= 1 << i
		}
	}
	return set, nil
}
