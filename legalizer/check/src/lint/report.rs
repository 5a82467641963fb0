//! A page that draws opcodes against types.

use std::fmt::Write;

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Opcode, Type};
use gisel_legalizer::rules::Action;
use gisel_legalizer::{Legalizer, Step};

use super::{Explanation, stated_types, type_variants};
use crate::testgen::value_opcodes;

/// Each colour's class in `report.css`, and what the legend says of it.
const COLOURS: [(&str, &str); 13] = [
    ("legal", "legal"),
    ("fitted", "fitted: another operand is resized"),
    ("folded", "folded into its neighbours"),
    ("widen", "widen"),
    ("narrow", "narrow"),
    ("more", "more"),
    ("fewer", "fewer"),
    ("bitcast", "bitcast"),
    ("split", "split"),
    ("lower", "lower"),
    ("libcall", "libcall"),
    ("custom", "custom"),
    ("unsupported", "unsupported"),
];

/// Each family with its first opcode, in the order of the opcode table.
const FAMILIES: [(&str, Opcode); 11] = [
    ("Hints", G_ASSERT_SEXT),
    ("Values", G_IMPLICIT_DEF),
    ("Addresses", G_FRAME_INDEX),
    ("Changes of width and shape", G_ANYEXT),
    ("Integer arithmetic", G_ADD),
    ("Shifts and bits", G_SHL),
    ("Floats", G_FADD),
    ("Vectors", G_BUILD_VECTOR),
    ("Memory", G_LOAD),
    ("Atomics", G_FENCE),
    ("The stack, control and the machine", G_DYN_STACKALLOC),
];

/// How many steps, and how many instructions, a cell shows.
const MAX_LINES: usize = 40;

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").replace('\'', "&#39;")
}

/// One instruction, and what became of it.
struct Cell {
    opcode: Opcode,
    types: Vec<Type>,
    /// The type of its column.
    column: Type,
    explanation: Explanation,
}

/// The type index that an action changes.
fn changed_index(action: Action) -> Option<usize> {
    match action {
        Action::Widen(index, _) | Action::Narrow(index, _) => Some(index),
        _ => None,
    }
}

impl Cell {
    fn new(legalizer: &mut Legalizer, opcode: Opcode, column: Type) -> Option<Cell> {
        let types = type_variants(opcode, column, legalizer.config().layout()).into_iter().next()?;
        let explanation = Explanation::new(legalizer, opcode, &types).ok()?;
        Some(Cell { opcode, types, column, explanation })
    }

    /// The steps that the instruction itself takes.
    fn own_steps(&self) -> impl Iterator<Item = &Step> {
        let steps = self.explanation.steps().iter().map(|step| &step.1);
        steps.take_while(|step| step.opcode() == self.opcode)
    }

    /// The first action on the type at the index that the columns vary.
    fn colour(&self, varied: usize) -> String {
        let is_about_column = |step: &&Step| changed_index(step.action()).is_none_or(|index| index == varied);

        let has_opcode = |line: &&String| line.split(' ').any(|word| word == self.opcode.name());
        let is_itself = |sequence: &[String]| sequence.iter().filter(has_opcode).count() == 1;
        let word = match (self.explanation.sequence(), self.own_steps().find(is_about_column).map(Step::action)) {
            (Err(_), _) => "unsupported",
            (_, Some(Action::Rewrite(_))) => "lower",
            (_, Some(action)) => return action.to_string().split(' ').next().unwrap_or_default().to_owned(),
            _ if self.own_steps().next().is_some() => "fitted",
            // An artifact that folds takes no step either.
            (Ok(sequence), _) if is_itself(&sequence) => "legal",
            _ => "folded",
        };
        word.to_owned()
    }

