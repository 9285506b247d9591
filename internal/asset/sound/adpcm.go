package sound

import (
	"encoding/binary"
	"errors"
	"io"
)

// adpcm is a way to keep samples in four bits each. It works in blocks, each of which starts with a header for every channel.
type adpcm struct {
	// header counts one channel's bytes, and whole the samples among them.
	header, whole int
	// group is how many bytes of one channel lie together after the headers.
	group int
	// expand writes a block's samples, with the channels taking turns.
	expand func(block []byte, channels int, samples []int16)
}

var adpcms = map[uint16]adpcm{
	wavMicrosoftADPCM: {header: 7, whole: 2, group: 1, expand: expandMicrosoft},
	wavIMAADPCM:       {header: 4, whole: 1, group: 4, expand: expandIMA},
}

// framesIn counts those of a block of so many bytes.
func (a adpcm) framesIn(size, channels int) int {
	if size < a.header*channels {
		return 0
	}
	return a.whole + (size/channels-a.header)/a.group*a.group*2
}

// sound leaves out the padding of the last block if the file has stated its length.
func (a adpcm) sound(f wavFormat, blocks []byte, stated int64) (*Sound, error) {
	channels, size := int(f.Channels), int(f.FrameSize)
	perBlock := a.framesIn(size, channels)
	if f.Bits != 4 || perBlock == 0 {
		return nil, errors.New("holds a kind of ADPCM that cannot be played")
	}
	length := int64(len(blocks)/size)*int64(perBlock) + int64(a.framesIn(len(blocks)%size, channels))
	if stated > 0 && stated > length-int64(perBlock) {
		length = min(length, stated)
	}
	open := func() (decoder, error) {
		rest, left := blocks, length
		samples, moment := make([]int16, perBlock*channels), make([]float32, channels)
		return func(frames []frame) ([]frame, error) {
			if left == 0 {
				return frames, io.EOF
			}
			block := rest[:min(size, len(rest))]
			count := int(min(int64(a.framesIn(len(block), channels)), left))
			a.expand(block, channels, samples[:a.framesIn(len(block), channels)*channels])
			for at := range count {
				for i := range moment {
					moment[i] = float32(samples[at*channels+i]) / 0x8000
				}
				frames = append(frames, downmix(moment))
			}
			rest, left = rest[len(block):], left-int64(count)
			return frames, nil
		}, nil
	}
	return &Sound{Rate: int(f.Rate), length: length, open: open}, nil
}

func int16At(b []byte, at int) int { return int(int16(binary.LittleEndian.Uint16(b[at:]))) }

func saturate(sample int) int { return min(max(sample, -0x8000), 0x7fff) }

// The tables that the two formats prescribe.
var (
	microsoftWeights = [...][2]int{{256, 0}, {512, -256}, {0, 0}, {192, 64}, {240, 0}, {460, -208}, {392, -232}}
	microsoftGrowth  = [16]int{230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230}
	imaMoves         = [8]int{-1, -1, -1, -1, 2, 4, 6, 8}
	imaSteps         = [...]int{
		7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107, 118,
		130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060, 1166,
		1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845,
		8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
	}
)

// expandMicrosoft guesses each sample from the two before it, and adds a signed number of steps.
func expandMicrosoft(block []byte, channels int, samples []int16) {
	const leastStep, mostStep = 16, 1 << 20
	codes := block[7*channels:]
	for c := range channels {
		weights := microsoftWeights[min(int(block[c]), len(microsoftWeights)-1)]
		step, last, before := int16At(block, channels+2*c), int16At(block, 3*channels+2*c), int16At(block, 5*channels+2*c)
		samples[c], samples[channels+c] = int16(before), int16(last)
		for n := c; 2*channels+n < len(samples); n += channels {
			code := codes[n/2] >> (4 - n%2*4) & 0xf
			last, before = saturate((last*weights[0]+before*weights[1])>>8+int(int8(code<<4)>>4)*step), last
			step = min(max(step*microsoftGrowth[code]>>8, leastStep), mostStep)
			samples[2*channels+n] = int16(last)
		}
	}
}

// expandIMA moves each sample away from the one before it. A code is a sign and three bits of size.
func expandIMA(block []byte, channels int, samples []int16) {
	codes := block[4*channels:]
	for c := range channels {
		last, index := int16At(block, 4*c), int(block[4*c+2])
		samples[c] = int16(last)
		for n := range len(samples)/channels - 1 {
			code := int(codes[(n/8*channels+c)*4+n%8/2] >> (n % 2 * 4) & 0xf)
			index = min(max(index, 0), len(imaSteps)-1)
			change := imaSteps[index] * (code&7*2 + 1) / 8
			last = saturate(last + change*(1-code>>3*2))
			index += imaMoves[code&7]
			samples[(n+1)*channels+c] = int16(last)
		}
	}
}
