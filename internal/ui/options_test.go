package ui

import (
	"slices"
	"testing"

	"duskward/internal/ui/widget"
)

func TestEachLanguageIsListedUnderItsOwnName(t *testing.T) {
	r := newRig(t, map[string]string{
		"Assets/Locale/de_CH.toml":  `ui.labels.quit = "Adie"`,
		"Assets/Locale/pt.toml":     `ui.labels.quit = "Sair"`,
		"Assets/Data/settings.toml": `language = "DE_ch"`,
	})
	var names []string
	for range 5 {
		rows := r.settingRows().([]widget.Values)
		row := rows[slices.IndexFunc(rows, func(row widget.Values) bool { return row["key"] == "settings.language" })]
		names = append(names, row["value"].(string))
		r.adjust(r.env.With(row), 1)
		r.save(nil)
	}
	if want := []string{"Deutsch (de-CH)", "English", "português", "Deutsch", "Deutsch (de-CH)"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}
