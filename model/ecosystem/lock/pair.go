package lock

import "slices"

// pairing matches the old and new versions of one name.
type pairing struct {
	Conventions
	moves []Move
	made  map[[2]pinKey]bool
	// settled are the pins, old or new, that stay or are in a move.
	settled map[pinKey]bool
}

func pair(conventions Conventions, olds, news []Pin) []Move {
	if len(olds) == 1 && len(news) == 1 && olds[0].key() == news[0].key() {
		return nil
	}
	order := func(a, b Pin) int { return conventions.Order(a.Version, b.Version) }
	slices.SortStableFunc(olds, order)
	slices.SortStableFunc(news, order)
	p := pairing{Conventions: conventions, made: map[[2]pinKey]bool{}, settled: map[pinKey]bool{}}
	had := map[pinKey]bool{}
	for _, pin := range olds {
		had[pin.key()] = true
	}
	for _, pin := range news {
		p.settled[pin.key()] = had[pin.key()]
	}
	arrived := p.open(news)
	p.byUser(olds, news)
	p.byLine(olds, news)
	p.byListing(olds, news)

	// What is left is matched from the newest down.
	gone := p.open(olds)
	come := p.open(news)
	for len(gone) > 0 && len(come) > 0 {
		p.add(gone[len(gone)-1], come[len(come)-1])
		gone = gone[:len(gone)-1]
		come = come[:len(come)-1]
	}
	for _, pin := range gone {
		// Where several versions merge into a new one, each has moved.
		at, _ := slices.BinarySearchFunc(arrived, pin, order)
		if at < len(arrived) {
			p.add(pin, arrived[at])
		} else if next, found := successorOf(pin, news, order); found {
			p.add(pin, next)
		} else {
			p.moves = append(p.moves, Move{Old: pin, Step: Removed})
		}
	}
	for _, pin := range come {
		p.moves = append(p.moves, Move{New: pin, Step: Added})
	}
	return p.moves
}

// successorOf gives the next higher version that stays with one of a pin's users, who had both.
func successorOf(gone Pin, news []Pin, order func(a, b Pin) int) (Pin, bool) {
	higher, _ := slices.BinarySearchFunc(news, gone, order)
	if !gone.IsDirect() || higher == len(news) {
		return Pin{}, false
	}
	next := news[higher]
	return next, next.sharesUserWith(gone)
}

func (p *pairing) add(from, to Pin) {
	key := [2]pinKey{from.key(), to.key()}
	if p.made[key] {
		return
	}
	p.made[key] = true
	p.settled[from.key()] = true
	p.settled[to.key()] = true
	// A name may only be spelled anew.
	if !from.isAt(to) || p.Canonical(from.Name) != p.Canonical(to.Name) {
		p.moves = append(p.moves, moveOf(p.Conventions, from, to))
	}
}

func (p *pairing) open(pins []Pin) []Pin {
	return slices.DeleteFunc(slices.Clone(pins), func(pin Pin) bool { return p.settled[pin.key()] })
}

// byUser follows the project's own packages. One of them can move to a version that was there for another all along.
func (p *pairing) byUser(olds, news []Pin) {
	used := func(pins []Pin) map[string][]Pin {
		byUser := map[string][]Pin{}
		for _, pin := range pins {
			for _, user := range pin.Users {
				byUser[user] = append(byUser[user], pin)
			}
		}
		return byUser
	}
	before := used(olds)
	after := used(news)
	for _, pin := range news {
		for _, user := range pin.Users {
			p.addIfSole(before[user], after[user])
		}
	}
	// A renamed workspace or another package manager gives the user another name.
	direct := func(pins []Pin) []Pin {
		return slices.DeleteFunc(slices.Clone(pins), func(pin Pin) bool { return !pin.IsDirect() })
	}
	p.addIfSole(direct(olds), direct(news))
}

// addIfSole makes a move where each side has one version, and they differ.
func (p *pairing) addIfSole(from, to []Pin) {
	if len(from) == 1 && len(to) == 1 && from[0].key() != to[0].key() {
		p.add(from[0], to[0])
	}
}

// byLine takes each version that is gone to the newest compatible one, preferring one that has just come.
func (p *pairing) byLine(olds, news []Pin) {
	newest := map[Line]Pin{}
	for _, pin := range slices.Concat(news, p.open(news)) {
		newest[p.Line(pin)] = pin
	}
	for _, pin := range p.open(olds) {
		if next, found := newest[p.Line(pin)]; found {
			p.add(pin, next)
		}
	}
}

// byListing finds the move of some listings of a version that stays for others, as when one of two jobs steps up.
func (p *pairing) byListing(olds, news []Pin) {
	gained := map[pinKey]int{}
	stays := map[pinKey]bool{}
	for _, pin := range news {
		gained[pin.key()] += pin.Repeats + 1
		stays[pin.key()] = true
	}
	for _, pin := range olds {
		gained[pin.key()] -= pin.Repeats + 1
	}
	for _, old := range olds {
		if !stays[old.key()] || gained[old.key()] >= 0 {
			continue
		}
		for _, next := range news {
			if gained[next.key()] > 0 && next.sharesUserWith(old) {
				p.add(old, next)
			}
		}
	}
}
