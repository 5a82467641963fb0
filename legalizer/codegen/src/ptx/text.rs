//! The text of a PTX instruction, with holes for its operands and for what their types decide.

use std::fmt::Write;

use gisel_legalizer::mir::{MemOperand, Reg, Type};

use crate::error::{Refusable, Refusal, refuse};

/// What a hole such as `{1:bits}` says of its operand.
#[derive(Clone, Copy)]
enum Part {
    Register,
    Bits,
    /// `pred`, `b16`, `b32` or `b64`.
    Class,
    /// `f16`, `bf16`, `f16x2`, `f32` or `f64`.
    Float,
    /// The mask of each lane's sign bit, and that of the other bits.
    Signs,
    Magnitudes,
    /// The state space of a pointer, such as `.global`.
    Space,
    /// The same, after `.volatile` if the access must be made as it is written.
    Access,
    /// The bits of the access.
    Memory,
}

const PARTS: [(&str, Part); 9] = [
    ("", Part::Register),
    (":bits", Part::Bits),
    (":class", Part::Class),
    (":float", Part::Float),
    (":signs", Part::Signs),
    (":magnitudes", Part::Magnitudes),
    (":space", Part::Space),
    (":access", Part::Access),
    (":memory", Part::Memory),
];

/// Pieces of text, each with the hole that follows it.
pub(super) struct Text(Vec<(String, Option<(usize, Part)>)>);

/// The type of the register that holds a value.
pub(super) fn class(ty: Type) -> Refusable<&'static str> {
    Ok(match ty.bits() {
        1 => "pred",
        16 => "b16",
        32 => "b32",
        64 => "b64",
        _ => return refuse(format!("no register holds {ty} in")),
    })
}

/// The state space of one of LLVM's address spaces. The generic one has no name.
pub(super) fn space(address_space: u32) -> Option<&'static str> {
    let spaces = [(0, ""), (1, ".global"), (3, ".shared"), (4, ".const"), (5, ".local"), (101, ".param")];
    spaces.iter().find(|space| space.0 == address_space).map(|space| space.1)
}

pub(super) fn register(reg: Reg) -> String {
    format!("%r{}", reg.index())
}

fn filled(part: Part, (reg, ty): (Reg, Type), memory: Option<MemOperand>) -> Refusable<String> {
    let own_space =
        || ty.address_space().and_then(space).ok_or_else(|| Refusal::new(format!("{ty} has no state space in")));
    let access = || memory.ok_or_else(|| Refusal::new("there is no memory operand in"));
    let lane_bits = ty.element_bits().clamp(1, 64);
    let signs = || (1..=ty.bits() / lane_bits).map(|lane| 1u64 << (lane * lane_bits - 1)).sum::<u64>();
    class(ty)?;
    Ok(match part {
        Part::Register => register(reg),
        Part::Bits => ty.bits().to_string(),
        Part::Class => class(ty)?.to_owned(),
        Part::Float => {
            let format = if ty.element() == Type::BF16 { "bf" } else { "f" };
            format!("{format}{lane_bits}{}", if ty.is_vector() { "x2" } else { "" })
        }
        Part::Signs => format!("{:#x}", signs()),
        Part::Magnitudes => format!("{:#x}", !signs() & u64::MAX >> (64 - ty.bits())),
        Part::Space => own_space()?.to_owned(),
        Part::Access => {
            // No other thread writes the other spaces. A volatile access is a relaxed one of the whole system.
            let is_shared = matches!(own_space()?, "" | ".global" | ".shared");
            let is_volatile = is_shared && (access()?.is_volatile() || access()?.is_atomic());
            format!("{}{}", if is_volatile { ".volatile" } else { "" }, own_space()?)
        }
        Part::Memory => access()?.ty().bits().to_string(),
    })
}

impl Text {
    /// `;` separates statements, and `{{` is a brace.
    pub(super) fn parse(text: &str, operands: usize) -> Result<Self, String> {
        let mut pieces = Vec::new();
        for statement in text.split(';').map(str::trim).filter(|statement| !statement.is_empty()) {
            let mut piece = "\t".to_owned();
            let mut rest = statement;
            while let Some((before, after)) = rest.split_once('{') {
                piece += before;
                if let Some(after) = after.strip_prefix('{') {
                    piece.push('{');
                    rest = after;
                    continue;
                }
                let hole = after.split_once('}').and_then(|(hole, after)| {
                    let (number, part) = hole.split_at_checked(1)?;
                    let number = number.parse().ok().filter(|&number| number < operands)?;
                    Some(((number, PARTS.iter().find(|known| known.0 == part)?.1), after))
                });
                let (hole, after) =
                    hole.ok_or(format!("`{statement}` names something other than its {operands} operands"))?;
                pieces.push((std::mem::take(&mut piece), Some(hole)));
                rest = after;
            }
            pieces.push((format!("{piece}{rest};\n"), None));
        }
        Ok(Text(pieces))
    }

    pub(super) fn write(
        &self,
        out: &mut String,
        operands: &[(Reg, Type)],
        memory: Option<MemOperand>,
    ) -> Refusable<()> {
        for (text, hole) in &self.0 {
            let operand = |at: usize| operands.get(at).copied().ok_or_else(|| Refusal::new("a register is missing in"));
            let hole = hole.map(|(at, part)| filled(part, operand(at)?, memory)).transpose()?;
            let _ = write!(out, "{text}{}", hole.unwrap_or_default());
        }
        Ok(())
    }
}
