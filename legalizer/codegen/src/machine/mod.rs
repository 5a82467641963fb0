//! What the rule file says for one configuration, with dense ids and parsed assembly text.

mod frame_code;
pub(crate) mod registers;
mod resolve;
pub(crate) mod template;

use std::ops::RangeInclusive;

use gisel_legalizer::mir::{Opcode, Properties, TargetOpcode, Type};
use gisel_legalizer::rules::{CodeGenSettings, Pattern};
use regalloc2::{PReg, PRegSet, RegClass};
use rustc_hash::FxHashMap;

use self::registers::{Physical, Registers};
use self::template::Template;
use crate::error::{Refusable, Refusal};

/// An index into [`Machine::classes`].
pub(crate) type ClassId = u8;
/// An index into [`Machine::instructions`].
pub(crate) type InstructionId = u32;

/// The first class, which holds integers and addresses. A narrower value lies in its low bits.
pub(crate) const INTEGERS: ClassId = 0;

pub(crate) struct Class {
    pub(crate) name: &'static str,
    pub(crate) ty: Type,
    pub(crate) bits: u32,
    pub(crate) bank: RegClass,
    /// Its register, if it has only one of its bank.
    pub(crate) fixed: Option<PReg>,
    pub(crate) zero: Option<&'static str>,
    pub(crate) load_constant: Option<InstructionId>,
    pub(crate) from_integer: Option<InstructionId>,
    pub(crate) to_integer: Option<InstructionId>,
    /// Whether it is a flag, which no register of its bank holds until `to_integer` puts it there.
    pub(crate) is_flag: bool,
    /// Its letters in the constraints of inline assembly.
    pub(crate) constraint: Option<String>,
}

/// How the registers of a bank are moved, which is as its widest class says.
pub(crate) struct Bank {
    pub(crate) bytes: u32,
    pub(crate) copy: Template,
    pub(crate) spill: Template,
    pub(crate) reload: Template,
}

/// The multiples of a number within a range.
#[derive(Clone, Debug)]
pub(crate) struct Steps(RangeInclusive<i64>, i64);

impl Steps {
    pub(crate) fn contains(&self, value: &i64) -> bool {
        self.0.contains(value) && (self.1 == 1 || value % self.1 == 0)
    }
}

/// What a result or an operand of an instruction is.
#[derive(Clone, Debug)]
pub(crate) enum OperandInfo {
    Register(ClassId),
    /// An offset is added to the operand before it.
    Immediate {
        ty: Type,
        range: Steps,
        is_offset: bool,
    },
    Block,
    Symbol,
}

pub(crate) struct Instruction {
    pub(crate) name: &'static str,
    pub(crate) results: usize,
    /// The results first.
    pub(crate) operands: Vec<OperandInfo>,
    pub(crate) properties: Properties,
    pub(crate) text: Template,
    pub(crate) cost: u32,
    /// The operand whose register the first result gets.
    pub(crate) tied: Option<usize>,
    pub(crate) is_early_clobber: bool,
    pub(crate) keeps_flags: bool,
    pub(crate) clobbers: PRegSet,
    /// The branch that is taken where this one is not.
    pub(crate) inverse: Option<Template>,
    /// How many bytes a branch can go either way.
    pub(crate) reach: u32,
}

impl Instruction {
    pub(crate) fn sources(&self) -> &[OperandInfo] {
        &self.operands[self.results..]
    }

    /// Whether the source at `at` is an address to which the next is added.
    pub(crate) fn is_base(&self, at: usize) -> bool {
        matches!(self.sources().get(at + 1), Some(OperandInfo::Immediate { is_offset: true, .. }))
    }
}

/// A register that holds an offset or an address for the length of a few instructions.
pub(crate) struct Scratch {
    pub(crate) register: &'static str,
    pub(crate) load_immediate: Template,
    pub(crate) add: Template,
}

