//! Turns short copies and fills into vector loads and stores.
//!
//! LLVM leaves `memory.copy` and `memory.fill` for anything over 64 bytes, and V8 runs each as a call into
//! C. A search copies a position at every node.

use walrus::ir::{self, Instr, InstrSeq, LoadKind, MemArg, StoreKind, UnaryOp, Value, VisitorMut};
use walrus::{LocalId, MemoryId, Module, ValType};

const VECTOR: i32 = 16;
/// A copy holds all of its vectors at once, and x86-64 has 16 registers for them.
const LONGEST_COPY: i32 = 16 * VECTOR;
const LONGEST_FILL: i32 = 40 * VECTOR;

/// The locals that take an instruction's operands from the stack.
struct Unroller {
    target: LocalId,
    source: LocalId,
    filling: LocalId,
}

/// Where the vectors go. The last may overlap the one before.
fn places(bytes: i32) -> impl Iterator<Item = MemArg> {
    let starts = (0..bytes).step_by(VECTOR as usize);
    starts.map(move |start| MemArg { align: 1, offset: start.min(bytes - VECTOR) as u64 })
}

fn get(local: LocalId) -> Instr {
    ir::LocalGet { local }.into()
}

fn set(local: LocalId) -> Instr {
    ir::LocalSet { local }.into()
}

fn store(memory: MemoryId, arg: MemArg) -> Instr {
    ir::Store { memory, kind: StoreKind::V128, arg }.into()
}

impl Unroller {
    /// Every load comes before any store, as the source may overlap the target.
    fn copy(&self, memory: MemoryId, bytes: i32) -> Vec<Instr> {
        let (mut code, mut stores) = (vec![set(self.source), set(self.target)], Vec::new());
        for arg in places(bytes) {
            let load = ir::Load { memory, kind: LoadKind::V128, arg };
            code.extend([get(self.target), get(self.source), load.into()]);
            stores.push(store(memory, arg));
        }
        code.extend(stores.into_iter().rev());
        code
    }

    fn fill(&self, memory: MemoryId, bytes: i32) -> Vec<Instr> {
        let splat = ir::Unop { op: UnaryOp::I8x16Splat };
        let mut code = vec![splat.into(), set(self.filling), set(self.target)];
        for arg in places(bytes) {
            code.extend([get(self.target), get(self.filling), store(memory, arg)]);
        }
        code
    }

    /// What replaces two instructions, if they are a short length and its copy or fill.
    fn unrolled(&self, length: &Instr, operation: &Instr) -> Option<Vec<Instr>> {
        let Instr::Const(ir::Const { value: Value::I32(bytes) }) = *length else { return None };
        match (operation, bytes) {
            (Instr::MemoryCopy(copy), VECTOR..=LONGEST_COPY) => Some(self.copy(copy.dst, bytes)),
            (Instr::MemoryFill(fill), VECTOR..=LONGEST_FILL) => Some(self.fill(fill.memory, bytes)),
            _ => None,
        }
    }
}

impl VisitorMut for Unroller {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        for (instr, place) in std::mem::take(&mut block.instrs) {
            if let Some(code) = block.last().and_then(|(last, _)| self.unrolled(last, &instr)) {
                block.pop();
                block.extend(code.into_iter().map(|instr| (instr, place)));
            } else {
                block.push((instr, place));
            }
        }
    }
}

/// Rewrites each function of a module that has one memory.
pub fn unroll(module: &mut Module) {
    let [target, source, filling] =
        [ValType::I32, ValType::I32, ValType::V128].map(|kind| module.locals.add(kind));
    let mut unroller = Unroller { target, source, filling };
    for (_, function) in module.funcs.iter_local_mut() {
        ir::dfs_pre_order_mut(&mut unroller, function, function.entry_block());
    }
}
