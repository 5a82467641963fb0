//! Asking z3, in SMT-LIB over a pipe.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::time::{Duration, Instant};

use gisel_legalizer::mir::{FloatFormat, WideInt};
use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};
use symbolic_expressions::Sexp;
use symbolic_expressions::parser::parse_str;

use super::term::{Kind, Node, Term};
use super::{identities, lemmas};
use crate::semantics::bits::{Arithmetic, Binary, Bits, FloatOp, Rounding};

pub(super) enum Answer {
    Impossible,
    /// The values of the terms that were asked for.
    Possible(Vec<WideInt>),
    Unknown(String),
}

/// The questions that z3 has found impossible. A pattern asks the same ones under many configurations.
#[derive(Default)]
pub(crate) struct Refuted(RefCell<FxHashSet<String>>);

impl Refuted {
    fn ask(&self, question: String, wanted: &[Term], limit: Duration) -> io::Result<Answer> {
        if self.0.borrow().contains(&question) {
            return Ok(Answer::Impossible);
        }
        let answer = ask(&question, wanted, limit)?;
        if let Answer::Impossible = answer {
            self.0.borrow_mut().insert(question);
        }
        Ok(answer)
    }
}

#[derive(Default)]
struct Script {
    names: FxHashMap<*const Node, String>,
    /// Terms that are built alike get one name, so that the solver sees that they are the same.
    bodies: FxHashMap<String, String>,
    /// The names that are another plus a number.
    offsets: FxHashMap<String, (String, WideInt)>,
    functions: BTreeSet<String>,
    text: String,
    has_floats: bool,
    /// If it is there, products and quotients are unknown values, and listed here.
    opaque: Option<Vec<Term>>,
}

fn mode(rounding: Rounding) -> &'static str {
    ["RTZ", "RNE", "RTP", "RTN", "RNA"][rounding as usize]
}

fn to_fp(format: FloatFormat) -> String {
    format!("(_ to_fp {} {})", format.exponent_bits(), format.fraction_bits() + 1)
}

fn literal(value: &WideInt) -> String {
    (0..value.bits())
        .rev()
        .map(|bit| if value.bit(bit) { '1' } else { '0' })
        .fold("#b".to_owned(), |text, digit| text + digit.encode_utf8(&mut [0; 4]))
}

impl Script {
    fn name(&mut self, root: &Term) -> String {
        let mut work = vec![root.clone()];
        while let Some(term) = work.last().cloned() {
            let waiting = work.len();
            work.extend(
                term.0.arguments.iter().filter(|argument| !self.names.contains_key(&Rc::as_ptr(&argument.0))).cloned(),
            );
            if work.len() == waiting {
                work.pop();
                if !self.names.contains_key(&Rc::as_ptr(&term.0)) {
                    let name = self.define(&term);
                    self.names.insert(Rc::as_ptr(&term.0), name);
                }
            }
        }
        self.names[&Rc::as_ptr(&root.0)].clone()
    }

    fn define(&mut self, term: &Term) -> String {
        let node = &*term.0;
        let arguments: Vec<String> =
            node.arguments.iter().map(|argument| self.names[&Rc::as_ptr(&argument.0)].clone()).collect();
        if let Some(name) = self.folded(node, &arguments) {
            return name;
        }
        let all = arguments.join(" ");
        let name = format!("t{}", self.names.len());
        let sort = format!("(_ BitVec {})", node.width);
        let body = match node.kind {
            Kind::Literal(ref value) => return literal(value),
            Kind::Variable => {
                self.text += &format!("(declare-const {name} {sort})\n");
                return name;
            }
            Kind::Memory => self.uninterpreted("memory", node, &all),
            Kind::Binary(Binary::Eq) => format!("(bvcomp {all})"),
            Kind::Binary(op @ (Binary::Ult | Binary::Slt)) => {
                format!("(ite (bv{} {all}) #b1 #b0)", format!("{op:?}").to_lowercase())
            }
            Kind::Binary(op) => format!("(bv{} {all})", format!("{op:?}").to_lowercase()),
            Kind::Slice(offset) => format!("((_ extract {} {offset}) {all})", offset + node.width - 1),
            Kind::Concat => format!("(concat {} {})", arguments[1], arguments[0]),
            Kind::Extend(signed) => format!(
                "((_ {}_extend {}) {all})",
                if signed { "sign" } else { "zero" },
                node.width - node.arguments[0].width()
            ),
            Kind::Pick => format!("(ite (= {} #b1) {} {})", arguments[0], arguments[1], arguments[2]),
            Kind::Float(op, format) => {
                self.has_floats = true;
                let stand_in = format!("{op:?}_{format:?}_{}", node.arguments[0].width())
                    .replace(|c: char| !c.is_alphanumeric(), "_");
                float(op, format, &arguments).unwrap_or_else(|| self.uninterpreted(&stand_in, node, &all))
            }
        };
        let define = |body: &String| {
            self.text += &match self.opaque.as_mut().filter(|_| lemmas::is_nonlinear(term)) {
                Some(opaque) => {
                    opaque.push(term.clone());
                    format!("(declare-const {name} {sort})\n")
                }
                None => format!("(define-fun {name} () {sort} {body})\n"),
            };
            name
        };
        let name = self.bodies.entry(body).or_insert_with_key(define).clone();
        if let (Kind::Binary(Binary::Add), Some(offset)) = (&node.kind, node.arguments.last().and_then(Bits::known)) {
            let (base, earlier) = self.base_and_offset(&arguments[0], node.width);
            self.offsets.insert(name.clone(), (base, &earlier + offset));
        }
        name
    }

