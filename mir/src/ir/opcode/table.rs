//! The opcode table, which the parser, verifier, builder and rule compiler all read.
//!
//! A row gives the results, the sources, the class of each type index, and the properties.
//!
//! - Operands: a digit is a register of that type index; `i` an immediate; `c` an integer and `f` a float
//!   constant; `p` a predicate; `b` a block; `x` anything. `*` repeats the letter before it and `+` the pair.
//! - Classes: `a` any, `i` integer, `f` float, `p` pointer, `b` boolean.

use super::{Opcode, Properties, Row};

const PURE: Properties = Properties::empty();
const LANES: Properties = Properties::LANEWISE;
const COMMUTES: Properties = LANES.union(Properties::COMMUTATIVE);
const TRAPS: Properties = LANES.union(Properties::MAY_TRAP);
const EFFECT: Properties = Properties::SIDE_EFFECTS;
const STRICT: Properties = TRAPS.union(EFFECT);
const LOAD: Properties = Properties::LOADS;
const STORE: Properties = Properties::STORES;
const UPDATE: Properties = LOAD.union(STORE);
const BRANCH: Properties = EFFECT.union(Properties::TERMINATOR);
const WAVE: Properties = Properties::CONVERGENT;
const WAVE_EFFECT: Properties = WAVE.union(EFFECT);

