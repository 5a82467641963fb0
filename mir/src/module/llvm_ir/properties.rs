//! The keywords that a variable and a function share: linkage, visibility, section and their like.

use super::lexer::{Kind, Lexer, Read};
use super::types::address_space;
use crate::{Global, Linkage, TlsModel, Visibility};

/// Reads the keywords that start a global. It gives them with whether they say that there is no initializer.
pub(super) fn keywords(lexer: &mut Lexer<'_>, global: &mut Global) -> Read<bool> {
    let mut is_declaration = false;
    loop {
        match lexer.word() {
            "dso_local" => global.is_dso_local = true,
            "dllimport" => global.is_dll_import = true,
            "unnamed_addr" => global.is_unnamed = true,
            "dso_preemptable" | "dllexport" | "local_unnamed_addr" | "externally_initialized" => {}
            "thread_local" => {
                lexer.advance();
                global.thread_local = Some(TlsModel::GeneralDynamic);
                if lexer.eat(b'(') {
                    let model = TlsModel::named(lexer.word()).ok_or_else(|| lexer.expected("a thread-local model"))?;
                    global.thread_local = Some(model);
                    lexer.advance();
                    lexer.expect(b')')?;
                }
                continue;
            }
            "addrspace" => {
                global.address_space = address_space(lexer)?.unwrap_or(0);
                continue;
            }
            word => match (Visibility::named(word), Linkage::named(word)) {
                (Some(visibility), _) => global.visibility = visibility,
                (_, Some(linkage)) => {
                    global.linkage = linkage;
                    is_declaration = matches!(linkage, Linkage::External | Linkage::ExternWeak);
                }
                _ => return Ok(is_declaration),
            },
        }
        lexer.advance();
    }
}

/// Reads one property that may follow a variable's value or a function's parameters, and says whether there was one.
pub(super) fn placement(lexer: &mut Lexer<'_>, global: &mut Global) -> Read<bool> {
    if lexer.eat_word("section") {
        global.section = Some(lexer.take(Kind::String, "the name of a section")?.name()?.into());
    } else if lexer.eat_word("align") {
        global.align = lexer.alignment()?;
    } else if lexer.eat_word("comdat") {
        global.comdat = Some(global.name.clone());
        if lexer.eat(b'(') {
            let word = lexer.take(Kind::Word, "the name of a comdat")?.text.trim_start_matches('$');
            let quoted = word.is_empty().then(|| lexer.take(Kind::String, "the name of a comdat")?.name());
            global.comdat = Some(quoted.transpose()?.map_or(word.to_owned(), String::from));
            lexer.expect(b')')?;
        }
    } else {
        return Ok(false);
    }
    Ok(true)
}
