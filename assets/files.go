package assets

import (
	"embed"
	"io/fs"
)

//go:embed sample-files
var sampleFiles embed.FS

// SampleFiles gives the files of an invented user of the sample's project.
func SampleFiles() fs.FS {
	files, _ := fs.Sub(sampleFiles, "sample-files") // fails only for a malformed name
	return files
}
