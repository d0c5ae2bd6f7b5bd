package model

// buckets collects the notes that share a key, in the order that the keys came, so folding is repeatable.
type buckets[K comparable] struct {
	places  map[K]int
	members [][]int
}

// newBuckets makes room for so many notes, about half of which repeat a key.
func newBuckets[K comparable](notes int) *buckets[K] {
	return &buckets[K]{places: make(map[K]int, notes/2), members: make([][]int, 0, notes/2)}
}

func (b *buckets[K]) add(key K, note int) {
	if place, seen := b.places[key]; seen {
		b.members[place] = append(b.members[place], note)
		return
	}
	b.places[key] = len(b.members)
	b.members = append(b.members, append(make([]int, 0, 2), note))
}

func (b *buckets[K]) each(visit func(members []int)) {
	for _, members := range b.members {
		if len(members) > 1 {
			visit(members)
		}
	}
}
