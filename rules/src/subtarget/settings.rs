//! The fields of a rule file's `Machine`, `Runtime`, `Abi` and their like, with their types and defaults.
//!
//! Each is declared here once. The rule compiler checks a field against its type, and a configuration reads its value.

use gisel_mir::{Opcode, Type};

use crate::Value;
use crate::table::Sort;

/// The Rust type of a field.
trait FieldType: Sized {
    fn sort() -> Sort;

    /// `None` says that the value is out of range.
    fn read(value: &Value) -> Option<Self>;
}

macro_rules! field_types {
    ($($ty:ty, $sort:ident, |$value:ident| $read:expr;)*) => {$(
        impl FieldType for $ty {
            fn sort() -> Sort {
                Sort::$sort
            }

            fn read($value: &Value) -> Option<Self> {
                $read
            }
        }
    )*};
}

field_types! {
    bool, Bool, |value| value.as_bool();
    i64, Int, |value| value.as_int();
    u32, Int, |value| value.as_int()?.try_into().ok();
    Option<u32>, Int, |value| u32::read(value).map(Some);
    String, Str, |value| value.as_str().map(str::to_owned);
    // An empty text sets nothing.
    Option<String>, Str, |value| value.as_str().map(|text| (!text.is_empty()).then(|| text.to_owned()));
    Type, Type, |value| value.as_type();
    Opcode, Opcode, |value| if let Value::Opcode(opcode) = *value { Some(opcode) } else { None };
}

impl<T: FieldType> FieldType for Vec<T> {
    fn sort() -> Sort {
        T::sort().list()
    }

    fn read(value: &Value) -> Option<Self> {
        value.items().iter().map(T::read).collect()
    }
}

impl<A: FieldType, B: FieldType> FieldType for (A, B) {
    fn sort() -> Sort {
        Sort::Tuple(vec![A::sort(), B::sort()])
    }

    fn read(value: &Value) -> Option<Self> {
        let [first, second] = value.items() else { return None };
        A::read(first).zip(B::read(second))
    }
}

/// A class of a rule file whose `def`s set fields.
pub(crate) trait Record: Default {
    const CLASS: &str;
    /// The fields that are true unless a `def` says otherwise.
    const ON_BY_DEFAULT: &[&str];

