package exports

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"changelens/model/markup/ascii"
)

// These are the limits on all the source of a copy or a project, and on one file of it. More may have any text.
const mostCode, mostBundleBytes = 256 << 20, 32 << 20

// Code is the text of many files, in which one confirms that nothing supplies a name. It is read when it is first asked
// about.
type Code struct {
	read    func() codeText
	counts  map[string]int
	sought  map[string][]*codeFile
	matched map[string]bool
	// roles has the words of the files that have been cut into tokens, each with the most that it does there.
	roles map[string]role
}

type codeText struct {
	files []*codeFile
	// withWord gives the files that have a word, so that a question costs no pass through all of them.
	withWord map[string][]*codeFile
	// isTooLarge says that none is kept, and isPartial that one could not be read.
	isTooLarge, isPartial bool
}

type codeFile struct {
	name, text string
	isCut      bool
}

// CodeBelow takes the files with one of some endings that are among some paths, or below them.
func (f Files) CodeBelow(paths []string, endings ...string) *Code {
	return f.LazyCode(func() []string { return f.NamesBelow(paths, endings...) })
}

// CodeOf takes some files.
func (f Files) CodeOf(names []string) *Code { return f.LazyCode(func() []string { return names }) }

// LazyCode takes the files that a function lists, when it is first asked about.
func (f Files) LazyCode(list func() []string) *Code {
	return &Code{
		read:    sync.OnceValue(func() codeText { return f.readCode(list()) }),
		counts:  map[string]int{},
		sought:  map[string][]*codeFile{},
		matched: map[string]bool{},
		roles:   map[string]role{},
	}
}

func (f Files) readCode(names []string) codeText {
	all := codeText{withWord: map[string][]*codeFile{}}
	size := 0
	for _, name := range names {
		text, isRead := f.textUpTo(mostBundleBytes, name)
		all.isPartial = all.isPartial || !isRead
		if size += len(text); size > mostCode {
			return codeText{isTooLarge: true}
		}
		file := &codeFile{name: name, text: text}
		all.files = append(all.files, file)
		for word := range strings.FieldsFuncSeq(text, isNotInWord) {
			if earlier := all.withWord[word]; len(earlier) == 0 || earlier[len(earlier)-1] != file {
				all.withWord[word] = append(earlier, file)
			}
		}
	}
	return all
}

func isNotInWord(r rune) bool { return r < utf8.RuneSelf && !ascii.IsWord(byte(r)) }

// Count gives how often the files that could be read have a text, or -1 if there are too many. It may pass over a text
// that is only part of longer words.
func (c *Code) Count(text string) int {
	if c.read().isTooLarge {
		return -1
	}
	count, isCounted := c.counts[text]
	if !isCounted {
		for _, file := range c.candidates(text) {
			count += strings.Count(file.text, text)
		}
		c.counts[text] = count
	}
	return count
}

// FilesWith names those that have a text.
func (c *Code) FilesWith(text string) []string {
	var names []string
	for _, file := range c.filesWith(text) {
		names = append(names, file.name)
	}
	return names
}

// TextsWith yields the name and the whole text of each of those.
func (c *Code) TextsWith(text string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, file := range c.filesWith(text) {
			if !yield(file.name, file.text) {
				return
			}
		}
	}
}

func (c *Code) filesWith(text string) []*codeFile {
	if _, isSought := c.sought[text]; !isSought {
		lacksIt := func(file *codeFile) bool { return !strings.Contains(file.text, text) }
		c.sought[text] = slices.DeleteFunc(slices.Clone(c.candidates(text)), lacksIt)
	}
	return c.sought[text]
}

// MayMatchBeside is false only if no file that has a text matches a pattern.
func (c *Code) MayMatchBeside(text string, pattern *regexp.Regexp) bool {
	key := text + "\n" + pattern.String()
	if _, isTried := c.matched[key]; !isTried {
		matches := func(file *codeFile) bool { return pattern.MatchString(file.text) }
		c.matched[key] = c.read().isTooLarge || slices.ContainsFunc(c.filesWith(text), matches)
	}
	return c.matched[key]
}

// MayHaveIn takes a pattern with a ~ in the place of a name. It is false only if no file matches that.
func (c *Code) MayHaveIn(form, name string) bool {
	pattern, err := regexp.Compile(strings.ReplaceAll(form, "~", regexp.QuoteMeta(name)))
	return err != nil || c.MayMatchBeside(name, pattern)
}

// candidates are the files with the rarest word of a text.
func (c *Code) candidates(text string) []*codeFile {
	fewest := c.read().files
	for word := range strings.FieldsFuncSeq(text, isNotInWord) {
		if files := c.read().withWord[word]; len(files) < len(fewest) {
			fewest = files
		}
	}
	return fewest
}

// MayHave is false only if Count finds none of some texts.
func (c *Code) MayHave(texts ...string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return c.Count(text) != 0 })
}
