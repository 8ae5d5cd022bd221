use std::{fs, path::Path};

use lightningcss::{
    stylesheet::{ParserOptions, PrinterOptions, StyleSheet},
    targets::Browsers,
};
use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_minifier::{Minifier, MinifierOptions};
use oxc_parser::Parser;
use oxc_span::SourceType;

use crate::files::{Result, extension, files_under};

pub fn scripts_and_styles(folder: &Path) -> Result<()> {
    for file in files_under(folder)? {
        let minify = match extension(&file) {
            "css" => style_sheet,
            "js" => module,
            _ => continue,
        };
        let small = minify(&fs::read_to_string(&file)?);
        fs::write(&file, small.map_err(|error| format!("{}: {error}", file.display()))?)?;
    }
    Ok(())
}

fn style_sheet(source: &str) -> Result<String> {
    let sheet = StyleSheet::parse(source, ParserOptions::default()).map_err(|e| e.to_string())?;
    // The oldest that the README promises, so that nothing is printed in a newer syntax.
    let oldest = Browsers { safari: Some(16 << 16 | 4 << 8), ..Browsers::default() };
    Ok(sheet
        .to_css(PrinterOptions { minify: true, targets: oldest.into(), ..Default::default() })?
        .code)
}

fn module(source: &str) -> Result<String> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, source, SourceType::mjs()).parse();
    if let Some(error) = parsed.diagnostics.first() {
        return Err(error.to_string().into());
    }
    let minified =
        Minifier::new(MinifierOptions::default()).minify(&allocator, &mut parsed.program);
    let printer = Codegen::new().with_options(CodegenOptions::minify());
    Ok(printer.with_scoping(minified.scoping).build(&parsed.program).code)
}
