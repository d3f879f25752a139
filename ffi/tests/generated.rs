//! The committed declarations are what the generators make of `src`.

use std::path::{Path, PathBuf};
use std::{env, fs};

fn in_ffi(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn assert_current(path: &str, generated: &[u8]) {
    if env::var_os("GRIDRULES_GENERATE").is_some() {
        fs::write(in_ffi(path), generated).unwrap();
    }
    let committed = fs::read_to_string(in_ffi(path)).unwrap().replace("\r\n", "\n");
    assert!(committed.as_bytes() == generated, "{path} has drifted: run `make generate`");
}

#[test]
fn the_header_is_current() {
    let config = cbindgen::Config::from_file(in_ffi("header.toml")).unwrap();
    let builder = cbindgen::Builder::new().with_config(config).with_src(in_ffi("src/lib.rs"));
    let mut generated = Vec::new();
    builder.generate().unwrap().write(&mut generated);
    assert_current("../include/gridrules.h", &generated);
}

#[test]
fn the_csharp_declarations_are_current() {
    let mut builder = csbindgen::Builder::default();
    for module in [
        "status", "value", "tally", "grid", "game", "query", "tags", "text", "archive", "bot",
        "tutor", "cancel", "helper", "batch",
    ] {
        builder = builder.input_extern_file(in_ffi(&format!("src/{module}.rs")));
    }
    let output = Path::new(env!("CARGO_TARGET_TMPDIR")).join("Native.g.cs");
    builder
        .csharp_dll_name("gridrules")
        .csharp_dll_name_if("UNITY_IOS && !UNITY_EDITOR", "__Internal")
        .csharp_namespace("GridRules")
        .csharp_class_name("Native")
        .csharp_generate_const_filter(|name| name.starts_with("GRIDRULES_"))
        .generate_csharp_file(&output)
        .unwrap();
    // csbindgen knows neither raw identifiers nor libc's name for a usize.
    let generated =
        fs::read_to_string(output).unwrap().replace("r#", "").replace("size_t", "nuint");
    assert_current("../bindings/csharp/Native.g.cs", generated.as_bytes());
}
