package font

// cache is a map that starts afresh when it holds about limit bytes. What is in use is soon back.
type cache[K comparable, V any] struct {
	limit   int
	used    int
	entries map[K]V
}

func (c *cache[K, V]) isFull() bool { return c.used > c.limit }

func (c *cache[K, V]) put(key K, value V, bytes int) {
	const overhead = 128
	if c.entries == nil || c.isFull() {
		c.entries, c.used = map[K]V{}, 0
	}
	c.entries[key] = value
	c.used += bytes + overhead
}

// textKey is a text in a face. width is that of a wrap.
type textKey struct {
	face  uint64
	text  string
	width int
}

// Screens are laid out anew in each frame, so all that follows from a text is remembered.
var (
	wraps   = cache[textKey, []string]{limit: 16 << 20}
	widths  = cache[textKey, int]{limit: 16 << 20}
	layouts = cache[textKey, []Placed]{limit: 16 << 20}
	masks   = cache[glyphKey, *Glyph]{limit: 32 << 20}
)
