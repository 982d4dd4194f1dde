//! All of a player's files as one zip, to take to another machine or browser.
//!
//! ```
//! use parlour_platform::store::Store;
//! use parlour_platform::transfer::{export, import};
//!
//! # let (here, there) = (tempfile::tempdir()?, tempfile::tempdir()?);
//! let (laptop, phone) = (Store::at(&here), Store::at(&there));
//! laptop.folder("maze").append("rounds.ron", "(version:1,at:1798200000)\n");
//! let zip = export(&laptop)?;
//! assert_eq!(import(&phone, &zip)?.rounds, 1);
//! assert_eq!(import(&phone, &zip)?.rounds, 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod layout;
mod listing;
mod merge;
mod pack;
mod rounds;
mod unpack;

pub use layout::{LARGEST_ZIP, TransferError};
pub use merge::{Imported, import};
pub use pack::{export, export_name};
