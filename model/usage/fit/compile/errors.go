package compile

import (
	"cmp"
	"errors"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"changelens/model/internal/spelling"
)

// Error is a place that does not compile, and that uses an installed module.
type Error struct {
	Module Module
	// Name is the module's thing there, such as kiln.Oven.Vent.
	Name string
	// Message is go/types' own. It is empty where the module has no such name.
	Message string
	// NewPath is set for an import by the module's old path.
	NewPath string
	// File is an absolute path. Start and End are offsets in its Text.
	File, Text string
	Start, End int
}

// Check gives the errors of the package in a folder, and of its tests.
func (p *Project) Check(folder string) []Error {
	byPackage := map[string][]*file{}
	for _, each := range p.parse(folder, func(string) bool { return false }) {
		name := each.syntax.Name.Name
		byPackage[name] = append(byPackage[name], each)
	}
	var found []Error
	for name, files := range byPackage {
		c := &check{Project: p, files: files}
		c.run(name)
		found = append(found, c.found...)
	}
	return found
}

// check is that of one package.
type check struct {
	*Project
	files   []*file
	checked *types.Package
	info    types.Info
	found   []Error
}

func (c *check) run(name string) {
	c.info.Uses = map[*ast.Ident]types.Object{}
	c.info.Types = map[ast.Expr]types.TypeAndValue{}
	var reported []types.Error
	config := newConfig(c.importOnce, func(err error) {
		if typed, isTyped := errors.AsType[types.Error](err); isTyped {
			reported = append(reported, typed)
		}
	})
	c.checked, _ = config.Check(name, c.positions, syntaxOf(c.files), &c.info) // all its errors are reported
	for _, each := range c.files {
		c.addGonePackages(each)
	}
	for _, each := range reported {
		isInFile := func(f *file) bool { return f.syntax.FileStart <= each.Pos && each.Pos <= f.syntax.FileEnd }
		if at := slices.IndexFunc(c.files, isInFile); at >= 0 {
			c.blame(c.files[at], each)
		}
	}
}

func (c *check) add(in *file, at ast.Node, found Error) {
	found.File = in.path
	found.Text = in.text
	found.Start = int(at.Pos() - in.syntax.FileStart)
	found.End = int(at.End() - in.syntax.FileStart)
	c.found = append(c.found, found)
}

// addGonePackages adds each import of a package that is gone or has another path, and each line that names a gone one.
func (c *check) addGonePackages(in *file) {
	gone := map[string]bool{}
	add := func(at ast.Node, importPath string) {
		c.add(in, at, Error{Module: c.moduleOf(c.renamed(importPath)), Name: importPath})
	}
	for _, spec := range in.syntax.Imports {
		importPath := strings.Trim(spec.Path.Value, "\"`")
		switch now := c.renamed(importPath); {
		case c.isGone(now):
			gone[importPath] = true
			add(spec.Path, importPath)
		case now != importPath:
			c.add(in, spec.Path, Error{Module: c.moduleOf(now), Name: importPath, NewPath: now})
		}
	}
	if len(gone) == 0 {
		return
	}
	for node := range ast.Preorder(in.syntax) {
		if imported := c.packageNamedBy(node); imported != nil && gone[imported.Path()] {
			add(node, imported.Path())
		}
	}
}

// packageNamedBy gives nil for any node but the name of an import.
func (c *check) packageNamedBy(node ast.Node) *types.Package {
	name, _ := node.(*ast.Ident)
	if imported, isImport := c.info.Uses[name].(*types.PkgName); isImport {
		return imported.Imported()
	}
	return nil
}

// blame adds an error if the code around it uses an installed module.
func (c *check) blame(in *file, reported types.Error) {
	around := nodesAround(in.syntax, reported.Pos)
	if len(around) < 2 {
		return
	}
	if isOfMissingName(reported.Msg) {
		c.blameMissing(in, around, reported.Msg)
		return
	}
	// The package's own tests may add the method, and are not among what its outer tests import here.
	mayBeInTests := strings.HasSuffix(c.checked.Name(), "_test") && strings.Contains(reported.Msg, "missing method")
	isReal := isSure(reported.Msg) || c.lacksTypeArguments(reported.Msg, around)
	if !isReal || mayBeInTests || c.hasUnreadOperand(around) || c.namesUnreadType(reported.Msg) {
		return
	}
	around = fromWholeExpression(around)
	c.addOn(cmp.Or(c.nearestThing(around), c.thingInMessage(reported.Msg)), in, around[0], reported.Msg)
}

// addOn adds an error on a thing, if that is an installed module's and the same in every build.
func (c *check) addOn(found thing, in *file, at ast.Node, message string) {
	if c.isInstalled(found) && !isInOtherBuilds(c.folderOf(found.in.Path()), spelling.LastPart(found.name)) {
		c.add(in, at, Error{Module: c.moduleOf(found.in.Path()), Name: found.name, Message: shortened(message)})
	}
}

// nodesAround gives those that hold a position, the innermost first.
func nodesAround(syntax *ast.File, at token.Pos) []ast.Node {
	var around []ast.Node
	ast.Inspect(syntax, func(node ast.Node) bool {
		holdsIt := node != nil && node.Pos() <= at && at < node.End()
		if holdsIt {
			around = append(around, node)
		}
		return holdsIt
	})
	slices.Reverse(around)
	return around
}

// fromWholeExpression goes from the oven of oven.Cone to all of that, since an error has only its start.
func fromWholeExpression(around []ast.Node) []ast.Node {
	for len(around) > 1 && around[1].Pos() == around[0].Pos() {
		if _, isExpression := around[1].(ast.Expr); !isExpression {
			break
		}
		around = around[1:]
	}
	return around
}

func shortened(message string) string {
	const longest = 300
	message, _, _ = strings.Cut(message, " (declared at ") // a path of this machine
	short := []rune(strings.Join(strings.Fields(strings.ReplaceAll(message, "\n", ";")), " "))
	if len(short) > longest {
		return string(short[:longest]) + "…"
	}
	return string(short)
}
