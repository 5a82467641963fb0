//! Calls.

use gisel_mir::llvm_ir::{Constant, IrType, Kind, Read, Token, attribute, calling_convention};
use gisel_mir::op::*;
use gisel_mir::{AtomicOrdering, Callee, Flags, Operand, SymbolKind, SymbolOperand};

use crate::body::{Body, Outcome, is_instruction};
use crate::memory::{SINGLE_THREAD, ordering_number};
use crate::signature::{Attributes, Parameter, call_attributes};
use crate::values::{Input, Leaves};

pub(crate) struct Argument<'m> {
    pub(crate) parameter: Parameter<'m>,
    /// That of an argument of type `metadata` is undefined, unless the metadata is a value.
    pub(crate) input: Input<'m>,
    pub(crate) metadata: Option<&'m str>,
}

/// A call, but for its callee.
pub(crate) struct Call<'m> {
    pub(crate) flags: Flags,
    pub(crate) is_tail: bool,
    pub(crate) result: Parameter<'m>,
    pub(crate) arguments: Vec<Argument<'m>>,
    pub(crate) attributes: Vec<(String, String)>,
    /// The tag of its first operand bundle.
    pub(crate) bundle: Option<&'m str>,
}

impl Call<'_> {
    pub(crate) fn attribute(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|attribute| attribute.0 == key).map(|attribute| &*attribute.1)
    }
}

