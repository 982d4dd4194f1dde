//! Colours, which a script holds as whole numbers.

/// The names of the theme's colours, in the order that [`CanvasColour::resolve`] takes them.
pub const THEME_COLOURS: [&str; 10] = [
    "backdrop", "surface", "raised", "outline", "text", "muted", "accent", "good", "warning", "bad",
];

const FROM_THEME: u64 = 1 << 32;
const TRANSPARENCY: u64 = 0xff << 24;

/// `0xRRGGBB` or one of the theme's colours, with a transparency. A script never learns what the
/// theme's are, so they cannot change a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CanvasColour(pub(crate) u64);

impl CanvasColour {
    pub(crate) const BACKDROP: Self = Self::of_theme(0);
    pub(crate) const TEXT: Self = Self::of_theme(4);
    pub(crate) const WHITE: Self = Self(0xff_ffff);

    pub(crate) const fn of_theme(index: usize) -> Self {
        Self(FROM_THEME | index as u64)
    }

    pub(crate) fn from_number(number: i64) -> Option<Self> {
        let bits = u64::try_from(number).ok()?;
        let themed = FROM_THEME..FROM_THEME + THEME_COLOURS.len() as u64;
        (bits < FROM_THEME || themed.contains(&(bits & !TRANSPARENCY))).then_some(Self(bits))
    }

    /// From parts between 0 and 1.
    pub(crate) fn from_parts(parts: [f64; 3]) -> Self {
        Self(parts.iter().fold(0, |bits, part| bits << 8 | byte(*part)))
    }

    /// Hue in turns; saturation and value between 0 and 1.
    pub(crate) fn from_hue(hue: f64, saturation: f64, value: f64) -> Self {
        Self::from_parts([5.0, 3.0, 1.0].map(|start| {
            let sector = (start + (hue - hue.floor()) * 6.0) % 6.0;
            value * (1.0 - saturation.clamp(0.0, 1.0) * sector.min(4.0 - sector).clamp(0.0, 1.0))
        }))
    }

    pub(crate) fn faded(self, opacity: f64) -> Self {
        let opacity = f64::from(self.opacity()) / 255.0 * opacity.clamp(0.0, 1.0);
        Self(self.0 & !TRANSPARENCY | (255 - byte(opacity)) << 24)
    }

    fn opacity(self) -> u8 {
        !(self.0 >> 24) as u8
    }

    /// Red, green, blue and opacity, given those of the [`THEME_COLOURS`].
    pub fn resolve(self, theme: &[[u8; 3]; THEME_COLOURS.len()]) -> [u8; 4] {
        let [.., red, green, blue] = self.0.to_be_bytes();
        let [red, green, blue] =
            if self.0 & FROM_THEME == 0 { [red, green, blue] } else { theme[usize::from(blue)] };
        [red, green, blue, self.opacity()]
    }
}

fn byte(part: f64) -> u64 {
    (part.clamp(0.0, 1.0) * 255.0).round() as u64
}
