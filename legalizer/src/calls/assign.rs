//! Giving each value of a call its place, by the ordered rules of a convention.

use gisel_mir::{Extension, Passing, Type};
use gisel_rules::{Argument, ArgumentRegister, Assigner, Assignment, Config, Convention, RegisterChoice};
use smallvec::SmallVec;

use super::Signature;
use super::signature::{check_attributes, extension};
use crate::{Refusal, refuse};

/// The largest `byval` argument, in bytes.
const MAX_BY_VALUE: u32 = (1 << 17) - 1;

const NO_SCALABLE_PLACE: &str = "the convention has no place for a scalable vector";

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
    pub(super) extensions: SmallVec<[(Extension, u32); 2]>,
    /// Whether ones fill the bits above the value.
    pub(super) is_boxed: bool,
    /// The width of the value's own lanes.
    lane_bits: u32,
    /// The fixed vector that is passed in place of the value, with each lane in the low bits of one of its own.
    pub(super) promoted: Option<Type>,
    /// How many bits lie below the value.
    pub(super) shift: u32,
    /// A register that gets the value as well, with its type.
    pub(super) copy: Option<(&'a str, Type)>,
    /// A bit for each of the convention's first rules that has applied.
    rules: u64,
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

    /// The extensions that the other side may rely on, in order, each with the width that it reaches.
    pub fn extensions(&self) -> &[(Extension, u32)] {
        &self.extensions
    }

    /// The width of the value's lanes. If the parts are scalable, each of those lies in one of their lanes.
    pub fn lane_bits(&self) -> u32 {
        self.lane_bits
    }

    /// The vector of integers that is passed in place of the value, if `PromoteLanesToType` has applied. Each lane of the
    /// value lies in the low bits of one of its first lanes.
    pub fn promoted(&self) -> Option<Type> {
        self.promoted
    }

    /// How many bits of padding lie below the value.
    pub fn shift(&self) -> u32 {
        self.shift
    }

    /// Whether the convention's rule of this index has applied to the value.
    #[doc(hidden)]
    pub fn is_by_rule(&self, index: usize) -> bool {
        index < 64 && self.rules >> index & 1 == 1
    }

    pub(super) fn registers(&self) -> impl Iterator<Item = &'a str> {
        let name = |location: &Location<'a>| if let Location::Register(name) = *location { Some(name) } else { None };
        self.locations.iter().filter_map(name)
    }
}

/// The places of all the values of a call.
pub(super) struct Layout<'a> {
    pub(super) arguments: Vec<Placement<'a>>,
    /// Empty if the results do not fit in registers.
    pub(super) results: Vec<Placement<'a>>,
    /// In that case, the place of the address that they are stored at.
    pub(super) result_address: Option<Placement<'a>>,
    pub(super) stack_size: u32,
    /// The greatest alignment of an argument on the stack.
    pub(super) stack_align: u32,
    /// The bytes of those that the callee takes off the stack.
    pub(super) popped: u32,
}

impl Signature {
    /// Where the arguments of a call go, and where its results come back.
    /// Results that do not fit in registers are indirect, and lie one after another at the same address.
    ///
    /// ```
    /// use gisel_legalizer::mir::{Passing, Type};
    /// use gisel_legalizer::rules::{Config, compile_text};
    /// use gisel_legalizer::{Location, Options, Signature};
    ///
    /// let table = compile_text("toy.td", r#"
    ///     def C : CallingConv { AssignToReg<s32, "r0 r1 r2 r3", align = value.bytes / 4>; }
    ///     def : Abi<convention = C, call = "CALL {callee}">;"#)?;
    /// let config = Config::new(table, &Options::new("toy"), None)?;
    /// let (arguments, _) = Signature::new(&[], &[(Type::S32, Passing::Bits), (Type::S64, Passing::Bits)]).place(&config)?;
    /// assert_eq!(arguments[1].locations(), [Location::Register("r2"), Location::Register("r3")]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn place<'a>(&self, config: &'a Config) -> Result<(Vec<Placement<'a>>, Vec<Placement<'a>>), Refusal> {
        let convention = config.convention(self.attributes.convention())?;
        let Layout { arguments, results, result_address, .. } =
            lay_out(config, &mut Assigner::default(), convention, self)?;
        Ok((arguments, result_address.map_or(results, |address| vec![address; self.results.len()])))
    }
}

