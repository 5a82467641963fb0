//! The operators and functions of the expression language, and their sorts.

use std::fmt;

/// The type of an expression. "Sort" keeps it apart from the IR's types, which are values here.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(crate) enum Sort {
    Bool,
    Int,
    Str,
    Type,
    Opcode,
    List(Box<Sort>),
    Tuple(Vec<Sort>),
    /// Fits everything: an item of an empty list, or the result of an error.
    Unknown,
}

impl Sort {
    pub(crate) fn list(self) -> Sort {
        Sort::List(Box::new(self))
    }

    /// The sort that fits both, if there is one.
    pub(crate) fn unify(&self, other: &Sort) -> Option<Sort> {
        match (self, other) {
            (Sort::Unknown, sort) | (sort, Sort::Unknown) => Some(sort.clone()),
            (Sort::List(a), Sort::List(b)) => a.unify(b).map(Sort::list),
            (Sort::Tuple(a), Sort::Tuple(b)) if a.len() == b.len() => {
                a.iter().zip(b).map(|(a, b)| a.unify(b)).collect::<Option<_>>().map(Sort::Tuple)
            }
            _ => (self == other).then(|| self.clone()),
        }
    }

    /// The fields of a tuple; anything else is its own one field.
    pub(crate) fn fields(&self) -> Vec<Sort> {
        if let Sort::Tuple(fields) = self { fields.clone() } else { vec![self.clone()] }
    }

    /// Reads `b`, `i`, `s`, `t` and `o`; a capital is a list of that.
    pub(crate) fn from_letter(letter: char) -> Sort {
        match letter {
            'b' => Sort::Bool,
            'i' => Sort::Int,
            's' => Sort::Str,
            't' => Sort::Type,
            'o' => Sort::Opcode,
            _ => Sort::from_letter(letter.to_ascii_lowercase()).list(),
        }
    }
}

impl fmt::Display for Sort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Sort::List(item) => write!(f, "list<{item}>"),
            Sort::Tuple(fields) => write!(f, "({})", fields.iter().map(Sort::to_string).collect::<Vec<_>>().join(", ")),
            Sort::Str => f.write_str("string"),
            Sort::Unknown => f.write_str("_"),
            other => f.write_str(&format!("{other:?}").to_lowercase()),
        }
    }
}

macro_rules! builtins {
    (special: $($special:ident)*; $($variant:ident $name:literal $parameters:literal $result:literal;)*) => {
        /// An operator, a property or a function.
        #[derive(Clone, Copy, PartialEq, Eq, Debug)]
        pub enum Builtin {
            $($special,)*
            $($variant,)*
        }

        impl Builtin {
            /// Each with its name, the letters of its parameters' sorts, and that of its result.
            /// `*` repeats the last parameter, and a name that starts with `.` is a property.
            pub(crate) const NAMED: &[(Builtin, &str, &str, char)] = &[$((Builtin::$variant, $name, $parameters, $result)),*];
        }
    };
}

