package compare

import (
	"path"
	"slices"

	"changelens/model"
	"changelens/model/ecosystem"
	"changelens/model/ecosystem/lock"
	"changelens/model/policy"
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
	s.noteDeleted(pairs)
	joinSuccessors(pairs)
	s.addMembers(pairs)
	for _, pair := range pairs {
		if pair.isNew() {
			s.isNew[pair.name] = true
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

// lockPlace is an ecosystem, and the folder of a lock file.
type lockPlace struct {
	ecosystem lock.Ecosystem
	folder    string
}

func (p lockPair) place() lockPlace { return lockPlace{p.ecosystem(), path.Dir(p.name)} }

func (p lockPair) isDeleted() bool { return p.before != nil && p.after == nil }

func (p lockPair) isNew() bool { return p.before == nil && p.after != nil }

func (s *span) noteDeleted(pairs []lockPair) {
	for _, pair := range pairs {
		if pair.isDeleted() && !pair.before.IsHandwritten {
			s.deleted[pair.place()] = true
		}
	}
	for _, pair := range pairs {
		if pair.isNew() {
			delete(s.deleted, pair.place())
		}
	}
}

// nameExcluded keeps a pattern that is wider than it was meant from hiding a bump without a word.
func (s *span) nameExcluded() {
	changed := slices.DeleteFunc(slices.Clone(s.excluded), func(name string) bool {
		now, _ := s.now(name)
		return !now.isChanged
	})
	if len(changed) > 0 {
		s.Sentence += " Changed, but excluded in " + policy.FileName + ": " + model.Some(changed, mostNamed) + "."
	}
}
