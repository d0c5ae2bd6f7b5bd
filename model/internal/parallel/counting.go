package parallel

// Counting gives a done function for Each that tells how many pieces are finished. progress may be nil.
func Counting(total int, progress func(done, total int)) func(int) {
	if progress == nil {
		return nil
	}
	done := 0
	return func(int) {
		done++
		progress(done, total)
	}
}
