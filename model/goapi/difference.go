package goapi

import (
	"cmp"
	"go/ast"
	"slices"
	"strings"
)

// Difference is what became of one exported name.
type Difference struct {
	Name Name
	// Also has its other names: through aliases, and through the types that embed its own.
	Also   []Name
	Sort   Sort
	Change Change
	// Was and Is are its two types as the source has them. For MaybeRemoved, Is names the embedded types.
	Was, Is string
	// WasUsing and IsUsing tell apart two types that are written alike, by the names in them that mean other things.
	WasUsing, IsUsing string
	// Advice is what its authors say of a deprecation.
	Advice string
	// Systems are the operating systems that it holds for. It is empty for all.
	Systems []string
	// File and Line are where it is declared: in the newer version, unless it is gone from there.
	File string
	Line int
}

// Name is a package, a name at its top, or that name's field or method.
type Name struct{ Package, Top, Member string }

// String is such as example.org/kiln.Oven.Vent.
func (n Name) String() string {
	return strings.TrimRight(n.Package+"."+n.Top+"."+n.Member, ".")
}

func (n Name) compare(other Name) int {
	return cmp.Or(
		cmp.Compare(n.Package, other.Package),
		cmp.Compare(n.Top, other.Top),
		cmp.Compare(n.Member, other.Member),
	)
}

// Sort says what a name is of.
type Sort string

// The sorts.
const (
	WholeModule Sort = "module"
	Package     Sort = "package"
	Function    Sort = "function"
	Type        Sort = "type"
	Constant    Sort = "constant"
	Variable    Sort = "variable"
	Method      Sort = "method"
	Field       Sort = "field"
)

// Change is a way in which a name differs.
type Change uint8

// The changes.
const (
	Removed Change = iota
	// Changed is another signature or type, or another sort of thing.
	Changed
	// Required is a method that an interface gains, which its implementations must have too.
	Required
	// Widened is another signature that every old call fits.
	Widened
	// NeedsPointer is a method whose receiver becomes a pointer.
	NeedsPointer
	// MaybeRemoved is a method that is no longer declared, but that an embedded type of another module may have.
	MaybeRemoved
	Deprecated
)

// finding is a difference under one name, on some platforms.
type finding struct {
	Difference
	platforms platformSet
	// identity is the same under all of its names.
	identity *ast.Ident
	// isRoundabout says that the name is not the best one to tell it by.
	isRoundabout bool
}

// merge makes one difference of the findings on one declaration.
func merge(findings []finding) []Difference {
	slices.SortStableFunc(findings, func(a, b finding) int {
		return cmp.Or(a.Name.compare(b.Name), cmp.Compare(a.Change, b.Change))
	})
	findings = mergePlatforms(findings)
	type key struct {
		identity *ast.Ident
		change   Change
	}
	leaders := map[key]*finding{}
	for i, each := range findings {
		at := key{each.identity, each.Change}
		if leader := leaders[at]; leader == nil || leader.isRoundabout && !each.isRoundabout {
			leaders[at] = &findings[i]
		}
	}
	for i, each := range findings {
		if leader := leaders[key{each.identity, each.Change}]; leader != &findings[i] {
			leader.Also = append(leader.Also, each.Name)
			leader.platforms |= each.platforms
		}
	}
	var differences []Difference
	for i, each := range findings {
		if leaders[key{each.identity, each.Change}] != &findings[i] {
			continue
		}
		if systems := each.platforms.systems(); len(systems) < len(everyPlatform.systems()) {
			each.Systems = systems
		}
		differences = append(differences, each.Difference)
	}
	return differences
}

func mergePlatforms(sorted []finding) []finding {
	var merged []finding
	for _, each := range sorted {
		last := len(merged) - 1
		if last >= 0 && merged[last].Name == each.Name && merged[last].Change == each.Change {
			merged[last].platforms |= each.platforms
		} else {
			merged = append(merged, each)
		}
	}
	return merged
}

func adviceIn(deprecation string) string {
	return strings.TrimSpace(strings.TrimPrefix(deprecation, deprecatedMark))
}
