//! The flags that choose a target, in llc's spellings.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use gisel_legalizer::mir::{DataLayout, Opcode, Type};
use gisel_legalizer::rules::{self, ConfigError};
use gisel_legalizer::{Legalizer, Options, Target};

use crate::input::Input;
use crate::source::Source;

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Target")]
pub(crate) struct TargetFlags {
    /// The target triple, such as riscv64-linux-gnu [default: the file's own]
    #[arg(long, value_name = "TRIPLE", overrides_with = "mtriple")]
    mtriple: Option<String>,
    /// The architecture, in place of the first part of the triple
    #[arg(long, value_name = "ARCH")]
    march: Option<String>,
    /// The CPU
    #[arg(long, value_name = "CPU", overrides_with = "mcpu")]
    mcpu: Option<String>,
    /// Features to turn on or off, such as +m,-c
    #[arg(long, value_name = "FEATURES", allow_hyphen_values = true)]
    mattr: Vec<String>,
    /// The calling convention, such as lp64d
    #[arg(long, value_name = "ABI")]
    target_abi: Option<String>,
    /// Whether floats are passed in float registers
    #[arg(long, value_name = "ABI", value_parser = ["default", "soft", "hard"], overrides_with = "float_abi")]
    float_abi: Option<String>,
    /// How far code and data may lie apart
    #[arg(long, value_name = "MODEL", value_parser = ["tiny", "small", "kernel", "medium", "large"])]
    code_model: Option<String>,
    /// How addresses are relocated
    #[arg(long, value_name = "MODEL", value_parser = ["static", "pic", "dynamic-no-pic", "ropi", "rwpi", "ropi-rwpi"])]
    relocation_model: Option<String>,
    /// The optimization level
    #[arg(short = 'O', value_name = "LEVEL", value_parser = ["0", "1", "2", "3"], overrides_with = "level")]
    level: Option<String>,
    /// Any other option that the rules test
    #[arg(long, value_name = "KEY=VALUE")]
    option: Vec<String>,
    /// A rule file to use in place of the built-in rules
    #[arg(long, value_name = "FILE.td")]
    rules: Option<PathBuf>,
}

impl TargetFlags {
    /// The legalizer for a file. If there is none, a file that is no MIR at all is told so first.
    pub(crate) fn legalizer_for(&self, targets: &[Target], input: &Input, source: &Source<'_>) -> Result<Legalizer> {
        self.legalizer(targets, Some(source)).or_else(|problem| source.check_form(input).and(Err(problem)))
    }

    /// The target and its options, where there is no input file.
    pub(crate) fn resolve(&self, targets: &[Target]) -> Result<(Target, Options)> {
        let legalizer = self.legalizer(targets, None)?;
        Ok((legalizer.target().clone(), legalizer.config().options().clone()))
    }

    /// The legalizer that the flags ask for. What they leave open comes from the input, if there is one.
    pub(crate) fn legalizer(&self, targets: &[Target], source: Option<&Source<'_>>) -> Result<Legalizer> {
        let module = source.and_then(Source::ir_module);
        let loaded =
            self.rules.as_deref().map(|path| rules::compile_with(path, gisel_rule_files::FILES)).transpose()?;
        let architectures = || targets.iter().flat_map(|target| target.table().architectures());
        let stand_in = match loaded {
            Some(table) => table.architectures().next().or(Some("unknown")),
            None => architectures().next().filter(|_| architectures().count() == 1),
        };
        let is_taken =
            |triple: &&str| loaded.is_none_or(|table| table.takes_architecture(Options::new(triple).architecture()));
        let own_triple = source.and_then(Source::triple).filter(is_taken);
        let Some(triple) = self.mtriple.as_deref().or(own_triple).or(stand_in).or(self.march.as_ref().map(|_| ""))
        else {
            bail!("no target is named: give -mtriple, with one of {}", Vec::from_iter(architectures()).join(", "))
        };
        let options = self.options(triple)?;
        let built_in = targets.iter().find(|target| target.table().takes_architecture(options.architecture()));
        let target = match (loaded, built_in) {
            (None, Some(target)) => target.clone(),
            (None, None) => {
                let tables: Vec<_> = targets.iter().map(Target::table).collect();
                return Err(ConfigError::unknown_architecture(options.architecture(), &tables).into());
            }
            // Hooks are bound by name, from the target that the file builds on.
            (Some(table), _) => {
                let has_hooks = |target: &&Target| {
                    !table.hooks().is_empty() && table.hooks().iter().all(|name| target.hook(name).is_some())
                };
                built_in
                    .or(targets.iter().find(has_hooks))
                    .map_or_else(|| Target::new(table), |base| base.clone().with_table(table))
            }
        };
        for (key, problem) in module.iter().flat_map(|module| options.contradictions(module)) {
            ensure!(!key.ends_with("-abi"), problem);
            warn!("warning: {problem}; the option counts");
        }
        let options = module.iter().fold(options, |options, module| options.with_module_flags(target.table(), module));
        Ok(Legalizer::new(&target, &options)?)
    }

    pub(crate) fn optimizes(&self) -> bool {
        self.level.as_deref() != Some("0")
    }