macro_rules! opcodes {
    ($($name:ident $results:literal $sources:literal $classes:literal $properties:ident;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Number { $($name),* }

        /// Every [`Opcode`], by its name in MIR.
        pub mod op {
            $(
                #[doc = concat!("`", stringify!($name), "`")]
                pub const $name: super::Opcode = super::Opcode(super::Number::$name as u16);
            )*
        }

        pub(super) const ROWS: &[Row] = &[$(Row::new(stringify!($name), $results, $sources, $classes, $properties)),*];
    };
}

opcodes! {
    // Not generic. The ABI_ opcodes are this library's own: the call lowering turns them into a target's convention.
    TARGET                                "x*"  "x*"    ""     EFFECT;
    COPY                                  "x"   "xx*"   ""     PURE;
    DBG_VALUE                             ""    "x*"    ""     EFFECT;
    DBG_VALUE_LIST                        ""    "x*"    ""     EFFECT;
    ABI_PARAMS                            "x*"  "x"     ""     EFFECT;
    ABI_CALL                              "x*"  "xxx*"  ""     EFFECT;
    ABI_RETURN                            ""    "xx*"   ""     BRANCH;

    // Hints
    G_ASSERT_SEXT                         "0"   "0i"    "i"    LANES;
    G_ASSERT_ZEXT                         "0"   "0i"    "i"    LANES;
    G_ASSERT_ALIGN                        "0"   "0i"    "a"    LANES;

    // Values
    G_IMPLICIT_DEF                        "0"   ""      "a"    LANES;
    G_CONSTANT                            "0"   "c"     "a"    PURE;
    G_FCONSTANT                           "0"   "f"     "f"    PURE;
    G_FREEZE                              "0"   "0"     "a"    LANES;
    G_CONSTANT_FOLD_BARRIER               "0"   "0"     "a"    LANES;
    G_PHI                                 "0"   "0b+"   "a"    PURE;
    G_SELECT                              "0"   "100"   "ab"   LANES;

    // Addresses
    G_FRAME_INDEX                         "0"   "x"     "p"    PURE;
    G_GLOBAL_VALUE                        "0"   "x"     "p"    PURE;
    G_CONSTANT_POOL                       "0"   "x"     "p"    PURE;
    G_BLOCK_ADDR                          "0"   "x"     "p"    PURE;
    G_JUMP_TABLE                          "0"   "x"     "p"    PURE;
    G_PTRAUTH_GLOBAL_VALUE                "0"   "xxxx"  "p"    PURE;
    G_PTR_ADD                             "0"   "01"    "pi"   LANES;
    G_PTRMASK                             "0"   "01"    "pi"   LANES;
    G_PTRTOINT                            "0"   "1"     "ip"   LANES;
    G_INTTOPTR                            "0"   "1"     "pi"   LANES;
    G_ADDRSPACE_CAST                      "0"   "1"     "pp"   LANES;

    // Changes of width and shape
    G_ANYEXT                              "0"   "1"     "ii"   LANES;
    G_SEXT                                "0"   "1"     "ii"   LANES;
    G_ZEXT                                "0"   "1"     "ii"   LANES;
    G_TRUNC                               "0"   "1"     "ii"   LANES;
    G_TRUNC_SSAT_S                        "0"   "1"     "ii"   LANES;
    G_TRUNC_SSAT_U                        "0"   "1"     "ii"   LANES;
    G_TRUNC_USAT_U                        "0"   "1"     "ii"   LANES;
    G_SEXT_INREG                          "0"   "0i"    "i"    LANES;
    G_BITCAST                             "0"   "1"     "aa"   PURE;
    G_MERGE_VALUES                        "0"   "11*"   "aa"   PURE;
    G_UNMERGE_VALUES                      "00*" "1"     "aa"   PURE;
    G_EXTRACT                             "0"   "1i"    "aa"   PURE;
    G_INSERT                              "0"   "01i"   "aa"   PURE;

    // Integer arithmetic
    G_ADD                                 "0"   "00"    "i"    COMMUTES;
    G_MUL                                 "0"   "00"    "i"    COMMUTES;
    G_AND                                 "0"   "00"    "i"    COMMUTES;
    G_OR                                  "0"   "00"    "i"    COMMUTES;
    G_XOR                                 "0"   "00"    "i"    COMMUTES;
    G_UMULH                               "0"   "00"    "i"    COMMUTES;
    G_SMULH                               "0"   "00"    "i"    COMMUTES;
    G_SMIN                                "0"   "00"    "i"    COMMUTES;
    G_SMAX                                "0"   "00"    "i"    COMMUTES;
    G_UMIN                                "0"   "00"    "i"    COMMUTES;
    G_UMAX                                "0"   "00"    "i"    COMMUTES;
    G_ABDS                                "0"   "00"    "i"    COMMUTES;
    G_ABDU                                "0"   "00"    "i"    COMMUTES;
    G_UAVGFLOOR                           "0"   "00"    "i"    COMMUTES;
    G_UAVGCEIL                            "0"   "00"    "i"    COMMUTES;
    G_SAVGFLOOR                           "0"   "00"    "i"    COMMUTES;
    G_SAVGCEIL                            "0"   "00"    "i"    COMMUTES;
    G_UADDSAT                             "0"   "00"    "i"    COMMUTES;
    G_SADDSAT                             "0"   "00"    "i"    COMMUTES;
    G_SUB                                 "0"   "00"    "i"    LANES;
    G_USUBSAT                             "0"   "00"    "i"    LANES;
    G_SSUBSAT                             "0"   "00"    "i"    LANES;
    G_ABS                                 "0"   "0"     "i"    LANES;
    G_SDIV                                "0"   "00"    "i"    TRAPS;
    G_UDIV                                "0"   "00"    "i"    TRAPS;
    G_SREM                                "0"   "00"    "i"    TRAPS;
    G_UREM                                "0"   "00"    "i"    TRAPS;
    G_SDIVREM                             "00"  "00"    "i"    TRAPS;
    G_UDIVREM                             "00"  "00"    "i"    TRAPS;
    G_UADDO                               "01"  "00"    "ib"   COMMUTES;
    G_SADDO                               "01"  "00"    "ib"   COMMUTES;
    G_UMULO                               "01"  "00"    "ib"   COMMUTES;
    G_SMULO                               "01"  "00"    "ib"   COMMUTES;
    G_USUBO                               "01"  "00"    "ib"   LANES;
    G_SSUBO                               "01"  "00"    "ib"   LANES;
    G_UADDE                               "01"  "001"   "ib"   LANES;
    G_SADDE                               "01"  "001"   "ib"   LANES;
    G_USUBE                               "01"  "001"   "ib"   LANES;
    G_SSUBE                               "01"  "001"   "ib"   LANES;
    G_SMULFIX                             "0"   "00i"   "i"    COMMUTES;
    G_UMULFIX                             "0"   "00i"   "i"    COMMUTES;
    G_SMULFIXSAT                          "0"   "00i"   "i"    COMMUTES;
    G_UMULFIXSAT                          "0"   "00i"   "i"    COMMUTES;
    G_SDIVFIX                             "0"   "00i"   "i"    TRAPS;
    G_UDIVFIX                             "0"   "00i"   "i"    TRAPS;
    G_SDIVFIXSAT                          "0"   "00i"   "i"    TRAPS;
    G_UDIVFIXSAT                          "0"   "00i"   "i"    TRAPS;
    G_ICMP                                "0"   "p11"   "ba"   LANES;
    G_SCMP                                "0"   "11"    "ia"   LANES;
    G_UCMP                                "0"   "11"    "ia"   LANES;

    // Shifts and bits
    G_SHL                                 "0"   "01"    "ii"   LANES;
    G_LSHR                                "0"   "01"    "ii"   LANES;
    G_ASHR                                "0"   "01"    "ii"   LANES;
    G_ROTL                                "0"   "01"    "ii"   LANES;
    G_ROTR                                "0"   "01"    "ii"   LANES;
    G_USHLSAT                             "0"   "01"    "ii"   LANES;
    G_SSHLSAT                             "0"   "01"    "ii"   LANES;
    G_FSHL                                "0"   "001"   "ii"   LANES;
    G_FSHR                                "0"   "001"   "ii"   LANES;
    G_SBFX                                "0"   "011"   "ii"   LANES;
    G_UBFX                                "0"   "011"   "ii"   LANES;
    G_CTLZ                                "0"   "1"     "ii"   LANES;
    G_CTLZ_ZERO_UNDEF                     "0"   "1"     "ii"   LANES;
    G_CTTZ                                "0"   "1"     "ii"   LANES;
    G_CTTZ_ZERO_UNDEF                     "0"   "1"     "ii"   LANES;
    G_CTPOP                               "0"   "1"     "ii"   LANES;
    G_BSWAP                               "0"   "0"     "i"    LANES;
    G_BITREVERSE                          "0"   "0"     "i"    LANES;

    // Floats
    G_FADD                                "0"   "00"    "f"    COMMUTES;
    G_FMUL                                "0"   "00"    "f"    COMMUTES;
    G_FMINNUM                             "0"   "00"    "f"    COMMUTES;
    G_FMAXNUM                             "0"   "00"    "f"    COMMUTES;
    G_FMINNUM_IEEE                        "0"   "00"    "f"    COMMUTES;
    G_FMAXNUM_IEEE                        "0"   "00"    "f"    COMMUTES;
    G_FMINIMUM                            "0"   "00"    "f"    COMMUTES;
    G_FMAXIMUM                            "0"   "00"    "f"    COMMUTES;
    G_FMINIMUMNUM                         "0"   "00"    "f"    COMMUTES;
    G_FMAXIMUMNUM                         "0"   "00"    "f"    COMMUTES;
    G_FSUB                                "0"   "00"    "f"    LANES;
    G_FDIV                                "0"   "00"    "f"    LANES;
    G_FREM                                "0"   "00"    "f"    LANES;
    G_FPOW                                "0"   "00"    "f"    LANES;
    G_FATAN2                              "0"   "00"    "f"    LANES;
    G_FMA                                 "0"   "000"   "f"    LANES;
    G_FMAD                                "0"   "000"   "f"    LANES;
    G_FNEG                                "0"   "0"     "f"    LANES;
    G_FABS                                "0"   "0"     "f"    LANES;
    G_FCANONICALIZE                       "0"   "0"     "f"    LANES;
    G_FSQRT                               "0"   "0"     "f"    LANES;
    G_FCEIL                               "0"   "0"     "f"    LANES;
    G_FFLOOR                              "0"   "0"     "f"    LANES;
    G_FRINT                               "0"   "0"     "f"    LANES;
    G_FNEARBYINT                          "0"   "0"     "f"    LANES;
    G_INTRINSIC_TRUNC                     "0"   "0"     "f"    LANES;
    G_INTRINSIC_ROUND                     "0"   "0"     "f"    LANES;
    G_INTRINSIC_ROUNDEVEN                 "0"   "0"     "f"    LANES;
    G_FEXP                                "0"   "0"     "f"    LANES;
    G_FEXP2                               "0"   "0"     "f"    LANES;
    G_FEXP10                              "0"   "0"     "f"    LANES;
    G_FLOG                                "0"   "0"     "f"    LANES;
    G_FLOG2                               "0"   "0"     "f"    LANES;
    G_FLOG10                              "0"   "0"     "f"    LANES;
    G_FSIN                                "0"   "0"     "f"    LANES;
    G_FCOS                                "0"   "0"     "f"    LANES;
    G_FTAN                                "0"   "0"     "f"    LANES;
    G_FASIN                               "0"   "0"     "f"    LANES;
    G_FACOS                               "0"   "0"     "f"    LANES;
    G_FATAN                               "0"   "0"     "f"    LANES;
    G_FSINH                               "0"   "0"     "f"    LANES;
    G_FCOSH                               "0"   "0"     "f"    LANES;
    G_FTANH                               "0"   "0"     "f"    LANES;
    G_FSINCOS                             "00"  "0"     "f"    LANES;
    G_FMODF                               "00"  "0"     "f"    LANES;
    G_FPOWI                               "0"   "01"    "fi"   LANES;
    G_FLDEXP                              "0"   "01"    "fi"   LANES;
    G_FFREXP                              "01"  "0"     "fi"   LANES;
    G_FCOPYSIGN                           "0"   "01"    "ff"   LANES;
    G_FCMP                                "0"   "p11"   "bf"   LANES;
    G_IS_FPCLASS                          "0"   "1i"    "bf"   LANES;
    G_FPEXT                               "0"   "1"     "ff"   LANES;
    G_FPTRUNC                             "0"   "1"     "ff"   LANES;
    G_INTRINSIC_FPTRUNC_ROUND             "0"   "1i"    "ff"   LANES;
    G_FPTOSI                              "0"   "1"     "if"   LANES;
    G_FPTOUI                              "0"   "1"     "if"   LANES;
    G_FPTOSI_SAT                          "0"   "1"     "if"   LANES;
    G_FPTOUI_SAT                          "0"   "1"     "if"   LANES;
    G_LROUND                              "0"   "1"     "if"   LANES;
    G_LLROUND                             "0"   "1"     "if"   LANES;
    G_INTRINSIC_LRINT                     "0"   "1"     "if"   LANES;
    G_INTRINSIC_LLRINT                    "0"   "1"     "if"   LANES;
    G_SITOFP                              "0"   "1"     "fi"   LANES;
    G_UITOFP                              "0"   "1"     "fi"   LANES;
    G_STRICT_FADD                         "0"   "00"    "f"    STRICT;
    G_STRICT_FSUB                         "0"   "00"    "f"    STRICT;
    G_STRICT_FMUL                         "0"   "00"    "f"    STRICT;
    G_STRICT_FDIV                         "0"   "00"    "f"    STRICT;
    G_STRICT_FREM                         "0"   "00"    "f"    STRICT;
    G_STRICT_FMA                          "0"   "000"   "f"    STRICT;
    G_STRICT_FSQRT                        "0"   "0"     "f"    STRICT;
    G_STRICT_FLDEXP                       "0"   "01"    "fi"   STRICT;
    G_GET_FPENV                           "0"   ""      "a"    EFFECT;
    G_GET_FPMODE                          "0"   ""      "a"    EFFECT;
    G_GET_ROUNDING                        "0"   ""      "a"    EFFECT;
    G_SET_FPENV                           ""    "0"     "a"    EFFECT;
    G_SET_FPMODE                          ""    "0"     "a"    EFFECT;
    G_SET_ROUNDING                        ""    "0"     "a"    EFFECT;
    G_RESET_FPENV                         ""    ""      ""     EFFECT;
    G_RESET_FPMODE                        ""    ""      ""     EFFECT;

    // Vectors
    G_BUILD_VECTOR                        "0"   "11*"   "aa"   PURE;
    G_BUILD_VECTOR_TRUNC                  "0"   "11*"   "aa"   PURE;
    G_CONCAT_VECTORS                      "0"   "11*"   "aa"   PURE;
    G_SPLAT_VECTOR                        "0"   "1"     "aa"   PURE;
    G_STEP_VECTOR                         "0"   "c"     "i"    PURE;
    G_VSCALE                              "0"   "c"     "i"    PURE;
    G_EXTRACT_VECTOR_ELT                  "0"   "12"    "aai"  PURE;
    G_INSERT_VECTOR_ELT                   "0"   "012"   "aai"  PURE;
    G_EXTRACT_SUBVECTOR                   "0"   "1i"    "aa"   PURE;
    G_INSERT_SUBVECTOR                    "0"   "01i"   "aa"   PURE;
    G_SHUFFLE_VECTOR                      "0"   "11x"   "aa"   PURE;
    G_VECTOR_COMPRESS                     "0"   "010"   "ab"   PURE;
    G_VECREDUCE_ADD                       "0"   "1"     "ii"   PURE;
    G_VECREDUCE_MUL                       "0"   "1"     "ii"   PURE;
    G_VECREDUCE_AND                       "0"   "1"     "ii"   PURE;
    G_VECREDUCE_OR                        "0"   "1"     "ii"   PURE;
    G_VECREDUCE_XOR                       "0"   "1"     "ii"   PURE;
    G_VECREDUCE_SMAX                      "0"   "1"     "ii"   PURE;
    G_VECREDUCE_SMIN                      "0"   "1"     "ii"   PURE;
    G_VECREDUCE_UMAX                      "0"   "1"     "ii"   PURE;
    G_VECREDUCE_UMIN                      "0"   "1"     "ii"   PURE;
    G_VECREDUCE_FADD                      "0"   "1"     "ff"   PURE;
    G_VECREDUCE_FMUL                      "0"   "1"     "ff"   PURE;
    G_VECREDUCE_FMAX                      "0"   "1"     "ff"   PURE;
    G_VECREDUCE_FMIN                      "0"   "1"     "ff"   PURE;
    G_VECREDUCE_FMAXIMUM                  "0"   "1"     "ff"   PURE;
    G_VECREDUCE_FMINIMUM                  "0"   "1"     "ff"   PURE;
    G_VECREDUCE_SEQ_FADD                  "0"   "12"    "fff"  PURE;
    G_VECREDUCE_SEQ_FMUL                  "0"   "12"    "fff"  PURE;

    // Memory
    G_LOAD                                "0"   "1"     "ap"   LOAD;
    G_SEXTLOAD                            "0"   "1"     "ip"   LOAD;
    G_ZEXTLOAD                            "0"   "1"     "ip"   LOAD;
    G_STORE                               ""    "01"    "ap"   STORE;
    G_INDEXED_LOAD                        "01"  "12i"   "api"  LOAD;
    G_INDEXED_SEXTLOAD                    "01"  "12i"   "api"  LOAD;
    G_INDEXED_ZEXTLOAD                    "01"  "12i"   "api"  LOAD;
    G_INDEXED_STORE                       "0"   "102i"  "pai"  STORE;
    G_MEMCPY                              ""    "012i"  "ppi"  UPDATE;
    G_MEMMOVE                             ""    "012i"  "ppi"  UPDATE;
    G_MEMCPY_INLINE                       ""    "012"   "ppi"  UPDATE;
    G_MEMSET                              ""    "012i"  "pii"  STORE;
    G_BZERO                               ""    "01i"   "pi"   STORE;
    G_PREFETCH                            ""    "0iii"  "p"    EFFECT;

    // Atomics
    G_FENCE                               ""    "ii"    ""     EFFECT;
    G_ATOMIC_CMPXCHG                      "0"   "100"   "ap"   UPDATE;
    G_ATOMIC_CMPXCHG_WITH_SUCCESS         "01"  "200"   "abp"  UPDATE;
    G_ATOMICRMW_XCHG                      "0"   "10"    "ap"   UPDATE;
    G_ATOMICRMW_ADD                       "0"   "10"    "ip"   UPDATE;
    G_ATOMICRMW_SUB                       "0"   "10"    "ip"   UPDATE;
    G_ATOMICRMW_AND                       "0"   "10"    "ip"   UPDATE;
    G_ATOMICRMW_NAND                      "0"   "10"    "ip"   UPDATE;
    G_ATOMICRMW_OR                        "0"   "10"    "ip"   UPDATE;
    G_ATOMICRMW_XOR                       "0"   "10"    "ip"   UPDATE;
    G_ATOMICRMW_MAX                       "0"   "10"    "ip"   UPDATE;
    G_ATOMICRMW_MIN                       "0"   "10"    "ip"   UPDATE;
    G_ATOMICRMW_UMAX                      "0"   "10"    "ip"   UPDATE;
    G_ATOMICRMW_UMIN                      "0"   "10"    "ip"   UPDATE;
    G_ATOMICRMW_FADD                      "0"   "10"    "fp"   UPDATE;
    G_ATOMICRMW_FSUB                      "0"   "10"    "fp"   UPDATE;
    G_ATOMICRMW_FMAX                      "0"   "10"    "fp"   UPDATE;
    G_ATOMICRMW_FMIN                      "0"   "10"    "fp"   UPDATE;
    G_ATOMICRMW_FMAXIMUM                  "0"   "10"    "fp"   UPDATE;
    G_ATOMICRMW_FMINIMUM                  "0"   "10"    "fp"   UPDATE;
    G_ATOMICRMW_UINC_WRAP                 "0"   "10"    "ip"   UPDATE;
    G_ATOMICRMW_UDEC_WRAP                 "0"   "10"    "ip"   UPDATE;
    G_ATOMICRMW_USUB_COND                 "0"   "10"    "ip"   UPDATE;
    G_ATOMICRMW_USUB_SAT                  "0"   "10"    "ip"   UPDATE;

    // The stack
    G_DYN_STACKALLOC                      "0"   "1i"    "pi"   EFFECT;
    G_STACKSAVE                           "0"   ""      "p"    EFFECT;
    G_STACKRESTORE                        ""    "0"     "p"    EFFECT;
    G_VASTART                             ""    "0"     "p"    EFFECT;
    G_VAARG                               "0"   "1i"    "ap"   EFFECT;

    // Control
    G_BR                                  ""    "b"     ""     BRANCH;
    G_BRCOND                              ""    "0b"    "b"    BRANCH;
    G_BRINDIRECT                          ""    "0"     "p"    BRANCH;
    G_BRJT                                ""    "0x1"   "pi"   BRANCH;
    G_INVOKE_REGION_START                 ""    ""      ""     BRANCH;
    G_TRAP                                ""    ""      ""     EFFECT;
    G_DEBUGTRAP                           ""    ""      ""     EFFECT;
    G_UBSANTRAP                           ""    "i"     ""     EFFECT;

    // The machine
    G_READCYCLECOUNTER                    "0"   ""      "i"    EFFECT;
    G_READSTEADYCOUNTER                   "0"   ""      "i"    EFFECT;
    G_READ_REGISTER                       "0"   "x"     "a"    EFFECT;
    G_WRITE_REGISTER                      ""    "x0"    "a"    EFFECT;
    G_INTRINSIC                           "x*"  "xx*"   ""     PURE;
    G_INTRINSIC_W_SIDE_EFFECTS            "x*"  "xx*"   ""     EFFECT;
    G_INTRINSIC_CONVERGENT                "x*"  "xx*"   ""     WAVE;
    G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS "x*"  "xx*"   ""     WAVE_EFFECT;
}
