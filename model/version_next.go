package model

// Follows reports whether v is the very next patch, minor or major version after another, or has the same numbers.
func (v Version) Follows(earlier Version) bool {
	for place := range 3 {
		step := v.Number(place) - earlier.Number(place)
		if step == 0 {
			continue
		}
		for later := place + 1; later < 3; later++ {
			if v.Number(later) != 0 {
				return false
			}
		}
		return step == 1
	}
	return true
}