/// Where a function gives back the address at which it stored its results, if it does.
pub(super) fn returned_address<'a>(
    config: &Config,
    convention: &'a Convention,
) -> Result<Option<Placement<'a>>, Refusal> {
    if !convention.settings.returns_result_address {
        return Ok(None);
    }
    let signature = Signature::new(&[(config.layout().stack_pointer(), Passing::Bits)], &[]);
    Ok(lay_out(config, &mut Assigner::default(), convention, &signature)?.results.pop())
}

/// LLVM's `CCState`: what the values so far have taken.
struct State<'a, 'c> {
    convention: &'a Convention,
    config: &'c Config,
    assigner: &'c mut Assigner,
    pointer: Type,
    /// Each register, with the number of its bits that are taken.
    taken: SmallVec<[(&'a ArgumentRegister, u32); 16]>,
    stack: u32,
    stack_align: u32,
    position: u32,
    floats: u32,
    byval_size: u32,
}

pub(super) fn lay_out<'a>(
    config: &Config,
    assigner: &mut Assigner,
    convention: &'a Convention,
    signature: &Signature,
) -> Result<Layout<'a>, Refusal> {
    check_attributes(&signature.attributes, signature.arguments.len())?;
    let has_scalable = signature.results.iter().chain(&signature.arguments).any(|value| value.0.is_scalable());
    if has_scalable && !convention.settings.describes_scalable {
        return Err(Refusal::declared(NO_SCALABLE_PLACE));
    }
    let pointer = config.layout().stack_pointer();
    let mut state = State {
        convention,
        config,
        assigner,
        pointer,
        taken: SmallVec::new(),
        stack: 0,
        stack_align: 1,
        position: 0,
        floats: 0,
        byval_size: 0,
    };
    let fixed = signature.attributes.fixed();
    let argument = |(ty, passing): (Type, Passing)| Argument {
        ty,
        declared: ty,
        align: ty.bytes().next_power_of_two(),
        passing,
        is_byval: false,
        is_result: false,
        is_variadic: fixed.is_some(),
        is_fixed: true,
        position: 0,
        floats_before: 0,
        stack_size: 0,
        is_inreg: false,
        is_one_lane: false,
        is_ir: signature.attributes.has_ir_types(),
        members: 1,
        byval_size: 0,
    };

    let result = |(index, &value)| {
        let is_one_lane = signature.attributes.is_one_lane(index, true);
        state.assign(Argument { is_result: true, is_one_lane, ..argument(value) })
    };
    let results: Option<Vec<_>> = signature.results.iter().enumerate().map(result).collect::<Result<_, _>>()?;
    if results.is_none() && signature.results.iter().any(|result| result.0.is_scalable()) {
        return refuse(NO_SCALABLE_PLACE);
    }
    if results.is_none() && signature.attributes.has_packed_results() {
        return refuse("results that are not aligned to their sizes cannot be returned in memory");
    }
    state.taken.clear();
    (state.stack, state.position, state.floats) = (convention.settings.reserved_stack, 0, 0);

