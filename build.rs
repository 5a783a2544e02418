fn main() {
    // The levels are embedded by a macro, which cannot tell Cargo to watch their folder.
    println!("cargo::rerun-if-changed=levels");
}
