package lock

// Privacy gives a clause on why a package's name must not leave the machine, or "" if it may. In doubt, a name stays.
type Privacy func(Pin) string

// RegistryUnknown is the reason where settings name another registry, which any package may come from.
const RegistryUnknown = "a private registry is set, and the lock file does not say where it comes from"

// Why goes by the pin's origin, and asks the ecosystem's settings only where that does not tell. Privacy may be nil.
func (p Privacy) Why(pin Pin) string {
	switch {
	case pin.Name == "":
		return ""
	case pin.Origin == LocalPath:
		return "it is a path dependency"
	case pin.Origin == Repository:
		return "it comes from git or an address, not from a registry"
	case pin.Origin == OtherRegistry:
		return "it may come from a private registry"
	case p == nil:
		return ""
	}
	return p(pin)
}
