use gisel_legalizer::mir::Module;
use pretty_assertions::assert_eq;

use crate::readers::{RICH, mutate, use_module};

/// Written by format version 1. It must open in every later release, so it is never written again.
const STORED: &[u8] = include_bytes!("../../data/rich-v1.gsl");

fn read(bytes: &[u8]) -> Result<Module, String> {
    Module::from_bytes(bytes, &Default::default()).map_err(|error| error.to_string())
}

#[test]
fn a_stored_file_opens_whole() {
    assert_eq!(read(STORED).unwrap().to_string(), RICH);
}

#[test]
fn nothing_is_lost_before_or_after_legalization() {
    let mut legalizer = crate::legalizer("-mtriple=riscv32");
    for text in [
        RICH,
        include_str!("../../mir/riscv/soft-float.mir"),
        include_str!("../../mir/riscv/division.mir"),
        include_str!("../../data/kernels.mir"),
    ] {
        let mut module = Module::parse_with(text, legalizer.config().target_info()).unwrap();
        for _ in 0..2 {
            let copy = read(&module.to_bytes()).unwrap();
            assert_eq!(copy.to_string(), module.to_string());
            assert_eq!(copy.to_bytes(), module.to_bytes());
            module.functions_mut().iter_mut().for_each(|function| _ = legalizer.legalize(function));
        }
    }
}

#[test]
fn every_key_of_a_header_can_be_read_back() {
    let text =
        "---\n# note\nname: f\nslot1: a\nslot2: a\nslot3: a\n'quoted' : 7\ninfo:\n  size: 12\nbody: |\n  bb.0:\n...\n";
    let module = read(&Module::parse(text).unwrap().to_bytes()).unwrap();
    let values = ["slot1", "slot2", "slot3", "quoted", "info.size"].map(|key| module.functions()[0].property(key));
    assert_eq!(values.map(Option::unwrap), ["a", "a", "a", "7", "12"]);
}

#[test]
fn a_cut_damaged_or_newer_file_says_so() {
    let changed = |at: usize| [&STORED[..at], &[STORED[at] + 1], &STORED[at + 1..]].concat();
    assert!((4..STORED.len()).all(|length| read(&STORED[..length]).unwrap_err().contains("cut short")));
    assert!(read(&changed(100)).unwrap_err().contains("checksum"));
    assert!(read(&changed(4)).unwrap_err().contains("format version 2"));
    assert!(read(RICH.as_bytes()).unwrap_err().contains("not gisel's binary form"));
}

/// The length and the checksum are mended, so that the mutation reaches the reader.
#[test]
fn mutated_binaries_never_panic() {
    let mut legalizer = crate::legalizer("-mtriple=riscv32 -mattr=+m");
    mutate(&[&STORED[16..]], |payload| {
        let crc = !payload.iter().fold(!0u32, |crc, &byte| {
            (0..8).fold(crc ^ u32::from(byte), |crc, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1)))
        });
        let bytes = [&STORED[..8], &(payload.len() as u32).to_le_bytes(), &crc.to_le_bytes(), payload].concat();
        Module::from_bytes(&bytes, legalizer.config().target_info())
            .map(|module| use_module(&mut legalizer, module))
            .is_ok()
    });
}
