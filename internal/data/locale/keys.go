package locale

// Keys yields every key that has English words.
func (s *Set) Keys(yield func(string) bool) {
	for _, p := range s.written {
		if p.language == english && !yield(p.key) {
			return
		}
	}
}