    /// What `gisel explain` prints, cut short.
    fn detail(&self) -> String {
        let mut text = format!("{}\n", self.explanation.instruction());
        match self.explanation.sequence() {
            Ok(sequence) => {
                let steps = self.explanation.steps().iter();
                push_lines(&mut text, steps.map(|(depth, step)| format!("{:1$}{step}", "", 2 * depth)));
                text += if sequence.is_empty() { "\nfolds into the instructions around it" } else { "\nbecomes:\n" };
                push_lines(&mut text, sequence.into_iter());
            }
            Err(error) => {
                push_lines(&mut text, error.steps().iter().map(Step::to_string));
                let _ = write!(text, "\ncannot be legalized: {}", error.reason());
            }
        }
        text
    }

    fn html(&self, varied: usize) -> String {
        let colour = self.colour(varied);
        let label = match self.explanation.cost() {
            None => "×".to_owned(),
            Some(0) => "–".to_owned(),
            Some(length) => length.to_string(),
        };
        let detail = escaped(&self.detail());
        format!("<td class=\"{colour}\" title=\"{colour}\" tabindex=\"0\" data-detail=\"{detail}\">{label}</td>")
    }
}

fn push_lines(text: &mut String, lines: impl ExactSizeIterator<Item = String>) {
    let left_out = lines.len().saturating_sub(MAX_LINES);
    text.extend(lines.take(MAX_LINES).map(|line| format!("  {line}\n")));
    if left_out > 0 {
        let _ = writeln!(text, "  … and {left_out} more, which `gisel explain` prints");
    }
}

fn row(legalizer: &mut Legalizer, opcode: Opcode, columns: &[Type]) -> String {
    let cells: Vec<Option<Cell>> = columns.iter().map(|&column| Cell::new(legalizer, opcode, column)).collect();
    let follows_column =
        |index: &usize| cells.iter().flatten().filter(|cell| cell.types.get(*index) == Some(&cell.column)).count();
    let varied = (0..opcode.type_count()).rev().max_by_key(follows_column).unwrap_or(0);
    let html = |cell: &Option<Cell>| cell.as_ref().map_or_else(|| "<td></td>".to_owned(), |cell| cell.html(varied));
    format!("<tr><th>{opcode}</th><th>type{varied}</th>{}</tr>\n", cells.iter().map(html).collect::<String>())
}

/// One self-contained HTML page: each opcode on each type, coloured by its first action, with the length of its legal
/// sequence. A click on a cell shows its steps and that sequence.
pub fn html_report(legalizer: &mut Legalizer) -> String {
    let config = legalizer.config().clone();
    let columns = stated_types(config.layout());
    let title = escaped(&config.options().to_string());

    let mut body = String::new();
    for (at, &(family, _)) in FAMILIES.iter().enumerate() {
        let is_member = |opcode: &Opcode| FAMILIES.iter().rposition(|family| family.1 <= *opcode) == Some(at);
        let rows: String = value_opcodes().filter(is_member).map(|opcode| row(legalizer, opcode, &columns)).collect();
        if !rows.is_empty() {
            let _ = writeln!(body, "<tbody><tr><th class=\"family\" colspan=\"8\">{family}</th></tr>\n{rows}</tbody>");
        }
    }
    let legend: String = COLOURS.iter().map(|(class, text)| format!("<span class=\"{class}\">{text}</span>")).collect();
    let head: String = columns.iter().map(|ty| format!("<th>{}</th>", escaped(&ty.to_string()))).collect();
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><title>gisel {title}</title>\n\
         <style>\n{}</style></head>\n<body><h1>gisel {title}</h1>\n\
         <p>The colour is the first action on the column's type, and the number is the length of the legal sequence. \
         Click a cell to see its steps and that sequence.</p>\n<p class=\"legend\">{legend}</p>\n\
         <p><input id=\"filter\" type=\"search\" aria-label=\"Filter\" placeholder=\"Filter by opcode, family or colour\"></p>\n\
         <table><thead><tr><th></th><th>Column is</th>{head}</tr></thead>\n{body}</table>\n\
         <pre id=\"detail\" hidden></pre>\n<script>\n{}</script></body></html>\n",
        include_str!("report.css"),
        include_str!("report.js"),
    )
}
