//! All that a Parlour game may use
