//! The cave and the flight through it
