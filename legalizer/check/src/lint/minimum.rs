//! The least that a machine must have for the default rules to do the rest.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{IntPredicate, MemOperand, Opcode, Type};
use gisel_legalizer::rules::{Action, LegalizerInfo, Method, Query};

/// Whether the target takes one of these opcodes at some scalar.
fn has_any(info: &mut LegalizerInfo, opcodes: &[Opcode]) -> bool {
    opcodes.iter().any(|&opcode| info.narrower(opcode, 0, Type::scalar(Type::MAX_SCALAR_BITS)).is_some())
}

/// Whether it compares words, or the next narrower scalars.
fn compares(info: &mut LegalizerInfo, word: Type) -> bool {
    [Some(word), info.narrower(G_ICMP, 1, word)].into_iter().flatten().any(|ty| compares_at(info, ty))
}

fn compares_at(info: &mut LegalizerInfo, word: Type) -> bool {
    use IntPredicate::*;
    let mut takes = |predicate: IntPredicate, y| info.takes_with(G_ICMP, 1, word, [Some(predicate.number()), None, y]);
    IntPredicate::ALL.into_iter().any(|predicate| takes(predicate, None))
        || [Eq, Ne, Slt, Sge].into_iter().any(|predicate| takes(predicate, Some(0)))
}

/// Whether it reaches a byte, or an aligned word that holds one.
fn accesses(info: &mut LegalizerInfo, opcodes: &[Opcode], word: Type) -> bool {
    [Type::S8, Type::S16, Type::S32, Type::S64].into_iter().any(|memory| {
        let access = MemOperand::load(memory, memory.bytes().into());
        let registers = [memory, if memory == Type::S8 { word } else { memory }];
        let mut ways = opcodes.iter().flat_map(|&opcode| registers.map(|register| Query::new(opcode, &[register])));
        ways.any(|query| info.is_native(&query.with_memory(access)))
    })
}

/// What the rules lack of the minimum, each as a sentence that says what to add.
pub(crate) fn missing_operations(info: &mut LegalizerInfo) -> Vec<String> {
    let Some((word, _)) = info.word().filter(|_| has_any(info, &[G_ADD, G_SUB, G_UADDO, G_UADDE])) else {
        return vec![
            "the machine adds at no width: add `def G_ADD : Rules { legal for [s32]; }` with the width of its registers, \
             and list that in the `widths` of the `Machine` unless it is 8, 16, 32, 64 or 128"
                .to_owned(),
        ];
    };
    let pointer = info.config().layout().pointer(0);
    let address = pointer.as_integers();
    let moved = if address.bits() > word.bits() { address } else { word };
    let mut missing = Vec::new();
    let mut require = |is_met: bool, lack: &str, opcode: Opcode, row: String, others: &str| {
        if !is_met {
            missing.push(format!("the machine {lack}: add `def {opcode} : Rules {{ legal for [{row}]; }}`{others}"));
        }
    };

    let subtracts = has_any(info, &[G_SUB, G_USUBO, G_USUBE, G_XOR]);
    require(subtracts, "cannot subtract", G_SUB, word.to_string(), ", or `G_XOR`");
    require(has_any(info, &[G_AND, G_OR]), "cannot mask bits", G_AND, word.to_string(), ", or `G_OR`");
    let has_comparison = compares(info, word) || has_any(info, &[G_UADDO, G_UADDE, G_USUBO, G_USUBE]);
    let alternatives = " for any one predicate, or `G_UADDO` or `G_USUBO`";
    require(has_comparison, "cannot compare", G_ICMP, format!("({word}, {word})"), alternatives);
    require(has_any(info, &[G_CONSTANT]), "has no constants", G_CONSTANT, word.to_string(), "");
    require(has_any(info, &[G_PHI]), "has no phis", G_PHI, word.to_string(), "");
    require(info.is_native(&Query::new(G_BRCOND, &[])), "cannot branch", G_BRCOND, word.to_string(), "");

    // A carry in needs a flag to start from.
    let only_branches_on_flags = !has_any(info, &[G_BRCOND]) && !info.is_native(&Query::new(G_TRUNC, &[Type::S1]));
    let sets_flags = compares(info, word) || has_any(info, &[G_UADDO, G_USUBO]) || !only_branches_on_flags;
    require(sets_flags || !has_comparison, "cannot set its flag", G_TRUNC, format!("(s1, {word})"), "");

    let with_pointer = format!("({word}, {pointer})");
    require(
        accesses(info, &[G_LOAD, G_ZEXTLOAD], word),
        "cannot load a byte",
        G_LOAD,
        with_pointer.clone(),
        " for 8 bits",
    );
    require(accesses(info, &[G_STORE], word), "cannot store a byte", G_STORE, with_pointer, " for 8 bits");
    let to_integer = info.is_native(&Query::new(G_PTRTOINT, &[Type::NONE, pointer]));
    require(to_integer, "cannot read an address", G_PTRTOINT, format!("({moved}, {pointer})"), "");
    let to_pointer = info.is_native(&Query::new(G_INTTOPTR, &[pointer]));
    require(to_pointer, "cannot make an address", G_INTTOPTR, format!("({pointer}, {moved})"), "");
    if moved != word {
        let merges = info.is_native(&Query::new(G_MERGE_VALUES, &[address]));
        require(merges, "cannot make an address of words", G_MERGE_VALUES, format!("({address}, {word})"), "");
        let unmerges = info.is_native(&Query::new(G_UNMERGE_VALUES, &[Type::NONE, address]));
        require(unmerges, "cannot cut an address into words", G_UNMERGE_VALUES, format!("({word}, {address})"), "");
    }
    for float in [Type::S16, Type::S32, Type::S64, Type::S128] {
        let has =
            |info: &mut LegalizerInfo, opcode: Opcode, types: [Type; 2]| info.is_native(&Query::new(opcode, &types));
        if !has(info, G_FADD, [float, Type::NONE]) || has(info, G_AND, [float, Type::NONE]) {
            continue;
        }
        let (to, from) =
            if float.bits() > word.bits() { (G_UNMERGE_VALUES, G_MERGE_VALUES) } else { (G_ANYEXT, G_TRUNC) };
        let goes_through_memory = |info: &mut LegalizerInfo| {
            info.decide(&Query::new(to, &[word, float])).action() == Action::Lower(Method::ThroughMemory)
        };
        if !(has(info, to, [word, float]) && has(info, from, [float, word]) || goes_through_memory(info)) {
            missing.push(format!(
                "the machine cannot move a float of {} bits to or from its integer registers: add \
                 `def {to} : Rules {{ legal for [({word}, {float})]; }}` and `def {from} : Rules {{ legal for [({float}, {word})]; }}`",
                float.bits()
            ));
        }
    }
    missing
}
