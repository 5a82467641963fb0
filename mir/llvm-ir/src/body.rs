//! The body of a function, which is translated as it is read.

use gisel_mir::llvm_ir::{IrType, Kind, Lexer, Read, Reader, Token};
use gisel_mir::{Block, Builder, Flags, Function, IrError, MemFlags, Opcode, Operand, Operation, Reg, Type};
use rustc_hash::FxHashMap;
use smallvec::smallvec;

use crate::Translator;
use crate::signature::{Header, call_attributes};
use crate::values::Phi;
use crate::values::{Addressed, Leaves, Local, Name};

/// The attributes of a function that ask for code which LLVM adds to the IR, or for data before the code.
const REFUSED_ATTRIBUTES: [&str; 8] = [
    "gc",
    "prefix",
    "prologue",
    "safestack",
    "presplitcoroutine",
    "naked",
    "instrument-function-entry-inlined",
    "instrument-function-exit-inlined",
];

pub(crate) struct Body<'a, 'm> {
    pub(crate) translator: &'a Translator<'m>,
    pub(crate) reader: &'a Reader<'m>,
    pub(crate) header: &'a Header<'m>,
    pub(crate) b: Builder<'a>,
    pub(crate) lexer: Lexer<'m>,
    /// The opcode of the instruction at hand.
    pub(crate) instruction: Token<'m>,
    pub(crate) locals: FxHashMap<Name<'m>, Local<'m>>,
    pub(crate) next_number: u64,
    /// Those that the current block has made.
    pub(crate) addresses: FxHashMap<Addressed<'m>, Reg>,
    pub(crate) phis: Vec<Phi<'m>>,
    /// For each block that a `switch` has made, the block that has the `switch`.
    pub(crate) owners: FxHashMap<Block, Block>,
    pub(crate) has_return: bool,
    /// The size of the largest `alloca` that holds an array.
    pub(crate) largest_array: Option<u64>,
}

/// What an instruction gives.
pub(crate) enum Outcome<'m> {
    Nothing,
    Local(Local<'m>),
    EndOfBlock,
}

impl From<Reg> for Outcome<'_> {
    fn from(reg: Reg) -> Self {
        Outcome::Local(Local::Value(smallvec![reg]))
    }
}

impl From<Leaves> for Outcome<'_> {
    fn from(regs: Leaves) -> Self {
        Outcome::Local(Local::Value(regs))
    }
}

/// What may follow the operands of an instruction.
#[derive(Default)]
pub(crate) struct Trailer {
    pub(crate) align: Option<u64>,
    pub(crate) address_space: Option<u32>,
    pub(crate) flags: MemFlags,
}

pub(crate) fn translate(translator: &Translator<'_>, index: usize, function: &mut Function) -> Read<()> {
    let header = translator.header(index)?;
    let start = header.result.token;
    if let Some(name) = REFUSED_ATTRIBUTES.iter().find(|name| function.declaration().attribute(name).is_some()) {
        return Err(start.unsupported(format!("a function with `{name}` is not supported")));
    }
    let (name, span) = translator.module.function_spans()[index].definition.as_ref().expect("it is a definition");
    let mut body = Body {
        translator,
        reader: &translator.reader,
        header,
        b: Builder::new(function),
        lexer: translator.module.lexer(span),
        instruction: start,
        locals: FxHashMap::with_capacity_and_hasher(span.range.len() / 48, Default::default()),
        next_number: 0,
        addresses: FxHashMap::default(),
        phis: Vec::new(),
        owners: FxHashMap::default(),
        has_return: false,
        largest_array: None,
    };
    body.b.set_source_position(start.position);
    body.parameters()?;
    body.blocks()?;
    body.fill_phis()?;
    body.check_names()?;
    for &label in translator.taken_labels.get(name).into_iter().flatten() {
        body.take_address(label)?;
    }
    body.b.set_source_position(start.position);
    body.protect_stack()?;
    body.state_results()
}

