//! Debug records. They emit no code, so that a program is the same with and without them.

use gisel_mir::Operand;
use gisel_mir::llvm_ir::{Constant, Read};
use gisel_mir::op::*;

use crate::body::Body;
use crate::call::Argument;
use crate::compute::is_float;
use crate::values::{Input, Local, name_of};

impl<'m> Body<'_, 'm> {
    /// `#dbg_value(VALUE, VARIABLE, EXPRESSION, LOCATION)` and its like.
    pub(crate) fn debug_record(&mut self) -> Read<()> {
        self.instruction = self.lexer.advance();
        let kind = self.instruction.text.strip_prefix("dbg_").ok_or_else(|| self.error("expected an instruction"))?;
        self.lexer.expect(b'(')?;
        let mut arguments = vec![self.metadata_argument()?];
        while self.lexer.eat(b',') {
            arguments.push(self.metadata_argument()?);
        }
        self.lexer.expect(b')')?;
        let location = arguments.pop().and_then(|last| last.metadata).filter(|node| !node.is_empty());
        self.b.set_debug_location(location.ok_or_else(|| self.error("a debug record ends with its location"))?);
        self.debug_value(kind, &arguments)
    }

    /// A `DBG_VALUE`. Where no one register or number holds the variable, it says that the variable has no place.
    pub(crate) fn debug_value(&mut self, kind: &str, arguments: &[Argument<'m>]) -> Read<()> {
        let [value, variable, expression, ..] = arguments else { return Ok(()) };
        let is_address = kind == "declare";
        let place = match &value.input {
            Input::Local(token) => match self.locals.get(&name_of(*token)?) {
                Some(Local::Value(regs)) if regs.len() == 1 => Some(regs[0].into()),
                Some(&Local::Slot(id)) => Some(Operand::Stack(id)),
                _ => None,
            },
            Input::Constant(Constant::Bits(bits)) if !value.parameter.ty.register().is_some_and(is_float) => {
                Some(self.b.edit(|f| f.int_operand(bits)))
            }
            Input::Constant(_) => None,
        };
        // An expression over several values means nothing without them.
        let expression = expression.metadata.filter(|text| place.is_some() || !text.contains("DW_OP_LLVM_arg"));
        let nodes = [variable.metadata, expression.or(Some("!DIExpression()"))];
        let [Some(variable), Some(expression)] = nodes.map(|node| node.filter(|text| !text.is_empty())) else {
            return Err(self.error("the variable and the expression must be metadata"));
        };
        let none = self.b.physical("noreg");
        let [variable, expression] = [variable, expression].map(|text| Operand::Text(self.b.edit(|f| f.intern(text))));
        let offset = if is_address && place.is_some() { Operand::Imm(0) } else { none };
        self.emit_effect(DBG_VALUE, [place.unwrap_or(none), offset, variable, expression]);
        Ok(())
    }
}
