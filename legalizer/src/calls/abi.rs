//! A calling convention, as a target's `Abi` describes it: where each value goes.

use gisel_mir::{Passing, Type};
use gisel_rules::Config;
use smallvec::SmallVec;

use super::Signature;

/// Where one part of a value goes.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Location<'a> {
    /// In the physical register of this name.
    Register(&'a str),
    /// At this offset in bytes from the stack pointer of the caller.
    Stack(u32),
}

/// Where a value goes.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Placement<'a> {
    pub(super) part: Type,
    pub(super) locations: SmallVec<[Location<'a>; 2]>,
    pub(super) is_indirect: bool,
}

impl<'a> Placement<'a> {
    /// The type of each part.
    pub fn part(&self) -> Type {
        self.part
    }

    /// The place of each part, in the order that they have in memory.
    pub fn locations(&self) -> &[Location<'a>] {
        &self.locations
    }

    /// Whether the one part is the address of the value.
    pub fn is_indirect(&self) -> bool {
        self.is_indirect
    }
}

/// Registers that share one count, by the type that they hold.
type Bank = Vec<(Type, Vec<String>)>;

/// The integer registers and the float registers.
type Banks = [Bank; 2];

/// A calling convention.
#[derive(Clone, Debug)]
pub struct Abi {
    arguments: Banks,
    results: Banks,
    pointer: Type,
    floats_in_integers: bool,
    even_pairs: bool,
    straddles_stack: bool,
    largest_direct: u32,
    result_pointer: Option<String>,
    stack_align: u32,
    /// On the stack, a value of fewer bits than this has only the alignment of a pointer.
    aligned_from: u32,
    /// The bytes that a caller leaves free below the first argument on the stack.
    reserved_stack: u32,
    /// Whether an argument uses up a register of both banks.
    shares_positions: bool,
    returns_result_address: bool,
    pops_result_address: bool,
    pub(super) boxes_floats: bool,
    pub(super) extend_to: u32,
    pub(super) sign_extends_32: bool,
    pub(super) results_before_destroy: bool,
}

/// The places of all the values of a call.
pub(super) struct Layout<'a> {
    pub(super) arguments: Vec<Placement<'a>>,
    pub(super) results: Vec<Placement<'a>>,
    /// If the results do not fit in registers, the place of the address that they are stored at.
    pub(super) result_address: Option<Placement<'a>>,
    pub(super) stack_size: u32,
    /// The bytes of those that the callee takes off the stack.
    pub(super) popped: u32,
}

#[derive(Default)]
struct Cursor {
    used: [usize; 2],
    stack: u32,
}

/// The narrowest row that holds a type. In a bank that has rows of vectors, only vectors take those, and take no others.
fn float_class(bank: &Bank, ty: Type) -> Option<&(Type, Vec<String>)> {
    let as_vector = ty.is_vector() && bank.iter().any(|row| row.0.is_vector());
    bank.iter().filter(|row| row.0.is_vector() == as_vector && row.0.bits() >= ty.bits()).min_by_key(|row| row.0.bits())
}

impl Abi {
    /// The convention of a configuration, if its table has an `Abi` with a `call`.
    pub fn new(config: &Config) -> Option<Self> {
        let setting = |name: &str| config.setting(&format!("Abi.{name}"));
        let flag = |name: &str| setting(name).as_bool().unwrap_or(false);
        let number =
            |name: &str| setting(name).as_int().and_then(|value| u32::try_from(value).ok()).filter(|&value| value > 0);
        let bank = |name: &str| -> Bank {
            let row = |row: &[gisel_rules::Value]| {
                Some((row[0].as_type()?, row[1].as_str()?.split_whitespace().map(str::to_owned).collect()))
            };
            setting(name).items().iter().filter_map(|item| row(item.items())).filter(|row| !row.0.is_none()).collect()
        };
        setting("call").as_str()?;
        let pointer = config.layout().stack_pointer();
        Some(Abi {
            arguments: [bank("integer_arguments"), bank("float_arguments")],
            results: [bank("integer_results"), bank("float_results")],
            pointer,
            floats_in_integers: flag("floats_in_integers"),
            boxes_floats: flag("boxes_floats"),
            even_pairs: flag("even_pairs"),
            straddles_stack: flag("straddles_stack"),
            largest_direct: number("largest_direct").unwrap_or(u32::MAX),
            result_pointer: setting("result_pointer").as_str().map(str::to_owned),
            stack_align: number("stack_align").unwrap_or(pointer.bytes()),
            aligned_from: number("aligned_from").unwrap_or(0),
            reserved_stack: number("reserved_stack").unwrap_or(0),
            shares_positions: flag("shares_positions"),
            returns_result_address: flag("returns_result_address"),
            pops_result_address: flag("pops_result_address"),
            extend_to: number("extend_to").unwrap_or(0).min(128),
            sign_extends_32: flag("sign_extends_32"),
            results_before_destroy: flag("results_before_destroy"),
        })
    }

    /// Where the arguments of a call go, and where its results come back.
    /// Results that do not fit in registers are indirect, and lie one after another at the same address.
    pub fn place(&self, signature: &Signature) -> (Vec<Placement<'_>>, Vec<Placement<'_>>) {
        let Layout { arguments, results, result_address, .. } = self.lay_out(signature);
        (arguments, result_address.map_or(results, |address| vec![address; signature.results.len()]))
    }

