//go:build linux

package main

import (
	"context"
	"fmt"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"

	"changelens/model/goapi"
)

const (
	filesInPackage = 10
	typesInFile    = 12
)

// inventedType is about as much declaration for its code as a service's client has. Its number takes the place of %[1]d.
const inventedType = `
// Crane%[1]d lifts the loads of one berth.
type Crane%[1]d struct {
	base
	// Name is painted on its side.
	Name   string
	Loads  map[string][]*Load
	Moored bool
}

// Lift%[1]d takes a load up, and gives how long that took.
func Lift%[1]d(ctx context.Context, crane *Crane%[1]d, loads ...*Load) (time.Duration, error) {
	start := time.Now()
	for i, load := range loads {
		if err := ctx.Err(); err != nil {
			return 0, fmt.Errorf("load %%d of %%s: %%w", i, crane.Name, err)
		}
		crane.Loads[load.Owner] = append(crane.Loads[load.Owner], load)
	}
	return time.Since(start), nil
}

// Weight adds up what one owner has on the hook.
func (c *Crane%[1]d) Weight(owner string) (total int) {
	for _, load := range c.Loads[owner] {
		total += load.Weight
	}
	return total
}
`

const inventedBase = `package berth

type Load struct {
	Owner  string
	Weight int
}

type base struct{ Height int }

func (b *base) Stop() {}
`

// inventModule writes a version in which every file differs from the other's, and every package has a name of its own.
func (b bench) inventModule(packages int, version string) (module goapi.Module, files []string) {
	folder := filepath.Join(b.scratch, fmt.Sprint("module-", packages, version))
	write := func(name, text string) {
		check(os.WriteFile(name, []byte("// As of "+version+".\n\n"+text), 0o600))
		files = append(files, name)
	}
	const head = "package berth\n\nimport (\n\t\"context\"\n\t\"fmt\"\n\t\"time\"\n)\n"
	for i := range packages {
		within := filepath.Join(folder, fmt.Sprint("berth", i))
		check(os.MkdirAll(within, 0o700))
		write(filepath.Join(within, "base.go"), inventedBase+"func Only"+version+"() {}\n")
		for file := range filesInPackage {
			name := filepath.Join(within, fmt.Sprintf("cranes%d.go", file))
			write(name, head+numbered(inventedType, file*typesInFile, typesInFile))
		}
	}
	return goapi.Module{Path: "example.org/harbour", Folder: folder}, files
}

func (b bench) comparingModules(packages int) (compare, parseBoth func()) {
	older, oldFiles := b.inventModule(packages, "Old")
	newer, newFiles := b.inventModule(packages, "New")
	compare = func() {
		result := must(goapi.Compare(context.Background(), older, newer, nil))
		expect(len(result.Notes()) == packages, "one removal in each package")
	}
	parseBoth = func() {
		for _, files := range [][]string{oldFiles, newFiles} {
			for _, name := range files {
				must(parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments|parser.SkipObjectResolution))
			}
		}
	}
	return compare, parseBoth
}

// api goes by processor time, so that the comparison gains nothing by its second core.
func (b bench) api() {
	const packages = 30
	compare, parseBoth := b.comparingModules(packages)
	compareLarge, _ := b.comparingModules(10 * packages)
	times := medians(5, collected(compare), collected(parseBoth), collected(compareLarge))
	what := "Comparing two versions of a Go module of 100,000 lines"
	printRow(what, millis(times[0]), "`go/parser` on both", millis(times[1]), 1.5)
	printRow("Ten times the module", millis(times[2]), "100,000 lines", millis(times[0]), 12)
}
