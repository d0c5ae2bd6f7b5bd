package exports

// Budget bounds a look-up that leads to others, which ends a ring of imports or of bases.
type Budget struct {
	// MostSteps is for all the look-ups below the outermost.
	Deepest, MostSteps int

	depth, steps int
}

// Follow makes a look-up that may lead to others. It gives the fallback where that goes too far.
func Follow[Answer any](b *Budget, fallback Answer, lookUp func() Answer) Answer {
	if b.depth == 0 {
		b.steps = 0
	}
	b.steps++
	if b.depth >= b.Deepest || b.steps > b.MostSteps {
		return fallback
	}
	b.depth++
	defer func() { b.depth-- }()
	return lookUp()
}
