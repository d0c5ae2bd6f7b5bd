package lex

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// shown gives the tokens with spaces between them, and "S" for each string.
func shown(dialect *Dialect, source string) string {
	var words []string
	for _, token := range dialect.Tokens(source) {
		if token.Kind == String {
			token.Text = "S"
		}
		words = append(words, token.Text)
	}
	return strings.Join(words, " ")
}

func TestCommentsAndStringsAreNoCode(t *testing.T) {
	for _, c := range []struct {
		dialect      *Dialect
		source, want string
	}{
		{JavaScript, "\uFEFFa /* b */ 'c\\'' // d\ne", "a S e"},
		{JavaScript, "`a ${b({c: `${d}`})} e`.f", "S + ( b ( { c : S + ( d ) } ) ) . f"},
		{JavaScript, "a / b / c; d = /'[/]/gi; e", "a / b / c ; d = S ; e"},
		{JavaScript, "a = <B c={d}>it's // {e}</B>; f < g", "a = ( B ( { c : ( d ) , } ) , ( e ) , ) ; f < g"},
		{JavaScript, "a = <T>(b) => c", "a = < T > ( b ) => c"},
		{JavaScript, "'open\na", "S a"},
		{Component, "<script a=\">\">b</script><p :c=\"d\">it's {e}</p>", "b ; <> ( { c : ( d ) , } ) , ( e ) ,"},
		{Python, "a = '''b\n'c''' # d\ne", "a = S ; e"},
		{Python, `f"{a:#x} {{b}} \N{C}" rb'\'d'`, "S + ( a ) S"},
		{Python, "if a:\r\n\tb(\r\nc)\r\n\r\n\td \\\r\n.e\r\nf", "if a : <indent> b ( c ) ; d . e <dedent> ; f"},
		{Rust, `/* a /* b */ c */ d<'e>('"', r#""f"#) '\''`, "d < > ( S , S ) S"},
		{CSharp, `@"a\" b $"{c}"`, "S b S + ( c )"},
		{PHP, "$a # b\n#[C] <<<END\n  d\n  END;", "$a # [ C ] S ;"},
		{Ruby, "\"a #{b}\" # c\nd", "S + ( b ) d"},
		{Java, "a(b[c) d]", "a ( b [ c ] ) d"},
	} {
		if got := shown(c.dialect, c.source); got != c.want {
			t.Errorf("%q\n got %s\nwant %s", c.source, got, c.want)
		}
	}
}

func TestAnyTextGivesPairedBrackets(t *testing.T) {
	pieces := append(strings.Fields("( ) [ ] { } ' \" ` ''' ${ \\ / /* */ < > </ /> # : = a B f r é <script> </script> <<~ ---"),
		" ", "\n", "\n  ", "\x00", "\xff")
	dialects := []*Dialect{JavaScript, TypeScript, Component, Python, Rust, Java, Dart, CSharp, PHP, Ruby, Any}
	rapid.Check(t, func(t *rapid.T) {
		for _, parts := range rapid.SliceOfN(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 24), 5, 5).Draw(t, "texts") {
			for _, dialect := range dialects {
				checkTokens(t, dialect, strings.Join(parts, ""))
			}
		}
	})
}

func checkTokens(t *rapid.T, dialect *Dialect, source string) {
	tokens := dialect.Tokens(source)
	var closers []int
	for i, token := range tokens {
		switch {
		case token.Kind != Mark && !strings.HasPrefix(source[token.Start:], token.Text):
			t.Fatalf("%q: %q is not at %d", source, token.Text, token.Start)
		case token.IsAny("(", "[", "{", Indent):
			closers = append(closers, token.Close)
		case token.IsAny(")", "]", "}", Dedent):
			if len(closers) == 0 || closers[len(closers)-1] != i {
				t.Fatalf("%q: token %d closes nothing", source, i)
			}
			closers = closers[:len(closers)-1]
		}
	}
	if len(closers) > 0 {
		t.Fatalf("%q: a bracket stays open", source)
	}
}
