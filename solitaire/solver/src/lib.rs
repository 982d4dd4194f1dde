//! One solver for every patience game