    pub(crate) fn names_rules(&self) -> bool {
        self.rules.is_some()
    }

    /// `--rules FILE ` as it was given, or nothing.
    pub(crate) fn rules_flag(&self) -> String {
        self.rules.iter().map(|path| format!("--rules {} ", path.display())).collect()
    }

    pub(crate) fn names_features(&self) -> bool {
        self.mcpu.is_some() || !self.mattr.is_empty()
    }

    pub(crate) fn names_system_or_options(&self) -> bool {
        let options = [&self.target_abi, &self.float_abi, &self.code_model, &self.relocation_model, &self.level];
        self.mtriple.as_ref().is_some_and(|triple| triple.contains('-'))
            || !self.option.is_empty()
            || options.iter().any(|option| option.is_some())
    }

    fn options(&self, triple: &str) -> Result<Options> {
        let named = [
            ("march", &self.march),
            ("mcpu", &self.mcpu),
            ("mattr", &Some(self.mattr.join(","))),
            ("target-abi", &self.target_abi),
            ("float-abi", &self.float_abi),
            ("code-model", &self.code_model),
            ("relocation-model", &self.relocation_model),
            ("O", &self.level),
        ];
        let given = named.into_iter().filter_map(|(key, value)| Some((key, value.as_deref()?)));
        let mut options = given.fold(Options::new(triple), |options, (key, value)| options.with_flag(key, value));
        for option in &self.option {
            let Some((key, value)) = option.split_once('=') else { bail!("--option takes KEY=VALUE, not `{option}`") };
            options = options.with_option(key, value);
        }
        Ok(options)
    }
}

/// Under the name `llc` the line has no subcommand, and its flags say which it is.
pub(crate) fn with_subcommand(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let name = arguments.first().and_then(|program| Path::new(program).file_stem()?.to_str());
    if !name.is_some_and(|name| name == "llc" || name.starts_with("llc-")) {
        return arguments;
    }
    let flag = |argument: &OsString| argument.to_string_lossy().trim_start_matches('-').to_owned();
    let stages = [
        ("stop-after=legalizer", "legalize"),
        ("stop-before=legalizer", "translate"),
        ("stop-after=irtranslator", "translate"),
    ];
    let stop = stages.iter().find(|stage| arguments.iter().any(|argument| flag(argument) == stage.0));
    let has = |wanted: &str| arguments.iter().any(|argument| flag(argument).starts_with(wanted));
    let subcommand = match stop {
        _ if has("version") => "--version",
        Some(stage) => stage.1,
        None if has("run-pass") => "legalize",
        None => "compile",
    };
    arguments.retain(|argument| stop.is_none_or(|stage| flag(argument) != stage.0));
    arguments.insert(1, subcommand.into());
    arguments
}

/// Gives a second dash to each long flag that is written with one.
pub(crate) fn respell(
    command: &clap::Command,
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
) -> Vec<OsString> {
    let longs = || {
        command.get_subcommands().flat_map(|command| command.get_arguments()).filter_map(|argument| argument.get_long())
    };
    let mut is_value = false;
    let respelled = |argument: OsString| {
        let flag = argument.to_str().and_then(|text| text.strip_prefix('-')).filter(|flag| !flag.starts_with('-'));
        let name = flag.map(|flag| flag.split('=').next().unwrap_or(flag));
        // An unknown word gets two dashes as well, so that the message names it and not its first letter.
        let is_long = |name: &str| {
            longs().any(|long| long == name) || (name.len() > 2 && !name.starts_with(['o', 'O', 'j', 'x']))
        };
        let was_value = std::mem::replace(&mut is_value, argument == "-mattr" || argument == "--mattr");
        match flag {
            Some(flag) if !was_value && name.is_some_and(is_long) => format!("--{flag}").into(),
            _ => argument,
        }
    };
    arguments.into_iter().map(Into::into).map(respelled).collect()
}

/// The generic opcode of this name, in which `G_` and the case are optional.
pub(crate) fn opcode(name: &str) -> Result<Opcode> {
    if name.eq_ignore_ascii_case("ABI_CALL") {
        return Ok(gisel_legalizer::mir::op::ABI_CALL);
    }
    let name = format!("G_{}", name.to_uppercase().trim_start_matches("G_"));
    let generic = Opcode::all().filter(|opcode| opcode.is_generic()).map(|opcode| opcode.name() as &str);
    Ok(Opcode::from_name(&name).ok_or_else(|| ConfigError::unknown("opcode", &name, generic))?)
}

/// Types as MIR spells them, or as rule files do: `<4 x s32>` or `v4s32`.
pub(crate) fn types(names: &[String], layout: &DataLayout) -> Result<Vec<Type>> {
    let parse = |name: &String| {
        let vector = name.split_once('v').filter(|parts| matches!(parts.0, "" | "nx")).and_then(|(scalable, rest)| {
            let (lanes, element) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
            Some(format!("<{}{lanes} x {element}>", if scalable.is_empty() { "" } else { "vscale x " }))
        });
        Type::parse(vector.as_deref().unwrap_or(name), layout)
            .map(Type::plain)
            .map_err(|error| anyhow!("`{name}` is no type: {}", error.message()))
    };
    names.iter().map(parse).collect()
}
