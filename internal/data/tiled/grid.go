package tiled

import (
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

const (
	otherFormat = "in Map > Map Properties, set Tile Layer Format to CSV or Base64 (zlib compressed)"
	saveAgain   = "save the map again in Tiled"
)

// decodeGrid returns the tile numbers of a layer, which must have count of them.
func decodeGrid(data *element, count int) (numbers []uint32, err error) {
	switch encoding := data.get("encoding"); encoding {
	case "", "csv":
		numbers, err = decodeCSV(data.text, count)
	case "base64":
		numbers, err = decodeBase64(data.text, data.get("compression"), count)
	default:
		err = fmt.Errorf("the encoding %.40q is not supported; %s", encoding, otherFormat)
	}
	switch {
	case err != nil:
		return nil, err
	case len(numbers) > count:
		return nil, fmt.Errorf("it holds more than the map's %d tiles; %s", count, saveAgain)
	case len(numbers) < count:
		return nil, fmt.Errorf("it holds %d of the map's %d tiles; %s", len(numbers), count, saveAgain)
	}
	return numbers, nil
}

// decodeCSV stops at one more than count, as decodeBase64 does.
func decodeCSV(text string, count int) ([]uint32, error) {
	numbers := make([]uint32, 0, count+1)
	for field := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == ',' || c <= ' ' }) {
		number, err := strconv.ParseUint(field, 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%.40q is not the number of a tile; %s", field, saveAgain)
		}
		numbers = append(numbers, uint32(number))
		if len(numbers) > count {
			break
		}
	}
	return numbers, nil
}

func decodeBase64(text, compression string, count int) ([]uint32, error) {
	var err error
	stream := base64.NewDecoder(base64.StdEncoding, strings.NewReader(blanks.Replace(text)))
	switch compression {
	case "":
	case "zlib":
		stream, err = zlib.NewReader(stream)
	case "gzip":
		stream, err = gzip.NewReader(stream)
	case "zstd":
		return nil, errors.New("zstd (Zstandard) compression is not supported; " + otherFormat)
	default:
		return nil, fmt.Errorf("the compression %.40q is not supported; %s", compression, otherFormat)
	}
	var raw []byte
	if err == nil {
		raw, err = io.ReadAll(io.LimitReader(stream, int64(count+1)*4))
	}
	if err != nil {
		return nil, fmt.Errorf("its data is damaged (%w); %s", err, saveAgain)
	}
	numbers := make([]uint32, len(raw)/4)
	for i := range numbers {
		numbers[i] = binary.LittleEndian.Uint32(raw[i*4:])
	}
	return numbers, nil
}

var blanks = strings.NewReplacer(" ", "", "\t", "", "\n", "")
