//! The machine's registers, as regalloc2 sees them.
//!
//! Classes that share a register form a *bank*, which is one of regalloc2's three classes. The first is the integer bank.

use gisel_legalizer::mir::{InstructionSet, PhysReg};
use gisel_legalizer::rules::MachineCode;
use regalloc2::{PReg, PRegSet, RegClass};

const BANKS: [RegClass; 3] = [RegClass::Int, RegClass::Float, RegClass::Vector];

/// A physical register.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Physical {
    Allocatable(PReg),
    /// One that no class lists, by its name in assembly.
    Reserved(&'static str),
}

pub(crate) struct Registers {
    declared: InstructionSet,
    /// By the index of a declared register's root.
    by_root: Vec<Option<PReg>>,
    /// The names of each bank's registers, in the order of allocation.
    names: Vec<Vec<&'static str>>,
    /// The root of each register, by its number in DWARF.
    dwarf: Vec<PhysReg>,
}

impl Registers {
    pub(crate) fn new(declared: InstructionSet) -> Self {
        Registers { by_root: vec![None; declared.registers().len()], declared, names: Vec::new(), dwarf: Vec::new() }
    }

    fn id(&self, name: &str) -> Result<PhysReg, String> {
        self.declared.register(name).ok_or_else(|| format!("the register `{name}` is not declared"))
    }

    /// The bank of a class, and its one register if it has no other. Its registers become a new bank, unless they are
    /// one already.
    pub(crate) fn add_class(&mut self, list: &str) -> Result<(RegClass, Option<PReg>), String> {
        let ids = MachineCode::register_names(list).take(PReg::MAX + 1).map(|name| self.id(&name));
        let ids = ids.collect::<Result<Vec<_>, _>>()?;
        let known: Vec<PReg> = ids.iter().filter_map(|&id| self.by_root[self.declared[id].root().index()]).collect();
        let Some(&first) = known.first() else { return self.add_bank(&ids).map(|bank| (bank, None)) };
        match (&ids[..], known.len() == ids.len() && PRegSet::from_iter(known) == self.all_of(first.class())) {
            (_, true) => Ok((first.class(), None)),
            ([_], _) => Ok((first.class(), Some(first))),
            _ => {
                Err("regalloc2 needs a class to have all the registers of an earlier one, one of them, or none".into())
            }
        }
    }

    fn add_bank(&mut self, ids: &[PhysReg]) -> Result<RegClass, String> {
        let bank = *BANKS.get(self.names.len()).ok_or("regalloc2 serves at most three banks of registers")?;
        if !(1..=PReg::MAX).contains(&ids.len()) {
            return Err(format!("regalloc2 serves 1 to {} registers in a bank", PReg::MAX));
        }
        for (number, &id) in ids.iter().enumerate() {
            if self.by_root[self.declared[id].root().index()].replace(PReg::new(number, bank)).is_some() {
                return Err(format!(
                    "`{}` overlaps another register, which regalloc2 does not serve",
                    self.declared[id].name()
                ));
            }
        }
        self.names.push(ids.iter().map(|&id| self.declared[id].name()).collect());
        Ok(bank)
    }

    pub(crate) fn set_dwarf_numbers(&mut self, list: &str) -> Result<(), String> {
        let roots = MachineCode::register_names(list).map(|name| Ok(self.declared[self.id(&name)?].root()));
        self.dwarf = roots.collect::<Result<_, String>>()?;
        Ok(())
    }

    pub(crate) fn has_dwarf_numbers(&self) -> bool {
        !self.dwarf.is_empty()
    }

    pub(crate) fn dwarf_number(&self, name: &str) -> Option<usize> {
        let root = self.declared[self.declared.register(name)?].root();
        self.dwarf.iter().position(|&own| own == root)
    }

    fn all_of(&self, bank: RegClass) -> PRegSet {
        (0..self.names[bank as usize].len()).map(|number| PReg::new(number, bank)).collect()
    }

    pub(crate) fn all(&self) -> PRegSet {
        BANKS[..self.names.len()].iter().fold(PRegSet::empty(), |all, &bank| all | self.all_of(bank))
    }

    pub(crate) fn physical(&self, id: PhysReg) -> Physical {
        let register = &self.declared[id];
        match self.by_root[register.root().index()] {
            Some(allocatable) => Physical::Allocatable(allocatable),
            None => {
                // An alias is what source code calls it.
                let alias = self.declared.registers().iter().find(|other| other.alias_of() == Some(id));
                Physical::Reserved(alias.unwrap_or(register).name())
            }
        }
    }

    pub(crate) fn named(&self, name: &str) -> Result<Physical, String> {
        self.id(name).map(|id| self.physical(id))
    }

    /// A register that must be in no class.
    pub(crate) fn reserved(&self, name: &str) -> Result<&'static str, String> {
        match self.named(name)? {
            Physical::Reserved(name) => Ok(name),
            Physical::Allocatable(_) => Err(format!("`{name}` cannot be in a `RegisterClass`")),
        }
    }

    /// The allocatable registers of a list.
    pub(crate) fn set(&self, list: &str) -> Result<PRegSet, String> {
        let mut set = PRegSet::empty();
        for name in MachineCode::register_names(list) {
            if let Physical::Allocatable(register) = self.named(&name)? {
                set.add(register);
            }
        }
        Ok(set)
    }

    pub(crate) fn name(&self, register: PReg) -> &'static str {
        self.names[register.class() as usize][register.hw_enc()]
    }

    pub(crate) fn physical_name(&self, register: Physical) -> &'static str {
        match register {
            Physical::Allocatable(register) => self.name(register),
            Physical::Reserved(name) => name,
        }
    }
}