    let mut address_end = convention.settings.reserved_stack;
    let mut place = |value: Argument| {
        let placement = state.assign(value)?;
        if value.passing == Passing::StructReturn {
            address_end = state.stack;
        }
        let role = if value.passing == Passing::StructReturn { ", the address for a result in memory" } else { "" };
        placement.ok_or_else(|| {
            Refusal::new(format!("no rule of the calling convention takes an argument of {}{role}", value.ty))
        })
    };
    let hidden = results.is_none().then(|| place(argument((pointer, Passing::StructReturn)))).transpose()?;
    let result_address = hidden.map(|address| Placement { is_indirect: true, ..address });
    let mut arguments = Vec::with_capacity(signature.arguments.len());
    for (index, &value) in signature.arguments.iter().enumerate() {
        // The first member of an aggregate has placed the others.
        if index < arguments.len() {
            continue;
        }
        let is_inreg = signature.attributes.is_in_register(index);
        if is_inreg && !convention.settings.describes_inreg {
            return Err(Refusal::declared("the calling convention does not say what `inreg` means"));
        }
        let is_one_lane = signature.attributes.is_one_lane(index, false);
        let is_fixed = fixed.is_none_or(|count| index < count);
        let plain = Argument { is_fixed, is_inreg, is_one_lane, ..argument(value) };
        if let Some((count, align)) = kept_together(convention, signature, index)? {
            let whole = place(Argument { members: count as u32, align: plain.align.max(align), ..plain })?;
            arguments.extend(whole.of_each_member(count)?);
            continue;
        }
        arguments.push(place(match signature.attributes.by_value(index) {
            Some((size @ 1..=MAX_BY_VALUE, align)) if value.0.is_pointer() && align.is_power_of_two() => {
                let bytes = Type::scalar(8 * size);
                Argument { ty: bytes, declared: bytes, align, is_byval: true, ..plain }
            }
            Some(_) => {
                return refuse(format!(
                    "`byval` needs a pointer to 1 to {MAX_BY_VALUE} bytes, aligned to a power of two"
                ));
            }
            None => plain,
        })?);
    }
    let popped = match (convention.settings.pops_arguments && fixed.is_none(), convention.settings.pops_result_address)
    {
        (true, _) => state.stack - convention.settings.reserved_stack,
        (false, true) => address_end - convention.settings.reserved_stack,
        (false, false) => 0,
    };
    Ok(Layout {
        arguments,
        results: results.unwrap_or_default(),
        result_address,
        stack_size: state.stack,
        stack_align: state.stack_align,
        popped,
    })
}

/// The number of members and the least alignment of an aggregate that starts at an argument, and that gets one place.
fn kept_together(
    convention: &Convention,
    signature: &Signature,
    first: usize,
) -> Result<Option<(usize, u32)>, Refusal> {
    let Some((count, align, is_array)) = signature.attributes.aggregate(first) else { return Ok(None) };
    let members = signature.arguments[first..].get(..count).unwrap_or_default();
    if members.is_empty() || members.iter().any(|member| *member != members[0]) || !align.is_power_of_two() {
        return refuse("an aggregate needs members of one type, and an alignment that is a power of two");
    }
    let settings = &convention.settings;
    Ok((if is_array { settings.keeps_arrays_together } else { settings.keeps_structs_together })
        .then_some((count, align)))
}

