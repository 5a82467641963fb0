//! From the syntax tree to a table: includes, scopes, loops and conditions.

mod calls;
mod declaration;
mod derive;
mod expression;
mod instructions;
mod intrinsic;
mod machine_code;
mod names;
mod pattern;
mod registers;
mod rule;

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;
use std::path::Path;
use std::rc::Rc;

use gisel_mir::{InstructionSet, Intrinsic, TargetInstruction};
use indexmap::IndexMap;

use self::expression::Typed;
use crate::syntax::diagnostic::{Diagnostic, Errors, SourceFile, Span};
use crate::syntax::{self, Class, Fragment, Item, Name, Parameter, Term};
use crate::table::{
    AssignmentRule, Builtin, ConventionDef, Definition, Expr, Head, LibcallDef, Pattern, RecordDef, RuleList, Setting,
    Sort, Switch, Table,
};

const MAX_INCLUDE_DEPTH: usize = 32;
/// How many statements and terms a file may expand to, through `foreach` and classes.
const MAX_EXPANSION: usize = 1_000_000;
const MAX_ERRORS: usize = 20;

const MAX_FILE_BYTES: u64 = 1 << 26;
/// The folder that the files of the library seem to be in.
const LIBRARY_FOLDER: &str = "<built-in>/";

type Library = &'static [(&'static str, &'static str)];
type Checked<T> = Result<T, Diagnostic>;

/// Compiles a rule file and those that it includes, which are found beside it.
///
/// The table lives for the rest of the process, as a generated one does, so compile a file once.
pub fn compile(path: &Path) -> Result<&'static Table, Errors> {
    compile_with(path, &[])
}

/// [`compile`] with a library of files, by name and text, for includes that are not found beside the file.
pub fn compile_with(path: &Path, library: Library) -> Result<&'static Table, Errors> {
    let text = read(path).map_err(|error| Errors::plain(format!("cannot read {}: {error}", path.display())))?;
    compile_in(library, &path.to_string_lossy(), &text)
}

/// [`compile`] for text that is already read. `path` names it in errors and traces, and anchors its includes.
pub fn compile_text(path: &str, text: &str) -> Result<&'static Table, Errors> {
    compile_in(&[], path, text)
}

fn read(path: &Path) -> Result<String, String> {
    if std::fs::metadata(path).is_ok_and(|file| file.len() > MAX_FILE_BYTES) {
        return Err(format!("it is larger than {MAX_FILE_BYTES} bytes"));
    }
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(MAX_FILE_BYTES).read_to_end(&mut bytes));
    read.map_err(|error| error.kind().to_string())?;
    gisel_mir::decode_text(&bytes).map(String::from).map_err(|error| error.to_string())
}

/// Either condition.
fn either(first: Expr, second: Expr) -> Expr {
    call(Builtin::Or, [first, second])
}

fn compile_in(library: Library, path: &str, text: &str) -> Result<&'static Table, Errors> {
    let mut compiler = Compiler { library, scopes: vec![Scope::default()], ..Compiler::default() };
    compiler.file(path.to_owned(), text.to_owned());
    if compiler.errors.is_empty() {
        compiler.derive_legality();
    }
    if !compiler.errors.is_empty() {
        compiler.errors.truncate(MAX_ERRORS);
        return Err(Errors::new(&compiler.files, &compiler.errors));
    }
    let pseudos = Vec::from_iter(compiler.instructions.into_values());
    compiler.intrinsics.sort_by_key(Intrinsic::name);
    let classes: BTreeSet<&str> = pseudos.iter().flat_map(TargetInstruction::classes).collect();
    let instructions = InstructionSet::new(pseudos.leak(), compiler.intrinsics.leak())
        .with_registers(compiler.registers.finish().leak())
        .with_classes(Vec::from_iter(classes).leak());
    let table = Table::new(
        compiler.switches.leak(),
        compiler.settings.leak(),
        compiler.conventions.leak(),
        compiler.libcalls.leak(),
        compiler.lists.leak(),
        compiler.patterns.leak(),
        instructions,
    );
    Ok(Box::leak(Box::new(table.with_records(Vec::from_iter(compiler.records.into_values()).leak()))))
}

