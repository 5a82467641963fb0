//! The `def`s that describe a target: its switches and its settings.

use super::expression::{Typed, written_items};
use super::{Checked, Compiler, Symbol, keep};
use crate::subtarget::config::MAX_SWITCHES;
use crate::subtarget::settings::{
    AsmImmediateSettings, AsmMemorySettings, AsmRegistersSettings, ImmediateSettings, RegisterClassSettings,
    machine_wide_classes,
};
use crate::syntax::diagnostic::{Diagnostic, Span};
use crate::syntax::{Item, Name, Parent, Term, TermKind};
use crate::table::{Builtin, Expr, Setting, Sort, Switch, Trigger};

const SWITCHES: [(&str, Trigger); 10] = [
    ("Feature", Trigger::Feature),
    ("IgnoredFeatures", Trigger::IgnoredFeatures),
    ("Cpu", Trigger::Cpu),
    ("Triple", Trigger::Triple),
    ("DefaultCpu", Trigger::DefaultCpu),
    ("System", Trigger::System),
    ("Option", Trigger::Option),
    ("Attribute", Trigger::Attribute),
    ("Convention", Trigger::Convention),
    ("Annotation", Trigger::Annotation),
];

pub(super) fn classes<'a>() -> impl Iterator<Item = &'a str> {
    SWITCHES.iter().map(|class| class.0).chain(machine_wide_classes().map(|class| class.0)).chain([
        "Rules",
        "Pseudo",
        "Instruction",
        "Intrinsic",
        "Registers",
        "CallingConv",
        "Libcall",
        "RegisterClass",
        "Immediate",
        "AsmRegisters",
        "AsmMemory",
        "AsmImmediate",
        "MachineInstr",
    ])
}

/// The argument for each of `parameters`, the first `required` of which must have one.
pub(super) fn match_arguments<'t>(
    class: &Name,
    arguments: &'t [(Option<Name>, Term)],
    parameters: &[&str],
    required: usize,
) -> Checked<Vec<Option<&'t Term>>> {
    let mut values = vec![None; parameters.len()];
    for (position, (name, term)) in arguments.iter().enumerate() {
        let index = match name {
            Some(name) => (parameters.iter().position(|&parameter| parameter == name.text))
                .ok_or_else(|| Diagnostic::unknown(name.span, "parameter", &name.text, parameters.iter().copied()))?,
            None => position,
        };
        match values.get_mut(index).map(|value| value.replace(term)) {
            None => {
                return Err(Diagnostic::new(
                    term.span,
                    format!("`{}` takes {} arguments", class.text, parameters.len()),
                ));
            }
            Some(Some(_)) => return Err(Diagnostic::new(term.span, format!("`{}` is given twice", parameters[index]))),
            Some(None) => {}
        }
    }
    match values[..required].iter().position(Option::is_none) {
        Some(index) => Err(Diagnostic::new(class.span, format!("`{}` needs its `{}`", class.text, parameters[index]))),
        None => Ok(values),
    }
}

pub(super) fn check_fixed(expr: Expr, span: Span) -> Checked<()> {
    let mut reads = false;
    expr.walk(&mut |expr| {
        reads |= matches!(expr, Expr::TypeAt(_)) || matches!(expr, Expr::Call(f, _) if f.reads_instruction())
    });
    if reads { Err(Diagnostic::new(span, "a setting cannot depend on an instruction or on rules")) } else { Ok(()) }
}

impl Compiler {
    pub(super) fn def(
        &mut self,
        span: Span,
        names: &[Term],
        parents: &[Parent],
        body: &[Item],
        guard: Expr,
    ) -> Checked<()> {
        let parent = &parents[0];
        let class = &*parents[0].class.text;
        let is_own_class = matches!(self.lookup(class), Some(Symbol::Class(_)));
        if class == "Rules" || is_own_class || !classes().any(|known| known == class) {
            return self.rules_def(span, names, parents, body, guard);
        }
        let is_conditional = !matches!(guard, Expr::Bool(true));
        match class {
            "CallingConv" | "Libcall" if parents.len() > 1 => {
                return Err(Diagnostic::new(span, format!("a `def` of `{class}` has no other class")));
            }
            "CallingConv" if self.scopes.len() > 1 => {
                return Err(Diagnostic::new(span, "a `CallingConv` must be at the top level"));
            }
            "CallingConv" => return self.convention_def(span, names, parent, body),
            "Libcall" => return self.libcall_def(span, names, (parent, body), guard),
            "MachineInstr" if names.is_empty() => {
                let name = self.name_from_assembly(parent)?;
                return self.def(span, &[name], parents, body, guard);
            }
            _ => {}
        }
        // The body of an instruction's declaration holds its semantics and rules.
        if ["Pseudo", "Instruction", "MachineInstr", "Intrinsic"].contains(&class) && !body.is_empty() {
            self.def(span, names, parents, &[], guard)?;
            return self.rules_def(span, names, &[], body, guard);
        }
        let name = match names {
            _ if parents.len() > 1 || !body.is_empty() => {
                return Err(Diagnostic::new(span, format!("a `def` of `{class}` has no body and no other class")));
            }
            _ if class == "Instruction" && !is_conditional => return self.instruction_def(span, names, parent),
            [] => None,
            [Term { kind: TermKind::Name(text), span }] => Some(Name { text: text.clone(), span: *span }),
            _ => return Err(Diagnostic::new(span, format!("a `def` of `{class}` has at most one name"))),
        };
        let symbol = match (
            machine_wide_classes().into_iter().find(|entry| entry.0 == class),
            SWITCHES.iter().find(|entry| entry.0 == class),
            &name,
        ) {
            (Some((class, fields)), ..) => self.settings_def(class, &fields, parent, guard).map(|settings| {
                self.settings.extend(settings);
                Symbol::Record
            }),
            _ if is_conditional => Err(Diagnostic::new(span, format!("a `def` of `{class}` cannot be inside an `if`"))),
            (_, Some(&(_, trigger)), _) => self.switch_def(parent, trigger),
            _ if class == "Registers" => self.registers_def(parent),
            (.., Some(name)) if class == "RegisterClass" => self.operand_def::<RegisterClassSettings>(name, parent, 2),
            (.., Some(name)) if class == "Immediate" => self.operand_def::<ImmediateSettings>(name, parent, 3),
            (.., Some(name)) if class == "AsmRegisters" => self.operand_def::<AsmRegistersSettings>(name, parent, 1),
            (.., Some(name)) if class == "AsmMemory" => self.operand_def::<AsmMemorySettings>(name, parent, 3),
            (.., Some(name)) if class == "AsmImmediate" => self.operand_def::<AsmImmediateSettings>(name, parent, 3),
            (.., Some(name)) if class == "MachineInstr" => self.machine_instr_def(name, parent),
            (.., Some(name)) if class == "Pseudo" => self.pseudo_def(name, parent),
            (.., Some(name)) => self.intrinsic_def(name, parent),
            _ => Err(Diagnostic::new(span, format!("a `def` of `{class}` needs a name"))),
        };
        let stand_in = || Symbol::Value(Typed::leaf(Expr::Bool(false), Sort::Unknown));
        name.map_or(Ok(()), |name| self.define(&name, symbol.clone().unwrap_or_else(|_| stand_in())))
            .and(symbol.map(drop))
    }

