package script

import "changelens/model/internal/lex"

// readCommonJS knows the usual ways to set exports. Any other use of that object leaves the file open.
func (s *source) readCommonJS(code lex.Span) {
	for at, token := range code.All() {
		isModule := token.Is("module") && !code.At(at-1).Is(".")
		switch {
		case isModule && code.At(at+2).Is("exports"):
			s.readUse(code.To(at), code.From(at+3))
		case isModule && code.At(at+1).IsAny(",", ")", "[", ";"):
			s.isOpen = true
		case token.Is("__defineGetter__"), token.Is("this") && code.At(at+1).Is("[") && code.After(at+1).At(0).Is("="):
			s.isOpen = true
		case token.Is("exports") && !code.At(at-1).Is("."):
			s.readUse(code.To(at), code.From(at+1))
		}
	}
}

// readUse takes the code before and after the exports object.
func (s *source) readUse(before, after lex.Span) {
	back := func(count int) lex.Token { return before.At(before.Len() - count) }
	isPassedOn := back(6).Is("(") && back(7).Is("__exportStar") && back(5).Is("require")
	switch {
	case after.At(0).Is("."):
		s.names[after.At(1).Text] = true
	case back(2).Is("defineProperty") && after.At(1).Kind == lex.String && after.At(2).Is(","):
		s.names[after.At(1).Text] = true
	case isPassedOn:
		s.addAllOf(back(3))
	case isInHelper(before):
	case after.At(0).Is("=") && isAtStatement(back(1)):
		s.readValue(after.From(1))
	default:
		s.isOpen = true
	}
}

// isAtStatement is false for `const kiln = module.exports = {}`, after which kiln may be given more.
func isAtStatement(before lex.Token) bool { return !before.IsAny("=", "(", ",") }

// isInHelper finds TypeScript's own __exportStar, which has a parameter named exports.
func isInHelper(before lex.Span) bool {
	const length = 80
	near := before.From(before.Len() - length)
	return near.Has("__exportStar") && near.Has("function")
}

// readValue reads what the whole of exports is set to.
func (s *source) readValue(value lex.Span) {
	isRequired := value.At(0).Is("require")
	end := value.After(0).At(0)
	if isRequired {
		end = value.After(1).At(0)
	}
	switch {
	case end.IsAny(".", "(", "[", "||", "?"):
		s.isOpen = true
	case isRequired && value.Inside(1).Len() == 1:
		s.addAllOf(value.At(2))
	case value.At(0).Is("{"):
		for entry := range value.Inside(0).Split(",") {
			s.readEntry(entry)
		}
	default:
		s.isOpen = true
	}
}

func (s *source) readEntry(entry lex.Span) {
	key := entry.To(entry.Index(":", "("))
	if key.Has("...", "[", "__proto__") {
		s.isOpen = true
	}
	s.names[key.At(key.Len()-1).Text] = true
}
