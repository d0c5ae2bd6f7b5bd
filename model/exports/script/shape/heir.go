package shape

import "changelens/model/exports"

// itself is what a method gives that returns this.
type itself struct{ *object }

// inheritedMember gives its heir where it would give itself.
type inheritedMember struct {
	exports.Thing
	heir *object
}

func (i inheritedMember) Result() exports.Thing { return i.toHeir(i.Thing.Result()) }

func (i inheritedMember) Signatures() []exports.Signature {
	all := i.Thing.Signatures()
	for at, each := range all {
		if each.Result != nil {
			all[at].Result = func() exports.Thing { return i.toHeir(each.Result()) }
		}
	}
	return all
}

func (i inheritedMember) toHeir(result exports.Thing) exports.Thing {
	return exports.Map(exports.Alternatives(result), func(each exports.Thing) exports.Thing {
		if _, isItself := each.(itself); isItself {
			return itself{i.heir}
		}
		return each
	})
}
