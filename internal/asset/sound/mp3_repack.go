package sound

import "slices"

// repackMP3 makes an MP3 of 22,050 Hz fit for go-mp3 0.3.4, which takes most of its padded frames for a byte
// shorter than they are, and then plays noise. It moves the same sound into frames of the next size up,
// which need no padding. It takes whole frames without tags, and returns those of any other rate as they are.
func repackMP3(content []byte) []byte {
	// A frame is a header, side information, and room. The room of all frames makes one stream, in which
	// a frame's sound begins as far before its own room as the first byte of its side information says.
	const header, checksum, farthestBack = 4, 2, 255
	const highestBitRate = 14
	var heads [][]byte
	var stream []byte
	var starts []int
	for rest := content; mp3FrameSize(rest) > 0; rest = rest[mp3FrameSize(rest):] {
		if otherRate := rest[1]&8 != 0 || rest[2]&0x0c != 0; otherRate {
			return content
		}
		frame := rest[:mp3FrameSize(rest)]
		side, sideSize := frame[header:], 17
		if hasChecksum := frame[1]&1 == 0; hasChecksum {
			side = side[checksum:]
		}
		if mono := frame[3]>>6 == 3; mono {
			sideSize = 9
		}
		nextBitRate := min(frame[2]>>4+1, highestBitRate)
		heads = append(heads, slices.Concat([]byte{0xff, frame[1] | 1, nextBitRate << 4, frame[3]}, side[:sideSize]))
		starts = append(starts, max(len(stream)-int(side[0]), 0))
		stream = append(stream, side[sideSize:]...)
	}
	starts = append(starts, len(stream))

	var packed []byte
	room := 0
	for i, head := range heads {
		start := min(max(len(packed), room-farthestBack), room)
		head[header] = byte(room - start)
		packed = append(resized(packed, start), stream[starts[i]:max(starts[i], starts[i+1])]...)
		room += mp3FrameSize(head) - len(head)
	}
	packed = resized(packed, room)
	var file []byte
	for _, head := range heads {
		size := mp3FrameSize(head) - len(head)
		file, packed = append(append(file, head...), packed[:size]...), packed[size:]
	}
	return file
}

// resized cuts bytes to a length, or fills them up to it with zeros.
func resized(bytes []byte, length int) []byte {
	return append(bytes, make([]byte, max(length-len(bytes), 0))...)[:length]
}
