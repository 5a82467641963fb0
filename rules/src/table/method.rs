//! The named alternatives of `lower`.

use gisel_mir::Opcode;
use gisel_mir::op::*;

macro_rules! methods {
    ($($(#[$doc:meta])* $variant:ident $name:literal $applies:expr;)*) => {
        /// Which lowering a `lower` rule asks for.
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        #[non_exhaustive]
        pub enum Method {
            $($(#[$doc])* $variant,)*
        }

        impl Method {
            /// Every method.
            pub const ALL: &[Method] = &[$(Method::$variant),*];

            /// The word that follows `lower`.
            pub fn name(self) -> &'static str {
                match self { $(Method::$variant => $name,)* }
            }

            /// Whether the method can be asked for on an opcode.
            pub fn applies_to(self, opcode: Opcode) -> bool {
                let applies: fn(Opcode) -> bool = match self { $(Method::$variant => $applies,)* };
                applies(opcode)
            }
        }
    };
}

fn rounds(opcode: Opcode) -> bool {
    matches!(opcode, G_FFLOOR | G_FCEIL | G_INTRINSIC_ROUND | G_INTRINSIC_ROUNDEVEN | G_FRINT | G_FNEARBYINT)
}

fn shifts(opcode: Opcode) -> bool {
    matches!(opcode, G_SHL | G_LSHR | G_ASHR | G_ROTL | G_ROTR | G_FSHL | G_FSHR)
}

fn moves_lanes(opcode: Opcode) -> bool {
    matches!(opcode, G_EXTRACT_VECTOR_ELT | G_INSERT_VECTOR_ELT | G_BUILD_VECTOR | G_UNMERGE_VALUES)
}

methods! {
    /// The opcode's own lowering, which needs only simpler operations.
    Usual "" |_| true;
    /// One bit in each round of a loop.
    ByLoop "by_loop" |o| matches!(o, G_MUL | G_UDIV | G_UREM | G_UDIVREM) || shifts(o);
    /// Division by a constant as shifts or a multiplication, and multiplication by one as shifts and additions.
    ByConstant "by_constant" |o| matches!(o, G_UDIV | G_UREM | G_SDIV | G_SREM | G_MUL);
    /// One result of `G_UDIVREM` or `G_SDIVREM`.
    ByDivrem "by_divrem" |o| matches!(o, G_UDIV | G_UREM | G_SDIV | G_SREM);
    /// A remainder from the quotient.
    ByQuotient "by_quotient" |o| matches!(o, G_UREM | G_SREM);
    /// A multiplication at twice the width.
    ByDoubling "by_doubling" |o| matches!(o, G_UMULH | G_SMULH | G_UMULO | G_SMULO);
    /// Minima and maxima in place of selects.
    ByMinMax "by_min_max" |o| matches!(o, G_ABS | G_ABDS | G_ABDU | G_UADDSAT | G_USUBSAT | G_SADDSAT | G_SSUBSAT);
    /// A rotate or funnel shift from the one that goes the other way.
    ByReverse "by_reverse" |o| matches!(o, G_ROTL | G_ROTR | G_FSHL | G_FSHR);
    /// A rotate as a funnel shift.
    ByFunnel "by_funnel" |o| matches!(o, G_ROTL | G_ROTR);
    /// Trailing zeros from leading zeros.
    ByCtlz "by_ctlz" |o| matches!(o, G_CTTZ | G_CTTZ_ZERO_UNDEF);
    /// A count from its `_ZERO_UNDEF` form and a select.
    ByZeroUndef "by_zero_undef" |o| matches!(o, G_CTLZ | G_CTTZ);
    /// Rounding from `G_INTRINSIC_TRUNC`, a compare and a select.
    ByTrunc "by_trunc" rounds;
    /// A conversion from the signed one.
    BySigned "by_signed" |o| matches!(o, G_FPTOUI | G_UITOFP);
    /// Through a stack slot.
    ThroughMemory "through_memory" |o| matches!(o, G_SHL | G_LSHR | G_ASHR | G_MERGE_VALUES | G_CONCAT_VECTORS) || moves_lanes(o);
    /// A load from the constant pool.
    FromPool "from_pool" |o| matches!(o, G_CONSTANT | G_FCONSTANT | G_BUILD_VECTOR);
    /// A small access as one of the word that holds it. An atomic one is a masked compare-exchange loop.
    InWord "in_word" |o| o.is_atomic_rmw() || matches!(o, G_ATOMIC_CMPXCHG | G_LOAD | G_ZEXTLOAD | G_SEXTLOAD | G_STORE);
    /// A `bf16` operation in single precision.
    BySingle "by_single" |_| true;
    /// A loop over the lanes of vectors in stack slots.
    ByLanes "by_lanes" |o| o.is(gisel_mir::Properties::LANEWISE);
    /// An operation on fixed vectors in the first lanes of scalable ones.
    InContainer "in_container" |o| o.is(gisel_mir::Properties::LANEWISE) || matches!(o, G_PHI | G_FREEZE);
    /// A jump table as a tree of compares.
    ByCompares "by_compares" |o| o == G_BRJT;
    /// A float comparison from those that the machine has: swapped, inverted or in pairs.
    ByPredicates "by_predicates" |o| o == G_FCMP;
    /// An ordered atomic access as a monotonic one between fences.
    WithFences "with_fences" |o| matches!(o, G_LOAD | G_ZEXTLOAD | G_SEXTLOAD | G_STORE | G_ATOMIC_CMPXCHG) || o.is_atomic_rmw();
    /// A select, a comparison, or an extension of one bit, as a branch and a phi.
    ByBranch "by_branch" |o| matches!(o, G_SELECT | G_ICMP | G_FCMP | G_ANYEXT | G_ZEXT | G_SEXT);
    /// An addition, `G_AND` or `G_OR` from a subtraction.
    BySub "by_sub" |o| matches!(o, G_ADD | G_AND | G_OR);
    /// A subtraction as one whose borrow is not read.
    ByBorrow "by_borrow" |o| o == G_SUB;
    /// An extension of one bit as a select, and a truncation to one bit or a constant bit as a comparison.
    AsFlag "as_flag" |o| matches!(o, G_ANYEXT | G_ZEXT | G_SEXT | G_TRUNC | G_CONSTANT);
    /// A load as a `G_SEXTLOAD` into whole registers, so that a later sign extension folds.
    SignExtending "sign_extending" |o| o == G_LOAD;
    /// The same with `G_ZEXTLOAD`.
    ZeroExtending "zero_extending" |o| o == G_LOAD;
    /// Trailing zeros from a multiplication and a table in the constant pool.
    ByTable "by_table" |o| o == G_CTTZ_ZERO_UNDEF;
    /// Rounding to even by adding and subtracting a large power of two.
    ByAddition "by_addition" |o| matches!(o, G_INTRINSIC_ROUNDEVEN | G_FRINT | G_FNEARBYINT);
}
