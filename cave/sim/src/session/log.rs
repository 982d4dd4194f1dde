//! Files of one record a line. Lines are only ever added, so two copies of Parlour lose none.

use parlour_platform::{
    store::{Folder, Versioned},
    text::decode,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct LogLine<T> {
    version: u32,
    data: T,
}

pub(super) fn append(folder: &Folder, name: &str, data: &impl Serialize) {
    match ron::to_string(&LogLine { version: VERSION, data }) {
        Ok(line) => folder.append(name, &(line + "\n")),
        Err(error) => folder.warn(name, &format!("cannot be written: {error}.")),
    }
}

/// The records of a log, after those of any version of it that an import brought. A line that
/// cannot be read is reported, and stays in the file.
pub(super) fn read<T: DeserializeOwned>(folder: &Folder, name: &str) -> Vec<T> {
    let mut records = Vec::new();
    for name in folder.other_versions(name).into_iter().chain([name.to_owned()]) {
        let text = decode(&folder.peek(&name).unwrap_or_default()).text;
        let mut first_fault = None;
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            match ron::from_str::<LogLine<T>>(line) {
                Ok(LogLine { version: VERSION, data }) => records.push(data),
                _ => _ = first_fault.get_or_insert((number, line)),
            }
        }
        if let Some((number, line)) = first_fault {
            let newer = ron::from_str::<Versioned>(line).is_ok_and(|line| line.version > VERSION);
            let fault = if newer { "is from a newer version of Parlour" } else { "is damaged" };
            folder.warn(
                &name,
                &format!("is read but for line {number}, which {fault}. The line is kept."),
            );
        }
    }
    records
}
