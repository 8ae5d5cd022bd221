//! Joins the page's modules into one, and minifies that.

use std::{collections::BTreeSet, fs, path::Path};

use oxc_allocator::Allocator;
use oxc_ast::ast::{ImportDeclarationSpecifier::ImportSpecifier, Program, Statement};
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_minifier::{Minifier, MinifierOptions};
use oxc_parser::Parser;
use oxc_semantic::SemanticBuilder;
use oxc_span::SourceType;

use crate::files::{Result, extension, files_under};

pub const FILE: &str = "mikla.js";

/// The modules come to share one scope, in which `boot.js` runs last.
pub fn join_modules_in(folder: &Path) -> Result<()> {
    let mut modules = files_under(folder)?;
    modules.retain(|file| extension(file) == "js");
    modules.sort_by_key(|file| file.ends_with("boot.js"));
    let (allocator, mut joined, mut globals) = (Allocator::new(), String::new(), BTreeSet::new());
    for module in modules {
        let source = fs::read_to_string(&module)?;
        globals.extend(globals_of(&parse(&allocator, &source)?)?);
        joined += &source;
        fs::remove_file(module)?;
    }
    let mut program = parse(&allocator, &joined)?;
    // A name that was imported is in scope now, and a whole module that was is this one.
    program.body.retain_mut(|statement| {
        let Statement::ImportDeclaration(import) = statement else { return true };
        (import.source.value, import.source.raw) = ("./mikla.js".into(), None);
        !matches!(import.specifiers.as_ref().and_then(|all| all.first()), Some(ImportSpecifier(_)))
    });
    if let Some(name) = globals.symmetric_difference(&globals_of(&program)?).next() {
        return Err(format!("`{name}` means one thing in one module and another in another").into());
    }
    let minified = Minifier::new(MinifierOptions::default()).minify(&allocator, &mut program);
    let printer = Codegen::new().with_options(CodegenOptions::minify());
    Ok(fs::write(folder.join(FILE), printer.with_scoping(minified.scoping).build(&program).code)?)
}

fn parse<'a>(allocator: &'a Allocator, source: &'a str) -> Result<Program<'a>> {
    let parsed = Parser::new(allocator, source, SourceType::mjs()).parse();
    parsed.diagnostics.first().map_or(Ok(parsed.program), |error| Err(error.to_string().into()))
}

/// Fails if a name is declared twice.
fn globals_of(program: &Program) -> Result<BTreeSet<String>> {
    let built = SemanticBuilder::new().with_check_syntax_error(true).build(program);
    let names = built.semantic.scoping().root_unresolved_references().keys();
    let names = names.map(ToString::to_string).collect();
    built.diagnostics.first().map_or(Ok(names), |error| Err(error.to_string().into()))
}
