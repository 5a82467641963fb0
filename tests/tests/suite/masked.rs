//! The masked intrinsics have no semantics in the evaluator, so their lowerings are run against values worked out here.

use gisel_check::Interpreter;
use gisel_legalizer::mir::{Module, WideInt};

const MEMORY: [u8; 4] = [0x10, 0x11, 0x12, 0x13];
const DATA: [u8; 4] = [0xa0, 0xa1, 0xa2, 0xa3];

/// The result and the four bytes of memory after `call`. `%pointers` address those bytes in reverse.
fn run((flags, registers): (&str, [&str; 3]), call: &str, mask: u8) -> [[u8; 4]; 2] {
    let text = format!(
        "---
name: f
stack:
  - {{ id: 0, size: 4, alignment: 4 }}
body: |
  bb.0:
    %memory:_(s32), %word:_(s32), %bits:_(s32) = ABI_PARAMS passing(bbb)
    %p:_(p0) = G_FRAME_INDEX %stack.0
    G_STORE %memory, %p :: (store (s32))
    %one:_(s32) = G_CONSTANT i32 1
    %p1:_(p0) = G_PTR_ADD %p, %one
    %p2:_(p0) = G_PTR_ADD %p1, %one
    %p3:_(p0) = G_PTR_ADD %p2, %one
    %pointers:_(<4 x p0>) = G_BUILD_VECTOR %p3, %p2, %p1, %p
    %nibble:_(s4) = G_TRUNC %bits
    %mask:_(<4 x s1>) = G_BITCAST %nibble
    %data:_(<4 x s8>) = G_BITCAST %word
    {call}
    %first:_(s32) = G_BITCAST %result(<4 x s8>)
    %second:_(s32) = G_LOAD %p :: (load (s32))
    ABI_RETURN passing(bb), %first(s32), %second(s32)
...
"
    );
    let mut legalizer = crate::legalizer(flags);
    let mut module = Module::parse_with(&text, legalizer.config().target_info()).unwrap();
    let function = &mut module.functions_mut()[0];
    legalizer.legalize(function).unwrap();
    let arguments = [MEMORY, DATA, [mask, 0, 0, 0]].map(|bytes| WideInt::new(32, u32::from_le_bytes(bytes).into()));
    let interpreter = Interpreter::new(legalizer.target(), legalizer.config());
    assert!(interpreter.call(function, &arguments).is_err(), "the arguments would be ignored");
    let results = interpreter.run(function, &Vec::from_iter(registers.into_iter().zip(arguments))).unwrap();
    [0, 1].map(|at| (results[at].1.to_i64().unwrap() as u32).to_le_bytes())
}

#[test]
fn each_enabled_lane_and_no_other_is_accessed() {
    // The byte of a lane, given how many enabled lanes are before it.
    type Place = fn(usize, usize) -> usize;
    let forms: [(&str, &str, &str, Place); 3] = [
        ("load", "store", "%p(p0)", |lane, _| lane),
        ("gather", "scatter", "%pointers(<4 x p0>)", |lane, _| 3 - lane),
        ("expandload", "compressstore", "%p(p0)", |_, before| before),
    ];
    for machine in [("-mtriple=riscv32", ["x10", "x11", "x12"]), ("-mtriple=armv7-linux-gnueabi", ["r0", "r1", "r2"])] {
        for (load, store, address, place) in forms {
            for mask in 0..16 {
                let (mut loaded, mut stored) = (DATA, MEMORY);
                for (before, lane) in (0..4).filter(|lane| mask >> lane & 1 == 1).enumerate() {
                    loaded[lane] = MEMORY[place(lane, before)];
                    stored[place(lane, before)] = DATA[lane];
                }
                let call = |name| format!("G_INTRINSIC_W_SIDE_EFFECTS intrinsic(@llvm.masked.{name})");
                let loading = format!("%result:_(<4 x s8>) = {}, {address}, %mask, %data", call(load));
                assert_eq!(run(machine, &loading, mask), [loaded, MEMORY], "{machine:?}  {load} {mask:04b}");
                let storing = format!("{}, %data, {address}, %mask\n    %result:_(<4 x s8>) = COPY %data", call(store));
                assert_eq!(run(machine, &storing, mask), [DATA, stored], "{machine:?}  {store} {mask:04b}");
            }
        }
    }
}
