package wording

var (
	raisingWords = setOf(`raise raises raised raising bump bumps bumped bumping increase increases increased increasing update updates
		updated upgrade upgraded now set sets change changed changes move moved is require requires required new`)
	loweringWords = setOf("lower lowers lowered reduce reduced reduces decrease decreased relax relaxed downgrade tls check checks test tests ci")
)

// raisesFloor finds "the minimum Go version is now 1.22" and "bump MSRV to 1.70".
func (s sentence) raisesFloor(phrase span) bool {
	all := span{0, len(s.words)}
	near := span{phrase.from - 2, phrase.to + 5}
	isMSRV := s.words[phrase.from].lower == "msrv"
	ofVersions := s.hasWord(near, "version") || s.hasWord(near, "versions") || s.hasWord(near, "supported") || s.hasWord(near, "required") ||
		s.hasWord(near, "requirement")
	ofRuntime := s.has(near, runtime) && (ofVersions || s.has(near, version))
	ofSupport := s.hasWord(near, "version") && s.hasWord(near, "supported")
	if !isMSRV && !ofRuntime && !ofSupport {
		return false
	}
	raised := false
	for _, w := range s.words {
		if loweringWords[w.lower] {
			return false
		}
		raised = raised || raisingWords[w.lower]
	}
	return !s.has(span{0, phrase.from}, repair) && (raised && (s.has(all, version) || !s.hasWord(all, "is")) || isMSRV && s.has(all, version))
}

// demandsRuntime finds "now requires Python 3.9" and "Node.js 18 or later is required".
func (s sentence) demandsRuntime(phrase span) bool {
	if s.word(s.afterLabel()).is(repair) || s.has(span{phrase.from - 2, phrase.from}, relative|subordinator) {
		return false
	}
	if s.words[phrase.from].lower == "required" && s.has(span{phrase.from - 2, phrase.from}, auxiliary) {
		return s.namesRuntimeVersion(span{phrase.from - 8, phrase.from})
	}
	return s.namesRuntimeVersion(span{phrase.to, phrase.to + 5})
}

var versionLeads = setOf("version versions release releases < <= > >= ≥ below before prior to older earlier less lower than at least sdk api")

func (s sentence) namesRuntimeVersion(part span) bool {
	for i := max(0, part.from); i < min(part.to, len(s.words)); i++ {
		next := i + 1
		for versionLeads[s.word(next).lower] {
			next++
		}
		if s.words[i].is(runtime) && s.word(next).is(version) {
			return true
		}
	}
	return false
}
