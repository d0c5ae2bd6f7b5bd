package markup

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

func TestSimpleBlocksAgreeWithTheParser(t *testing.T) {
	starts := []string{"", "", " ", "  ", "   ", "    ", "      "}
	bullets := []string{"", "", "- ", "- ", "* ", "-  ", "1. "}
	bodies := []string{"", "", "lid", "the `dial`", "vent ", "vent  ", "[kiln](https://example.com)", "[a]: b", "`open", "wide\u00a0", "(soon)", "a\x01"}
	random, taken := rand.New(rand.NewPCG(1, 2)), 0
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	for range 30000 {
		lines := make([]string, 1+random.IntN(5))
		for i := range lines {
			lines[i] = pick(starts) + pick(bullets) + pick(bodies)
		}
		markdown := strings.Join(lines, "\n")
		fast, ok := simpleBlocks(markdown)
		if !ok {
			continue
		}
		taken++
		if slow := Text(parseFully(markdown)); fast != slow {
			t.Fatalf("%q: the fast path gives %q, the parser %q", markdown, fast, slow)
		}
	}
	if taken < 1000 {
		t.Errorf("the fast path took only %d texts", taken)
	}
}

func TestSimpleMarkupAgreesWithTheParser(t *testing.T) {
	pieces := []string{
		"lid", "lid", " vent", " ", " ", "\n", "\n\n", "*", "**", " *lid*", " **a b**", "--", "--flag", "-", "|", ":", "/", "!", "1", ".", "_", "`", "`a`",
		"<", ">", "<name>", "<b>", "<B>", "<br>", "< ", "a@b.c", "[", "]", "[beta] ", "(", ")", "(https://example.com)", "[a](https://example.com)", "\n- ", "é",
	}
	random, taken := rand.New(rand.NewPCG(3, 4)), 0
	for range 200000 {
		markdown := ""
		for range 1 + random.IntN(7) {
			markdown += pieces[random.IntN(len(pieces))]
		}
		if isOnlyWords(markdown) && !reflect.DeepEqual(Parse(markdown), parseFully(markdown)) {
			t.Fatalf("%q is taken for words alone, and the parser gives %v", markdown, parseFully(markdown))
		}
		fast, ok := simplePlain(markdown)
		if !ok {
			fast, ok = simpleBlocks(markdown)
		}
		if !ok {
			continue
		}
		taken++
		if slow := Text(parseFully(markdown)); fast != slow {
			t.Fatalf("%q: the fast path gives %q, the parser %q", markdown, fast, slow)
		}
	}
	if taken < 10000 {
		t.Errorf("the fast path took only %d texts", taken)
	}
}
