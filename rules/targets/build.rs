//! Lists the rule files of this folder for `lib.rs`.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let [root, out] = ["CARGO_MANIFEST_DIR", "OUT_DIR"].map(|key| PathBuf::from(env::var_os(key).unwrap_or_default()));
    let mut rows = Vec::new();
    for entry in walkdir::WalkDir::new(&root) {
        let path = entry?.into_path();
        let name = path.strip_prefix(&root).unwrap_or(&path).to_string_lossy().replace('\\', "/");
        if name.ends_with(".td") {
            rows.push(format!("({name:?}, include_str!({path:?})),\n"));
        }
    }
    rows.sort();
    fs::write(out.join("files.rs"), format!("&[\n{}]", rows.concat()))
}
