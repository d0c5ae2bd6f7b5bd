package compare

import (
	"path"
	"slices"

	"changelens/model/ecosystem"
	"changelens/model/ecosystem/lock"
)

func (s *span) compareLockFiles() {
	names := slices.Clone(s.locks)
	for name := range s.tree.Files {
		if s.isLockFile(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	var pairs []lockPair
	around := &neighbours{span: s, isChanged: map[string]bool{}, shown: map[string][]byte{}}
	for _, name := range slices.Compact(names) {
		s.Watch = append(s.Watch, s.path(name))
		pair, err := s.pairOf(name, around)
		if err != nil {
			s.fail(name, err)
			continue
		}
		pairs = append(pairs, pair)
	}
	// A deleted lock file is joined to a new one: another package manager's in its folder, or itself in another folder.
	joinSuccessors(pairs, path.Dir)
	joinSuccessors(pairs, path.Base)
	for _, pair := range pairs {
		if pair.after == nil && pair.before != nil && !pair.before.IsHandwritten {
			s.deleted[lockPlace{pair.ecosystem(), path.Dir(pair.name)}] = true
		}
	}
	s.add(slices.DeleteFunc(pairs, func(pair lockPair) bool { return pair.before == nil && pair.after == nil })...)
}

// pairOf gives neither side of a file that is unchanged.
func (s *span) pairOf(name string, around *neighbours) (lockPair, error) {
	pair := lockPair{name: name}
	now, err := s.now(name)
	if err != nil || !now.isChanged && !around.includesChange(name, now.content) {
		return pair, err
	}
	s.changed[name] = now.isChanged
	if now.exists {
		if pair.after, err = s.currentLockFile(name); err != nil {
			return pair, err
		}
	}
	if s.tree.Files[name] == "" {
		return pair, nil
	}
	content := now.content
	if now.isChanged {
		if content, err = s.then(name); err != nil {
			return pair, err
		}
	}
	pair.before, err = ecosystem.Read(name, content, around.asTheyWere(name))
	return pair, s.asItWas(err)
}

func (s *span) currentLockFile(name string) (*lock.File, error) {
	if file := s.current[name]; file != nil {
		return file, nil
	}
	file, err := readLockFile(s.path(name))
	s.current[name] = file
	return file, err
}

// lockPlace is an ecosystem, and a part of a lock file's path.
type lockPlace struct {
	ecosystem lock.Ecosystem
	part      string
}

// joinSuccessors gives a new file the past of the one deleted file that shares a part of its path.
func joinSuccessors(pairs []lockPair, part func(name string) string) {
	deleted := map[lockPlace][]*lockPair{}
	for i, pair := range pairs {
		if pair.after == nil && pair.before != nil {
			at := lockPlace{pair.before.Ecosystem, part(pair.name)}
			deleted[at] = append(deleted[at], &pairs[i])
		}
	}
	for i, pair := range pairs {
		if pair.before != nil || pair.after == nil {
			continue
		}
		if found := deleted[lockPlace{pair.after.Ecosystem, part(pair.name)}]; len(found) == 1 {
			pairs[i].before = found[0].before
			found[0].before = nil
		}
	}
}
