//! Parlour's cave flyer
