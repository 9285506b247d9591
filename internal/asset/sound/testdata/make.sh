#!/bin/sh
# Makes the files beside it, each a tone of 440 Hz but for noise.ogg. It needs sox, ffmpeg, oggenc and lame.
set -eu
cd "$(dirname "$0")"

# tone SECONDS FILE OPTIONS...
tone() {
	seconds=$1 file=$2
	shift 2
	sox -R -n "$@" "$file" synth "$seconds" sine 440 vol 0.5
}

tone 0.3 8bit.wav -r 8000 -c 2 -b 8
tone 0.3 24bit.wav -r 8000 -c 1 -b 24
tone 0.3 float.wav -r 8000 -c 1 -b 32 -e floating-point
tone 0.3 adpcm.wav -r 8000 -c 1 -e ima-adpcm
tone 0.1 surround.wav -r 8000 -c 6 -b 16
tone 0.3 24bit.flac -r 8000 -c 2 -b 24
ffmpeg -v error -y -i 8bit.wav -c:a libopus -b:a 8k -bitexact opus.ogg

ogg() { tone "$2" tone.wav -r "$3" -c "$4" -b 16 && oggenc -Q -s 1 -q 0 -o "$1" tone.wav; }
ogg stereo_48000.ogg 0.3 48000 2
ogg mono_22050.ogg 0.3 22050 1
ogg long.ogg 9 8000 1
sox -R -n -r 8000 -c 1 -b 16 tone.wav synth 66 pinknoise vol 0.8 lowpass 300 && oggenc -Q -s 1 -q -1 -o noise.ogg tone.wav

mp3() {
	out=$1
	tone "$2" tone.wav -r "$3" -c "$4" -b 16
	shift 4
	lame --quiet "$@" tone.wav "$out"
}
mp3 stereo_44100.mp3 0.3 44100 2 -V 5 --id3v2-only --tt Tone
mp3 mono_48000.mp3 0.3 48000 1 -b 64 --resample 48 -t
mp3 mono_22050.mp3 0.3 22050 1 -b 32 --resample 22.05 -t
mp3 stereo_22050.mp3 0.3 22050 2 -b 160 --resample 22.05 -p
mp3 long.mp3 9 16000 1 -V 9 --resample 16
rm tone.wav
