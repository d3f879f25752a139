//! Sets `cfg(gridrules_small)` in a build that is optimised for size, which then forces less inlining.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(gridrules_small)");
    if matches!(std::env::var("OPT_LEVEL").as_deref(), Ok("s" | "z")) {
        println!("cargo::rustc-cfg=gridrules_small");
    }
}
