//! Gives the shared library the name that programs linked to it will ask for.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let os = env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    let name = match os.as_str() {
        "linux" | "freebsd" | "netbsd" | "openbsd" => "-soname,libgridrules.so.1",
        // An Android package takes only names that end in .so, and its devices may have 16 KB pages.
        "android" => "-soname,libgridrules.so,-z,max-page-size=16384",
        "macos" | "ios" => "-install_name,@rpath/libgridrules.1.dylib",
        _ => return,
    };
    println!("cargo::rustc-cdylib-link-arg=-Wl,{name}");
}
