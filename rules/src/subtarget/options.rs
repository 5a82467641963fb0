//! What a command line and a module say about the machine.

use gisel_mir::{DataLayout, IrModule};

use crate::table::{Table, Trigger};

/// The values of the module flag `Code Model`, in order.
const CODE_MODELS: [&str; 5] = ["tiny", "small", "kernel", "medium", "large"];

/// The flags of llc that choose the machine.
const MACHINE_FLAGS: [&str; 8] =
    ["mtriple", "march", "mcpu", "mattr", "target-abi", "float-abi", "code-model", "relocation-model"];

/// What a command line says about the machine.
///
/// ```
/// use gisel_rules::Options;
///
/// let options = Options::new("riscv32").with_features("+m,+f").with_option("target-abi", "ilp32f");
/// assert_eq!(options.option("target-abi"), Some("ilp32f"));
/// ```
#[derive(Clone, PartialEq, Eq, Debug, Default)]
pub struct Options {
    pub(crate) triple: String,
    pub(crate) cpu: String,
    pub(crate) features: String,
    options: Vec<(String, String)>,
    pub(crate) layout: Option<DataLayout>,
}

impl Options {
    /// The options for a triple, such as `riscv64-linux-gnu`.
    pub fn new(triple: &str) -> Self {
        Options { triple: triple.to_owned(), ..Options::default() }
    }

    /// The options that a command line of llc gives. A flag is `-key=value`, or `-key value` if it chooses the
    /// machine. Other words are passed over.
    ///
    /// ```
    /// let options = gisel_rules::Options::from_flags("llc -mtriple riscv32 -mattr=+m -O2 -verify-machineinstrs %s");
    /// assert_eq!(options.to_string(), "-mtriple=riscv32 -mattr=+m -O2");
    /// ```
    pub fn from_flags(line: &str) -> Self {
        let mut words = line.split_whitespace();
        let mut flags = Vec::new();
        while let Some(word) = words.next() {
            let Some(flag) = word.strip_prefix('-').map(|flag| flag.trim_start_matches('-')) else { continue };
            let flag = if flag == "option" { words.next().unwrap_or_default() } else { flag };
            let level = flag.strip_prefix('O').map(|level| ("O", level));
            let spaced = || Some((flag, MACHINE_FLAGS.contains(&flag).then(|| words.next())??));
            flags.extend(flag.split_once('=').or(level).or_else(spaced));
        }
        // `-march` counts more than `-mtriple`, wherever it stands.
        flags.sort_by_key(|flag| flag.0 == "march");
        flags
            .into_iter()
            .fold(Options::default(), |options, (key, value)| options.with_flag(key, value.trim_matches('"')))
    }

    /// Applies one of llc's flags, such as `mcpu`. Any other key is an [option](Options::with_option).
    pub fn with_flag(self, key: &str, value: &str) -> Self {
        match (key, value) {
            ("mtriple", _) => Options { triple: value.to_owned(), ..self },
            ("march", _) => {
                let rest = &self.triple[self.architecture().len()..];
                Options { triple: value.replace("x86-64", "x86_64") + rest, ..self }
            }
            ("mcpu", _) => self.with_cpu(value),
            ("mattr", "") | ("float-abi", "default") => self,
            ("mattr", _) => self.with_features(value),
            _ => self.with_option(key, value),
        }
    }

    /// Sets the CPU. A function's `target-cpu` attribute takes its place.
    pub fn with_cpu(self, cpu: &str) -> Self {
        Options { cpu: cpu.to_owned(), ..self }
    }

    /// Adds features, such as `+m,-c`. They apply after a function's `target-features` attribute.
    pub fn with_features(mut self, features: &str) -> Self {
        self.features.push_str(if self.features.is_empty() { "" } else { "," });
        self.features.push_str(features);
        self
    }

    /// Sets an option that rules test with `Option<"key=value">`, such as `target-abi` or `code-model`.
    pub fn with_option(mut self, key: &str, value: &str) -> Self {
        self.options.retain(|option| option.0 != key);
        self.options.push((key.to_owned(), value.to_owned()));
        self
    }

    /// Sets the data layout for a table that states none.
    pub fn with_layout(self, layout: DataLayout) -> Self {
        Options { layout: Some(layout), ..self }
    }

    #[cfg(feature = "checking")]
    pub(crate) fn with_triple_part(mut self, part: &str) -> Self {
        self.triple = format!("{}-{part}", self.triple);
        self
    }

    /// These options, and each flag of a module that the rules test and that these leave open.
    ///
    /// A flag's key is its name in lower case with `-` for a blank: `PIC Level` is `pic-level`.
    #[doc(hidden)]
    pub fn with_module_flags(self, table: &Table, module: &IrModule) -> Self {
        let is_tested = |key: &str| {
            table.names_of(Trigger::Option).any(|name| name.split_once('=').is_some_and(|name| name.0 == key))
        };
        let is_overridden = |key: &str| key == "pic-level" && self.option("relocation-model").is_some();
        let is_open = |key: &str| self.option(key).is_none() && !is_overridden(key);
        let flags: Vec<_> = module_flags(module).filter(|flag| is_open(&flag.0) && is_tested(&flag.0)).collect();
        flags.iter().fold(self, |options, (key, value)| options.with_option(key, value))
    }

    /// Each option that says something else than a flag of the module: its key, and a message.
    #[doc(hidden)]
    pub fn contradictions(&self, module: &IrModule) -> Vec<(String, String)> {
        let contradiction = |((key, value), (name, _)): ((String, &str), &(String, String))| {
            let (key, agrees) = match &*key {
                "pic-level" => ("relocation-model", (self.option("relocation-model")? == "pic") == (value != "0")),
                key => (key, self.option(key)? == value),
            };
            let own = self.option(key)?;
            let message = format!("`-{key}={own}` contradicts the module, whose flag `{name}` is `{value}`");
            (!agrees).then(|| (key.to_owned(), message))
        };
        module_flags(module).zip(module.flags()).filter_map(contradiction).collect()
    }

    /// The triple.
    pub fn triple(&self) -> &str {
        &self.triple
    }

    /// The first part of the triple.
    pub fn architecture(&self) -> &str {
        self.triple.split('-').next().unwrap_or_default()
    }

    /// The value of an option.
    pub fn option(&self, key: &str) -> Option<&str> {
        self.options.iter().find(|option| option.0 == key).map(|option| &*option.1)
    }
}

/// As the flags of a command line.
impl std::fmt::Display for Options {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "-mtriple={}", self.triple)?;
        let named = [("mcpu", &self.cpu), ("mattr", &self.features)].into_iter().filter(|flag| !flag.1.is_empty());
        named.into_iter().try_for_each(|(key, value)| write!(f, " -{key}={value}"))?;
        self.options.iter().try_for_each(|(key, value)| match &**key {
            "O" => write!(f, " -O{value}"),
            "target-abi" | "code-model" | "relocation-model" | "float-abi" => write!(f, " -{key}={value}"),
            _ => write!(f, " --option {key}={value}"),
        })
    }
}

/// A module's flags as options.
fn module_flags(module: &IrModule) -> impl Iterator<Item = (String, &str)> {
    module.flags().iter().map(|(name, value)| {
        let key = name.to_lowercase().replace(' ', "-");
        let model =
            value.parse().ok().and_then(|number: usize| CODE_MODELS.get(number)).filter(|_| key == "code-model");
        (key, model.copied().unwrap_or(value))
    })
}
