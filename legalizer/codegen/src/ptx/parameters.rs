//! Parameters, calls and returns: moving values to and from their variables.

use gisel_legalizer::mir::{Inst, Operand, Passing, Reg};

use super::body::{Body, statement};
use super::names::name_of;
use super::prototype::{Part, Prototype, RESULT, Variable, places};
use super::text::register;
use crate::error::{Refusable, Refusal, refuse};

/// The offset and the bits of each piece in which the bytes of an array are copied.
fn pieces(bytes: u32, align: u32) -> impl Iterator<Item = (u32, u32)> {
    let step = 1 << (align | bytes | 8).trailing_zeros();
    (0..bytes).step_by(step as usize).map(move |offset| (offset, 8 * step))
}

impl Body<'_> {
    fn load_part(&mut self, to: Reg, name: &str, Part { offset, bits, .. }: Part) {
        match self.function.ty(to).bits() {
            1 => {
                statement!(self, "ld.param.u8 %t16, [{name}+{offset}]");
                self.push("and.b16 %t16, %t16, 1");
                statement!(self, "setp.ne.b16 {}, %t16, 0", register(to));
            }
            own => statement!(self, "ld.param.u{} {}, [{name}+{offset}]", bits.min(own), register(to)),
        }
    }

    fn store_part(&mut self, from: Reg, name: &str, Part { offset, bits, passing, .. }: Part) {
        let (sign, when_true) = if passing == Passing::Signed { ('s', -1) } else { ('u', 1) };
        let value = register(from);
        match self.function.ty(from).bits() {
            1 => statement!(self, "selp.b32 %t32, {when_true}, 0, {value}"),
            own if own < bits => statement!(self, "cvt.{sign}32.{sign}{own} %t32, {value}"),
            _ => return statement!(self, "st.param.b{bits} [{name}+{offset}], {value}"),
        }
        statement!(self, "st.param.b{bits} [{name}+{offset}], %t32");
    }

    /// A `byval` parameter is copied to a local variable, which has a generic address and can be written.
    pub(super) fn receive_parameters(&mut self, inst: Inst) -> Refusable<()> {
        let [_, own] = places(self.function, inst)?;
        for (value, part) in self.function.results(inst).zip(own.parts) {
            let name = format!("{}_param_{}", self.name, part.variable);
            let (0, Variable::Array { bytes, align }) = (part.bits, own.variables[part.variable]) else {
                self.load_part(value, &name, part);
                continue;
            };
            let copy = format!("$copy{}", part.variable);
            self.declare_local(&copy, bytes.into(), align.into());
            for (offset, bits) in pieces(bytes, align) {
                statement!(self, "ld.param.b{bits} %t64, [{name}+{offset}]");
                statement!(self, "st.local.b{bits} [{copy}+{offset}], %t64");
            }
            self.write_address(value, &copy, ".local")?;
        }
        Ok(())
    }

    pub(super) fn ret(&mut self, inst: Inst) -> Refusable<()> {
        let [own, _] = places(self.function, inst)?;
        if own.variables.first() != self.prototype.result.as_ref() {
            return refuse("an earlier return has other types than");
        }
        self.function.source_regs(inst).zip(own.parts).for_each(|(value, part)| self.store_part(value, RESULT, part));
        self.push("ret");
        Ok(())
    }

    fn send_argument(&mut self, value: Reg, part: Part, variable: Variable) -> Refusable<()> {
        let name = format!("$argument{}", part.variable);
        let (0, Variable::Array { bytes, align }) = (part.bits, variable) else {
            self.store_part(value, &name, part);
            return Ok(());
        };
        let space = self.function.ty(value).address_space().and_then(super::text::space);
        let space = space.ok_or_else(|| Refusal::new("a `byval` argument is no pointer into a state space in"))?;
        for (offset, bits) in pieces(bytes, align) {
            statement!(self, "ld{space}.b{bits} %t64, [{}+{offset}]", register(value));
            statement!(self, "st.param.b{bits} [{name}+{offset}], %t64");
        }
        Ok(())
    }

    pub(super) fn call(&mut self, inst: Inst) -> Refusable<()> {
        let function = self.function;
        let [results, arguments] = places(function, inst)?;
        let prototype =
            Prototype { is_kernel: false, result: results.variables.first().copied(), parameters: arguments.variables };
        let names: Vec<String> = (0..prototype.parameters.len()).map(|at| format!("$argument{at}")).collect();

        self.push_line("\t{");
        names.iter().zip(&prototype.parameters).for_each(|(name, own)| self.push(&own.spelled(name)));
        prototype.result.inspect(|own| self.push(&own.spelled("$returned")));
        let address = function.source_reg(inst, 0);
        for (value, part) in function.source_regs(inst).skip(address.iter().len()).zip(arguments.parts) {
            self.send_argument(value, part, prototype.parameters[part.variable])?;
        }
        let (returned, names) = (if prototype.result.is_some() { "($returned), " } else { "" }, names.join(", "));
        match function.sources(inst)[0] {
            Operand::Reg(address) => {
                statement!(self, "$P{}: {}", inst.index(), prototype.spelled("_"));
                statement!(self, "call {returned}{}, ({names}), $P{}", register(address.reg()), inst.index());
            }
            Operand::Symbol(callee) if callee.offset() == 0 => {
                let callee = function.text(callee.name());
                statement!(self, "call {returned}{}, ({names})", name_of(self.symbols, callee)?);
                self.prototypes.call(callee, prototype);
            }
            _ => return refuse("the callee is no function in"),
        }
        function.results(inst).zip(results.parts).for_each(|(value, part)| self.load_part(value, "$returned", part));
        self.push_line("\t}");
        Ok(())
    }
}
