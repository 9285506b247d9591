package font

import "duskward/internal/data"

// Styled returns the face that a style asks for. textSize is as for Face.In.
func (s *Set) Styled(style *data.Style, textSize int) *Face {
	face := Regular
	if style.Small {
		face = Small
	}
	if style.Font != "" {
		if file := s.File(data.PathKey(style.Font)); file != nil {
			face = file.Face(style.FontSize)
		}
	}
	if style.Bold {
		face = face.Bold()
	}
	return face.In(s, textSize)
}

// Lines breaks text at its line ends only. The result is shared.
func (f *Face) Lines(text string) []string {
	const unwrapped = 1 << 20
	return f.Wrap(text, unwrapped)
}
