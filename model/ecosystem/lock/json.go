package lock

import (
	"encoding/json"
	"errors"
)

// DecodeJSON names the line of a fault in the syntax.
func DecodeJSON[T any](text string, into *T) error {
	err := json.Unmarshal([]byte(text), into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return AtOffset(text, int(syntax.Offset), err)
	}
	return err
}
