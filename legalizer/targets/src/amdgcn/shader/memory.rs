//! Loads from descriptors and buffers.

use gisel_legalizer::mir::{
    BadIntrinsicCall, Extension, MemFlags, MemOperand, Operand, Operation, Properties, Reg, Regs, SymbolKind,
    SymbolOperand, Type,
};

use crate::amdgcn::intrinsics::ALL;
use crate::amdgcn::wave::{Built, Wave};

/// The address space of buffer resources.
const RESOURCE_SPACE: u32 = 8;

/// How an access uses the caches.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub struct CachePolicy {
    is_coherent: bool,
    is_streaming: bool,
}

impl CachePolicy {
    /// The same, and seen by the whole device: `glc`.
    pub fn coherent(self) -> Self {
        CachePolicy { is_coherent: true, ..self }
    }

    /// The same, for data that is not used again: `slc`.
    pub fn streaming(self) -> Self {
        CachePolicy { is_streaming: true, ..self }
    }
}

impl Wave<'_, '_> {
    /// GFX10 has one more level of cache for a coherent load to pass. GFX12 names a scope and a hint instead.
    pub(super) fn policy_bits(&self, policy: CachePolicy, is_load: bool) -> Operand {
        let (coherent, streaming) = match self.generation {
            12.. => (16, 1),
            // `sc1` is the scope of the device, and `sc0` only that of the work-group.
            _ if self.has_scope_bits => (16, 2),
            10 if is_load => (1 | 4, 2),
            _ => (1, 2),
        };
        Operand::Imm(i64::from(policy.is_coherent) * coherent + i64::from(policy.is_streaming) * streaming)
    }

    /// Calls an intrinsic by name, with the memory operand that its properties call for.
    pub(super) fn access(
        &self,
        name: &str,
        results: &[Type],
        arguments: &[Operand],
        data: Type,
    ) -> Result<Regs, BadIntrinsicCall> {
        let found = ALL.binary_search_by(|intrinsic| intrinsic.name().cmp(name));
        let intrinsic = &ALL[found.map_err(|_| BadIntrinsicCall::new(format!("{name} does not exist")))?];
        intrinsic.check(arguments)?;
        let kinds = [(Properties::LOADS, MemFlags::LOAD), (Properties::STORES, MemFlags::STORE)];
        let flags: MemFlags =
            kinds.iter().filter(|kind| intrinsic.properties().contains(kind.0)).map(|kind| kind.1).collect();
        let memory =
            MemOperand::load(data, 1).with_flags(flags | MemFlags::DEREFERENCEABLE).with_address_space(RESOURCE_SPACE);
        let callee = Operand::Symbol(SymbolOperand::new(SymbolKind::Intrinsic, self.b.edit(|f| f.intern(name))));
        let call = Operation::new(intrinsic.opcode(), results, [callee].into_iter().chain(arguments.iter().copied()));
        Ok(self.b.emit(&if flags.is_empty() { call } else { call.with_memory(&[memory]) }))
    }

    /// `base[index]`, aligned to four bytes. A `uniform` load reads its index from the first lane, and an
    /// `invariant` one says that the memory never changes; with both it can use the scalar unit.
    pub fn load_element(&self, ty: Type, base: Reg, index: Reg, uniform: bool, invariant: bool) -> Built {
        let b = self.b;
        let index = if uniform { self.readfirstlane(index)? } else { index };
        let address = b.ptr_add(base, b.mul(b.zext(b.offset_type(base), index), ty.bytes()));
        let flags = if invariant { MemFlags::LOAD | MemFlags::INVARIANT } else { MemFlags::LOAD };
        Ok(b.load_with(
            Extension::Any,
            ty,
            address,
            MemOperand::load(ty, 4).with_flags(flags).with_address_space(b.ty(base).address_space().unwrap_or(0)),
        ))
    }

    /// One to four 32-bit channels of a buffer, at an offset in bytes. A `uniform` offset takes the scalar unit
    /// where the policy allows.
    pub fn buffer_load(&self, resource: Reg, offset: Reg, channels: u32, policy: CachePolicy, uniform: bool) -> Built {
        let b = self.b;
        let bits = self.policy_bits(policy, true);
        if !(1..=4).contains(&channels) {
            return Err(BadIntrinsicCall::new(format!("a buffer load has 1 to 4 channels, not {channels}")));
        }
        if uniform && !policy.is_streaming && (!policy.is_coherent || (self.generation >= 8 && !self.has_scope_bits)) {
            let channel = |at: u32| {
                self.access(
                    "llvm.amdgcn.s.buffer.load",
                    &[Type::S32],
                    &[resource.into(), b.add(offset, 4 * at).into(), bits],
                    Type::S32,
                )
            };
            return Ok(b.build_vector(
                &(0..channels).map(|at| channel(at).map(|results| results[0])).collect::<Result<Regs, _>>()?,
            ));
        }
        // GFX6 has no load of three.
        let ty = Type::S32.with_lanes(if channels == 3 && self.generation == 6 { 4 } else { channels });
        let loaded = self.access(
            "llvm.amdgcn.raw.buffer.load",
            &[ty],
            &[resource.into(), offset.into(), b.constant(Type::S32, 0).into(), bits],
            ty,
        )?[0];
        Ok(b.with_lanes(loaded, channels))
    }
}
