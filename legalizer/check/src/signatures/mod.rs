//! Random signatures, and functions on them that are made with the builder.
//!
//! A *callee* stores each parameter in a slot of the global `seen`, and returns the value in the slot after those.
//! A *caller* loads each argument from a slot of `given`, calls, and stores the result in the last slot of `seen`.

mod c;

use gisel_legalizer::mir::{Builder, CallAttributes, Callee, FloatFormat, Function, Passing, Reg, Type};
use gisel_legalizer::{Legalizer, Signature};

pub use self::c::prelude;

/// The bytes that each value has in `given` and in `seen`.
pub const SLOT: usize = 64;

/// The C type of a parameter or a result.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum CType {
    /// An integer of this width, and whether it is signed.
    Integer(u32, bool),
    /// `float` or `double`.
    Float(FloatFormat),
    /// `void *`.
    Pointer,
    /// A structure of this many 32-bit words, which is too large for registers of its own. As a result it is `sret`.
    Words(u32),
}

/// How a caller reaches its callee.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Route {
    /// By its name.
    Direct,
    /// Through a pointer.
    Indirect,
    /// By a function with the same signature that makes a tail call.
    Tail,
}

/// The signature of a C function.
#[derive(Clone, Debug)]
pub struct Prototype {
    /// The type of the result.
    pub result: CType,
    /// The types of the parameters.
    pub parameters: Vec<CType>,
    /// How many of them come before `...`, if that is there.
    pub fixed: Option<usize>,
    /// How it is called.
    pub route: Route,
}

impl Prototype {
    /// A signature with integers of up to two words. It has structures only if `with_structures`.
    pub fn random(seed: u64, word_bits: u32, with_structures: bool) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let count = random.usize(1..=if seed.is_multiple_of(2) { 6 } else { 24 });
        let fixed = (random.u8(0..4) == 0).then(|| random.usize(1..=count));
        let float_share = [1, 4, 8][random.usize(0..3)];
        let mut any_type = |is_variable: bool| match random.u8(0..10) {
            // C promotes what is narrower than `double` or `int` among the variable arguments.
            draw if draw < float_share => {
                CType::Float(if is_variable || random.bool() { FloatFormat::Double } else { FloatFormat::Single })
            }
            _ if with_structures && random.u8(0..8) == 0 => CType::Words(random.u32(5..=16)),
            _ if random.u8(0..8) == 0 => CType::Pointer,
            _ if is_variable => CType::Integer(32 << random.u32(0..=word_bits / 32), random.bool()),
            _ if random.bool() => CType::Integer(8 << random.u32(0..=2 + word_bits / 32), random.bool()),
            _ => CType::Integer(random.u32(2..=2 * word_bits), random.bool()),
        };
        let parameters = (0..count).map(|at| any_type(fixed.is_some_and(|fixed| at >= fixed))).collect();
        let result = any_type(false);
        let routes = [Route::Direct, Route::Indirect, Route::Tail];
        Prototype { result, parameters, fixed, route: routes[random.usize(0..routes.len())] }
    }

    /// The same signature with only the widths that every C compiler has.
    pub fn with_standard_integers(mut self, word_bits: u32) -> Self {
        for (at, ty) in self.parameters.iter_mut().chain([&mut self.result]).enumerate() {
            if let CType::Integer(bits, _) = ty {
                // A small machine has `long long` too.
                *bits = if word_bits < 32 && *bits == 32 && at % 2 == 1 { 64 } else { bits.next_power_of_two().max(8) };
            }
        }
        self
    }

    /// Our callee and our caller of test `n`, and what lies between that and C.
    pub fn functions(&self, legalizer: &Legalizer, n: usize) -> Vec<Function> {
        let mut callee = format!("c_callee{n}");
        let mut functions = vec![self.callee(legalizer, &format!("callee{n}"))];
        if self.route == Route::Tail {
            functions.push(self.forwarder(legalizer, &format!("forwarder{n}"), &callee));
            callee = format!("forwarder{n}");
        }
        functions.push(self.caller(legalizer, &format!("caller{n}"), &callee));
        functions
    }

    /// The signature as the builder has it.
    pub(crate) fn signature(&self, pointer: Type) -> Signature {
        let (results, parameters, attributes) = self.lowered(pointer);
        Signature::new(&results, &parameters).with_attributes(attributes)
    }

    fn has_sret(&self) -> bool {
        matches!(self.result, CType::Words(_))
    }

    /// The results, the parameters and the attributes as the builder takes them.
    fn lowered(&self, pointer: Type) -> (Values, Values, CallAttributes) {
        let value = |ty: &CType| match *ty {
            CType::Integer(bits, true) => (Type::scalar(bits), Passing::Signed),
            CType::Integer(bits, false) => (Type::scalar(bits), Passing::Unsigned),
            CType::Float(format) => (Type::float(format), Passing::Float),
            CType::Pointer | CType::Words(_) => (pointer, Passing::Bits),
        };
        let first = usize::from(self.has_sret());
        let hidden = self.has_sret().then_some((pointer, Passing::StructReturn));
        let mut attributes = CallAttributes::default();
        if let Some(fixed) = self.fixed {
            attributes = attributes.with_fixed(first + fixed);
        }
        for (at, ty) in self.parameters.iter().enumerate() {
            if let CType::Words(count) = *ty {
                attributes = attributes.with_by_value(first + at, 4 * count, 4);
            }
        }
        let results = Vec::from_iter((!self.has_sret()).then(|| value(&self.result)));
        (results, hidden.into_iter().chain(self.parameters.iter().map(value)).collect(), attributes)
    }

    /// The function that takes these parameters.
    pub fn callee(&self, legalizer: &Legalizer, name: &str) -> Function {
        let mut function = legalizer.new_function(name);
        let slots = Slots::new(&mut function);
        let (results, parameters, attributes) = self.lowered(slots.pointer);
        let values = slots.b.parameters_with(&parameters, &attributes);
        let (sret, values) = values.split_at(self.has_sret().into());
        for (at, (&ty, &value)) in self.parameters.iter().zip(values).enumerate() {
            slots.store(ty, value, slots.address("seen", at));
        }
        let source = slots.address("given", self.parameters.len());
        sret.iter().for_each(|&to| slots.store(self.result, source, to));
        slots.b.ret_with(&Vec::from_iter(results.iter().map(|&(ty, passing)| (slots.load(ty, source), passing))));
        drop(slots);
        function
    }

    /// A function with these parameters that hands them on to `callee` in a tail call.
    pub fn forwarder(&self, legalizer: &Legalizer, name: &str, callee: &str) -> Function {
        let mut function = legalizer.new_function(name);
        let Slots { b, pointer } = Slots::new(&mut function);
        let (results, parameters, attributes) = self.lowered(pointer);
        let with_passing =
            |regs: &[Reg], values: &Values| Vec::from_iter(regs.iter().zip(values).map(|(&reg, value)| (reg, value.1)));
        let arguments = with_passing(&b.parameters_with(&parameters, &attributes), &parameters);
        let returned = b.call_with_attributes(Callee::Function(callee), &results, &arguments, &attributes.with_tail());
        b.ret_with(&with_passing(&returned, &results));
        drop(b);
        function
    }

    /// A function with no parameters that calls `callee`.
    pub fn caller(&self, legalizer: &Legalizer, name: &str, callee: &str) -> Function {
        let mut function = legalizer.new_function(name);
        let slots = Slots::new(&mut function);
        let (results, parameters, attributes) = self.lowered(slots.pointer);
        let outcome = slots.address("seen", self.parameters.len());
        let mut arguments = Vec::from_iter(self.has_sret().then_some((outcome, Passing::StructReturn)));
        for (at, (ty, &(plain, passing))) in self.parameters.iter().zip(&parameters[arguments.len()..]).enumerate() {
            let address = slots.address("given", at);
            arguments.push((if let CType::Words(_) = ty { address } else { slots.load(plain, address) }, passing));
        }
        let callee = match self.route {
            Route::Indirect => Callee::Address(slots.b.global(slots.pointer, callee)),
            Route::Direct | Route::Tail => Callee::Function(callee),
        };
        for result in slots.b.call_with_attributes(callee, &results, &arguments, &attributes) {
            slots.store(self.result, result, outcome);
        }
        slots.b.ret([]);
        drop(slots);
        function
    }
}

