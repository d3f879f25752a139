//! `gridrules-bindgen WASM FOLDER NAME [FILE]...` writes `NAME.wasm`, `NAME.js` and `NAME.d.ts` in the
//! folder. It takes each embedded FILE out of the module, and prints its address.
//!
//! wasm-bindgen's glue serves one instance. Here it becomes the body of a function, each call of which
//! makes another, so that the garbage collector can take a whole instance and its memory. Its argument
//! `refusal` is what the glue takes for a global of that name.

mod detach;
mod unroll;

use anyhow::{Context, Result, bail};
use std::{env, fs, path::Path};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [wasm, folder, name, files @ ..] = &arguments[..] else {
        bail!("usage: gridrules-bindgen WASM FOLDER NAME [FILE]...");
    };
    let mut output = Bindgen::new()
        .input_path(wasm)
        .out_name(name)
        .no_modules(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    // The rules are built for size.
    if name == "bots" {
        unroll::unroll(output.wasm_mut());
    }
    for file in files {
        let address = detach::detach(output.wasm_mut(), &fs::read(file)?);
        println!("{}", address.context(file.clone())?);
    }
    let code = format!(
        "export function instantiate(module, refusal) {{\n{}\n\
         const {{ memory }} = wasm_bindgen.initSync({{ module }});\n\
         return {{ exports: wasm_bindgen, memory }};\n}}\n",
        output.js()
    );
    let types = format!(
        "{}\nexport type {{ wasm_bindgen as Native }};\n\
         export function instantiate(module: WebAssembly.Module, refusal: unknown): \
         {{ exports: typeof wasm_bindgen; memory: WebAssembly.Memory }};\n",
        output.ts().context("wasm-bindgen wrote no types")?
    );
    fs::create_dir_all(folder)?;
    let stem = Path::new(folder).join(name);
    fs::write(stem.with_extension("js"), code)?;
    fs::write(stem.with_extension("d.ts"), types)?;
    output.wasm_mut().emit_wasm_file(stem.with_extension("wasm"))
}
