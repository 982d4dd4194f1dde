//! Checks that no modules of a crate import each other, directly or in a circle.
//!
//! `module-cycles [FOLDER...]` reads every library, program, test and benchmark of the workspace,
//! or those under the folders. A folder of modules counts as one module among its siblings, and a
//! parent's own file is a sibling of its children. Code under `#[cfg(test)]` is left out.

#![allow(clippy::disallowed_methods, reason = "a command-line tool, which reads source files")]

mod circles;
mod modules;
mod resolve;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use modules::Crate;

fn main() -> ExitCode {
    let folders: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    match count_circles(&folders) {
        Ok(0) => return ExitCode::SUCCESS,
        Ok(count) => eprintln!("circles of imports: {count}"),
        Err(error) => eprintln!("error: {error}"),
    }
    ExitCode::FAILURE
}

fn count_circles(folders: &[PathBuf]) -> Result<usize, Box<dyn Error>> {
    let (workspace, mut roots) = crate_roots()?;
    roots.retain(|root| folders.is_empty() || folders.iter().any(|path| root.starts_with(path)));
    if roots.is_empty() {
        return Err("no crate is there; name folders from the top of the workspace".into());
    }
    let mut count = 0;
    for root in roots {
        let source = Crate::read(&root, &|path| std::fs::read_to_string(workspace.join(path)))?;
        for circle in circles::find(&source) {
            println!("{circle}");
            count += 1;
        }
    }
    Ok(count)
}

/// The workspace's folder, and the first file of each of its crates from there.
fn crate_roots() -> Result<(PathBuf, Vec<PathBuf>), Box<dyn Error>> {
    let output = Command::new("cargo")
        .args(["metadata", "--no-deps", "--format-version", "1"])
        .stderr(Stdio::inherit())
        .output()?;
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    let workspace = metadata["workspace_root"].as_str().ok_or("Cargo named no workspace")?;
    let roots = (metadata["packages"].as_array().into_iter().flatten())
        .flat_map(|package| package["targets"].as_array().into_iter().flatten())
        .filter_map(|target| target["src_path"].as_str().map(Path::new))
        .map(|root| root.strip_prefix(workspace).unwrap_or(root).to_owned());
    Ok((workspace.into(), roots.collect()))
}