type Values = Vec<(Type, Passing)>;

/// A builder that reads and writes slots. An integer lies in one as the next standard integer does.
struct Slots<'f> {
    b: Builder<'f>,
    pointer: Type,
}

/// The type that holds a value in a slot.
pub fn container(ty: Type) -> Type {
    if ty.is_pointer() { ty } else { Type::scalar(ty.bits().next_power_of_two().max(8)) }
}

impl<'f> Slots<'f> {
    fn new(function: &'f mut Function) -> Self {
        Slots { pointer: function.layout().pointer(0), b: Builder::new(function) }
    }

    fn address(&self, global: &str, slot: usize) -> Reg {
        self.b.ptr_add(self.b.global(self.pointer, global), slot * SLOT)
    }

    fn load(&self, ty: Type, address: Reg) -> Reg {
        let whole = self.b.load(container(ty), address, 16);
        if ty.is_pointer() { whole } else { self.b.trunc(ty, whole) }
    }

    /// For a structure, `value` is its address.
    fn store(&self, ty: CType, value: Reg, address: Reg) {
        let b = &self.b;
        match ty {
            CType::Words(count) => (0..count).for_each(|at| {
                b.store(b.load(Type::S32, b.ptr_add(value, 4 * at), 4), b.ptr_add(address, 4 * at), 4);
            }),
            CType::Integer(_, true) => b.store(b.sext(container(b.ty(value)), value), address, 16),
            CType::Integer(_, false) => b.store(b.zext(container(b.ty(value)), value), address, 16),
            CType::Float(_) | CType::Pointer => b.store(value, address, 16),
        }
    }
}