    /// The type that a register holds, if it is one for arguments or results.
    pub(crate) fn register_type(&self, name: &str) -> Option<Type> {
        let mut classes = self.arguments.iter().chain(&self.results).flatten();
        classes.find(|class| class.1.iter().any(|other| other == name)).map(|class| class.0)
    }

    pub(super) fn is_float_register(&self, location: Location<'_>) -> bool {
        self.arguments[1]
            .iter()
            .chain(&self.results[1])
            .flat_map(|class| &class.1)
            .any(|name| location == Location::Register(name))
    }

    pub(super) fn lay_out(&self, signature: &Signature) -> Layout<'_> {
        let mut cursor = Cursor::default();
        let results: Vec<_> =
            signature.results.iter().map(|&value| self.assign(&self.results, &mut cursor, value)).collect();
        let fits = cursor.stack == 0 && results.iter().all(|result| !result.is_indirect);
        let mut cursor = Cursor { stack: self.reserved_stack, ..Cursor::default() };
        let result_address = (!fits).then(|| match &self.result_pointer {
            Some(name) => Placement {
                part: self.pointer,
                locations: [Location::Register(name)].into_iter().collect(),
                is_indirect: true,
            },
            None => self.assign_address(&self.arguments, &mut cursor),
        });
        let popped = if self.pops_result_address { cursor.stack - self.reserved_stack } else { 0 };
        let arguments =
            signature.arguments.iter().map(|&value| self.assign(&self.arguments, &mut cursor, value)).collect();
        Layout { arguments, results, result_address, stack_size: cursor.stack, popped }
    }

    /// Where a function gives back the address at which it stored its results, if it does.
    pub(super) fn returned_address(&self) -> Option<Placement<'_>> {
        self.returns_result_address
            .then(|| self.assign(&self.results, &mut Cursor::default(), (self.pointer, Passing::Bits)))
    }

    fn assign_address<'a>(&'a self, banks: &'a Banks, cursor: &mut Cursor) -> Placement<'a> {
        Placement { is_indirect: true, ..self.assign(banks, cursor, (self.pointer, Passing::Bits)) }
    }

    fn assign<'a>(
        &'a self,
        [integers, floats]: &'a Banks,
        cursor: &mut Cursor,
        (ty, passing): (Type, Passing),
    ) -> Placement<'a> {
        let direct =
            |part: Type, locations: SmallVec<[Location<'a>; 2]>| Placement { part, locations, is_indirect: false };
        if self.shares_positions {
            cursor.used = [cursor.used[0].max(cursor.used[1]); 2];
        }
        let float_class = float_class(floats, ty)
            .filter(|_| if ty.is_vector() { !self.floats_in_integers } else { passing == Passing::Float });
        if let Some((class, name)) = float_class.and_then(|class| Some((class.0, class.1.get(cursor.used[1])?))) {
            cursor.used[1] += 1;
            let has_usual_lanes = ty.element().is_scalar() && (8..=64).contains(&ty.element_bits());
            let is_as_it_is = class.bits() == ty.bits()
                && (has_usual_lanes || (!class.is_vector() && (!ty.is_vector() || ty.element_bits() >= 8)));
            return direct(if is_as_it_is { ty } else { class }, [Location::Register(name)].into_iter().collect());
        }
        if ty.bits() > self.largest_direct.max(self.pointer.bits()) {
            return self.assign_address(&self.arguments, cursor);
        }
        let class = integers.iter().find(|class| class.0.bits() >= ty.bits()).or(integers.last());
        let (word, names) = class.map_or((self.pointer.as_integers(), &[][..]), |class| (class.0, &class.1[..]));
        let count = ty.bits().div_ceil(word.bits()) as usize;
        let part = if ty.is_pointer() && ty.bits() == word.bits() { ty } else { word };
        let may_use_registers = passing != Passing::Float || self.floats_in_integers;
        if may_use_registers && self.even_pairs && count == 2 {
            cursor.used[0] = cursor.used[0].next_multiple_of(2);
        }
        let free = if may_use_registers { names.get(cursor.used[0]..).unwrap_or_default() } else { &[] };
        let in_registers = if free.len() >= count || self.straddles_stack { free.len().min(count) } else { 0 };
        cursor.used[0] += if may_use_registers && self.even_pairs { count } else { in_registers };
        let mut locations: SmallVec<_> = free[..in_registers].iter().map(|name| Location::Register(name)).collect();
        if in_registers == 0 {
            let natural = if ty.bits() < self.aligned_from { 1 } else { ty.bytes().next_power_of_two() };
            let align = natural.min(self.stack_align).max(self.pointer.bytes());
            cursor.stack = cursor.stack.next_multiple_of(align);
        }
        // A float on the stack is stored whole, since it may live in a register that cannot be cut up.
        let (part, count) = if passing == Passing::Float && !self.floats_in_integers { (ty, 1) } else { (part, count) };
        for _ in in_registers..count {
            locations.push(Location::Stack(cursor.stack));
            cursor.stack += part.bytes().next_multiple_of(self.pointer.bytes());
        }
        direct(part, locations)
    }
}
