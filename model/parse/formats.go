package parse

import (
	"changelens/model/parse/format"
	"changelens/model/parse/format/appstream"
	"changelens/model/parse/format/asciidoc"
	"changelens/model/parse/format/bash"
	"changelens/model/parse/format/blurb"
	"changelens/model/parse/format/curl"
	"changelens/model/parse/format/debian"
	"changelens/model/parse/format/emacs"
	"changelens/model/parse/format/fragment"
	"changelens/model/parse/format/gitlog"
	"changelens/model/parse/format/gnulog"
	"changelens/model/parse/format/gnunews"
	"changelens/model/parse/format/markdown"
	"changelens/model/parse/format/maven"
	"changelens/model/parse/format/nginx"
	"changelens/model/parse/format/relnotes"
	"changelens/model/parse/format/rst"
	"changelens/model/parse/format/text"
	"changelens/model/parse/format/tomldata"
	"changelens/model/parse/format/yamldata"
	"changelens/model/parse/internal/outline"
)

// formats are asked in this order. The last takes whatever is left.
var formats = []format.Format{
	relnotes.Format{},
	yamldata.Format{},
	fragment.Format{},
	tomldata.Format{},
	maven.Format{},
	appstream.Format{},
	debian.Format{},
	gitlog.Format{},
	gnulog.Format{},
	asciidoc.Format{},
	emacs.Format{},
	gnunews.Format{},
	nginx.Format{},
	blurb.Format{},
	bash.Format{},
	curl.Format{},
	rst.Format{},
	text.Format{},
	markdown.Format{},
}

// markupFormats are those in which any document may be written.
var markupFormats = []format.Format{asciidoc.Format{}, rst.Format{}, markdown.Format{}}

// bodyFormats are those of a release's text on a forge.
var bodyFormats = []format.Format{markdown.Format{}}

func outlineOf(doc *format.Document, candidates []format.Format) (*outline.Outline, error) {
	for _, f := range candidates {
		if !f.Detect(doc) {
			continue
		}
		if o, err := f.Read(doc); o != nil || err != nil {
			return o, err
		}
	}
	return nil, errNoNotes
}
