package policy

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/natefinch/atomic"
)

var errInlineList = errors.New("its accept list is written inline; add the entry by hand, or write each as [[accept]]")

// Accept adds an entry to the end of a folder's policy, and gives the file's path. All that the file has stays as it is.
func Accept(folder string, entry Entry) (string, error) {
	if err := entry.check(); err != nil {
		return "", fmt.Errorf("the entry %w", err)
	}
	policy, err := Load(folder)
	if err != nil {
		return "", err
	}
	if slices.Contains(policy.Entries, entry) {
		return policy.Path, nil
	}
	if err := appendTo(policy.Path, entry); err != nil {
		return "", fmt.Errorf("%s: %w", policy.Path, err)
	}
	return policy.Path, nil
}

func appendTo(path string, entry Entry) error {
	info, err := os.Lstat(path)
	isNew := err != nil
	// A link could lead the writing out of the checkout.
	if !isNew && !info.Mode().IsRegular() {
		return errNotPlain
	}
	text, err := textOf(path)
	if err != nil {
		return err
	}
	text, err = withEntry(text, entry)
	if err != nil {
		return err
	}
	if isNew {
		return os.WriteFile(path, []byte(text), 0o644) // the team reads it, unlike a temporary file
	}
	return atomic.WriteFile(path, strings.NewReader(text))
}

func withEntry(text string, entry Entry) (string, error) {
	var table strings.Builder
	encoder := toml.NewEncoder(&table)
	encoder.Indent = ""
	if err := encoder.Encode(document{Accept: []Entry{entry}}); err != nil {
		return "", err
	}
	added := table.String()
	if text != "" {
		added = "\n" + added
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		added = "\n" + added
	}
	if strings.Contains(text, "\r\n") {
		added = strings.ReplaceAll(added, "\n", "\r\n")
	}
	if _, err := parse(text + added); err != nil {
		return "", errInlineList
	}
	return text + added, nil
}
