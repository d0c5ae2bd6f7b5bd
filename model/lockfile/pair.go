package lockfile

import "slices"

type pinKey struct{ name, version, revision string }

func (p Pin) key() pinKey { return pinKey{p.Name, p.Version, p.Revision} }

// pairing matches the old and new versions of one name.
type pairing struct {
	Ecosystem
	moves []Move
	made  map[[2]pinKey]bool
	// settled are the pins, old or new, that stay or are in a move.
	settled map[pinKey]bool
}

func (e Ecosystem) pair(olds, news []Pin) []Move {
	if len(olds) == 1 && len(news) == 1 && olds[0].key() == news[0].key() {
		return nil
	}
	slices.SortStableFunc(olds, e.order)
	slices.SortStableFunc(news, e.order)
	p := pairing{Ecosystem: e, made: map[[2]pinKey]bool{}, settled: map[pinKey]bool{}}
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

	// What is left is matched from the newest down.
	gone, come := p.open(olds), p.open(news)
	for len(gone) > 0 && len(come) > 0 {
		p.add(gone[len(gone)-1], come[len(come)-1])
		gone, come = gone[:len(gone)-1], come[:len(come)-1]
	}
	for _, pin := range gone {
		// Where several versions merge into a new one, each has moved.
		at, _ := slices.BinarySearchFunc(arrived, pin, e.order)
		if at < len(arrived) {
			p.add(pin, arrived[at])
		} else {
			p.moves = append(p.moves, Move{Old: pin, Step: Removed})
		}
	}
	for _, pin := range come {
		p.moves = append(p.moves, Move{New: pin, Step: Added})
	}
	return p.moves
}

func (p *pairing) add(from, to Pin) {
	if key := [2]pinKey{from.key(), to.key()}; !p.made[key] {
		p.made[key], p.settled[from.key()], p.settled[to.key()] = true, true, true
		p.moves = append(p.moves, p.move(from, to))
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
	before, after := used(olds), used(news)
	for _, pin := range news {
		for _, user := range pin.Users {
			if len(before[user]) == 1 && len(after[user]) == 1 && before[user][0].key() != pin.key() {
				p.add(before[user][0], pin)
			}
		}
	}
	// A renamed workspace or another package manager gives the user another name.
	direct := func(pins []Pin) []Pin {
		return slices.DeleteFunc(slices.Clone(pins), func(pin Pin) bool { return len(pin.Users) == 0 })
	}
	if from, to := direct(olds), direct(news); len(from) == 1 && len(to) == 1 && from[0].key() != to[0].key() {
		p.add(from[0], to[0])
	}
}

// byLine takes each version that is gone to the newest compatible one, preferring one that has just come.
func (p *pairing) byLine(olds, news []Pin) {
	newest := map[[3]int]Pin{}
	for _, pin := range slices.Concat(news, p.open(news)) {
		newest[line(pin)] = pin
	}
	for _, pin := range p.open(olds) {
		if next, found := newest[line(pin)]; found {
			p.add(pin, next)
		}
	}
}
