//! Tries to break the C ABI. [`calls`] says once how each function is called and what the plain
//! engines would answer, which the [`model`] of core's suite checks in its turn. [`trial`] holds any call
//! to the header's conventions. The tests here sweep every function with each kind of fault, and then
//! mix them all at random.

#![allow(clippy::undocumented_unsafe_blocks, reason = "every call keeps to the header's contract")]
#![allow(clippy::unit_arg, reason = "`nothing` takes the call that gives nothing")]

mod arguments;
mod batches;
mod calls;
mod expected;
mod families;
pub(crate) mod faults;
#[path = "../../../core/tests/suite/model/mod.rs"]
mod model;
#[path = "../../../core/tests/suite/common.rs"]
pub(crate) mod support;
mod trees;
mod trial;
mod world;

use calls::Call;
use faults::Fault;
use std::sync::LazyLock;
use support::{Dice, seeds, sized};
use trial::{Plan, Report, Trial};
use world::{RULES, World};

static CALLS: LazyLock<Vec<(&str, Call)>> = LazyLock::new(calls::table);

/// Tries one plan on a fresh world.
fn attempt((name, call): (&str, Call), seed: u64, plan: Plan) -> Report {
    faults::assert_no_leak(|| {
        let mut dice = Dice(seed);
        let mut world = World::new(seed, &mut dice);
        Trial::run(name, call, &mut world, &mut dice, plan)
    })
}

/// Runs `sweep` on every function in so many worlds, and then in more until a call has succeeded, since
/// a refusal may come before the fault does. It is given a way to try one plan.
fn each_call(worlds: usize, sweep: impl Fn(&str, &dyn Fn(Plan) -> Report)) {
    for round in seeds(1) {
        for (index, &call) in CALLS.iter().enumerate() {
            let first = (1000 * round + index as u64) * worlds as u64;
            let succeeds = |&seed: &u64| attempt(call, seed, Plan::default()).succeeded;
            let good = (first..first + 1000).find(succeeds).expect(call.0);
            for seed in (first..).take(worlds).filter(|&seed| seed != good).chain([good]) {
                sweep(call.0, &|plan| attempt(call, seed, plan));
            }
        }
    }
}

#[test]
fn every_function_that_can_fail_is_tried() {
    let header = include_str!("../../../include/gridrules.h");
    let declared = header.split("gridrules_status gridrules_").skip(1);
    let mut declared: Vec<_> = declared.map(|rest| &rest[..rest.find('(').unwrap()]).collect();
    let mut tried: Vec<_> = CALLS.iter().map(|&(name, _)| name).collect();
    // It acts on the whole process, so a C program tests it.
    tried.push("set_allocator");
    declared.sort();
    tried.sort();
    assert_eq!(declared, tried);
}

#[test]
fn each_argument_may_be_bad_in_each_way() {
    each_call(sized(1, 10), |name, attempt| {
        let arguments = attempt(Plan::default()).arguments;
        assert!(arguments > 0, "{name}");
        for argument in 0..arguments {
            let spoil = |way| attempt(Plan { bad: Some((argument, way)), ..Plan::default() });
            (1..spoil(0).ways).for_each(|way| _ = spoil(way));
        }
    });
}

#[test]
fn each_allocation_may_fail() {
    let failed = std::cell::Cell::new(0);
    each_call(sized(6, 2 * RULES.len()), |_, attempt| {
        let fail = |index| attempt(Plan { fault: Fault::Allocation(index), bad: None });
        failed.set(failed.get() + (0..).take_while(|&index| fail(index).struck).count());
    });
    assert!(failed.get() > 500, "{failed:?}");
}

#[test]
fn a_panic_is_a_status_and_disables_one_handle() {
    each_call(4, |name, attempt| {
        let has_no_handle = name.starts_with("cancel_")
            || ["reversi_check_move", "connect_check_win"].contains(&name);
        let report = attempt(Plan { fault: Fault::Panic, bad: None });
        assert_eq!(report.struck, !has_no_handle, "{name}");
    });
}

#[test]
fn random_calls_agree_with_the_plain_engines() {
    let (mut calls, table) = (0u64, &*CALLS);
    for seed in seeds(sized(80, 200)) {
        faults::assert_no_leak(|| {
            let mut dice = Dice(seed);
            let mut world = World::new(seed, &mut dice);
            for _ in 0..500 {
                // The first three calls make moves: favour them, so that games get to their ends.
                let among = if dice.below(3) == 0 { 3 } else { table.len() };
                let (name, call) = table[dice.below(among)];
                let plan = match dice.below(10) {
                    0 => {
                        Plan { fault: Fault::Allocation(dice.below(4) << dice.below(3)), bad: None }
                    }
                    1 | 2 => {
                        Plan { bad: Some((dice.below(9), dice.below(1000))), ..Plan::default() }
                    }
                    _ => Plan::default(),
                };
                Trial::run(name, call, &mut world, &mut dice, plan);
                calls += 1;
            }
        });
    }
    println!("{calls} calls");
}
