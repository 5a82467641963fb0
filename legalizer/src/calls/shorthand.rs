//! The fields of an `Abi` that describe a simple convention, as the assignment rules that they stand for.

use gisel_mir::{Passing, Type};
use gisel_rules::convention::{Argument, Assignment, RegisterChoice};
use gisel_rules::{Config, Value};
use smallvec::SmallVec;

use super::abi::{Convention, Register, Rules, is_reserved};

/// The first of these that a rule file sets decides whether it uses the shorthand.
#[rustfmt::skip]
pub(super) const SETTINGS: [&str; 19] = [
    "Abi.convention", "Abi.integer_arguments", "Abi.integer_results", "Abi.float_arguments", "Abi.float_results",
    "Abi.floats_in_integers", "Abi.boxes_floats", "Abi.even_pairs", "Abi.straddles_stack", "Abi.largest_direct",
    "Abi.result_pointer", "Abi.extend_to", "Abi.sign_extends_32", "Abi.stack_align", "Abi.aligned_from",
    "Abi.reserved_stack", "Abi.shares_positions", "Abi.returns_result_address", "Abi.pops_result_address",
];

/// Rows of registers that share one count: the type that each holds, and the index of its list.
type Bank = Vec<(Type, usize)>;

#[derive(Clone, Debug)]
pub(super) struct Shorthand {
    /// The integer registers and the float registers.
    arguments: [Bank; 2],
    results: [Bank; 2],
    /// The list that has the one register for the address of large results.
    result_pointer: Option<usize>,
    pointer: Type,
    floats_in_integers: bool,
    boxes_floats: bool,
    even_pairs: bool,
    straddles_stack: bool,
    largest_direct: u32,
    stack_align: u32,
    /// On the stack, a value of fewer bits than this has only the alignment of a pointer.
    aligned_from: u32,
    extend_to: u32,
    sign_extends_32: bool,
}

pub(super) fn convention(config: &Config) -> Convention {
    let setting = |name: &str| config.setting(&format!("Abi.{name}"));
    let flag = |name: &str| setting(name).as_bool().unwrap_or(false);
    let number =
        |name: &str| setting(name).as_int().and_then(|value| u32::try_from(value).ok()).filter(|&value| value > 0);
    let pointer = config.layout().stack_pointer();

    // Registers that share a count overlap: the nth of each is part of one whole.
    let mut lists = Vec::new();
    let mut add_list = |ty: Type, names: &str, count: usize| {
        let register = |(at, name): (usize, &str)| Register {
            name: name.to_owned(),
            whole: 3 * at + count,
            start: 0,
            is_reserved: is_reserved(config, name),
        };
        lists.push((Some(ty), names.split_whitespace().enumerate().map(register).collect()));
        lists.len() - 1
    };
    let mut bank = |name: &str, count: usize| -> Bank {
        let mut row = |row: &[Value]| {
            let ty = row[0].as_type().filter(|ty| !ty.is_none())?;
            Some((ty, add_list(ty, row[1].as_str()?, count)))
        };
        setting(name).items().iter().filter_map(|item| row(item.items())).collect()
    };
    let float_count = usize::from(!flag("shares_positions"));
    let shorthand = Shorthand {
        arguments: [bank("integer_arguments", 0), bank("float_arguments", float_count)],
        results: [bank("integer_results", 0), bank("float_results", float_count)],
        result_pointer: setting("result_pointer").as_str().map(|name| add_list(pointer.as_integers(), name, 2)),
        pointer,
        floats_in_integers: flag("floats_in_integers"),
        boxes_floats: flag("boxes_floats"),
        even_pairs: flag("even_pairs"),
        straddles_stack: flag("straddles_stack"),
        largest_direct: number("largest_direct").unwrap_or(u32::MAX),
        stack_align: number("stack_align").unwrap_or(pointer.bytes()),
        aligned_from: number("aligned_from").unwrap_or(0),
        extend_to: number("extend_to").unwrap_or(0).min(128),
        sign_extends_32: flag("sign_extends_32"),
    };
    Convention::new(config, "Abi", Rules::Shorthand(shorthand), lists)
}

/// The narrowest row that holds a type. In a bank that has rows of vectors, only vectors take those, and take no others.
fn float_row(bank: &Bank, ty: Type) -> Option<(Type, usize)> {
    let as_vector = ty.is_vector() && bank.iter().any(|row| row.0.is_vector());
    let holding = bank.iter().filter(|row| row.0.is_vector() == as_vector && row.0.bits() >= ty.bits());
    holding.min_by_key(|row| row.0.bits()).copied()
}

fn to_registers(part: Type, list: usize) -> Assignment {
    Assignment::AssignToReg {
        registers: RegisterChoice { part, list, align: 1, descending: false, backfill: false },
        straddle: false,
        exhaust: false,
    }
}

impl Shorthand {
    /// The rules whose conditions hold for a value.
    pub(super) fn assignments(&self, value: &Argument) -> SmallVec<[Assignment; 6]> {
        let ty = value.ty;
        let mut rules = SmallVec::new();
        if value.is_variadic || value.is_byval {
            rules.push(Assignment::Unsupported(
                "only a `CallingConv` can describe variadic and `byval` arguments".into(),
            ));
        }
        if let (Passing::StructReturn, Some(list)) = (value.passing, self.result_pointer) {
            rules.push(to_registers(ty, list));
        }
        let [integers, floats] = if value.is_result { &self.results } else { &self.arguments };
        let takes_float_register =
            if ty.is_vector() { !self.floats_in_integers } else { value.passing == Passing::Float };
        if let Some((class, list)) = float_row(floats, ty).filter(|_| takes_float_register) {
            let has_usual_lanes = ty.element().is_scalar() && (8..=64).contains(&ty.element_bits());
            let is_as_it_is = class.bits() == ty.bits()
                && (has_usual_lanes || (!class.is_vector() && (!ty.is_vector() || ty.element_bits() >= 8)));
            rules.extend(self.boxes_floats.then_some(Assignment::NanBoxToType(class)));
            rules.push(to_registers(if is_as_it_is { ty } else { class }, list));
        }
        if ty.bits() > self.largest_direct.max(self.pointer.bits()) {
            rules.push(Assignment::PassIndirect);
        }

        let row = integers.iter().find(|row| row.0.bits() >= ty.bits()).or(integers.last());
        let word = row.map_or(self.pointer.as_integers(), |row| row.0);
        let count = ty.bits().div_ceil(word.bits());
        if matches!(value.passing, Passing::Signed | Passing::Unsigned) && ty.bits() <= self.extend_to {
            rules.push(Assignment::PromoteToType(Type::scalar(self.extend_to)));
            rules.extend(self.sign_extends_32.then(|| Assignment::SignExtendToType(Type::scalar(count * word.bits()))));
        }
        // A float that takes no integer register is stored whole, since it may live in one that cannot be cut up.
        let is_whole = value.passing == Passing::Float && !self.floats_in_integers;
        if let Some(&(part, list)) = row.filter(|_| !is_whole) {
            let registers = RegisterChoice {
                part,
                list,
                align: if self.even_pairs && count == 2 { 2 } else { 1 },
                descending: false,
                backfill: false,
            };
            rules.push(Assignment::AssignToReg { registers, straddle: self.straddles_stack, exhaust: self.even_pairs });
        }
        let natural = if ty.bits() < self.aligned_from { 1 } else { value.align };
        let slot = self.pointer.bytes();
        let align = natural.min(self.stack_align).max(slot);
        rules.push(Assignment::AssignToStack { part: if is_whole { ty } else { word }, align, slot });
        rules
    }
}
