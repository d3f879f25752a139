//! Names two conditions that the source tests in several places.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let var = |name| std::env::var(name).unwrap_or_default();
    let has_simd128 = var("CARGO_CFG_TARGET_ARCH") == "wasm32"
        && var("CARGO_CFG_TARGET_FEATURE").split(',').any(|feature| feature == "simd128");
    for (name, holds) in [
        // A build that is optimised for size forces less inlining.
        ("gridrules_small", matches!(&*var("OPT_LEVEL"), "s" | "z")),
        ("gridrules_simd128", has_simd128),
    ] {
        println!("cargo::rustc-check-cfg=cfg({name})");
        if holds {
            println!("cargo::rustc-cfg={name}");
        }
    }
}