    /// A string or an integer that does not depend on the configuration.
    pub(super) fn literal(&mut self, term: &Term, sort: &Sort) -> Checked<Expr> {
        let literal = match self.check(term, sort)?.expr.resolved() {
            number @ Expr::Int(_) => Some(number),
            text => joined(text).map(|text| Expr::Str(keep(&text))),
        };
        literal.ok_or_else(|| Diagnostic::new(term.span, format!("this {sort} must be written out")))
    }

    fn switch_def(&mut self, parent: &Parent, trigger: Trigger) -> Checked<Symbol> {
        let arguments = match_arguments(&parent.class, &parent.arguments, &["names", "implies"], 1)?;
        let mut switch = Switch { trigger, names: "", implies: &[] };
        if let Some(Expr::Str(names)) = arguments[0].map(|term| self.literal(term, &Sort::Str)).transpose()? {
            switch.names = keep(&names.split_whitespace().collect::<Vec<_>>().join(" "));
        }
        let is_bad_pattern = |name: &str| name.trim_start_matches('!').trim_matches('*').contains('*') || name == "*";
        if let (Trigger::Triple | Trigger::DefaultCpu, Some(term), true) =
            (trigger, arguments[0], switch.names().any(is_bad_pattern))
        {
            return Err(Diagnostic::new(term.span, "a `*` can stand only at the start or the end of a name"));
        }
        if let (Trigger::Annotation, Some(term)) = (trigger, arguments[0]) {
            let parsed = switch.names().try_for_each(|name| crate::subtarget::annotation::Test::parse(name).map(drop));
            parsed.map_err(|problem| Diagnostic::new(term.span, problem))?;
        }
        if let Some(term) = arguments[1] {
            let index = |item: Expr| match item.resolved() {
                Expr::On(index) => Ok(index),
                _ => Err(Diagnostic::new(term.span, "only features and other switches can be implied")),
            };
            let items = written_items(self.check(term, &Sort::Bool.list())?.expr, term.span)?;
            switch.implies = items.into_iter().map(index).collect::<Checked<Vec<_>>>()?.leak();
        }
        if self.switches.len() == MAX_SWITCHES {
            return Err(Diagnostic::new(parent.class.span, format!("a table has at most {MAX_SWITCHES} switches")));
        }
        self.switches.push(switch);
        Ok(Symbol::Value(Typed::leaf(Expr::On(self.switches.len() as u16 - 1), Sort::Bool)))
    }

    pub(super) fn settings_def(
        &mut self,
        class: &'static str,
        fields: &[(&'static str, Sort)],
        parent: &Parent,
        condition: Expr,
    ) -> Checked<Vec<Setting>> {
        check_fixed(condition, parent.class.span)?;
        let names: Vec<&str> = fields.iter().map(|field| field.0).collect();
        let terms = match_arguments(&parent.class, &parent.arguments, &names, 0)?;
        let given = fields.iter().zip(terms).filter_map(|(field, term)| Some((field, term?)));
        given
            .map(|((field, sort), term)| Ok(Setting { class, field, condition, value: self.fixed(term, sort)? }))
            .collect()
    }
}

/// A string that is written out, perhaps in several pieces.
fn joined(text: Expr) -> Option<String> {
    match text.resolved() {
        Expr::Str(piece) => Some(piece.to_owned()),
        Expr::Call(Builtin::Join, pieces) => pieces.iter().map(|&piece| joined(piece)).collect(),
        _ => None,
    }
}
