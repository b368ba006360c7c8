//! Ogg Vorbis. Each page has a checksum, so damage is found without decoding any sound.

use std::io::Cursor;

use symphonia_codec_vorbis::VorbisDecoder;
use symphonia_core::codecs::audio::well_known::CODEC_ID_VORBIS;
use symphonia_core::codecs::audio::{AudioCodecParameters, AudioDecoder, AudioDecoderOptions};
use symphonia_core::packet::Packet;

use crate::{MusicError, Samples};

const MOST_SECONDS: u64 = 360;
const HIGHEST_RATE: u32 = 48_000;
/// The longest tune in the smallest packets, of 32 frames.
const MOST_PACKETS: usize = MOST_SECONDS as usize * HIGHEST_RATE as usize / 32;

/// The first stream of a file.
pub struct Stream {
    decoder: VorbisDecoder,
    packets: Vec<Vec<u8>>,
    channels: usize,
    rate: u32,
    /// In frames, as its last page says.
    length: usize,
}

impl Stream {
    pub fn read(bytes: &[u8]) -> Result<Self, MusicError> {
        let (mut packets, length) = read_packets(bytes)?;
        let audio = packets.split_off(packets.len().min(3));
        let [identity, _comments, setup] = &packets[..] else { return Err(MusicError::NotVorbis) };
        let Some(&[_, _, _, _, channels, a, b, c, d, ..]) = identity.strip_prefix(b"\x01vorbis") else {
            return Err(MusicError::NotVorbis);
        };
        let rate = u32::from_le_bytes([a, b, c, d]);
        if channels > 2 || rate > HIGHEST_RATE || length > MOST_SECONDS * u64::from(rate) {
            return Err(MusicError::PastLimits);
        }
        let mut parameters = AudioCodecParameters::new();
        parameters.for_codec(CODEC_ID_VORBIS).with_extra_data([&identity[..], setup].concat().into());
        match VorbisDecoder::try_new(&parameters, &AudioDecoderOptions::default()) {
            Ok(decoder) if length > 0 => {
                Ok(Self { decoder, packets: audio, channels: channels.into(), rate, length: length as usize })
            }
            _ => Err(MusicError::Damaged),
        }
    }

    /// A packet that cannot be decoded is skipped, and what is then missing at the end is silence.
    pub fn decode(mut self) -> Samples {
        let (mut frames, mut samples) = (Vec::with_capacity(self.length), Vec::<f32>::new());
        for packet in self.packets {
            let packet = Packet::new(0, Default::default(), Default::default(), packet);
            let Ok(sound) = self.decoder.decode(&packet) else { continue };
            sound.copy_to_vec_interleaved(&mut samples);
            let stereo =
                samples.chunks_exact(self.channels).map(|frame| [frame[0], frame[self.channels - 1]]);
            frames.extend(stereo.take(self.length - frames.len()));
            if frames.len() == self.length {
                break;
            }
        }
        frames.resize(self.length, [0.0; 2]);
        Samples { rate: self.rate, frames }
    }
}

/// With the length that the last one gives.
fn read_packets(bytes: &[u8]) -> Result<(Vec<Vec<u8>>, u64), MusicError> {
    if !bytes.starts_with(b"OggS") {
        return Err(MusicError::NotVorbis);
    }
    let (mut reader, mut packets) = (ogg::PacketReader::new(Cursor::new(bytes)), Vec::new());
    while packets.len() < MOST_PACKETS {
        let packet = reader.read_packet_expected().map_err(|_| MusicError::Damaged)?;
        let length = packet.last_in_stream().then(|| packet.absgp_page());
        packets.push(packet.data);
        if let Some(length) = length {
            return Ok((packets, length));
        }
    }
    Err(MusicError::PastLimits)
}
