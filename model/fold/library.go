// Package fold tells which notes are one change.
package fold

import "changelens/model"

// Library merges the releases read from a project's files, and takes them over.
func Library(read []*model.Release) *model.Library { return model.NewLibrary(read) }