impl<'a> State<'a, '_> {
    /// The place of the next value. It is `None` if no rule takes it, and for a result that needs memory.
    fn assign(&mut self, value: Argument) -> Result<Option<Placement<'a>>, Refusal> {
        let stack_size = self.stack.saturating_sub(self.convention.settings.reserved_stack);
        let value = Argument {
            position: self.position,
            floats_before: self.floats,
            stack_size,
            byval_size: self.byval_size,
            ..value
        };
        self.position += value.members;
        self.floats += u32::from(value.passing == Passing::Float) * value.members;
        let before = self.stack;
        let place = self.apply_rules(value, false)?;
        self.byval_size += if value.is_byval { self.stack - before } else { 0 };
        Ok(place)
    }

    fn apply_rules(&mut self, mut value: Argument, is_indirect: bool) -> Result<Option<Placement<'a>>, Refusal> {
        let own = value.ty;
        let (locations, extensions) = Default::default();
        let mut place = Placement {
            part: own,
            locations,
            is_indirect,
            extensions,
            is_boxed: false,
            lane_bits: own.element_bits(),
            promoted: None,
            shift: 0,
            copy: None,
            rules: 0,
        };
        let mut start = 0;
        while let Some((index, assignment)) = self.assigner.next(self.config, self.convention, start, &value) {
            start = index + 1;
            place.rules |= 1u64.checked_shl(index as u32).unwrap_or(0);
            let mut extend = |how: Extension, to: Type| {
                let width = place.extensions.last().map_or(own.bits(), |last| last.1);
                place.extensions.extend((how != Extension::Any && to.bits() > width).then_some((how, to.bits())));
            };
            match assignment {
                Assignment::PromoteToType(to) => extend(extension(value.passing), to),
                Assignment::SignExtendToType(to) => extend(Extension::Sign, to),
                Assignment::ZeroExtendToType(to) => extend(Extension::Zero, to),
                Assignment::NanBoxToType(to) => place.is_boxed = to.bits() > own.bits(),
                Assignment::PromoteToUpperBitsInType(to) => place.shift = to.bits().saturating_sub(own.bits()),
                Assignment::PromoteLanesToType(to) if !holds_lanes(to, own) || value.is_byval || value.members > 1 => {
                    return refuse(format!("the calling convention cannot promote the lanes of this {own} to {to}"));
                }
                Assignment::PromoteLanesToType(to) => {
                    let ty = to.as_integers();
                    place.promoted = Some(ty);
                    value = Argument { ty, align: ty.bytes().next_power_of_two(), ..value };
                }
                Assignment::BitConvertToType(to)
                    if to.bits() < place.promoted.unwrap_or(own).bits() && (own.is_scalable() || !to.is_scalable()) =>
                {
                    return refuse(format!("the calling convention converts {own} to {to}, which is smaller"));
                }
                Assignment::BitConvertToType(ty) => {
                    self.floats -= u32::from(value.passing == Passing::Float);
                    value = Argument { ty, passing: Passing::Bits, is_one_lane: false, ..value };
                }
                Assignment::PassIndirect | Assignment::AssignToStack { .. } if value.is_result => return Ok(None),
                Assignment::PassIndirect if is_indirect => {
                    return refuse("the calling convention passes an address indirectly");
                }
                Assignment::PassIndirect => {
                    let ty = self.pointer;
                    let align = self.pointer.bytes();
                    let address = self.apply_rules(
                        Argument {
                            ty,
                            declared: ty,
                            align,
                            passing: Passing::Bits,
                            is_byval: false,
                            is_one_lane: false,
                            ..value
                        },
                        true,
                    )?;
                    return Ok(address.map(|own| Placement {
                        rules: own.rules | place.rules,
                        promoted: place.promoted,
                        lane_bits: place.lane_bits,
                        ..own
                    }));
                }
                Assignment::ShadowReg { .. } | Assignment::AssignToStack { .. } if value.ty.is_scalable() => {
                    return refuse(NO_SCALABLE_PLACE);
                }
                Assignment::AssignToReg { registers, straddle, .. }
                    if !holds(registers.part, value.ty, place.promoted.unwrap_or(own), straddle) =>
                {
                    return refuse(NO_SCALABLE_PLACE);
                }
                Assignment::ShadowReg { registers, copy } => {
                    let count = (value.ty.bits().div_ceil(registers.part.bits()) * value.members) as usize;
                    let shadowed = self.take(registers, count, true);
                    place.copy =
                        shadowed.first().filter(|_| copy && count == 1).map(|first| (&*first.name, registers.part));
                }
                Assignment::AssignToReg { registers, straddle, exhaust } => {
                    let part = registers.part;
                    let parts = match part.is_scalable() {
                        true => value.ty.lanes().div_ceil(part.lanes()),
                        false => value.ty.bits().div_ceil(part.bits()),
                    };
                    let count = (parts * value.members) as usize;
                    let taken = self.take(registers, count, straddle && !value.is_result);
                    if let Some(shared) = first_overlap(taken, part.bits()) {
                        let reason = format!("the calling convention gives `${}` to two parts", shared.name);
                        return Err(Refusal::bad_call_sequence(reason));
                    }
                    if let Some(reserved) = taken.iter().find(|register| register.is_reserved) {
                        return Err(Refusal::declared(&format!(
                            "a value belongs in `${}`, which is reserved",
                            reserved.name
                        )));
                    }
                    if taken.is_empty() {
                        let all = registers.list.iter().filter(|_| exhaust);
                        self.taken.extend(all.map(|register| (register, part.bits())));
                        // Only a float register holds a boxed value.
                        place.is_boxed = false;
                        continue;
                    }
                    place.locations.extend(taken.iter().map(|register| Location::Register(&register.name)));
                    place.locations.extend((taken.len()..count).map(|_| self.push(part.bytes())));
                    return Ok(Some(place.in_parts(own, part)));
                }
                Assignment::AssignToStack { part, align, slot } => {
                    self.stack = self.stack.next_multiple_of(align);
                    self.stack_align = self.stack_align.max(align);
                    let count = value.ty.bits().div_ceil(part.bits()) * value.members;
                    place.locations.extend((0..count).map(|_| self.push(part.bytes().next_multiple_of(slot))));
                    return Ok(Some(place.in_parts(own, part)));
                }
                Assignment::Unsupported(reason) => return Err(Refusal::declared(&reason)),
            }
        }
        Ok(None)
    }

    fn push(&mut self, bytes: u32) -> Location<'a> {
        let offset = self.stack;
        self.stack = self.stack.saturating_add(bytes);
        Location::Stack(offset)
    }

    fn is_free(&self, register: &ArgumentRegister, bits: u32) -> bool {
        !self.taken.iter().any(|&other| overlap((register, bits), other))
    }

    /// Takes the first run of `count` free registers, or the last if the choice is descending. With `may_be_short`
    /// a shorter one that ends the list will do.
    ///
    /// A free register that is skipped for alignment is used up, even if no run is found, unless the choice back-fills.
    /// The free part of one that is partly taken is not, so a later, narrower value back-fills it.
    fn take(&mut self, choice: RegisterChoice<'a>, count: usize, may_be_short: bool) -> &'a [ArgumentRegister] {
        let list = choice.list;
        let bits = choice.part.bits();
        let run = |first: usize| &list[first..list.len().min(first + count)];
        let fits = |&first: &usize| {
            (may_be_short || run(first).len() == count)
                && run(first).iter().all(|register| self.is_free(register, bits))
        };
        let mut starts = (0..list.len()).step_by(choice.align as usize);
        let found = if choice.descending { starts.rfind(fits) } else { starts.find(fits) };
        let used_up = match found {
            Some(first) if choice.backfill => run(first),
            Some(first) if choice.descending => &list[first..],
            Some(first) => &list[..first + run(first).len()],
            None if choice.backfill || choice.descending => &[],
            None => {
                let first_free = list.iter().position(|register| self.is_free(register, bits)).unwrap_or(0);
                &list[..list.len().min(first_free.next_multiple_of(choice.align as usize))]
            }
        };
        for register in used_up {
            if self.is_free(register, bits) {
                self.taken.push((register, bits));
            }
        }
        found.map_or(&[], run)
    }
}