builtins! {
    special: If First In Equal List Tuple Concat Product Join TypeOf ValueOf HasZeros HasOnes HasSignBits CanLower;
    Not "!" "b" 'b';
    And "&&" "bb" 'b';
    Or "||" "bb" 'b';
    Less "<" "ii" 'b';
    LessOrEqual "<=" "ii" 'b';
    Greater ">" "ii" 'b';
    GreaterOrEqual ">=" "ii" 'b';
    Add "+" "ii" 'i';
    Subtract "-" "ii" 'i';
    Multiply "*" "ii" 'i';
    Divide "/" "ii" 'i';
    Remainder "%" "ii" 'i';
    BitAnd "&" "ii" 'i';
    BitOr "|" "ii" 'i';
    BitXor "^" "ii" 'i';
    ShiftLeft "<<" "ii" 'i';
    ShiftRight ">>" "ii" 'i';
    Range ".." "ii" 'I';

    Min "min" "ii" 'i';
    Max "max" "ii" 'i';
    IsPow2 "is_pow2" "i" 'b';
    NextPow2 "next_pow2" "i" 'i';
    PreviousPow2 "prev_pow2" "i" 'i';
    RoundUp "round_up" "ii" 'i';
    DivideUp "div_ceil" "ii" 'i';
    AtLeast "at_least" "ii" 'b';
    Ones "ones" "i" 'i';
    Log2 "log2" "i" 'i';
    CountOnes "ctpop" "i" 'i';
    TrailingZeros "cttz" "i" 'i';
    LeadingZeros "ctlz" "ii" 'i';
    Signed "signed" "ii" 'i';
    Inverse "inverse" "i" 'i';
    Swapped "swapped" "i" 'i';

    Reversed "reversed" "T" 'T';
    Scalar "s" "i" 't';
    Pointer "p" "i" 't';
    Vector "v" "it" 't';
    Scalable "nxv" "it" 't';
    Bits ".bits" "t" 'i';
    Bytes ".bytes" "t" 'i';
    Width ".width" "t" 'i';
    Lanes ".lanes" "t" 'i';
    Element ".element" "t" 't';
    Space ".space" "t" 'i';
    IsScalar ".is_scalar" "t" 'b';
    IsPointer ".is_pointer" "t" 'b';
    IsVector ".is_vector" "t" 'b';
    IsFixed ".is_fixed" "t" 'b';
    IsScalable ".is_scalable" "t" 'b';
    WithLanes ".with_lanes" "ti" 't';
    WithElement ".with_element" "tt" 't';

    CurrentOpcode "opcode" "" 'o';
    MemoryType "mem.type" "" 't';
    MemoryBits "mem.bits" "" 'i';
    MemoryBytes "mem.bytes" "" 'i';
    MemoryAlign "mem.align" "" 'i';
    IsAtomic "mem.atomic" "" 'b';
    IsVolatile "mem.volatile" "" 'b';
    Ordering "mem.ordering" "" 'i';
    FailureOrdering "mem.failure_ordering" "" 'i';
    HasFlag "flag" "s" 'b';
    IsConstant "is_const" "i" 'b';
    IsPacked "is_packed" "i" 'b';
    ReadAs "read_as" "s" 'b';
    Global "global" "s" 'b';
    Immediate "imm" "i" 'i';

    IsLegal "legal" "ot*" 'b';
    IsHandled "handled" "ot*" 'b';
    Takes "takes" "oit" 'b';
    Accesses "accesses" "otti" 'b';
    Wider "wider" "oit" 't';
    Narrower "narrower" "oit" 't';
    Longer "longer" "oit" 't';
    Shorter "shorter" "oit" 't';
    HasLibcall "has_libcall" "ot*" 'b';
    HasStack "has_stack" "" 'b';
    Container "container" "t" 't';
    Selects "selects" "ot*" 'b';
    Setting "is_on" "s" 'b';
    AlwaysTakes "always_takes" "oit" 'b';
    TakesThis "takes_this" "it" 'b';
    Cost "cost" "o" 'i';
    Widths "widths" "" 'T';
    OptimizesSize "optimizes_size" "" 'b';
    SelectsAccess "selects_access" "otti" 'b';
    Widest "widest" "o" 't';
    Word "word" "" 't';
    Adder "adder" "" 'o';
    IsFlat "is_flat" "t" 'b';
}

impl Builtin {
    /// Whether its value depends on the instruction or on other rules, and not on the configuration alone.
    pub(crate) fn reads_instruction(self) -> bool {
        self as u8 >= Builtin::CurrentOpcode as u8 || self == Builtin::CanLower || self.reads_slot()
    }

    /// Whether its first argument is the number of a slot of a pattern.
    pub(crate) fn reads_slot(self) -> bool {
        (Builtin::TypeOf as u8..=Builtin::HasSignBits as u8).contains(&(self as u8))
    }

    /// Whether it asks about the target's rules or settings.
    pub(crate) fn asks_target(self) -> bool {
        self as u8 > Builtin::Immediate as u8
    }

    pub(crate) fn reads_memory(self) -> bool {
        (Builtin::MemoryType as u8..=Builtin::FailureOrdering as u8).contains(&(self as u8))
    }
}
