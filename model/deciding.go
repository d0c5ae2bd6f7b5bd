package model

// Deciding gives the words that make the note as urgent as it is, on one line. Where none stand out it gives the Summary.
func (n *Note) Deciding() string { return n.Summary() }
