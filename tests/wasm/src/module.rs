//! What a module declares, and the symbols under which a running one keeps its state.

use anyhow::{Result, bail, ensure};
use gisel_legalizer::Signature;
use gisel_legalizer::mir::{FloatFormat, Passing, Type};
use wasmparser::{
    Data, Element, Export, FuncType, FunctionBody, Global, MemoryType, Parser, Payload, Table, TypeRef, ValType,
};

/// The type of `i32`, and of a reference.
pub const I32: Type = Type::S32;
/// The type of `i64`.
pub const I64: Type = Type::S64;
/// The type of `f32`.
pub const F32: Type = Type::float(FloatFormat::Single);
/// The type of `f64`.
pub const F64: Type = Type::float(FloatFormat::Double);
/// A `v128` is kept as its bytes, in the order that they have in memory.
pub const V128: Type = Type::vector(16, Type::S8);

/// The bytes of one page of memory, as a power of two.
pub const PAGE_BITS: u32 = 16;
/// The global that holds the memory.
pub const MEMORY: &str = "memory";
/// The global that holds the number of its pages, as an `i32`.
pub const PAGES: &str = "memory.pages";

/// The size of a reference in a table or an element segment.
pub const REFERENCE_BYTES: u32 = 4;
/// How many elements a table can gain. WebAssembly lets `table.grow` fail at any size.
const TABLE_GROWTH: u64 = 1024;

/// The global that has an entry for each function.
pub const FUNCTIONS: &str = "functions";
/// An entry has the [number of its function's type](Module::type_number), and then its address.
pub const ENTRY_BYTES: u32 = 16;
/// Where in an entry the address is.
pub const ENTRY_ADDRESS: u32 = 8;

/// The name of one of the functions, globals, tables or segments of a module.
pub fn symbol(kind: &str, index: u32) -> String {
    format!("{kind}.{index}")
}

/// The IR's type for one of WebAssembly's.
pub fn type_of(ty: ValType) -> Type {
    match ty {
        ValType::I32 | ValType::Ref(_) => I32,
        ValType::I64 => I64,
        ValType::F32 => F32,
        ValType::F64 => F64,
        ValType::V128 => V128,
    }
}

/// The IR's types for a list of WebAssembly's.
pub fn types_of(types: &[ValType]) -> Vec<Type> {
    types.iter().copied().map(type_of).collect()
}

/// How a function of this type is called.
pub fn signature(ty: &FuncType) -> Signature {
    let passed =
        |types: &[ValType]| Vec::from_iter(types_of(types).into_iter().map(|ty| (ty.plain(), Passing::of(ty))));
    Signature::new(&passed(ty.results()), &passed(ty.params()))
}

/// The sections of a valid module.
#[derive(Default)]
#[allow(missing_docs)]
pub struct Module<'a> {
    pub types: Vec<FuncType>,
    /// The index of the type of each function. The imported ones come first.
    pub functions: Vec<u32>,
    pub imported_functions: u32,
    pub bodies: Vec<FunctionBody<'a>>,
    pub globals: Vec<Global<'a>>,
    pub memory: Option<MemoryType>,
    pub tables: Vec<Table<'a>>,
    pub elements: Vec<Element<'a>>,
    pub data: Vec<Data<'a>>,
    pub exports: Vec<Export<'a>>,
    pub start: Option<u32>,
    /// How many bytes of the memory the machine has room for.
    pub memory_room: u64,
}

impl<'a> Module<'a> {
    /// Validates and reads a module. It may import only the test suite's functions, which print.
    pub fn read(bytes: &'a [u8]) -> Result<Self> {
        wasmparser::validate(bytes)?;
        let mut module = Module::default();
        for payload in Parser::new(0).parse_all(bytes) {
            module.add(payload?)?;
        }
        ensure!(module.tables.iter().all(|table| !table.ty.table64), "the module's tables are beyond WebAssembly 2.0");
        Ok(module)
    }

    fn add(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => self.types = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?,
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let import = import?;
                    let (TypeRef::Func(ty), "spectest") = (import.ty, import.module) else {
                        bail!("the module imports more than the functions of `spectest`");
                    };
                    self.functions.push(ty);
                    self.imported_functions += 1;
                }
            }
            Payload::FunctionSection(types) => self.functions.extend(types.into_iter().collect::<Result<Vec<_>, _>>()?),
            Payload::MemorySection(memories) => {
                for memory in memories {
                    let memory = memory?;
                    if self.memory.replace(memory).is_some() || memory.memory64 || memory.page_size_log2.is_some() {
                        bail!("the module's memories are beyond WebAssembly 2.0");
                    }
                }
            }
            Payload::TableSection(tables) => self.tables = tables.into_iter().collect::<Result<_, _>>()?,
            Payload::GlobalSection(globals) => self.globals = globals.into_iter().collect::<Result<_, _>>()?,
            Payload::ExportSection(exports) => self.exports = exports.into_iter().collect::<Result<_, _>>()?,
            Payload::ElementSection(elements) => self.elements = elements.into_iter().collect::<Result<_, _>>()?,
            Payload::DataSection(data) => self.data = data.into_iter().collect::<Result<_, _>>()?,
            Payload::StartSection { func, .. } => self.start = Some(func),
            Payload::CodeSectionEntry(body) => self.bodies.push(body),
            _ => {}
        }
        Ok(())
    }

    /// The type of a function.
    pub fn function_type(&self, function: u32) -> &FuncType {
        &self.types[self.functions[function as usize] as usize]
    }

    /// A number that equal types share.
    pub fn type_number(&self, ty: &FuncType) -> u32 {
        self.types.iter().take_while(|other| *other != ty).count() as u32
    }

    /// The most elements that a table can grow to.
    pub fn table_room(&self, table: u32) -> u64 {
        let ty = self.tables[table as usize].ty;
        (ty.initial + TABLE_GROWTH).min(ty.maximum.unwrap_or(u32::MAX.into()))
    }

    /// The most pages that the memory can grow to.
    pub fn most_pages(&self) -> u64 {
        self.memory.map_or(0, |memory| memory.maximum.unwrap_or(1 << 16))
    }
}
