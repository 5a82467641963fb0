//! Random machines, each as a rule file that says only what a data sheet would.

use std::fmt;

use fastrand::Rng;
use gisel_legalizer::mir::IntPredicate;

/// The rule file of a machine.
#[derive(Clone, Debug)]
pub(super) struct DataSheet {
    /// The lines that hold the machine together: its layout, and how values get from one kind of register to another.
    frame: Vec<String>,
    /// One line for each operation.
    pub(super) operations: Vec<String>,
}

impl fmt::Display for DataSheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.frame.iter().chain(&self.operations).try_for_each(|line| writeln!(f, "{line}"))
    }
}

struct Writer {
    random: Rng,
    sheet: DataSheet,
    word: u32,
    /// The widths of its registers, in rising order.
    widths: Vec<u32>,
    /// The type of a comparison's result.
    boolean: String,
}

fn rule(opcodes: &str, rows: &str) -> String {
    format!("def {opcodes} : Rules {{ legal for {rows}; }}")
}

/// A machine that has the minimum, and much or little else.
pub(super) fn generate(seed: u64) -> DataSheet {
    let mut random = Rng::with_seed(seed);
    let word: u32 = [8, 8, 8, 12, 16, 16, 20, 24, 24, 32, 32, 36, 48, 64][random.usize(..14)];
    let has_halves = word.is_multiple_of(16) && random.u8(..4) == 0;
    let widths = if has_halves { vec![word / 2, word] } else { vec![word] };
    let boolean = format!("s{}", if random.bool() { 1 } else { widths[0] });
    let sheet = DataSheet { frame: Vec::new(), operations: Vec::new() };
    let mut writer = Writer { random, sheet, word, widths, boolean };
    writer.frame();
    writer.arithmetic();
    writer.comparisons();
    writer.shifts();
    writer.memory();
    writer.register_pairs();
    writer.sheet
}

