//! The screens of Parlour's launcher
