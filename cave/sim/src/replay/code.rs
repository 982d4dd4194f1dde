//! A replay's inputs as the text of a challenge link.
//!
//! A byte up to [`LONGEST`] lets that many ticks pass and then toggles lift. Two higher ones toggle
//! boost and brake. The bytes are compressed as zlib, whose checksum finds a damaged link, and
//! written in URL-safe Base64.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::{
    DataFormat,
    deflate::core::{CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output},
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use super::{
    error::ReplayError,
    recording::{Hold, Replay},
};
use crate::{cave::Cave, thrust::Thrust};

const LONGEST: u8 = 250;
const TOGGLES: [(u8, Thrust); 2] = [(251, Thrust::BOOST), (252, Thrust::BRAKE)];

impl Replay {
    /// The inputs, in letters, digits, `-` and `_`.
    ///
    /// ```
    /// use parlour_cave_sim::{Cave, Replay, Thrust};
    ///
    /// let mut replay = Replay::new(Cave::classic(7.into()));
    /// (0..600).for_each(|tick| replay.record(Thrust::LIFT.when(tick % 30 < 15)));
    /// assert_eq!(Replay::from_code(replay.cave().clone(), &replay.code())?, replay);
    /// # Ok::<(), parlour_cave_sim::ReplayError>(())
    /// ```
    pub fn code(&self) -> String {
        let (mut bytes, mut held) = (Vec::new(), Thrust::NONE);
        for hold in &self.holds {
            for (byte, control) in TOGGLES {
                if held.holds(control) != hold.input.holds(control) {
                    bytes.push(byte);
                    held = held.toggled(control);
                }
            }
            let mut left = hold.ticks;
            while left > 0 {
                let wrong = held != hold.input;
                let ticks = if wrong { 0 } else { left.min(LONGEST.into()) };
                bytes.push(ticks as u8);
                (left, held) = (left - ticks, held.toggled(Thrust::LIFT));
            }
        }
        // Presses seldom repeat exactly, so looking for repeats would only lengthen the code.
        let strategy = CompressionStrategy::HuffmanOnly;
        let mut compressor =
            Box::new(CompressorOxide::with_params(DataFormat::Zlib, 9, strategy, 15));
        let mut packed = Vec::new();
        compress_to_output(&mut compressor, &bytes, TDEFLFlush::Finish, |more| {
            packed.extend_from_slice(more);
            true
        });
        BASE64_URL_SAFE_NO_PAD.encode(packed)
    }

    /// The run that the inputs in `code` make in `cave`.
    pub fn from_code(cave: Cave, code: &str) -> Result<Self, ReplayError> {
        let packed =
            BASE64_URL_SAFE_NO_PAD.decode(code.trim()).or(Err(ReplayError::DamagedCode))?;
        let bytes = decompress_to_vec_zlib_with_limit(&packed, Self::MOST_BYTES as usize).map_err(
            |error| match error.status {
                TINFLStatus::HasMoreOutput => ReplayError::TooLarge,
                _ => ReplayError::DamagedCode,
            },
        )?;
        let (mut replay, mut held) = (Self::new(cave), Thrust::NONE);
        for byte in bytes {
            if byte <= LONGEST {
                replay.extend(Hold { input: held, ticks: byte.into() });
                held = held.toggled(Thrust::LIFT);
            } else {
                let toggle = TOGGLES.iter().find(|(toggle, _)| *toggle == byte);
                held = held.toggled(toggle.ok_or(ReplayError::DamagedCode)?.1);
            }
            if replay.ticks() > Self::MOST_TICKS {
                return Err(ReplayError::TooLarge);
            }
        }
        Ok(replay)
    }
}