impl<'m> Body<'_, 'm> {
    /// An error at the instruction at hand.
    #[cold]
    pub(crate) fn error(&self, message: &str) -> IrError {
        self.instruction.error(message)
    }

    pub(crate) fn require(&self, holds: bool, problem: &str) -> Read<()> {
        if holds { Ok(()) } else { Err(self.error(problem)) }
    }

    /// Emits an instruction with one result. The verifier checks its types in the end.
    pub(crate) fn emit(&self, opcode: Opcode, flags: Flags, ty: Type, sources: &[Reg]) -> Reg {
        self.flagged(self.b.apply(opcode, ty, sources), flags)
    }

    /// Gives flags to the instruction that has just defined a register.
    pub(crate) fn flagged(&self, result: Reg, flags: Flags) -> Reg {
        if !flags.is_empty() {
            self.b.edit(|f| f.def(result).into_iter().for_each(|def| f.set_flags(def, flags)));
        }
        result
    }

    pub(crate) fn emit_effect(&self, opcode: Opcode, sources: impl IntoIterator<Item = Operand>) {
        self.b.emit(&Operation::new(opcode, &[], sources));
    }

    fn parameters(&mut self) -> Read<()> {
        let Header { result, parameters, is_variadic, .. } = self.header;
        let mut types = Vec::new();
        parameters.iter().try_for_each(|parameter| parameter.leaves().map(|leaves| types.extend(leaves)))?;
        let attributes =
            call_attributes(self.reader, result, parameters.iter(), is_variadic.then_some(parameters.len()))?;
        let mut regs = self.b.parameters_with(&types, &attributes).into_iter();
        parameters.iter().try_for_each(|parameter| {
            let own = regs.by_ref().take(parameter.ty.leaf_count() as usize).collect();
            self.define(parameter.token, Local::Value(own))
        })
    }

    fn blocks(&mut self) -> Read<()> {
        self.lexer.expect(b'{')?;
        let mut entry = Some(self.b.block());
        while entry.is_some() || !self.lexer.is(b'}') {
            // The order of uses changes no code.
            if self.lexer.word().starts_with("uselistorder") {
                return Ok(());
            }
            self.start_block(entry.take())?;
            while !self.statement()? {}
        }
        Ok(())
    }

    /// Translates an instruction or a debug record, and says whether that ends the block.
    fn statement(&mut self) -> Read<bool> {
        self.b.set_source_position(self.lexer.token.position);
        if self.lexer.token.kind == Kind::Hash {
            return self.debug_record().map(|()| false);
        }
        let name = (self.lexer.token.kind == Kind::Local).then(|| self.lexer.advance());
        if name.is_some() {
            self.lexer.expect(b'=')?;
        }
        self.instruction = self.lexer.take(Kind::Word, "an instruction")?;
        let outcome = self.dispatch()?;
        self.trailer()?;
        match (outcome, name) {
            (Outcome::Local(local), _) => self.define(name.unwrap_or(self.instruction), local).map(|()| false),
            (_, Some(name)) => Err(name.error("the instruction has no value to name")),
            (outcome, None) => Ok(matches!(outcome, Outcome::EndOfBlock)),
        }
    }

    fn dispatch(&mut self) -> Read<Outcome<'m>> {
        let word = self.instruction.text;
        match word {
            "load" => self.load().map(Into::into),
            "store" => self.store().map(|()| Outcome::Nothing),
            "getelementptr" => self.get_element_pointer().map(Into::into),
            "br" => self.branch().map(|()| Outcome::EndOfBlock),
            "icmp" | "fcmp" => self.compare().map(Into::into),
            "phi" => self.phi().map(Into::into),
            "call" | "tail" | "musttail" | "notail" => self.call(),
            "select" => self.select().map(Into::into),
            "alloca" => self.alloca().map(Outcome::Local),
            "ret" => self.ret().map(|()| Outcome::EndOfBlock),
            "switch" => self.switch().map(|()| Outcome::EndOfBlock),
            "indirectbr" => self.indirect_branch().map(|()| Outcome::EndOfBlock),
            "unreachable" => Ok(Outcome::EndOfBlock),
            "fneg" => self.negate().map(Into::into),
            "freeze" => self.freeze().map(Into::into),
            "extractvalue" => self.extract_value().map(Into::into),
            "insertvalue" => self.insert_value().map(Into::into),
            "extractelement" | "insertelement" | "shufflevector" => self.vector_instruction().map(Into::into),
            "fence" => self.fence().map(|()| Outcome::Nothing),
            "cmpxchg" => self.compare_exchange().map(Into::into),
            "atomicrmw" => self.atomic_update().map(Into::into),
            "va_arg" => self.variable_argument().map(Into::into),
            "callbr" => Err(self.instruction.unsupported("`callbr` is inline assembly, which is not supported")),
            _ if EXCEPTIONS.contains(&word) => {
                Err(self.instruction.unsupported(format!("`{word}` is for exceptions, which are not supported")))
            }
            _ => self.binary_or_cast().map(Into::into),
        }
    }

    /// The poison and fast-math flags that come next.
    pub(crate) fn flags(&mut self) -> Flags {
        let fast = Flags::NNAN | Flags::NINF | Flags::NSZ | Flags::ARCP | Flags::CONTRACT | Flags::AFN | Flags::REASSOC;
        let mut flags = Flags::empty();
        loop {
            flags |= match self.lexer.word() {
                "fast" => fast,
                "inbounds" => Flags::INBOUNDS | Flags::NUSW,
                word => match Flags::from_word(word).filter(|flag| flag.intersects(fast | Flags::INTEGER_POISON)) {
                    Some(flag) => flag,
                    None => return flags,
                },
            };
            self.lexer.advance();
        }
    }

    /// Takes a comma, and says whether an operand follows it.
    pub(crate) fn has_more_operands(&mut self) -> bool {
        self.lexer.eat(b',')
            && self.lexer.token.kind != Kind::Metadata
            && !matches!(self.lexer.word(), "align" | "addrspace")
    }

    /// Reads the alignment and the metadata of an instruction. The first comma may be taken already.
    pub(crate) fn trailer(&mut self) -> Read<Trailer> {
        let mut trailer = Trailer::default();
        loop {
            let has_comma = self.lexer.eat(b',');
            match (self.lexer.token.kind, self.lexer.token.text) {
                (Kind::Metadata, name) => {
                    self.lexer.advance();
                    let node = self.lexer.metadata()?;
                    match name {
                        "dbg" => self.b.set_debug_location(node),
                        "nontemporal" => trailer.flags |= MemFlags::NON_TEMPORAL,
                        "invariant.load" => trailer.flags |= MemFlags::INVARIANT,
                        _ => {}
                    }
                }
                (Kind::Word, "align") => {
                    self.lexer.advance();
                    trailer.align = Some(self.lexer.alignment()?);
                }
                (Kind::Word, "addrspace") => {
                    trailer.address_space = gisel_mir::llvm_ir::address_space(&mut self.lexer)?
                }
                _ if has_comma => return Err(self.lexer.expected("`align` or metadata")),
                _ => return Ok(trailer),
            }
        }
    }

    /// The first name that is used and never defined is an error.
    fn check_names(&self) -> Read<()> {
        let undefined = self.locals.values().filter_map(|local| match local {
            Local::LaterValue(_, token) | Local::LaterBlock(_, token) => Some(token),
            _ => None,
        });
        let first = undefined.min_by_key(|token| token.start);
        first.map_or(Ok(()), |token| Err(token.error(format!("`%{}` is never defined", token.text))))
    }

    /// The results decide where the parameters are. So a function that never returns gets a return that nothing reaches.
    fn state_results(&mut self) -> Read<()> {
        let result = &self.header.result;
        if !self.has_return && !matches!(result.ty, IrType::Void) {
            self.b.switch_to(self.b.new_block());
            let undefined = result.leaves()?.map(|leaf| self.b.undefined(leaf.0)).collect();
            self.return_values(undefined)?;
        }
        Ok(())
    }
}

const EXCEPTIONS: [&str; 8] =
    ["invoke", "resume", "landingpad", "catchswitch", "catchret", "cleanupret", "catchpad", "cleanuppad"];

/// Whether a word starts an instruction.
pub(crate) fn is_instruction(word: &str) -> bool {
    const OTHERS: &str = "load store getelementptr br icmp fcmp phi call tail musttail notail select alloca ret switch \
        indirectbr unreachable fneg freeze extractvalue insertvalue extractelement insertelement shufflevector fence \
        cmpxchg atomicrmw va_arg callbr";
    OTHERS.split(' ').any(|other| other == word)
        || EXCEPTIONS.contains(&word)
        || crate::opcodes::binary_opcode(word).or(crate::opcodes::cast_opcode(word)).is_some()
}
