package compare

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"changelens/model/ecosystem/lock"
	"changelens/model/internal/git"
)

// span is the way from one commit to the working tree.
type span struct {
	*checkout
	*Comparison
	ctx    context.Context
	commit string
	tree   git.Tree
	// current has the lock files that have been read as they are now, and changed those that differ from the commit's.
	current map[string]*lock.File
	changed map[string]bool
	// isNew has the lock files that have no past.
	isNew map[string]bool
	// deleted has the folders of the lock files that are gone, and have no successor.
	deleted map[lockPlace]bool
	// told is filled once the lock files are compared.
	told map[lock.Ecosystem]map[string][]toldMove
}

func (c *checkout) since(ctx context.Context, from point) (*Comparison, error) {
	tree, err := c.Tree(ctx, from.commit)
	if err != nil {
		return nil, err
	}
	s := &span{
		checkout: c,
		Comparison: &Comparison{
			Root:     string(c.Checkout),
			Policy:   c.policy,
			Base:     from.revision,
			Sentence: from.sentence + " (" + short(from.commit) + ").",
		},
		ctx:     ctx,
		commit:  from.commit,
		tree:    tree,
		current: map[string]*lock.File{},
		changed: map[string]bool{},
		isNew:   map[string]bool{},
		deleted: map[lockPlace]bool{},
	}
	s.compareLockFiles()
	s.told = s.toldMoves()
	s.compareAbove()
	s.compareManifests()
	s.compareUnread()
	s.checkAdded()
	s.compareSubmodules()
	s.nameExcluded()
	for _, name := range slices.Concat(c.manifests, c.unread) {
		s.Watch = append(s.Watch, c.path(name))
	}
	s.Watch = append(s.Watch, c.policy.Path)
	return s.Comparison, ctx.Err()
}

var errSparse = errors.New("it has changed, but this sparse checkout leaves it out; add its folder to the checkout")

// state is a file in the working tree.
type state struct {
	content []byte
	// exists is false for a file that is deleted, or that is not looked at.
	exists, isChanged bool
}

func (s *span) now(name string) (state, error) {
	then := s.tree.Files[name]
	content, err := plainContentOf(s.path(name))
	staged, isSparse := s.listing.Sparse[name]
	isMissing := errors.Is(err, fs.ErrNotExist)
	switch {
	case isMissing && isSparse && staged != then:
		return state{}, errSparse
	case isMissing:
		return state{isChanged: !isSparse && then != ""}, nil
	case errors.Is(err, errNotPlain) && then == "":
		return state{}, nil // a link to another file, which is read under its own name
	case err != nil:
		return state{}, err
	}
	return state{content: content, exists: true, isChanged: !git.IsBlob(then, content)}, nil
}

// then gives a file as the commit has it.
func (s *span) then(name string) ([]byte, error) {
	if s.tree.Files[name] == "" {
		return nil, fs.ErrNotExist
	}
	content, err := s.Show(s.ctx, s.commit, name, readLimit)
	return content, s.asItWas(err)
}

func (s *span) asItWas(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("as it was in %s: %w", short(s.commit), err)
}

// edit gives a changed file's content then, if it had any, and now. It tells of a file that it cannot read.
func (s *span) edit(name string) (before, after []byte, isEdited bool) {
	now, err := s.now(name)
	if err == nil && now.exists && now.isChanged {
		before, err = s.then(name)
		isEdited = err == nil || errors.Is(err, fs.ErrNotExist)
	}
	if err != nil && !isEdited {
		s.warn(name, err)
	}
	return before, now.content, isEdited
}
