package fold

// buckets collects the notes that share a key, in the order that the keys came, so folding is repeatable.
type buckets[K comparable] struct {
	places  map[K]int32
	sizes   []int32
	entries []bucketEntry
}

type bucketEntry struct{ place, note int32 }

// newBuckets makes room for so many notes, about half of which repeat a key.
func newBuckets[K comparable](notes int) *buckets[K] {
	return &buckets[K]{
		places:  make(map[K]int32, notes/2),
		sizes:   make([]int32, 0, notes/2),
		entries: make([]bucketEntry, 0, notes),
	}
}

func (b *buckets[K]) add(key K, note int) {
	place, seen := b.places[key]
	if !seen {
		place = int32(len(b.sizes))
		b.places[key] = place
		b.sizes = append(b.sizes, 0)
	}
	b.sizes[place]++
	b.entries = append(b.entries, bucketEntry{place, int32(note)})
}

// noteLists are lists of two notes or more.
type noteLists [][]int

// shared gives the notes of each key that has several.
func (b *buckets[K]) shared() noteLists {
	// Most keys have one note, and get no room.
	free := make([]int32, len(b.sizes))
	var total, count int32
	for place, size := range b.sizes {
		if size > 1 {
			free[place] = total
			total += size
			count++
		}
	}
	sorted := make([]int, total)
	for _, entry := range b.entries {
		if b.sizes[entry.place] > 1 {
			sorted[free[entry.place]] = int(entry.note)
			free[entry.place]++
		}
	}
	lists := make(noteLists, 0, count)
	for place, end := range free {
		if size := b.sizes[place]; size > 1 {
			lists = append(lists, sorted[end-size:end:end])
		}
	}
	return lists
}

func (lists noteLists) each(visit func(members []int)) {
	for _, members := range lists {
		visit(members)
	}
}
