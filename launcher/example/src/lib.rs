//! The smallest real Parlour game