    fn base_and_offset(&self, name: &str, width: u32) -> (String, WideInt) {
        self.offsets.get(name).cloned().unwrap_or_else(|| (name.to_owned(), WideInt::zero(width)))
    }

    /// What a term is, if the names of its arguments show that. Most comparisons of the addresses of bytes end here.
    fn folded(&self, node: &Node, arguments: &[String]) -> Option<String> {
        const SET: &str = "#b1";
        const CLEAR: &str = "#b0";
        let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
        let name = match (&node.kind, &arguments[..]) {
            (Kind::Binary(Binary::Eq), [x, y]) => {
                let [x, y] = [x, y].map(|name| self.base_and_offset(name, node.arguments[0].width()));
                (x.0 == y.0).then_some(if x.1 == y.1 { SET } else { CLEAR })?
            }
            (Kind::Pick, [SET, chosen, _] | [CLEAR, _, chosen]) => chosen,
            (Kind::Pick, [_, x, y]) | (Kind::Binary(Binary::And | Binary::Or), [x, y]) if x == y => x,
            (Kind::Binary(Binary::And), [SET, other] | [other, SET]) => other,
            (Kind::Binary(Binary::Or | Binary::Xor), [CLEAR, other] | [other, CLEAR]) => other,
            (Kind::Binary(Binary::And), [CLEAR, _] | [_, CLEAR]) => CLEAR,
            (Kind::Binary(Binary::Or), [SET, _] | [_, SET]) => SET,
            (Kind::Binary(Binary::Xor), [x, y]) if x == y && node.width == 1 => CLEAR,
            _ => return None,
        };
        Some(name.to_owned())
    }

    /// The whole question whether all of these bits can be set.
    fn question(self, goals: &[String]) -> String {
        // z3's own choice of steps can take minutes on a sum that these decide at once.
        let check = match self.has_floats || !self.functions.is_empty() {
            true => "(check-sat)",
            false => "(check-sat-using (then simplify bit-blast aig sat))",
        };
        let asserts: String = goals.iter().map(|goal| format!("(assert (= {goal} #b1))\n")).collect();
        format!("{}{}{asserts}{check}\n", Vec::from_iter(self.functions).concat(), self.text)
    }

    fn uninterpreted(&mut self, name: &str, node: &Node, arguments: &str) -> String {
        let sorts: String = node.arguments.iter().map(|argument| format!("(_ BitVec {})", argument.width())).collect();
        self.functions.insert(format!("(declare-fun {name} ({sorts}) (_ BitVec {}))\n", node.width));
        format!("({name} {arguments})")
    }
}

/// The operation in the theory of floats, if that has it.
fn float(op: FloatOp, format: FloatFormat, arguments: &[String]) -> Option<String> {
    let op =
        if let FloatOp::Directed(Arithmetic::Convert(to), rounding) = op { FloatOp::Convert(to, rounding) } else { op };
    let result = if let FloatOp::Convert(to, _) = op { to } else { format };
    if [format, result].contains(&FloatFormat::X87) {
        return None;
    }
    let floats = arguments.iter().map(|bits| format!("({} {bits})", to_fp(format))).collect::<Vec<_>>().join(" ");
    let value = match op {
        FloatOp::Add | FloatOp::Sub | FloatOp::Mul | FloatOp::Div | FloatOp::Fma | FloatOp::Sqrt => {
            format!("(fp.{} RNE {floats})", format!("{op:?}").to_lowercase())
        }
        FloatOp::Whole(rounding) => format!("(fp.roundToIntegral {} {floats})", mode(rounding)),
        FloatOp::Convert(to, rounding) => format!("({} {} {floats})", to_fp(to), mode(rounding)),
        FloatOp::FromInteger => format!("({} RNE {})", to_fp(format), arguments[0]),
        FloatOp::ToInteger(width) => return Some(format!("((_ fp.to_sbv {width}) RTZ {floats})")),
        FloatOp::Rem | FloatOp::Scale | FloatOp::Library(_) | FloatOp::Raised(..) => return None,
        FloatOp::Directed(Arithmetic::Rem | Arithmetic::Scale, _) => return None,
        FloatOp::Directed(op, rounding) => {
            format!("(fp.{} {} {floats})", format!("{op:?}").to_lowercase(), mode(rounding))
        }
    };
    Some(format!("(let ((x {value})) (ite (fp.isNaN x) {} (fp.to_ieee_bv x)))", literal(&result.quiet_nan())))
}