    /// The name and the sort of each field, in the order of the class's parameters.
    fn fields() -> Vec<(&'static str, Sort)>;

    /// `None` says that the value is out of range.
    fn set(&mut self, field: &str, value: &Value) -> Option<()>;
}

/// A field whose name is a keyword of Rust is spelled `r#…` here.
fn unescaped(field: &str) -> &str {
    field.trim_start_matches("r#")
}

macro_rules! records {
    ($($(#[$doc:meta])* $class:literal => $name:ident { $($field:ident: $ty:ty $(= $default:literal)?,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug)]
        #[non_exhaustive]
        #[allow(missing_docs)]
        pub struct $name {
            $(pub $field: $ty,)*
        }

        impl Default for $name {
            fn default() -> Self {
                $name { $($field: None$(.or(Some($default)))?.unwrap_or_default(),)* }
            }
        }

        impl Record for $name {
            const CLASS: &str = $class;
            const ON_BY_DEFAULT: &[&str] = &[$($((stringify!($field), $default).0,)?)*];

            fn fields() -> Vec<(&'static str, Sort)> {
                vec![$((unescaped(stringify!($field)), <$ty>::sort())),*]
            }

            fn set(&mut self, field: &str, value: &Value) -> Option<()> {
                $(if field == unescaped(stringify!($field)) {
                    self.$field = FieldType::read(value)?;
                })*
                Some(())
            }
        }
    )*};
}

records! {
    /// The fields of the `Machine`. The manual's page on the machine describes each.
    "Machine" => MachineSettings {
        layout: Option<String>,
        booleans: Option<String>,
        vector_booleans: Option<String>,
        stack_pointer: Option<String>,
        has_stack: bool = true,
        widths: Vec<u32>,
        inline_copy_limit: Option<u32>,
        cheap_sign_extensions: Vec<(Type, Type)>,
        has_fp_environment: bool = true,
        absolute_jump_tables: bool,
        narrowest_copies: Vec<(Type, String)>,
        float_copies: Vec<(Type, String)>,
        signed_address_spaces: Vec<u32>,
        probes_stack: bool,
        costs: Vec<(Opcode, u32)>,
        fused_compares: bool,
        least_vscale: u32,
        flat_address_spaces: u32,
        shared_memory: bool = true,
        selects_stack_guard: bool,
        reserved_registers: String,
        unsupported: Option<String>,
        jump_table_kind: Option<String>,
        function_align: Option<u32>,
    }

    /// The fields of the `Runtime`. The manual's page on calls describes each.
    "Runtime" => RuntimeSettings {
        integers: Vec<u32>,
        floats: Vec<u32>,
        long_double: Option<u32>,
        libm: bool,
        libc: bool,
        atomics: Vec<u32>,
        missing: Vec<String>,
        renamed: Vec<(String, String)>,
        int: Option<u32>,
        long: Option<u32>,
        libm_f128: bool = true,
        convention: Option<String>,
        comparison_result: Option<u32>,
        sync_atomics: Vec<u32>,
        stack_guard: Option<String>,
        stack_guard_at: Vec<(u32, u32)>,
    }

    /// The fields of the `Abi`. The manual's page on calls describes each.
    "Abi" => AbiSettings {
        convention: Option<String>,
        setup: Option<String>,
        call: Option<String>,
        tail_call: Option<String>,
        destroy: Option<String>,
        results_before_destroy: bool,
        r#return: Option<String>,
        indirect_call: Option<String>,
        indirect_tail_call: Option<String>,
        variadic_call: Option<String>,
        global_base: Option<String>,
        scalable_convention: Option<String>,
        tail_libcalls: bool = true,
        unsupported_call: Option<String>,
        unsupported_indirect_call: Option<String>,
        unsupported_return: Option<String>,
        notes_whole_types: bool,
    }

    /// The parameters of a `CallingConv`. The manual's page on calls describes each.
    "CallingConv" => ConventionSettings {
        names: String,
        preserved: String,
        reserved_stack: u32,
        returns_result_address: bool,
        pops_result_address: bool,
        pops_arguments: bool,
        va_list: Option<String>,
        describes_inreg: bool,
        describes_scalable: bool,
        relies_on_extensions: bool,
        keeps_arrays_together: bool,
        keeps_structs_together: bool,
    }

    /// The parameters of an `AsmRegisters`. The manual's page on LLVM IR describes each.
    "AsmRegisters" => AsmRegistersSettings {
        r#type: Type,
        constraints: String,
        class: String,
        number: u32,
        names: String,
        registers: String,
        extends: bool,
        needs: bool = true,
    }

    /// The parameters of an `AsmMemory`. The manual's page on LLVM IR describes each.
    "AsmMemory" => AsmMemorySettings {
        constraints: String,
        class: String,
        number: u32,
        rest: String,
        needs: bool = true,
    }

    /// The parameters of an `AsmImmediate`. The manual's page on LLVM IR describes each.
    "AsmImmediate" => AsmImmediateSettings {
        constraints: String,
        min: i64,
        max: i64,
        needs: bool = true,
    }

    /// The fields of the `CodeGen`. The manual's page on code generation describes each.
    "CodeGen" => CodeGenSettings {
        features: String,
        dialect: Option<String>,
        derives_legality: bool = true,
        unsupported: Option<String>,
        instruction_size: u32,
        register_prefix: String,
        dwarf_registers: String,
        stack_align: u32,
        scratch: Option<String>,
        frame_pointer: String,
        base_pointer: String,
        return_address: Option<String>,
        spill_return_address: Option<String>,
        reload_return_address: Option<String>,
        call_pushes: u32,
        tail_call_register: Option<String>,
        preserved: Vec<(String, String)>,
        jump: String,
        jump_reach: Option<u32>,
        far_jump: Option<String>,
        add: Option<String>,
        and: String,
        add_immediate: String,
        increment: Option<String>,
        push: Option<String>,
        pop: Option<String>,
        offset_bits: Option<u32>,
        load_immediate: Option<String>,
        address: String,
        got_address: Option<String>,
        weak_address: Option<String>,
        absolute_base: Option<String>,
        address_high: Option<String>,
        address_low: Option<String>,
        preferred_registers: String,
        prefers_two_operands: bool,
        longest_constant: Option<u32>,
        relocations: Vec<(String, String)>,
        file_start: Option<String>,
        function_start: Option<String>,
        function_end: Option<String>,
    }

    /// The parameters of a `RegisterClass`. The manual's page on code generation describes each.
    "RegisterClass" => RegisterClassSettings {
        r#type: Type,
        registers: String,
        needs: bool = true,
        copy: Option<String>,
        spill: Option<String>,
        reload: Option<String>,
        load_constant: Option<String>,
        from_integer: Option<String>,
        to_integer: Option<String>,
        zero: Option<String>,
        constraint: Option<String>,
        is_flag: bool,
    }

    /// The parameters of an `Immediate`. The manual's page on code generation describes each.
    "Immediate" => ImmediateSettings {
        r#type: Type,
        min: i64,
        max: i64,
        is_offset: bool,
        multiple_of: Option<u32>,
    }

    /// The parameters of a `MachineInstr` beside its operands. The manual's page on code generation describes each.
    "MachineInstr" => MachineInstrSettings {
        assembly: String,
        needs: bool = true,
        size: Option<u32>,
        cost: Option<u32>,
        tied: Option<u32>,
        early_clobber: bool,
        keeps_flags: bool,
        inverse: Option<String>,
        reach: Option<u32>,
    }
}

/// The classes whose fields hold for the whole machine, each with those fields.
pub(crate) fn machine_wide_classes() -> [(&'static str, Vec<(&'static str, Sort)>); 4] {
    fn class<R: Record>() -> (&'static str, Vec<(&'static str, Sort)>) {
        (R::CLASS, R::fields())
    }
    [class::<MachineSettings>(), class::<RuntimeSettings>(), class::<AbiSettings>(), class::<CodeGenSettings>()]
}
