package picture

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"duskward/internal/data/tree"
)

// itemName matches Aseprite's default Item Filename, "{title} ({layer}) #{tag} {frame}.{extension}". The layer and the tag
// are there if the sheet is split by them, and the frame then counts from the start of the tag.
var itemName = regexp.MustCompile(`^(.*?)(?: \(.*\))?(?: #(.*?))?(?: (\d{1,5}))?\.(\w+)$`)

// blanksPerCel bounds the frames that Ignore Empty may have left out, since a short name can hold a large number.
const blanksPerCel = 16

// timeline returns the frames as Aseprite shows them, and the tags as they then lie. The list of cels differs from that
// after Ignore Empty, Split Layers or Split Tags, and only the names tell how. Without such names each cel is a frame.
func timeline(cels []cel, tags []tag, app string) ([][]cel, []tag) {
	asListed := slices.Collect(slices.Chunk(cels, 1))
	numbers, tagNames, named := readNames(cels, app)
	if !named {
		return asListed, tags
	}
	moved := slices.Clone(tags)
	if tagNames[0] != "" {
		moved = joinTags(numbers, tagNames, tags)
	}
	first, last, reach := slices.Min(numbers), slices.Max(numbers), -1
	for _, t := range moved {
		reach = max(reach, t.to)
	}
	unbroken := slices.Equal(numbers, Sequence(first, first+len(cels)-1))
	// Exporting one tag numbers its frames from 0, yet lists all tags. Nothing says which one it was.
	oneTag := unbroken && first == 0 && slices.ContainsFunc(tags, func(t tag) bool { return t.from > 0 && t.to-t.from == last })
	count := max(last, reach) + 1
	switch {
	case tagNames[0] == "" && (unbroken && reach < len(cels) || oneTag || reach >= 0 && first > reach):
		return asListed, tags
	case count > min(blanksPerCel*len(cels), MaxFrames):
		return asListed, tags
	}
	frames := make([][]cel, count)
	for i, c := range cels {
		frames[numbers[i]] = append(frames[numbers[i]], c)
	}
	// The file does not say how long an empty frame lasts, so it takes after the one before.
	before := cels[0]
	for i := range frames {
		if frames[i] == nil {
			frames[i] = []cel{{size: before.size, milliseconds: before.milliseconds}}
		}
		before = frames[i][0]
	}
	return frames, moved
}

// readNames returns each cel's frame number and tag, if Aseprite has named them all after one sprite.
func readNames(cels []cel, app string) (numbers []int, tags []string, ok bool) {
	var title string
	seen := make(map[string]bool, len(cels))
	for i, c := range cels {
		parts := itemName.FindStringSubmatch(c.name)
		if parts == nil || seen[c.name] || i > 0 && (parts[1] != title || (parts[2] == "") != (tags[0] == "")) {
			return nil, nil, false
		}
		if ending := parts[4]; ending != "aseprite" && ending != "ase" && !strings.Contains(app, "aseprite") {
			return nil, nil, false
		}
		number, _ := strconv.Atoi(parts[3]) // a sprite of one frame has none
		title, seen[c.name] = parts[1], true
		numbers, tags = append(numbers, number), append(tags, parts[2])
	}
	return numbers, tags, true
}

// joinTags lays the tags of a split sheet end to end, and makes the cels' numbers count from the start of the first.
func joinTags(numbers []int, names []string, tags []tag) (joined []tag) {
	byName, lengths := map[string]tag{}, map[string]int{}
	for _, t := range tags {
		byName[t.name], lengths[t.name] = t, t.to-t.from+1
	}
	for i, name := range names {
		lengths[name] = max(lengths[name], numbers[i]+1)
	}
	starts, end := map[string]int{}, 0
	for i, name := range names {
		if _, known := starts[name]; !known {
			starts[name] = end
			joined = append(joined, tag{cmp.Or(byName[name].Node, &tree.Node{}), name, end, end + lengths[name] - 1})
			end += lengths[name]
		}
		numbers[i] += starts[name]
	}
	return joined
}
