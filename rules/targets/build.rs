//! Lists the rule files of this folder for `lib.rs`.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn list(root: &Path, folder: &Path, rows: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.strip_prefix(root).unwrap_or(&path).to_string_lossy().replace('\\', "/");
        if path.is_dir() {
            list(root, &path, rows)?;
        } else if name.ends_with(".td") {
            rows.push(format!("({name:?}, include_str!({path:?})),\n"));
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let [root, out] = ["CARGO_MANIFEST_DIR", "OUT_DIR"].map(|key| PathBuf::from(env::var_os(key).unwrap_or_default()));
    let mut rows = Vec::new();
    list(&root, &root, &mut rows)?;
    rows.sort();
    fs::write(out.join("files.rs"), format!("&[\n{}]", rows.concat()))
}
