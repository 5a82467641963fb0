//! From the fields of a `CodeGen` to the instructions that frames and block layout need.

use gisel_legalizer::rules::CodeGenSettings;

use super::registers::Registers;
use super::resolve::{Resolved, template, within};
use super::template::Template;
use super::{FrameCode, Scratch};

/// Two fields that are set together or not at all.
fn pair(
    settings: &CodeGenSettings,
    fields: [(&str, &Option<String>); 2],
    operands: usize,
) -> Resolved<Option<[Template; 2]>> {
    if fields.iter().all(|field| field.1.is_none()) {
        return Ok(None);
    }
    let [first, second] =
        fields.map(|(name, text)| template(settings, name, text.as_deref().unwrap_or_default(), operands));
    Ok(Some([first?, second?]))
}

fn scratch(settings: &CodeGenSettings, registers: &Registers, name: &str) -> Resolved<Scratch> {
    let required = |field, text: &Option<String>, operands| {
        template(settings, field, text.as_deref().unwrap_or_default(), operands)
    };
    let mut load_immediate = required("load_immediate", &settings.load_immediate, 2)?;
    // An assembler's macro for a constant of 32 bits may be two instructions.
    load_immediate.size = load_immediate.size.saturating_mul(2);
    Ok(Scratch {
        register: within("scratch", registers.reserved(name))?,
        load_immediate,
        add: required("add", &settings.add, 3)?,
    })
}

impl FrameCode {
    pub(super) fn new(settings: &CodeGenSettings, registers: &Registers, integer_bits: u32) -> Resolved<Self> {
        let offset_bits = settings.offset_bits.unwrap_or(32).clamp(4, 32);
        if settings.scratch.is_none() && offset_bits < integer_bits.min(32) {
            return Err(
                "the `CodeGen` needs a `scratch` register, since its offsets do not reach all memory".to_owned()
            );
        }
        let half = 1i64 << (offset_bits - 1);
        let optional = |field, text: &Option<String>, operands| {
            text.as_ref().map(|text| template(settings, field, text, operands)).transpose()
        };
        let directives = |text: &Option<String>| Template::parse(text.as_deref().unwrap_or_default(), 0, settings);
        let for_return_address = [
            ("spill_return_address", &settings.spill_return_address),
            ("reload_return_address", &settings.reload_return_address),
        ];
        Ok(FrameCode {
            jump: template(settings, "jump", &settings.jump, 1)?,
            far_jump: optional("far_jump", &settings.far_jump, 1)?,
            and: template(settings, "and", &settings.and, 3)?,
            increment: optional("increment", &settings.increment, 2)?,
            scratch: settings.scratch.as_ref().map(|name| scratch(settings, registers, name)).transpose()?,
            push_and_pop: pair(settings, [("push", &settings.push), ("pop", &settings.pop)], 1)?,
            return_address: pair(settings, for_return_address, 3)?,
            function_start: directives(&settings.function_start)?,
            function_end: directives(&settings.function_end)?,
            offsets: -half..=half - 1,
        })
    }
}
