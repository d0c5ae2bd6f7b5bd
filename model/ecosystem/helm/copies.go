package helm

import (
	"archive/tar"
	"compress/gzip"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/internal/origin"
)

const changelogName = "CHANGELOG.md"

// Installed looks in the folder charts, for an archive and then for a chart that is unpacked.
func (Ecosystem) Installed(folder string) installed.Finder {
	store := installed.StoreIn(folder, "charts")
	return func(pin lock.Pin) iter.Seq[installed.Copy] {
		return func(yield func(installed.Copy) bool) {
			archive := store.Copy(pin.Name + "-" + pin.Version + ".tgz")
			if !yield(withChart(archive, filesIn(archive.Folder))) {
				return
			}
			unpacked := store.Copy(pin.Name)
			yield(withChart(unpacked, map[string]string{manifestName: unpacked.Text(manifestName)}))
		}
	}
}

// withChart adds what a chart's files say, by their names. With no Chart.yaml, it is no copy.
func withChart(found installed.Copy, files map[string]string) installed.Copy {
	chart, err := lock.LastMapping(files[manifestName])
	if err != nil || chart.Field("version").Value == "" {
		return installed.Copy{}
	}
	found.Version = chart.Field("version").Value
	found.Repository = repositoryOf(chart)
	if text := files[changelogName]; text != "" {
		found.Texts = append(found.Texts, installed.Text{Name: filepath.Join(found.Folder, changelogName), Text: text})
	}
	if text := changelogOf(chart); text != "" {
		found.Texts = append(found.Texts, installed.Text{Name: filepath.Join(found.Folder, manifestName), Text: text})
	}
	return found
}

// repositoryOf prefers a source that is named like one of charts, since the first is often the application's.
func repositoryOf(chart lock.Node) origin.Repository {
	var first origin.Repository
	for source := range chart.Field("sources").Items() {
		repository := origin.OfPage(source.Value)
		place := strings.ToLower(repository.Name() + repository.Folder)
		if strings.Contains(place, "chart") || strings.Contains(place, "helm") {
			return repository
		}
		if first.URL == "" {
			first = repository
		}
	}
	return first
}

// filesIn gives the two files at an archive's top that tell of its chart. It unpacks nothing, and reads only so far.
func filesIn(archive string) map[string]string {
	files := map[string]string{}
	if info, err := os.Stat(archive); err != nil || !info.Mode().IsRegular() {
		return files
	}
	packed, err := os.Open(archive)
	if err != nil {
		return files
	}
	defer func() { _ = packed.Close() }()
	unzipped, err := gzip.NewReader(packed)
	if err != nil {
		return files
	}
	entries := tar.NewReader(io.LimitReader(unzipped, lock.MaxBytes))
	for header, err := entries.Next(); err == nil; header, err = entries.Next() {
		if _, name, _ := strings.Cut(header.Name, "/"); name == manifestName || name == changelogName {
			if content, err := io.ReadAll(entries); err == nil {
				files[name], _ = lock.Text(content) // what is not text tells nothing
			}
		}
	}
	return files
}
