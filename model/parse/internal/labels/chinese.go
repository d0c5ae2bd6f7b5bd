package labels

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"changelens/model"
	"changelens/model/parse/internal/vocab"
)

// chineseKinds are looked for anywhere in a short heading, since Chinese sets no words apart.
// The first row that fits decides.
var chineseKinds = []struct {
	kind  model.Kind
	words []string
}{
	{model.Changed, phrases("非破坏|无破坏")},
	{model.ActionRequired, phrases(
		"破坏性|破壞性|不兼容|不相容|非兼容|重大变更|重大變更",
		"升级注意|升级须知|升级指南")},
	{model.KnownIssue, phrases("已知问题|已知問題")},
	{model.Security, phrases("安全|漏洞")},
	{model.Deprecation, phrases("废弃|弃用|棄用|廢棄")},
	{model.Removal, phrases("移除|删除|刪除")},
	{model.Bug, phrases("修复|修復|修正|缺陷")},
	{model.Performance, phrases("性能|效能")},
	{model.Documentation, phrases("文档|文檔")},
	{model.Dependency, phrases("依赖|依賴")},
	{model.Feature, phrases("新增|特性|功能|增强|增強")},
	{model.Cleanup, phrases("重构|重構")},
	{model.Changed, phrases("优化|優化|改进|改進|变更|變更|调整")},
}

// IsChinese reports whether the text has a Han character.
func IsChinese(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return r >= '\u3400' && unicode.Is(unicode.Han, r) })
}

func ofChinese(heading string) model.Kinds {
	const longest = 32 // bytes, or ten characters
	if len(heading) > longest || !IsChinese(heading) {
		return 0
	}
	for _, row := range chineseKinds {
		if vocab.Holds(heading, row.words...) {
			return model.KindsOf(row.kind)
		}
	}
	return 0
}

// ofChinesePrefix reads the label of "修复：…" or "【修复】…".
func ofChinesePrefix(text string) model.Kinds {
	const longest = 18
	start := text[:min(len(text), longest)]
	if start == "" || start[0] < utf8.RuneSelf {
		return 0
	}
	if end := strings.IndexAny(start, "：】"); end > 0 {
		return ofChinese(start[:end])
	}
	return 0
}
