//! Loading the globals of a module into an [`Instance`].

use gisel_legalizer::mir::{Address, Datum, Global, GlobalKind, Globals, Linkage, Location, WideInt};
use rustc_hash::FxHashMap;

use super::execution::embedding::block_address;
use super::instance::Instance;
use crate::semantics::{Step, Stop, unsupported};

impl Instance<'_> {
    /// Gives each variable and alias its address, and writes the initializers. Add the functions and hosts first.
    ///
    /// A weak symbol that nothing defines is null. Any other one stops the run that needs it. There is one thread, so
    /// a thread-local variable is an ordinary one. Constructors are not run: [`Process`](crate::Process) does that.
    pub fn load_globals(&mut self, globals: &Globals) -> Result<(), Stop> {
        if globals.has_assembly {
            return unsupported("the module has `module asm`");
        }
        globals.list.iter().try_for_each(|global| self.place_global(global))?;
        self.place_aliases(&globals.list)?;
        for global in &globals.list {
            if let GlobalKind::Variable { initializer: Some(data), .. } = &global.kind {
                self.initialize(&global.name, data)?;
            }
        }
        Ok(())
    }

    fn place_global(&mut self, global: &Global) -> Step<()> {
        let name = &global.name;
        match global.kind {
            GlobalKind::Variable { size, initializer: Some(_), .. } => {
                self.place_data(name, size.max(1), global.align.max(1))?;
            }
            GlobalKind::IFunc { .. } => return unsupported(format!("`{name}` is an `ifunc`")),
            _ if self.address_of(name).is_some() => {}
            _ if global.linkage == Linkage::ExternWeak => _ = self.symbols.addresses.insert(name.clone(), 0),
            // It may be a libcall, and otherwise only a call of it is an error.
            GlobalKind::Function { .. } => self.place_function(name)?,
            _ => {}
        }
        Ok(())
    }

    fn place_aliases(&mut self, globals: &[Global]) -> Step<()> {
        let mut unplaced = FxHashMap::default();
        for global in globals {
            if let GlobalKind::Alias { target, offset } = &global.kind {
                unplaced.insert(&*global.name, (&**target, *offset));
            }
        }
        for global in globals {
            // An alias may name another. Each is followed once, so a cycle ends at a name with no address.
            let mut chain = Vec::new();
            let mut name = &*global.name;
            while let Some((target, offset)) = unplaced.remove(name) {
                chain.push((name, target, offset));
                name = target;
            }
            for (alias, target, offset) in chain.into_iter().rev() {
                let address = self.known_address(target)?.wrapping_add_signed(offset);
                self.symbols.addresses.insert(alias.to_owned(), address);
            }
        }
        Ok(())
    }

    fn known_address(&self, name: &str) -> Step<u64> {
        self.address_of(name).ok_or_else(|| Stop::UnknownSymbol(name.to_owned()))
    }

    fn locate(&self, location: &Location) -> Step<u64> {
        match location {
            Location::Global(name) => self.known_address(name),
            Location::Block { function, label } => {
                let index = self.symbols.indexes.get(function).ok_or_else(|| Stop::UnknownSymbol(function.clone()))?;
                block_address(self.regions(), &self.functions[*index], label)
            }
        }
    }

    fn initialize(&mut self, name: &str, data: &[Datum]) -> Step<()> {
        let mut address = self.known_address(name)?;
        for datum in data {
            match datum {
                Datum::Zeros(_) => {}
                Datum::Bytes(bytes) => self.memory().write(address, bytes),
                Datum::Address(Address { target, offset, relative_to, bytes }) => {
                    let origin = relative_to.as_ref().map_or(Ok(0), |origin| self.locate(origin))?;
                    let value = i128::from(self.locate(target)?) + i128::from(*offset) - i128::from(origin);
                    self.memory().store(address, &WideInt::signed(8 * bytes, value));
                }
            }
            address += datum.size();
        }
        Ok(())
    }
}