/// `a/b/../c` as `a/c`, so that a file has one name by whichever way it is included.
fn without_parent_steps(path: &str) -> String {
    let mut steps: Vec<&str> = Vec::new();
    for step in path.split('/') {
        match steps.last() {
            Some(&last) if step == ".." && !matches!(last, "" | "." | "..") => _ = steps.pop(),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}

fn keep(text: &str) -> &'static str {
    text.to_owned().leak()
}

fn call(builtin: Builtin, arguments: impl Into<Vec<Expr>>) -> Expr {
    Expr::Call(builtin, arguments.into().leak())
}

/// Both conditions.
fn both(first: Expr, second: Expr) -> Expr {
    match (first, second) {
        (Expr::Bool(true), only) | (only, Expr::Bool(true)) => only,
        _ => call(Builtin::And, [first, second]),
    }
}

#[derive(Clone)]
enum Symbol {
    Value(Typed),
    /// The value stands for the body.
    Function(&'static Definition, Vec<Sort>, Typed),
    Class(Rc<Class>),
    Intrinsic(&'static str),
    Fragment(Rc<Fragment>),
    /// A value in a pattern.
    Operand(pattern::Operand),
    /// A name that only has to be unique.
    Record,
}

type Scope = IndexMap<String, Symbol>;

#[derive(Default)]
struct Compiler {
    library: Library,
    files: Vec<SourceFile>,
    including: Vec<String>,
    errors: Vec<Diagnostic>,
    scopes: Vec<Scope>,
    /// The parameters and `first` variables around the term being checked, outermost first.
    bound: Vec<(String, Sort)>,
    /// The rules being collected, inside a `def`.
    open: Option<rule::OpenList>,
    /// The rules being collected, inside a `CallingConv`.
    assignments: Vec<AssignmentRule>,
    expansion: usize,
    switches: Vec<Switch>,
    settings: Vec<Setting>,
    conventions: Vec<ConventionDef>,
    libcalls: Vec<LibcallDef>,
    lists: Vec<RuleList>,
    patterns: Vec<&'static Pattern>,
    expansions: pattern::Expansions,
    /// What `opcode` stands for in the pattern being compiled.
    subject: Option<Head>,
    probes: rule::Probes,
    instructions: BTreeMap<&'static str, TargetInstruction>,
    records: IndexMap<&'static str, RecordDef>,
    registers: registers::Registers,
    intrinsics: Vec<Intrinsic>,
    intrinsic_names: rustc_hash::FxHashSet<&'static str>,
}

impl Compiler {
    fn file(&mut self, path: String, text: String) {
        let items = syntax::parse(self.files.len(), &text, &mut self.errors);
        self.including.push(path.clone());
        self.files.push(SourceFile::new(path, text));
        self.items(&items, Expr::Bool(true));
        self.including.pop();
    }

    fn include(&mut self, name: &Name) -> Checked<()> {
        let beside = Path::new(&self.files[name.span.file].path).with_file_name(&name.text);
        let mut path = beside.to_string_lossy().replace('\\', "/");
        // A file may have the name of the built-in one that it includes.
        let is_elsewhere =
            !path.starts_with(LIBRARY_FOLDER) && (!beside.exists() || self.including.last() == Some(&path));
        if is_elsewhere && self.library.iter().any(|file| file.0 == name.text) {
            path = format!("{LIBRARY_FOLDER}{}", name.text);
        }
        path = without_parent_steps(&path);
        if self.including.len() >= MAX_INCLUDE_DEPTH {
            return Err(Diagnostic::new(name.span, format!("includes nest more than {MAX_INCLUDE_DEPTH} deep")));
        }
        if self.including.contains(&path) {
            let chain = self.including.iter().take(4).fold(String::new(), |chain, file| chain + file + " -> ");
            return Err(Diagnostic::new(name.span, "the includes form a cycle").with_help(chain + &path));
        }
        if self.files.iter().all(|file| file.path != path) {
            let built_in = self.library.iter().find(|file| Some(file.0) == path.strip_prefix(LIBRARY_FOLDER));
            let text = built_in.map_or_else(|| read(&beside), |file| Ok(file.1.to_owned()));
            self.file(
                path,
                text.map_err(|error| Diagnostic::new(name.span, format!("cannot read this file: {error}")))?,
            );
        }
        Ok(())
    }

    fn report(&mut self, outcome: Checked<()>) {
        self.errors
            .extend(outcome.err().filter(|error| self.errors.len() < MAX_ERRORS && !self.errors.contains(error)));
    }

    fn spend(&mut self, span: Span) -> Checked<()> {
        self.expansion += 1;
        match self.expansion > MAX_EXPANSION {
            true => Err(Diagnostic::new(span, format!("the file expands to more than {MAX_EXPANSION} terms"))),
            false => Ok(()),
        }
    }

    /// `guard` is the condition of the `if` statements around the items.
    fn items(&mut self, items: &[Item], guard: Expr) {
        for item in items {
            if self.expansion <= MAX_EXPANSION {
                let outcome = self.item(item, guard);
                self.report(outcome);
            }
        }
    }

    fn scoped(&mut self, scope: Scope, items: &[Item], guard: Expr) {
        self.scopes.push(scope);
        self.items(items, guard);
        self.scopes.pop();
    }

    fn item(&mut self, item: &Item, guard: Expr) -> Checked<()> {
        let nested = |span: Span| Err(Diagnostic::new(span, "this cannot be inside a `def` or a `class`"));
        match item {
            Item::Include(name) if self.scopes.len() > 1 => {
                Err(Diagnostic::new(name.span, "an include must be at the top level"))
            }
            Item::Include(name) => self.include(name),
            Item::Def { span, .. } if self.open.is_some() => nested(*span),
            Item::Class(class) if self.open.is_some() => nested(class.name.span),
            Item::Def { span, names, parents, body } => self.def(*span, names, parents, body, guard),
            Item::Class(class) => self.define(&class.name, Symbol::Class(class.clone())),
            Item::Defvar { name, parameters, value } => self.defvar(name, parameters, value),
            Item::Foreach { names, list, body } => self.foreach(names, list, body, guard),
            Item::If { condition, then, otherwise } => {
                let condition = self.check(condition, &Sort::Bool)?.expr;
                self.scoped(Scope::default(), then, both(guard, condition));
                self.scoped(Scope::default(), otherwise, both(guard, call(Builtin::Not, [condition])));
                Ok(())
            }
            Item::Rule(rule) => self.rule(rule, guard),
            Item::Pattern(pattern) => self.pattern(pattern, guard),
            Item::Fragment(fragment) if self.scopes.len() > 1 => {
                Err(Diagnostic::new(fragment.name.span, "a fragment must be at the top level"))
            }
            Item::Fragment(fragment) => self.define(&fragment.name, Symbol::Fragment(fragment.clone())),
        }
    }

    fn defvar(&mut self, name: &Name, parameters: &[Parameter], value: &Term) -> Checked<()> {
        self.bound = parameters.iter().map(|parameter| (parameter.name.text.clone(), parameter.sort.clone())).collect();
        let body = self.infer(value);
        let sorts: Vec<Sort> = self.bound.drain(..).map(|bound| bound.1).take(parameters.len()).collect();
        // A name whose value is wrong is still defined, so that its uses bring no further errors.
        let typed = body.clone().unwrap_or_else(|_| Typed::leaf(Expr::Bool(false), Sort::Unknown));
        let definition = Box::leak(Box::new(Definition { name: keep(&name.text), body: typed.expr }));
        let symbol = match sorts.is_empty() {
            true => Symbol::Value(Typed { expr: Expr::Use(definition, &[]), depth: typed.depth + 1, ..typed }),
            false => Symbol::Function(definition, sorts, typed),
        };
        self.define(name, symbol).and(body.map(drop))
    }

    /// With several names, each item is a tuple and they are its fields.
    fn foreach(&mut self, names: &[Name], list: &Term, body: &[Item], guard: Expr) -> Checked<()> {
        let tuple = Sort::Tuple(vec![Sort::Unknown; names.len()]);
        let typed = self.check(list, &if names.len() == 1 { Sort::Unknown } else { tuple }.list())?;
        for item in expression::written_items(typed.expr, list.span)? {
            self.spend(list.span)?;
            let (values, sorts) = match item.resolved() {
                _ if names.len() == 1 => (vec![item], vec![typed.item_sort()]),
                Expr::Call(Builtin::Tuple, fields) => (fields.to_vec(), typed.item_sort().fields()),
                _ => return Err(Diagnostic::new(list.span, "the tuples of this list must be written out")),
            };
            let fields = values.into_iter().zip(sorts).map(|(expr, sort)| Symbol::Value(Typed { expr, sort, ..typed }));
            self.scoped(names.iter().map(|name| name.text.clone()).zip(fields).collect(), body, guard);
        }
        Ok(())
    }

    /// The file, the line and the text of a rule or a pattern, without its comments.
    fn place(&self, span: Span) -> (&'static str, u32, &'static str) {
        let file = &self.files[span.file];
        let line = file.line_at(span.start);
        let code = file.text[span.start..span.end].lines().flat_map(|line| line.split("//").next());
        let text = code.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
        let name = file.path.rsplit(['/', '\\']).next().unwrap_or_default();
        (keep(name), line, keep(&text))
    }
}
