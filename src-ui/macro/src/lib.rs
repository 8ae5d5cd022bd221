//! Sycamore's `view!` syntax, compiled to a text and not to code.
//!
//! Sycamore's own macro writes code for every element, and a copy of its effect machinery for
//! every changing part, which came to half of the wasm. This one writes down the fixed parts as
//! the steps that `src-ui/src/drawing.rs` follows, and makes one call for each hole in them.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote};
use sycamore_view_parser::ir::{Node, Prop, PropType, Root, TagIdent, TagNode};
use syn::{Error, Expr, ExprLit, Ident, Lit, Result, ext::IdentExt, parse_macro_input};

const SVG: [&str; 9] =
    ["circle", "g", "line", "path", "polygon", "polyline", "rect", "svg", "text"];
/// Attributes that are there or not, and so take a `bool`.
const FLAGS: [&str; 7] =
    ["autofocus", "checked", "disabled", "hidden", "open", "readonly", "selected"];
/// Functions that read no signal, so that a call of one needs no effect.
const STILL_FUNCTIONS: [&str; 2] = ["icon", "t"];

/// Takes elements, texts and `(expressions)`, but no components, `if` or `match`.
#[proc_macro]
pub fn view(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let root = parse_macro_input!(input as Root);
    let mut plan = Plan::default();
    if let Err(error) = plan.nodes(&root) {
        return error.into_compile_error().into();
    }
    let Plan { steps, fillings, checks } = plan;
    let drawing = Ident::new("drawing", Span::mixed_site());
    quote! {{
        #(#checks)*
        let #drawing = &mut crate::drawing::Drawing::new(#steps);
        #(#drawing.#fillings;)*
        #drawing.finish()
    }}
    .into()
}

#[derive(Default)]
struct Plan {
    steps: String,
    /// A method call for each hole in the steps.
    fillings: Vec<TokenStream>,
    /// Statements that do nothing, and compile only if Sycamore knows a tag.
    checks: Vec<TokenStream>,
}

impl Plan {
    fn step(&mut self, kind: char, text: &str) {
        self.steps.extend([&kind.to_string(), text, "\0"]);
    }

    fn hole(&mut self, name: &str, filling: TokenStream) {
        self.step('?', name);
        self.fillings.push(filling);
    }

    fn nodes(&mut self, root: &Root) -> Result<()> {
        for node in &root.0 {
            match node {
                Node::Tag(tag) => self.element(tag)?,
                Node::Text(text) => self.step('"', &text.value.value()),
                Node::Dyn(node) => {
                    let value = &node.value;
                    let view = quote!(::std::convert::Into::into(#value));
                    match is_still(value) {
                        true => self.hole("", quote!(child(#view))),
                        false => self.hole("", quote!(changing_child(move || #view))),
                    }
                }
                Node::If(node) => return Err(Error::new_spanned(&node.cond, "use only_if")),
                Node::Match(node) => return Err(Error::new_spanned(&node.expr, "use redraw")),
            }
        }
        Ok(())
    }

    fn element(&mut self, TagNode { ident, props, children }: &TagNode) -> Result<()> {
        let TagIdent::Path(path) = ident else {
            return Err(Error::new(ident.span(), "custom elements are not supported"));
        };
        let name = path.require_ident()?.unraw().to_string();
        self.checks.push(quote!(let _ = ::sycamore::web::tags::#path;));
        self.step(if SVG.contains(&&*name) { '^' } else { '<' }, &name);
        self.nodes(children)?;
        props.iter().try_for_each(|prop| self.attribute(prop))?;
        self.step('>', "");
        Ok(())
    }

    fn attribute(&mut self, Prop { ty, value, span }: &Prop) -> Result<()> {
        let given = if is_still(value) { value.to_token_stream() } else { quote!(move || #value) };
        let given = quote!(::std::convert::Into::into(#given));
        let name = match ty {
            PropType::Plain { ident } => ident.unraw().to_string(),
            PropType::PlainHyphenated { ident } | PropType::PlainQuoted { ident } => ident.clone(),
            PropType::Directive { dir, ident } => {
                let filling = match &*dir.to_string() {
                    "on" => quote!(on(::sycamore::web::events::#ident, #value)),
                    "bind" => quote!(bind(::sycamore::web::bind::#ident, #value)),
                    "prop" => quote!(property(#given)),
                    _ => return Err(Error::new(dir.span(), "expected on, bind or prop")),
                };
                self.hole(&ident.to_string(), filling);
                return Ok(());
            }
            PropType::Ref => "ref".into(),
            PropType::Spread => return Err(Error::new(*span, "spreading is not supported")),
        };
        match value {
            Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => {
                self.step('@', &format!("{name}={}", text.value()));
            }
            _ if name == "ref" => self.hole("", quote!(node_ref(#value))),
            _ if FLAGS.contains(&&*name) => self.hole(&name, quote!(flag(#given))),
            _ => self.hole(&name, quote!(attribute(#given))),
        }
        Ok(())
    }
}

/// Whether working out `value` can read no signal.
fn is_still(value: &Expr) -> bool {
    match value {
        Expr::Lit(_) | Expr::Path(_) | Expr::Closure(_) => true,
        Expr::Field(field) => is_still(&field.base),
        Expr::Binary(binary) => is_still(&binary.left) && is_still(&binary.right),
        Expr::Call(call) => {
            STILL_FUNCTIONS.contains(&&*call.func.to_token_stream().to_string())
                && call.args.iter().all(is_still)
        }
        _ => false,
    }
}
