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

// OpensMajor accepts 2.0.0 and 0.9.0, which may break anything.
func (v Version) OpensMajor() bool {
	isFirstOfLine := v.Places() > 0 && !v.IsDate() && v.Number(2) == 0
	return isFirstOfLine && (v.Number(0) == 0 || v.Number(1) == 0)
}
