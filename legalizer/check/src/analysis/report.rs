//! A page that draws opcodes against types.

use gisel_legalizer::Legalizer;
use gisel_legalizer::mir::{Opcode, Type};
use gisel_legalizer::rules::{Action, Oracle, Query};

use super::{Explanation, stated_types, type_variants};
use crate::craft::value_opcodes;

const COLOURS: [(&str, &str); 11] = [
    ("legal", "#8fd19e"),
    ("widen", "#b6dcfe"),
    ("narrow", "#7fb8f0"),
    ("more", "#e6d4f5"),
    ("fewer", "#cdb4f0"),
    ("bitcast", "#bfe8e4"),
    ("split", "#8fd0cb"),
    ("lower", "#ffe69c"),
    ("libcall", "#ffc38a"),
    ("custom", "#f5b7d5"),
    ("unsupported", "#f1707a"),
];

const STYLE: &str = "body{font:14px system-ui,sans-serif;margin:24px;color:#1a1a1a;background:#fff}\
    table{border-collapse:separate;border-spacing:2px}\
    thead th{position:sticky;top:0;background:#fff;font-weight:600;font-size:12px;padding:6px 3px;white-space:nowrap}\
    tbody th{text-align:left;font:12px ui-monospace,monospace;padding-right:8px}\
    td{min-width:38px;text-align:center;font-size:12px;padding:2px;border-radius:3px}\
    td[title]:hover,td[title]:focus{outline:2px solid #1a1a1a}\
    td[title]:focus::after{content:attr(title);white-space:pre;text-align:left;position:fixed;left:24px;bottom:24px;\
    padding:12px;background:#1a1a1a;color:#fff;border-radius:6px;font:12px ui-monospace,monospace}\
    p span{padding:3px 9px;border-radius:3px;margin-right:4px;display:inline-block}";

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").replace('\'', "&#39;")
}

fn cell(legalizer: &mut Legalizer, oracle: &mut Oracle, opcode: Opcode, base: Type) -> Option<String> {
    let types = type_variants(opcode, base, legalizer.config().layout()).into_iter().next()?;
    let explanation = Explanation::new(legalizer, opcode, &types).ok()?;
    // A phi comes after the branches that lead to it, which take steps of their own.
    let searched = if opcode == gisel_legalizer::mir::op::G_PHI { usize::MAX } else { 1 };
    let first = explanation.steps().iter().take(searched).map(|step| &step.1).find(|step| step.opcode() == opcode);
    let verdict = oracle.decide(&Query::new(opcode, &types));
    let (action, rule) = match first {
        Some(step) => (step.action().to_string(), step.rule()),
        None if explanation.cost() == Some(0) => ("legal: it folds away".to_owned(), None),
        None => ("legal".to_owned(), verdict.rule().filter(|_| verdict.action().to_string() == "legal")),
    };
    let (class, cost, end) = match (explanation.cost(), explanation.sequence()) {
        (_, Err(error)) => ("unsupported", "×".to_owned(), error.reason().to_owned()),
        (cost, _) => {
            (action.split([' ', ':']).next().unwrap_or_default(), cost.unwrap_or(0).to_string(), action.clone())
        }
    };
    let mut rule = rule.map(|rule| format!("\n{rule}: {}", rule.text())).unwrap_or_default();
    if let Some(pattern) =
        first.filter(|step| matches!(step.action(), Action::Lower(_))).and_then(|step| step.pattern())
    {
        rule += &format!("\n{pattern}: {}", pattern.text());
    }
    let class = if class == "rewrite" { "lower" } else { class };
    Some(format!(
        "<td class=\"{class}\" tabindex=\"0\" title=\"{}\">{cost}</td>",
        escaped(&format!("{}\n{end}{rule}", explanation.instruction()))
    ))
}

/// One self-contained HTML page: each opcode on each type, coloured by its first action, with its cost and its rule.
pub fn html_report(legalizer: &mut Legalizer) -> String {
    let config = legalizer.config().clone();
    let (types, title) = (stated_types(config.layout()), escaped(&config.options().to_string()));
    let mut oracle = Oracle::new(config, Some(gisel_legalizer::default_rules()));
    let colours: String = COLOURS.iter().map(|(action, colour)| format!(".{action}{{background:{colour}}}")).collect();
    let legend: String =
        COLOURS.iter().map(|(action, _)| format!("<span class=\"{action}\">{action}</span>")).collect();
    let head: String = types.iter().map(|ty| format!("<th>{}</th>", escaped(&ty.to_string()))).collect();
    let row = |opcode: Opcode| {
        let cells: String = types
            .iter()
            .map(|&ty| cell(legalizer, &mut oracle, opcode, ty).unwrap_or_else(|| "<td></td>".to_owned()))
            .collect();
        format!("<tr><th>{opcode}</th>{cells}</tr>\n")
    };
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><title>gisel {title}</title>\n<style>{STYLE}{colours}</style></head>\n\
         <body><h1>gisel {title}</h1>\n<p>The colour is the first action, and the number is the length of the legal sequence. \
         Point at a cell, or click it, to see its rule.</p>\n<p>{legend}</p>\n\
         <table><thead><tr><th></th>{head}</tr></thead>\n<tbody>\n{}</tbody></table></body></html>\n",
        value_opcodes().map(row).collect::<String>()
    )
}
