//! Lists the languages, and turns the English catalogue into types, so that the compiler checks
//! every use of a message. It also gives the linker what each system needs.

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource},
    parser,
};
use std::{collections::BTreeSet, env, fs, path::Path, process::Command};

const LINUX: &str = "x86_64-unknown-linux-gnu";
const MERGE_ALIKE: &str = "-Wl,--icf=all";

fn main() {
    // The levels are embedded by a macro, which cannot tell Cargo to watch their folder.
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets/words");

    let source = read("en");
    let mut types = String::new();
    for entry in &parse("en", &source).body {
        if let Entry::Message(message) = entry {
            let names: BTreeSet<&str> = message.value.iter().flat_map(arguments).collect();
            let fields: String = names.iter().map(|name| format!("pub {name}: (), ")).collect();
            types += &format!("pub struct {} {{ {fields}}}\n", message.id.name);
        }
    }
    write("messages.rs", &types);
    write("languages.rs", &languages());

    let target = env::var("TARGET").expect("Cargo sets it");
    if target.contains("windows") {
        embed_windows_resources();
    } else if target == LINUX && env::var_os("CARGO_FEATURE_GUI").is_some() {
        // At a random address, the engine's many pointers take half of a short command's time
        // to patch. The system's C libraries, the heap and the stack still move.
        println!("cargo::rustc-link-arg-bins=-no-pie");
        // Generic code leaves many functions alike. Rust's own linker merges them, and GNU's cannot.
        if can_link_with(MERGE_ALIKE) {
            println!("cargo::rustc-link-arg-bins={MERGE_ALIKE}");
        }
    }
}

fn can_link_with(argument: &str) -> bool {
    write("empty.rs", "fn main() {}");
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    Command::new(env::var_os("RUSTC").expect("Cargo sets it"))
        .current_dir(env::var_os("OUT_DIR").expect("Cargo sets it"))
        .args(["empty.rs", "--target", LINUX, &format!("-Clink-arg={argument}")])
        .args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")))
        .args(flags.split_terminator('\x1f'))
        .output()
        .is_ok_and(|output| output.status.success())
}

/// The manifest keeps a double click from opening a console, from Windows 11 24H2 on.
fn embed_windows_resources() {
    println!("cargo::rerun-if-changed=packaging");
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon("packaging/curling.ico").set_manifest_file("packaging/curling.manifest");
    if let Err(error) = resources.set("FileDescription", "Curling").compile() {
        println!("cargo::warning=curling.exe gets no icon without a resource compiler: {error}");
    }
}

fn read(code: &str) -> String {
    fs::read_to_string(format!("assets/words/{code}.ftl")).expect("a catalogue is UTF-8")
}

fn write(name: &str, text: &str) {
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&out).join(name), text).expect("Cargo's folder can be written");
}

fn parse<'a>(code: &str, source: &'a str) -> Resource<&'a str> {
    parser::parse(source).unwrap_or_else(|(_, errors)| {
        let line = source[..errors[0].pos.start].matches('\n').count() + 1;
        panic!("assets/words/{code}.ftl:{line}: {}", errors[0])
    })
}

/// The tables that `words/language.rs` includes.
fn languages() -> String {
    let files = fs::read_dir("assets/words").expect("it is part of the package").flatten();
    let code = |file: fs::DirEntry| Some(file.file_name().to_str()?.strip_suffix(".ftl")?.into());
    let mut codes: Vec<String> = files.filter_map(code).collect();
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let (mut names, mut sources) = (String::new(), String::new());
    for code in &codes {
        let source = read(code);
        parse(code, &source);
        let name = source.lines().find_map(|line| line.strip_prefix("language_name = "));
        names += &format!("({code:?}, {:?}), ", name.unwrap_or(code));
        sources += &format!("{source:?}, ");
    }
    let count = codes.len();
    format!(
        "const CODES_AND_NAMES: [(&str, &str); {count}] = [{names}];
        static SOURCES: [&str; {count}] = [{sources}];"
    )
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
