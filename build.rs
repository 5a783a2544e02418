//! Turns the English catalogue into types, so that the compiler checks every use of a message.

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};
use std::{collections::BTreeSet, env, fs, path::Path};

fn main() {
    // The levels are embedded by a macro, which cannot tell Cargo to watch their folder.
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets/words");

    let mut source = fs::read_to_string("assets/words/en.ftl").expect("it is part of the package");
    for part in fs::read_dir("assets/words/new").into_iter().flatten().flatten() {
        source += &fs::read_to_string(part.path()).expect("it is part of the package");
    }
    let catalogue = parser::parse(source.as_str())
        .unwrap_or_else(|(_, errors)| panic!("the English catalogue is not Fluent: {errors:?}"));
    let mut types = String::new();
    for entry in &catalogue.body {
        if let Entry::Message(message) = entry {
            let names: BTreeSet<&str> = message.value.iter().flat_map(arguments).collect();
            let fields: String = names.iter().map(|name| format!("pub {name}: (), ")).collect();
            types += &format!("pub struct {} {{ {fields}}}\n", message.id.name);
        }
    }
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&out).join("en.ftl"), &source).expect("Cargo's folder can be written");
    fs::write(Path::new(&out).join("messages.rs"), types).expect("Cargo's folder can be written");
}

fn arguments<'a>(pattern: &Pattern<&'a str>) -> Vec<&'a str> {
    let mut names = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        let values = match inline {
            InlineExpression::FunctionReference { arguments, .. } => &arguments.positional[..],
            other => std::slice::from_ref(other),
        };
        for value in values {
            if let InlineExpression::VariableReference { id } = value {
                names.push(id.name);
            }
        }
        if let Expression::Select { variants, .. } = expression {
            names.extend(variants.iter().flat_map(|variant| arguments(&variant.value)));
        }
    }
    names
}
