package golang

import (
	"context"

	"changelens/model/ecosystem/lock"
	"changelens/model/goapi"
)

// Differences compares the exported names of two copies in the module cache.
// One in vendor will not do, as it has only the packages that are imported.
func (Ecosystem) Differences(ctx context.Context, move lock.Move, others []string) (*lock.Differences, error) {
	cache := moduleCache()
	older := goapi.Module{Path: move.Old.AskedAs(), Folder: wholeCopy(cache, move.Old)}
	newer := goapi.Module{Path: move.New.AskedAs(), Folder: wholeCopy(cache, move.New)}
	if older.Folder == "" || newer.Folder == "" {
		return nil, nil
	}
	result, err := goapi.Compare(ctx, older, newer, others)
	if err != nil {
		return nil, err
	}
	return &lock.Differences{Notes: result.Notes(), Unread: result.Unread}, nil
}