/// Whether one bit can be set, and if so the values of `wanted` then.
pub(super) fn solve(goal: &Term, wanted: &[Term], limit: Duration, refuted: &Refuted) -> io::Result<Answer> {
    let start = Instant::now();
    let matched = identities::rewritten(goal);
    if matched.as_ref().is_some_and(Term::is_clear) {
        return Ok(Answer::Impossible);
    }
    for question in [goal].into_iter().chain(&matched).filter_map(with_opaque_products) {
        if let Answer::Impossible = refuted.ask(question, &[], limit / 3)? {
            return Ok(Answer::Impossible);
        }
    }
    let mut script = Script::default();
    let goal = script.name(goal);
    let values: String = wanted.iter().map(|term| format!("(get-value ({}))\n", script.name(term))).collect();
    refuted.ask(script.question(&[goal]) + &values, wanted, limit.saturating_sub(start.elapsed()))
}

fn with_opaque_products(goal: &Term) -> Option<String> {
    let mut script = Script { opaque: Some(Vec::new()), ..Script::default() };
    let goal = script.name(goal);
    let facts = lemmas::about(script.opaque.as_deref()?)?;
    let goals = [goal, script.name(&facts)];
    Some(script.question(&goals))
}

fn ask(text: &str, wanted: &[Term], limit: Duration) -> io::Result<Answer> {
    let mut command = Command::new("z3");
    command.args(["-in", "-memory:2000", &format!("-T:{}", limit.as_secs_f64().round().max(1.0))]);
    let mut z3 = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let mut input = z3.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
    // It may stop reading when its time is up, and it may write before it has read all.
    let output =
        std::thread::scope(|scope| (scope.spawn(move || input.write_all(text.as_bytes())), z3.wait_with_output()).1)?;
    // One that is killed has no exit status, and has run out of memory.
    let complaint = String::from_utf8_lossy(&output.stderr);
    if output.stdout.is_empty() && output.status.code().is_some() && !complaint.contains("out of memory") {
        return Err(io::Error::other(format!("it ends with {} and no answer: {}", output.status, complaint.trim())));
    }
    Ok(answer(&String::from_utf8_lossy(&output.stdout), wanted))
}

/// z3 gives its verdict, and then `((TERM VALUE))` for each wanted term. Unless that is `sat`, those are errors.
fn answer(output: &str, wanted: &[Term]) -> Answer {
    let (verdict, replies) = output.split_once('\n').unwrap_or((output, ""));
    match verdict.trim_end() {
        "unsat" => Answer::Impossible,
        "sat" => model(replies, wanted)
            .map_or_else(|| Answer::Unknown("the solver's model cannot be read".to_owned()), Answer::Possible),
        "timeout" | "unknown" | "" => Answer::Unknown("the solver ran out of time or memory".to_owned()),
        other => Answer::Unknown(format!("the solver says {other}")),
    }
}

fn model(replies: &str, wanted: &[Term]) -> Option<Vec<WideInt>> {
    if wanted.is_empty() {
        return Some(Vec::new());
    }
    let replies = parse_str(&format!("({replies})")).ok()?;
    let replies = replies.list().ok().filter(|replies| replies.len() == wanted.len())?;
    let value = |(reply, term): (&Sexp, &Term)| {
        let pair = reply.list().ok()?.first()?.list().ok()?;
        bit_vector(pair.get(1)?.string().ok()?, term.width())
    };
    replies.iter().zip(wanted).map(value).collect()
}

/// A literal such as `#x1f` or `#b101`.
fn bit_vector(text: &str, width: u32) -> Option<WideInt> {
    let (digits, radix) =
        text.strip_prefix("#x").map(|digits| (digits, 16)).or(text.strip_prefix("#b").map(|digits| (digits, 2)))?;
    Some(WideInt::from_le_bytes(width, &BigUint::parse_bytes(digits.as_bytes(), radix)?.to_bytes_le()))
}
