package audio

import "slices"

// repackMP3 makes an MP3 of 22,050 Hz fit for the decoder, which takes most of its padded frames for a byte
// shorter than they are, and then plays noise. It moves the same sound into frames that need no padding.
// Any other file is returned as it is.
func repackMP3(content []byte) []byte {
	// A frame is a header, side information, and room. The room of all frames makes one stream, in which
	// a frame's sound begins as far before its own room as the first byte of its side information says.
	const header, checksum, farthestBack = 4, 2, 255
	const largestRate, largestSize = 14 << 4, 522
	var heads [][]byte
	var stream []byte
	var starts []int
	for rest := content[id3Size(content):]; mp3FrameSize(rest) > 0; {
		frame := rest[:mp3FrameSize(rest)]
		if rest = rest[len(frame):]; frame[1]&8 != 0 || frame[2]&0x0c != 0 {
			return content
		}
		side, sideSize := frame[header:], 17
		if hasChecksum := frame[1]&1 == 0; hasChecksum {
			side = side[checksum:]
		}
		if mono := frame[3]>>6 == 3; mono {
			sideSize = 9
		}
		heads = append(heads, slices.Concat([]byte{0xff, frame[1] | 1, largestRate, frame[3]}, side[:sideSize]))
		starts = append(starts, max(len(stream)-int(side[0]), 0))
		stream = append(stream, side[sideSize:]...)
	}
	if len(heads) == 0 {
		return content
	}
	starts = append(starts, len(stream))

	var packed []byte
	room := 0
	for i, head := range heads {
		start := min(max(len(packed), room-farthestBack), room)
		head[header] = byte(room - start)
		packed = append(resized(packed, start), stream[starts[i]:max(starts[i], starts[i+1])]...)
		room += largestSize - len(head)
	}
	packed = resized(packed, room)
	var file []byte
	for _, head := range heads {
		size := largestSize - len(head)
		file, packed = append(append(file, head...), packed[:size]...), packed[size:]
	}
	return file
}

// resized cuts bytes to a length, or fills them up to it with zeros.
func resized(bytes []byte, length int) []byte {
	return append(bytes, make([]byte, max(length-len(bytes), 0))...)[:length]
}