/// The instructions that frames and block layout need.
pub(crate) struct FrameCode {
    pub(crate) jump: Template,
    pub(crate) far_jump: Option<Template>,
    pub(crate) and: Template,
    pub(crate) increment: Option<Template>,
    /// A machine whose offsets reach all memory needs none.
    pub(crate) scratch: Option<Scratch>,
    pub(crate) push_and_pop: Option<[Template; 2]>,
    /// The spill and the reload of a return address that the integer bank's own cannot reach.
    pub(crate) return_address: Option<[Template; 2]>,
    pub(crate) function_start: Template,
    pub(crate) function_end: Template,
    /// The offsets that `add_immediate`, `spill` and `reload` take.
    pub(crate) offsets: RangeInclusive<i64>,
}

pub(crate) struct Machine {
    pub(crate) settings: CodeGenSettings,
    pub(crate) registers: Registers,
    pub(crate) classes: Vec<Class>,
    pub(crate) banks: Vec<Bank>,
    pub(crate) instructions: Vec<Instruction>,
    pub(crate) by_opcode: FxHashMap<TargetOpcode, InstructionId>,
    pub(crate) patterns: Vec<&'static Pattern>,
    /// The opcodes that are selected as an instruction which sets a flag, each with that flag.
    pub(crate) flag_setters: Vec<(Opcode, ClassId)>,
    pub(crate) code: FrameCode,
    pub(crate) copy: InstructionId,
    pub(crate) add_immediate: InstructionId,
    pub(crate) address: InstructionId,
    /// All of an address but what an offset can add.
    pub(crate) address_high: Option<InstructionId>,
    pub(crate) got_address: InstructionId,
    pub(crate) weak_address: InstructionId,
    pub(crate) function_align: u32,
    pub(crate) stack_pointer: &'static str,
    /// The base with which an offset is an address.
    pub(crate) absolute_base: Option<&'static str>,
    pub(crate) frame_pointer: Physical,
    pub(crate) base_pointer: Physical,
    pub(crate) return_address: Option<&'static str>,
    pub(crate) tail_call_register: Option<PReg>,
    /// Those of the classes that the `Machine` reserves.
    pub(crate) reserved: PRegSet,
    /// Those that the allocator tries first.
    pub(crate) preferred: PRegSet,
    /// The registers of each mask, by its name.
    preserved: Vec<(String, PRegSet)>,
}

impl Machine {
    pub(crate) fn class(&self, class: ClassId) -> &Class {
        &self.classes[usize::from(class)]
    }

    pub(crate) fn instruction(&self, instruction: InstructionId) -> &Instruction {
        &self.instructions[instruction as usize]
    }

    pub(crate) fn bank(&self, bank: RegClass) -> &Bank {
        &self.banks[bank as usize]
    }

    /// A number as the first class holds it, with its sign extended.
    pub(crate) fn wrapped(&self, value: i64) -> i64 {
        let spare = 64 - self.class(INTEGERS).bits;
        value << spare >> spare
    }

    /// The class in which a bank holds a value of this width.
    pub(crate) fn class_in(&self, bank: RegClass, bits: u32) -> Option<ClassId> {
        match bank {
            RegClass::Int => (bits <= self.class(INTEGERS).bits).then_some(INTEGERS),
            _ => self.classes.iter().position(|class| class.bank == bank && class.bits == bits).map(|at| at as ClassId),
        }
    }

    /// The first class outside the integer bank that has this width.
    pub(crate) fn float_class(&self, bits: u32) -> Option<ClassId> {
        self.class_in(RegClass::Float, bits).or_else(|| self.class_in(RegClass::Vector, bits))
    }

    /// The registers that survive a call with this mask.
    pub(crate) fn preserved(&self, mask: &str) -> Refusable<PRegSet> {
        let found = self.preserved.iter().find(|entry| entry.0 == mask).map(|entry| entry.1);
        found.ok_or_else(|| Refusal::new(format!("the `CodeGen` does not say which registers `{mask}` preserves")))
    }
}
