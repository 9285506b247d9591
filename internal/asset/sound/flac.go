package sound

import (
	"bytes"
	"errors"
	"io"

	"github.com/mewkiz/flac"
)

func readFLAC(content []byte) (*Sound, error) {
	stream, err := flac.New(bytes.NewReader(content))
	if err != nil {
		return nil, damaged(err)
	}
	open := func() (decoder, error) {
		stream, err := flac.New(bytes.NewReader(content))
		if err != nil {
			return nil, err
		}
		return flacDecoder(stream), nil
	}
	return &Sound{Rate: int(stream.Info.SampleRate), length: int64(stream.Info.NSamples), compressed: true, open: open}, nil
}

func flacDecoder(stream *flac.Stream) decoder {
	loudest, left := float32(uint64(1)<<stream.Info.BitsPerSample/2), int64(stream.Info.NSamples)
	return func(frames []frame) ([]frame, error) {
		if left <= 0 && stream.Info.NSamples > 0 { // a tag may follow
			return frames, io.EOF
		}
		block, err := stream.ParseNext()
		if errors.Is(err, io.EOF) && left > 0 {
			return frames, io.ErrUnexpectedEOF
		}
		if err != nil {
			return frames, err
		}
		left -= int64(block.BlockSize)
		moment := make([]float32, len(block.Subframes))
		for i := range int(block.BlockSize) {
			for channel, subframe := range block.Subframes {
				moment[channel] = float32(subframe.Samples[i]) / loudest
			}
			frames = append(frames, downmix(moment))
		}
		return frames, nil
	}
}
