// Generate writes the table of package kubernetes from the published sources. It uses no network.
package main

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"changelens/model"
)

const header = `# Facts about Kubernetes, made by ./generate. Do not edit.
# From the Kubernetes Authors' website (CC BY 4.0) and k8s.io/api (Apache-2.0), and endoflife.date's release data (MIT).
`

func main() {
	website := flag.String("website", "", "a checkout of kubernetes/website")
	dates := flag.String("dates", "", "releases/kubernetes.json of endoflife-date/release-data")
	out := flag.String("o", "model/kubernetes/reference.tsv", "the table to write")
	flag.Parse()
	table, err := generate(*website, *dates, flag.Args())
	if err == nil {
		err = os.WriteFile(*out, []byte(table), 0o644)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

// generate takes the modules as folders named api@v0.N.P, as in Go's module cache.
func generate(website, dates string, modules []string) (string, error) {
	if website == "" || dates == "" {
		return "", errors.New("usage: generate -website FOLDER -dates FILE [FOLDER/api@v0.N.P]")
	}
	ends, reach, endsErr := readEnds(website)
	released, datesErr := readDates(dates)
	gates, gatesErr := readGates(website)
	apis, apisErr := readAPIs(website, modules)
	if err := errors.Join(endsErr, datesErr, gatesErr, apisErr); err != nil {
		return "", err
	}
	var table strings.Builder
	table.WriteString(header + "reach\t" + reach + "\n")
	for _, part := range []struct {
		sort  string
		rows  map[string]string
		order func(a, b string) int
	}{{"api", apis, strings.Compare}, {"gate", gates, strings.Compare}, {"end", ends, byVersion}, {"release", released, byVersion}} {
		if len(part.rows) == 0 {
			return "", fmt.Errorf("the sources gave no %q rows; has their layout changed?", part.sort)
		}
		for _, name := range slices.SortedFunc(maps.Keys(part.rows), part.order) {
			table.WriteString(part.sort + "\t" + name + "\t" + part.rows[name] + "\n")
		}
	}
	return table.String(), nil
}

func byVersion(a, b string) int { return version(a).Compare(version(b)) }

func version(text string) model.Version {
	parsed, _ := model.ParseVersion(text)
	return parsed
}

func line(minor int) string { return fmt.Sprintf("1.%d", minor) }
