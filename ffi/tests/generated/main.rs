//! Checks that the committed generated files are current. With `GRIDRULES_GENERATE` set, as
//! `make generate` sets it, this writes them.

mod constants;

use constants::Constants;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn in_root(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn read(path: &str) -> String {
    fs::read_to_string(in_root(path)).expect(path).replace("\r\n", "\n")
}

fn assert_current(path: &str, generated: &str) {
    // An unchanged file keeps its date, so that nothing is rebuilt.
    if !in_root(path).exists() || read(path) != generated {
        assert!(
            env::var_os("GRIDRULES_GENERATE").is_some(),
            "{path} is stale: run `make generate`"
        );
        fs::write(in_root(path), generated).unwrap();
    }
}

fn c_header() -> String {
    let config = cbindgen::Config::from_file(in_root("ffi/header.toml")).unwrap();
    let bindings = cbindgen::Builder::new()
        .with_config(config)
        .with_src(in_root("ffi/constants/src/generated.rs"))
        .with_src(in_root("ffi/src/lib.rs"))
        .generate();
    let mut header = Vec::new();
    bindings.unwrap().write(&mut header);
    // The inline functions go last, inside the include guard.
    let header = String::from_utf8(header).unwrap();
    let (declarations, end) = header.split_at(header.rfind("#endif").unwrap());
    format!("{declarations}{}\n{end}", read("ffi/connect4.h"))
}

fn csharp_declarations() -> String {
    let mut builder = csbindgen::Builder::default();
    for module in [
        "status", "tally", "grid", "game", "query", "tags", "text", "archive", "tree", "bot",
        "tutor", "cancel", "helper", "batch",
    ] {
        builder = builder.input_extern_file(in_root(&format!("ffi/src/{module}.rs")));
    }
    let output = Path::new(env!("CARGO_TARGET_TMPDIR")).join("Native.g.cs");
    builder
        .csharp_dll_name("gridrules")
        .csharp_dll_name_if("UNITY_IOS && !UNITY_EDITOR", "__Internal")
        .csharp_namespace("GridRules")
        .csharp_class_name("Native")
        .generate_csharp_file(&output)
        .unwrap();
    // csbindgen knows neither raw identifiers nor libc's name for a usize.
    fs::read_to_string(output).unwrap().replace("r#", "").replace("size_t", "nuint")
}

// This is one test, because the C header is made from the generated Rust.
#[test]
fn generated_files_are_current() {
    let constants: Constants = toml::from_str(&read("ffi/constants/constants.toml")).unwrap();
    assert_current("ffi/constants/src/generated.rs", &constants.rust());
    assert_current("include/gridrules.hpp", &constants.cpp(&read("include/gridrules.hpp")));
    assert_current("bindings/csharp/Constants.g.cs", &constants.csharp());
    assert_current("bindings/python/gridrules/_constants.py", &constants.python());
    assert_current("bindings/js/src/constants.ts", &constants.typescript());
    assert_current("bindings/godot/src/constants.rs", &constants.godot());
    assert_current("bindings/mobile/src/constants.rs", &constants.uniffi());
    assert_current("include/gridrules.h", &c_header());
    assert_current("bindings/csharp/Native.g.cs", &csharp_declarations());
}
