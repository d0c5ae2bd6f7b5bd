package lock

import (
	"context"

	"changelens/model"
)

// Differences are what the code of a package's two versions shows by itself.
type Differences struct {
	// Notes are in no release yet. There are none if the code was compared, and nothing that matters differs.
	Notes []*model.Note
	// Unread names the parts of the package that could not be compared.
	Unread []string
}

// Differences gives nil, for code that is not compared.
func (Conventional) Differences(context.Context, Move, []string) (*Differences, error) {
	return nil, nil
}
