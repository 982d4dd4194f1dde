/// What an [`Autopilot`](crate::Autopilot) flies for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PilotStyle {
    /// It takes the wide way and keeps clear, with lift alone.
    #[default]
    Safe,
    /// It takes the narrow way, goes for treasure, skims the floor and boosts.
    Bold,
}