enum Called<'m> {
    Value(Input<'m>),
    /// Inline assembly with no text and no operands.
    Barrier,
    /// Any other, by its text and its constraints, and a bit for each of [`ASSEMBLY_WORDS`].
    Assembly([Token<'m>; 2], i64),
}

/// What may follow `asm`, in the order of the bits that llc's `INLINEASM` has for them.
const ASSEMBLY_WORDS: [&str; 3] = ["sideeffect", "alignstack", "inteldialect"];

/// The attributes of a call that bear on its code.
const KEPT_ATTRIBUTES: [&str; 2] = ["returns_twice", "trap-func-name"];

impl<'m> Body<'_, 'm> {
    pub(crate) fn call(&mut self) -> Read<Outcome<'m>> {
        let marker = self.instruction.text;
        if marker != "call" {
            self.lexer.expect_word("call")?;
        }
        let flags = self.flags();
        let convention = calling_convention(&mut self.lexer)?;
        let attributes = Attributes::of_result(self.reader, &mut self.lexer)?;
        let layout = &self.reader.layout;
        let pointer =
            IrType::Scalar(attributes.address_space.map_or(layout.code_pointer(), |space| layout.pointer(space)));
        let result = Parameter { ty: self.ty()?, attributes, token: self.instruction };
        let fixed = self.fixed_parameters()?;
        let callee = self.callee(&pointer)?;
        let is_tail = matches!(marker, "tail" | "musttail");
        let mut call =
            Call { flags, is_tail, result, arguments: self.arguments()?, attributes: Vec::new(), bundle: None };
        self.call_site_attributes(&mut call)?;

        let callee = match callee {
            Called::Value(callee) => callee,
            Called::Barrier => return self.barrier(&call),
            Called::Assembly(strings, words) => return self.inline_assembly(strings, words, &call),
        };
        let name = if let Input::Constant(Constant::Global(token)) = &callee { Some(token.name()?) } else { None };
        let values = match name.as_deref() {
            Some(name) if name.starts_with("llvm.experimental.patchpoint") && convention.is_some() => {
                return Err(self.instruction.unsupported("a patch point with a calling convention is not supported"));
            }
            Some(name) if name.starts_with("llvm.") => self.intrinsic(name, &call)?,
            name => {
                self.refuse_bundle(&call)?;
                name.into_iter().try_for_each(|name| self.inherit_attributes(name, &mut call))?;
                let parameters = call.arguments.iter().map(|argument| &argument.parameter);
                let mut attributes = call_attributes(self.reader, &call.result, parameters.clone(), fixed)?;
                let implied = self.translator.convention_for(convention.as_deref(), parameters.chain([&call.result]));
                let convention = implied.or(convention.as_deref());
                attributes = convention.iter().fold(attributes, |attributes, name| attributes.with_convention(name));
                attributes = match marker {
                    "musttail" => attributes.with_required_tail(),
                    "tail" => attributes.with_tail(),
                    _ => attributes,
                };
                let callee = match name {
                    Some(name) => Callee::Function(name),
                    None => Callee::Address(self.value(&pointer, &callee)?.reg),
                };
                self.ordinary_call(callee, &call, &attributes)?
            }
        };
        Ok(if matches!(call.result.ty, IrType::Void) { Outcome::Nothing } else { values.into() })
    }

    /// Reads the parameters of the callee's type, if they are written, and gives how many stand before a `...`.
    fn fixed_parameters(&mut self) -> Read<Option<usize>> {
        if !self.lexer.eat(b'(') {
            return Ok(None);
        }
        let are_dots =
            self.lexer.list(b')', |lexer| Ok(lexer.eat_word("...") || self.reader.ty(lexer).map(|_| false)?))?;
        Ok(are_dots.iter().position(|&is_dots| is_dots))
    }

    fn callee(&mut self, pointer: &IrType) -> Read<Called<'m>> {
        let token = self.lexer.token;
        match token.kind {
            // An intrinsic need not be declared.
            Kind::Global if token.text.starts_with("llvm.") => {
                Ok(Called::Value(Input::Constant(Constant::Global(self.lexer.advance()))))
            }
            Kind::Word if self.lexer.eat_word("asm") => {
                let mut words = 0;
                while self.lexer.token.kind == Kind::Word {
                    let word = self.lexer.advance();
                    let bit = ASSEMBLY_WORDS.iter().position(|&known| known == word.text);
                    let unknown = || word.unsupported(format!("`{}` on inline assembly is not supported", word.text));
                    words |= 1 << bit.ok_or_else(unknown)?;
                }
                let text = self.lexer.take(Kind::String, "the text of the assembly")?;
                self.lexer.expect(b',')?;
                let constraints = self.lexer.take(Kind::String, "its constraints")?;
                let is_harmless = |constraint: &str| {
                    matches!(constraint, "" | "~{memory}" | "~{cc}" | "~{dirflag}" | "~{fpsr}" | "~{flags}" | "~{$1}")
                };
                match text.text.trim().is_empty() && constraints.text.split(',').all(is_harmless) {
                    true => Ok(Called::Barrier),
                    false if self.translator.keeps_assembly => Ok(Called::Assembly([text, constraints], words)),
                    false => Err(token.unsupported("inline assembly with text or operands is not supported")),
                }
            }
            _ => self.input(pointer).map(Called::Value),
        }
    }

    fn inline_assembly(&mut self, strings: [Token<'m>; 2], words: i64, call: &Call<'m>) -> Read<Outcome<'m>> {
        self.refuse_bundle(call)?;
        let mut operands = Vec::new();
        for string in strings {
            let text = Token { is_quoted: true, ..string }.name()?;
            operands.push(Operand::Symbol(SymbolOperand::new(SymbolKind::External, self.b.edit(|f| f.intern(&text)))));
        }
        operands.push(Operand::Imm(words));
        for Argument { parameter, input, .. } in &call.arguments {
            operands.extend(self.materialize(&parameter.ty, input)?.into_iter().map(Operand::from));
        }
        let types: Vec<_> = call.result.leaves()?.map(|leaf| leaf.0).collect();
        let results: Leaves = self.b.target(gisel_mir::ASSEMBLY, &types, &operands)[..].into();
        Ok(if types.is_empty() { Outcome::Nothing } else { results.into() })
    }

    /// Empty inline assembly only keeps a compiler from moving accesses across it.
    fn barrier(&self, call: &Call<'m>) -> Read<Outcome<'m>> {
        self.require(
            call.arguments.is_empty() && matches!(call.result.ty, IrType::Void),
            "its constraints name no operand",
        )?;
        self.emit_effect(G_FENCE, [ordering_number(AtomicOrdering::SeqCst), SINGLE_THREAD].map(Operand::Imm));
        Ok(Outcome::Nothing)
    }

    fn arguments(&mut self) -> Read<Vec<Argument<'m>>> {
        self.lexer.expect(b'(')?;
        let mut arguments = Vec::new();
        while !self.lexer.eat(b')') {
            if !arguments.is_empty() {
                self.lexer.expect(b',')?;
            }
            let token = self.lexer.token;
            if self.lexer.word() == "..." {
                return Err(token.unsupported("a call that forwards variable arguments is not supported"));
            }
            let ty = self.ty()?;
            arguments.push(match ty {
                IrType::Other("metadata") => self.metadata_argument()?,
                _ => {
                    let attributes = Attributes::of_parameter(self.reader, &mut self.lexer)?;
                    Argument { input: self.input(&ty)?, parameter: Parameter { ty, attributes, token }, metadata: None }
                }
            });
        }
        Ok(arguments)
    }

    /// A node, or a value with its type.
    pub(crate) fn metadata_argument(&mut self) -> Read<Argument<'m>> {
        let token = self.lexer.token;
        let (ty, input, metadata) = match token.kind {
            Kind::Metadata => (IrType::Other("metadata"), Input::Constant(Constant::Undefined), self.lexer.metadata()?),
            _ => self.typed_input().map(|(ty, input)| (ty, input, ""))?,
        };
        Ok(Argument {
            parameter: Parameter { ty, attributes: Attributes::default(), token },
            input,
            metadata: Some(metadata),
        })
    }

    fn call_site_attributes(&mut self, call: &mut Call<'m>) -> Read<()> {
        let is_kept = |attribute: &(String, String)| KEPT_ATTRIBUTES.contains(&&*attribute.0);
        loop {
            let token = self.lexer.token;
            match token.kind {
                Kind::Hash if !token.text.starts_with("dbg_") => {
                    let group = self.reader.module.attribute_group(self.lexer.advance().text);
                    call.attributes.extend(group.iter().filter(|&attribute| is_kept(attribute)).cloned());
                }
                Kind::Word | Kind::String if !is_instruction(self.lexer.word()) => {
                    call.attributes.extend(Some(attribute(&mut self.lexer)?).filter(is_kept));
                }
                Kind::Punctuation(b'[') => {
                    let mut ahead = self.lexer.clone();
                    ahead.advance();
                    call.bundle = Some(ahead.token.text);
                    self.lexer.skip()?;
                }
                _ => return Ok(()),
            }
        }
    }

    pub(crate) fn refuse_bundle(&self, call: &Call<'m>) -> Read<()> {
        call.bundle.map_or(Ok(()), |tag| {
            Err(self.instruction.unsupported(format!("the operand bundle `{tag}` is not supported")))
        })
    }

    fn inherit_attributes(&self, callee: &str, call: &mut Call<'m>) -> Read<()> {
        let Some(index) = self.reader.module.function_index(callee) else { return Ok(()) };
        let header = self.translator.header(index)?;
        let own = call.arguments.iter_mut().map(|argument| &mut argument.parameter).zip(&header.parameters);
        for (own, declared) in own.chain([(&mut call.result, &header.result)]) {
            if own.ty.register() == declared.ty.register() {
                own.attributes.inherit(&declared.attributes);
            }
        }
        call.attributes.extend(header.returns_twice.then(|| ("returns_twice".to_owned(), String::new())));
        Ok(())
    }

    fn ordinary_call(
        &mut self,
        callee: Callee<'_>,
        call: &Call<'m>,
        attributes: &gisel_mir::CallAttributes,
    ) -> Read<Leaves> {
        if call.attribute("returns_twice").is_some() {
            self.b.edit(|f| f.set_property("exposesReturnsTwice", "true"));
        }
        let mut arguments = Vec::new();
        for Argument { parameter, input, .. } in &call.arguments {
            let regs = self.materialize(&parameter.ty, input)?;
            arguments.extend(regs.into_iter().zip(parameter.leaves()?.map(|leaf| leaf.1)));
        }
        let results: Vec<_> = call.result.leaves()?.collect();
        Ok(self.b.call_with_attributes(callee, &results, &arguments, attributes)[..].into())
    }
}
