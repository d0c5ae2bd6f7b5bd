package report

import "changelens/model/report/internal/jsonform"

func writeJSON(out *output, d *Document) {
	stream := jsonform.NewStream(out.Writer)
	d.json(stream)
	out.err = stream.End()
}
