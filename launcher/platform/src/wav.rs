//! WAV files as samples.

use std::io::Cursor;

use hound::{SampleFormat, WavReader};

/// Samples a second, of all sound in Parlour.
pub const SAMPLE_RATE: u32 = 44_100;

/// Reads a WAV file of whole or floating samples, as mono at [`SAMPLE_RATE`], from −1 to 1.
///
/// # Errors
/// If it is no such file, or lasts longer. The words follow the file's name.
pub fn decode(bytes: &[u8], most_seconds: u32) -> Result<Vec<f32>, String> {
    let unreadable = |error: hound::Error| match error {
        hound::Error::Unsupported => "is compressed; save it as a 16-bit PCM WAV file".to_owned(),
        _ => "is damaged, or is not a WAV file".to_owned(),
    };
    let mut reader = WavReader::new(Cursor::new(bytes)).map_err(unreadable)?;
    let spec = reader.spec();
    let rate = u64::from(spec.sample_rate);
    if rate == 0 || u64::from(reader.duration()) > u64::from(most_seconds) * rate {
        return Err(format!("is longer than the limit of {most_seconds} seconds"));
    }
    let level = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
    let scale = 0.5_f32.powi(i32::from(spec.bits_per_sample) - 1);
    let samples: hound::Result<Vec<f32>> = match spec.sample_format {
        SampleFormat::Float => reader.samples().map(|sample| sample.map(level)).collect(),
        SampleFormat::Int => {
            reader.samples::<i32>().map(|sample| Ok(sample? as f32 * scale)).collect()
        }
    };
    let samples = samples.map_err(unreadable)?;
    let mean = |frame: &[f32]| frame.iter().sum::<f32>() / frame.len() as f32;
    let mono: Vec<_> = samples.chunks(spec.channels.into()).map(mean).collect();
    Ok(resample(&mono, rate))
}

fn resample(samples: &[f32], rate: u64) -> Vec<f32> {
    let ours = u64::from(SAMPLE_RATE);
    let at = |index: u64| {
        let (whole, part) = ((index * rate / ours) as usize, index * rate % ours);
        let next = samples.get(whole + 1).unwrap_or(&samples[whole]);
        samples[whole] + (next - samples[whole]) * part as f32 / ours as f32
    };
    (0..samples.len() as u64 * ours / rate).map(at).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wav(channels: u16, rate: u32, bits: u16, data: &[u8]) -> Vec<u8> {
        let (size, block) = (data.len() as u32, channels * bits / 8);
        let format = [&[1, 0], &channels.to_le_bytes()[..], &rate.to_le_bytes()].concat();
        let sizes = [&(rate * u32::from(block)).to_le_bytes()[..], &block.to_le_bytes()].concat();
        let start = [b"RIFF", &(36 + size).to_le_bytes()[..], b"WAVEfmt \x10\0\0\0"].concat();
        [&start, &format, &sizes, &bits.to_le_bytes()[..], b"data", &size.to_le_bytes(), data]
            .concat()
    }

    #[test]
    fn channels_are_mixed_and_the_rate_is_ours() {
        let stereo = wav(2, 44_100, 16, &[0, 0x40, 0, 0, 0, 0x80, 0, 0x80]);
        assert_eq!(decode(&stereo, 1), Ok(vec![0.25, -1.0]));
        assert_eq!(decode(&wav(1, 22_050, 8, &[128, 192]), 1), Ok(vec![0.0, 0.25, 0.5, 0.5]));
    }

    #[test]
    fn a_file_that_is_cut_short_or_too_long_is_refused() {
        let file = wav(1, 10, 8, &[128; 21]);
        assert_eq!(decode(&file, 2), Err("is longer than the limit of 2 seconds".into()));
        for length in 0..file.len() {
            assert_eq!(decode(&file[..length], 3), Err("is damaged, or is not a WAV file".into()));
        }
    }
}