/// Whether registers of type `part` can take a value of type `own` that is passed as `passed`. Scalable ones take each
/// lane in a lane that is as wide or wider, and only they take a scalable value.
fn holds(part: Type, passed: Type, own: Type, straddles: bool) -> bool {
    match part.is_scalable() {
        true => part.element().is_scalar() && part.element_bits() >= own.element_bits() && !straddles,
        false => !passed.is_scalable() && !own.is_scalable(),
    }
}

/// Whether each lane of a fixed vector fits one of `promoted`. A scalar counts as one lane.
fn holds_lanes(promoted: Type, own: Type) -> bool {
    !promoted.is_scalable()
        && !own.is_scalable()
        && promoted.lanes() >= own.lanes()
        && promoted.element_bits() >= own.element_bits()
}

/// Whether two registers share a bit. Each comes with the number of its bits that are in use.
fn overlap((one, bits): (&ArgumentRegister, u32), (other, other_bits): (&ArgumentRegister, u32)) -> bool {
    one.root == other.root && other.offset < one.offset + bits && one.offset < other.offset + other_bits
}

fn first_overlap(registers: &[ArgumentRegister], bits: u32) -> Option<&ArgumentRegister> {
    let overlaps_earlier = |&(at, register): &(usize, &ArgumentRegister)| {
        registers[..at].iter().any(|earlier| overlap((register, bits), (earlier, bits)))
    };
    registers.iter().enumerate().find(overlaps_earlier).map(|found| found.1)
}

impl Placement<'_> {
    /// The place of an aggregate, as one for each of its members.
    fn of_each_member(&self, count: usize) -> Result<impl Iterator<Item = Self>, Refusal> {
        if self.is_indirect || self.copy.is_some() {
            return refuse("the members of an aggregate must get registers or stack slots of their own");
        }
        Ok(self
            .locations
            .chunks(self.locations.len() / count)
            .map(|own| Placement { locations: own.into(), ..self.clone() }))
    }

    /// A pointer that fills its one part stays a pointer.
    fn in_parts(self, value: Type, part: Type) -> Self {
        Placement {
            part: if value.is_pointer() && value.bits() == part.bits() && !part.is_scalable() { value } else { part },
            ..self
        }
    }
}