impl Writer {
    fn once_in(&mut self, times: u8) -> bool {
        self.random.u8(..times) == 0
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.random.usize(..items.len())]
    }

    /// The list of a row for each register width.
    fn rows(&self, row: impl Fn(String) -> String) -> String {
        let rows: Vec<String> = self.widths.iter().map(|bits| row(format!("s{bits}"))).collect();
        format!("[{}]", rows.join(", "))
    }

    fn registers(&self) -> String {
        self.rows(|ty| ty)
    }

    fn add(&mut self, opcode: &str, rows: &str) {
        self.sheet.operations.push(rule(opcode, rows));
    }

    /// One of `sufficient`, and each of `others` by chance.
    fn some_of<'o>(&mut self, sufficient: &[&'o str], others: &[&'o str], rarity: u8) -> Vec<&'o str> {
        let mut chosen: Vec<&str> = others.iter().copied().filter(|_| self.random.u8(..rarity) == 0).collect();
        if !sufficient.is_empty() && !chosen.iter().any(|opcode| sufficient.contains(opcode)) {
            chosen.push(self.pick(sufficient));
        }
        chosen
    }

    fn frame(&mut self) {
        let word = self.word;
        let pointer = match word {
            8 => self.pick(&[16, 16, 24]),
            12 => 24,
            16 => self.pick(&[16, 16, 32]),
            _ => self.pick(&[word, word, 16]),
        };
        let layout = format!("{}-p:{pointer}:8-S8", self.pick(&["e", "E"]));
        let booleans = self.pick(&["zero_or_one", "zero_or_one", "zero_or_minus_one", "low_bit"]);
        let widths = self.widths.clone();
        let integers = self.pick(&["[]", "[32, 64]", "[16, 32]"]);
        let costs = self.pick(&["[]", "[]", "[(G_BRCOND, 9)]", "[(G_MUL, 20), (G_SHL, 2)]"]);
        let mut frame = vec![
            "def Random : Triple<\"random\">;".to_owned(),
            format!(
                "def : Machine<layout = \"{layout}\", booleans = \"{booleans}\", widths = {widths:?}, costs = {costs}, shared_memory = false>;"
            ),
            format!("def : Runtime<integers = {integers}, floats = [16, 32, 64], atomics = [8, 16, 32, 64]>;"),
        ];
        let address = pointer.max(word);
        frame.push(rule("G_INTTOPTR", &format!("[(p0, s{address})]")));
        frame.push(rule("G_PTRTOINT", &format!("[(s{address}, p0)]")));
        if pointer > word {
            frame.push(rule("G_MERGE_VALUES", &format!("[(s{pointer}, s{word})]")));
            frame.push(rule("G_UNMERGE_VALUES", &format!("[(s{word}, s{pointer})]")));
        }
        if pointer >= word && !self.once_in(4) {
            self.add("G_PTR_ADD", &format!("[(p0, s{pointer})]"));
        }
        if let [half, _] = widths[..] {
            frame.push(rule(
                self.pick(&["G_ANYEXT, G_ZEXT", "G_ZEXT, G_SEXT", "G_ANYEXT"]),
                &format!("[(s{word}, s{half})]"),
            ));
            frame.push(rule("G_TRUNC", &format!("[(s{half}, s{word})]")));
        }
        if self.boolean == "s1" && !self.once_in(3) {
            frame.push(rule(self.pick(&["G_ANYEXT, G_ZEXT", "G_ZEXT"]), &self.rows(|ty| format!("({ty}, s1)"))));
            frame.push(rule("G_TRUNC", &self.rows(|ty| format!("(s1, {ty})"))));
            let moved = self.pick(&["G_CONSTANT, G_PHI", "G_CONSTANT, G_IMPLICIT_DEF, G_FREEZE, G_PHI"]);
            if self.once_in(2) {
                frame.push(rule(moved, "[s1]"));
            }
        }
        self.sheet.frame = frame;
        for opcode in ["G_CONSTANT", "G_PHI"].into_iter().chain(self.some_of(&[], &["G_IMPLICIT_DEF", "G_FREEZE"], 2)) {
            let pointers = self.pick(&[" + [p0]", " + [p0]", ""]);
            self.add(opcode, &(self.registers() + pointers));
        }
    }

    fn arithmetic(&mut self) {
        let basics =
            self.pick(&[&["G_ADD", "G_SUB"][..], &["G_ADD", "G_SUB", "G_XOR"], &["G_ADD", "G_XOR"], &["G_SUB"]]);
        let masks = self.some_of(&["G_AND", "G_OR"], &["G_AND", "G_OR"], 2);
        let rare = ["G_MUL", "G_UMULH", "G_SMULH", "G_UDIV", "G_SDIV", "G_UREM", "G_SMIN", "G_UMAX", "G_ABS"];
        for opcode in basics.iter().copied().chain(masks).chain(self.some_of(&[], &rare, 5)) {
            let rows = if self.once_in(4) { format!("[s{}]", self.word) } else { self.registers() };
            self.add(opcode, &rows);
        }
        let chains =
            [&["G_UADDO", "G_UADDE", "G_USUBO", "G_USUBE"][..], &["G_UADDE", "G_USUBE"], &["G_UADDO", "G_UADDE"]];
        let carries = if self.once_in(2) { self.pick(&chains).to_vec() } else { self.some_of(&[], chains[0], 8) };
        for opcode in carries {
            self.add(opcode, &self.rows(|ty| format!("({ty}, {})", self.boolean)));
        }
    }

    fn comparisons(&mut self) {
        let boolean = self.boolean.clone();
        self.add("G_BRCOND", &format!("[{boolean}]"));
        let names = IntPredicate::ALL.map(IntPredicate::name);
        let test = |predicates: Vec<&str>| format!(" if imm(0) in [icmp_{}]", predicates.join(", icmp_"));
        let condition = match self.random.u8(..6) {
            0 => String::new(),
            1 => test(self.some_of(&["eq", "ne", "slt", "sge"], &["eq", "ne", "slt", "sge"], 3)) + " && imm(2) == 0",
            _ => test(self.some_of(&names, &names, 6)),
        };
        let pointers = self.pick(&[" + [p0]", ""]);
        self.add("G_ICMP", &format!("[{boolean}] * ({}{pointers}){condition}", self.registers()));
        if self.once_in(3) {
            self.add("G_SELECT", &format!("({}{pointers}) * [{boolean}]", self.registers()));
        } else if self.once_in(4) && !self.needs_compare_for_carry() {
            self.sheet.operations.push("def : Machine<fused_compares = true>;".to_owned());
        }
        if self.once_in(4) {
            self.sheet
                .operations
                .push("def G_BRINDIRECT : Rules { unsupported \"it has no indirect jump\"; }".to_owned());
        }
    }

    /// Whether an instruction reads a carry flag that only a comparison could set first.
    fn needs_compare_for_carry(&self) -> bool {
        let has =
            |opcodes: [&str; 2]| self.sheet.operations.iter().any(|rule| opcodes.iter().any(|o| rule.contains(o)));
        self.boolean == "s1" && has(["G_UADDE", "G_USUBE"]) && !has(["G_UADDO", "G_USUBO"])
    }

    fn shifts(&mut self) {
        let amounts = ["", "", " if is_const(1)", " if is_const(1) && imm(1) == 1", " if imm(1) in [1, 4, 8]"];
        let usual = self.pick(&amounts);
        let rotates = self.some_of(&[], &["G_ROTL", "G_ROTR"], 6);
        let shifts = ["G_SHL", "G_LSHR", "G_ASHR"].into_iter().filter(|_| !self.once_in(4)).collect::<Vec<_>>();
        for opcode in shifts.into_iter().chain(rotates) {
            let amount = if self.once_in(5) { self.pick(&amounts) } else { usual };
            self.add(opcode, &(self.rows(|ty| format!("({ty}, {ty})")) + amount));
        }
    }

    /// Two registers as one, for a few operations.
    fn register_pairs(&mut self) {
        let word = self.word;
        let pair = 2 * self.word;
        if word > 32 || self.widths.len() > 1 || !self.once_in(4) {
            return;
        }
        let frame = &mut self.sheet.frame;
        frame[1] = frame[1].replace(&format!("widths = [{word}]"), &format!("widths = [{word}, {pair}]"));
        let merge = rule("G_MERGE_VALUES", &format!("[(s{pair}, s{word})]"));
        if !frame.contains(&merge) {
            frame.extend([merge, rule("G_UNMERGE_VALUES", &format!("[(s{word}, s{pair})]"))]);
        }
        for opcode in self.some_of(&["G_ADD", "G_MUL"], &["G_ADD", "G_SUB", "G_MUL", "G_CONSTANT", "G_PHI"], 2) {
            self.add(opcode, &format!("[s{pair}]"));
        }
    }

    fn memory(&mut self) {
        let word = self.word;
        let is_by_words = word.is_power_of_two() && word > 8 && self.once_in(5);
        let mut sizes: Vec<u32> = [16, 32].into_iter().filter(|&bits| bits < word && self.once_in(2)).collect();
        sizes.extend((!is_by_words).then_some(8));
        sizes.extend((word > 8 && (is_by_words || !self.once_in(5))).then_some(word));
        let alignment = if word.is_power_of_two() && self.once_in(2) { " && mem.align >= mem.bytes" } else { "" };
        let condition = format!(" * [p0] if mem.bits in {sizes:?} && !mem.type.is_vector{alignment}");
        for opcode in ["G_LOAD", "G_STORE"].into_iter().chain(self.some_of(&[], &["G_ZEXTLOAD", "G_SEXTLOAD"], 3)) {
            self.add(opcode, &(self.registers() + &condition));
        }
        if word.is_multiple_of(16) && self.once_in(4) {
            let vector = format!("v{}s{word}", self.pick(&[2, 4]));
            let accesses = rule("G_LOAD, G_STORE", &format!("[({vector}, p0)] if mem.bits == type0.bits"));
            let moved = self.pick(&["G_ADD, G_PHI, G_IMPLICIT_DEF", "G_ADD, G_SUB, G_AND, G_PHI", "G_XOR"]);
            self.sheet.operations.push(format!("{accesses}\n{}", rule(moved, &format!("[{vector}]"))));
        }
    }
}
