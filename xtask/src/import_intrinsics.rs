//! `import-intrinsics`: declarations in the rule language, from the records that `llvm-tblgen --dump-json` prints.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use serde_json::Value;

pub fn run(json: &str, prefix: &str, file: &Path) -> anyhow::Result<ExitCode> {
    let text = fs::read_to_string(json).with_context(|| format!("cannot read {json}"))?;
    let records: Value = serde_json::from_str(&text).with_context(|| format!("{json} is not JSON"))?;
    let declarations = declarations(&records, prefix).with_context(|| format!("cannot import from {json}"))?;
    fs::create_dir_all(file.parent().unwrap_or(file))?;
    fs::write(file, declarations).with_context(|| format!("cannot write {}", file.display()))?;
    Ok(ExitCode::SUCCESS)
}

fn declarations(records: &Value, prefix: &str) -> anyhow::Result<String> {
    let names = list(&records["!instanceof"]["Intrinsic"]).iter().filter_map(Value::as_str);
    let rows: Vec<String> =
        names.filter(|&name| records[name]["TargetPrefix"] == prefix).map(|name| declaration(records, name)).collect();
    ensure!(!rows.is_empty(), "it has no intrinsic with the target prefix `{prefix}`");
    Ok(format!(
        "// The {} intrinsics of llvm.{prefix}: names, types and properties, as LLVM declares them.\n\
         // Written by `cargo xtask import-intrinsics`. Add constraints in another file, with `refines`.\n\n{}",
        rows.len(),
        rows.concat()
    ))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The records that a field refers to.
fn referred<'a>(records: &'a Value, field: &'a Value) -> impl Iterator<Item = &'a Value> {
    list(field).iter().filter_map(|item| item["def"].as_str()).map(|name| &records[name])
}

fn is_a(record: &Value, class: &str) -> bool {
    record["!name"] == class || list(&record["!superclasses"]).iter().any(|parent| parent == class)
}

/// A type that is overloaded, or derived from another operand's, is `any`.
fn type_name(ty: &Value) -> &str {
    match ty["VT"]["def"].as_str().unwrap_or_default() {
        _ if ty["!name"] == "llvm_vararg_ty" => "vararg",
        "iPTR" | "pAny" => "ptr",
        "" | "Any" | "iAny" | "fAny" | "vAny" | "OtherVT" => "any",
        "MetadataVT" => "metadata",
        name => name,
    }
}

fn declaration(records: &Value, name: &str) -> String {
    let record = &records[name];
    let types = |field: &str| referred(records, &record[field]).map(type_name).collect::<Vec<_>>().join(", ");
    let properties: Vec<&Value> = referred(records, &record["IntrProperties"]).collect();
    let words: Vec<String> = effects(&properties).map(str::to_owned).chain(immediates(&properties)).collect();
    let given = record["LLVMName"].as_str().filter(|given| !given.is_empty());
    let renamed = given.map(|given| format!(", name = \"{given}\"")).unwrap_or_default();
    format!(
        "def {name} : Intrinsic<[{}], [{}], [{}]{renamed}>;\n",
        types("RetTypes"),
        types("ParamTypes"),
        words.join(", ")
    )
}

/// An intrinsic that says nothing of memory may read and write it.
fn effects(properties: &[&Value]) -> impl Iterator<Item = &'static str> + use<> {
    let has = |class: &str| properties.iter().any(|property| is_a(property, class));
    let words = [
        ("NoMem", has("IntrNoMem")),
        ("Loads", !has("IntrNoMem") && !has("IntrWriteMem")),
        ("Stores", !has("IntrNoMem") && !has("IntrReadMem")),
        ("SideEffects", has("IntrHasSideEffects")),
        ("Convergent", has("IntrConvergent")),
        ("Commutative", has("Commutative")),
    ];
    words.into_iter().filter_map(|(word, holds)| holds.then_some(word))
}

/// `ArgNo` is 0 for the result, and counts arguments from 1.
fn immediates(properties: &[&Value]) -> Vec<String> {
    let of_class = |class: &'static str| properties.iter().filter(move |property| is_a(property, class));
    let mut numbers: Vec<u64> =
        of_class("ImmArg").filter_map(|property| property["ArgNo"].as_u64()).filter(|&number| number > 0).collect();
    numbers.sort_unstable();
    numbers.dedup();
    let written = |number: u64| {
        let ranges = of_class("Range").filter(|range| range["ArgNo"] == number);
        let ranges: String = ranges.map(|range| format!(", {}..{}", range["Lower"], range["Upper"])).collect();
        format!("ImmArg<ArgIndex<{}>{ranges}>", number - 1)
    };
    numbers.into_iter().map(written).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn imports_one_prefix_with_its_ranges() {
        let records = json!({
            "!instanceof": {"Intrinsic": ["int_toy_peek", "int_other"]},
            "int_other": {"TargetPrefix": "other"},
            "int_toy_peek": {
                "TargetPrefix": "toy", "LLVMName": "llvm.toy.peek_at",
                "RetTypes": [{"def": "some"}], "ParamTypes": [{"def": "word"}, {"def": "word"}],
                "IntrProperties": [{"def": "IntrReadMem"}, {"def": "a"}, {"def": "b"}],
            },
            "some": {"VT": {"def": "iAny"}},
            "word": {"VT": {"def": "i32"}},
            "IntrReadMem": {"!name": "IntrReadMem"},
            "a": {"!superclasses": ["ImmArg"], "ArgNo": 2},
            "b": {"!superclasses": ["Range"], "ArgNo": 2, "Lower": 0, "Upper": 4},
        });
        assert_eq!(
            super::declarations(&records, "toy").unwrap().lines().skip(3).collect::<Vec<_>>(),
            [
                r#"def int_toy_peek : Intrinsic<[any], [i32, i32], [Loads, ImmArg<ArgIndex<1>, 0..4>], name = "llvm.toy.peek_at">;"#
            ]
        );
        assert!(super::declarations(&records, "absent").unwrap_err().to_string().contains("`absent`"));
    }
}
