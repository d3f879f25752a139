//! Takes embedded files out of a module, so that a page can fetch each only when it needs it.

use anyhow::{Context, Result};
use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, Module};

/// Removes a `file` from the module's data, and returns the address at which the code expects it.
pub(crate) fn detach(module: &mut Module, file: &[u8]) -> Result<i32> {
    let found = module.data.iter().find_map(|data| match data.kind {
        DataKind::Active { memory, offset: ConstExpr::Value(Value::I32(base)) } => {
            Some((data.id(), memory, base, memchr::memmem::find(&data.value, file)?))
        }
        _ => None,
    });
    let (id, memory, base, start) = found.context("the module does not hold this file")?;
    let before = &mut module.data.get_mut(id).value;
    let after = before.split_off(start + file.len());
    before.truncate(start);
    let offset = ConstExpr::Value(Value::I32(base + (start + file.len()) as i32));
    let rest = module.data.add(DataKind::Active { memory, offset }, after);
    module.memories.get_mut(memory).data_segments.insert(rest);
    Ok(base + start as i32)
}
