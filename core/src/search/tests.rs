//! The root and its drivers, over a searcher that reads its values from a script.

use super::*;
use crate::base::Random;
use alloc::vec::Vec;
use core::time::Duration;

const HORIZON: i32 = 40;
const SCALE: Scale = Scale::Distance { horizon: HORIZON, is_endless: false };
const OPEN: Bounds = Bounds { lower: Score(-HORIZON), upper: Score(HORIZON) };

/// Answers each search in one node, with the weakest bound that its window allows.
struct Scripted<F> {
    value_at_depth: F,
    answer: Value,
}

impl<F: Fn(usize, i32) -> Value + AutoTraits> Searcher for Scripted<F> {
    fn start(&mut self, mv: Move, window: Window) {
        let value = (self.value_at_depth)(mv.index(), window.depth);
        self.answer = value.clamp(window.alpha, window.beta);
        if window.is_exact() && value > window.alpha {
            self.answer = SCALE.value(Score(SCALE.score(window.alpha).0 + 1));
        }
    }

    fn resume(&mut self, context: Context<'_>) -> Result<Option<Value>> {
        let may_search = *context.nodes < context.pause_at;
        *context.nodes += u64::from(may_search);
        Ok(may_search.then_some(self.answer))
    }
}

fn plan(multi_pv: usize, plies: i32, goal: Option<Goal>, nodes: u64) -> Plan {
    let (deepening_budget, budget) = (Budget::UNLIMITED, Budget::UNLIMITED.with_max_nodes(nodes));
    let max_depth = plies * PLY;
    Plan {
        multi_pv,
        max_depth,
        goal,
        deepening_budget,
        budget,
        threat_share: 0,
        ends_when_proven: false,
        ends_when_forced: false,
    }
}

fn list(count: usize, unlisted: Option<Bounds>) -> RootList {
    RootList {
        moves: (0..count).map(|at| RootMove::new(Move::at(at), 0, OPEN)).collect(),
        unlisted,
    }
}

fn search(
    list: RootList,
    plan: Plan,
    threshold_order: ThresholdOrder,
    value_at_depth: impl Fn(usize, i32) -> Value + AutoTraits,
) -> Worker {
    let mut engine = Engine {
        searcher: Box::new(Scripted { value_at_depth, answer: 0 }),
        solver: None,
        threat_solver: None,
        scale: SCALE,
        threshold_order,
        spread: 100,
        max_depth: plan.max_depth,
        nodes_per_check: 3,
        compact_format: None,
    };
    let mut worker = Worker::new(RootMoves::new(list, SCALE, 4), plan);
    let table = &mut Table::new(64).unwrap();
    assert_eq!(worker.step(&mut engine, table, Duration::MAX, &|| Duration::ZERO), Ok(true));
    worker
}

#[test]
fn known_wins_are_ordered_first_and_known_losses_last() {
    let mut list = list(5, None);
    list.moves[0] = RootMove::new(Move::at(0), 99, Bounds::exact(Score(-39)));
    list.moves[1].ordering = 5;
    list.moves[3].bounds = Bounds::exact(Score(38));
    list.moves[4].bounds = Bounds::exact(Score(40));
    let order: Vec<_> = RootMoves::new(list, SCALE, 5).searched().map(|it| it.mv.index()).collect();
    assert_eq!(order, [4, 3, 1, 2, 0]);
}

#[test]
fn multi_pv_gives_the_best_moves_their_values_in_order() {
    let value = |mv: usize, depth: i32| [10, 900, -50, 300][mv] + depth;
    for multi_pv in 1..=4 {
        let worker =
            search(list(4, None), plan(multi_pv, 6, None, 999), ThresholdOrder::NearValue, value);
        let found = worker.root().searched().map(|it| (it.mv.index(), it.value, it.depth));
        let expected = [1, 3, 0, 2].map(|mv| (mv, value(mv, 6 * PLY), 6));
        assert_eq!(Vec::from_iter(found.take(multi_pv)), expected[..multi_pv]);
    }
}

#[test]
fn hints_all_come_from_one_iteration_wherever_the_search_stops() {
    for nodes in 4..30 {
        let plan = plan(EVERY_MOVE, 9, None, nodes);
        let worker = search(list(4, None), plan, ThresholdOrder::NearValue, |_, depth| depth);
        let value = worker.best().value;
        assert!(value > 0 && worker.root().searched().all(|it| it.value == value));
    }
}

#[test]
fn a_move_that_has_just_been_refuted_is_not_the_best() {
    let value = |mv, depth| if mv == 0 && depth > PLY { -win_in(HORIZON, 4) } else { -(mv as i32) };
    let best = |nodes| {
        search(list(2, None), plan(1, 9, None, nodes), ThresholdOrder::NearValue, value).best()
    };
    assert_eq!([best(2).mv, best(3).mv], [Move::at(0), Move::at(1)]);
}

#[test]
fn every_order_of_probing_proves_the_true_scores() {
    let mut random = Random::new(1, 0);
    let orders = [
        ThresholdOrder::NearValue,
        ThresholdOrder::QuickestFirst,
        ThresholdOrder::EarlyEndsFirst(Score(20)),
    ];
    for threshold_order in orders.into_iter().cycle().take(300) {
        let scores =
            [(); 7].map(|()| Score(random.below(2 * HORIZON as usize + 1) as i32 - HORIZON));
        let value = move |mv: usize, _| SCALE.value(scores[mv]);
        for goal in [Goal::Score, Goal::OutcomeThenScore] {
            let best =
                search(list(7, None), plan(1, 0, Some(goal), 9999), threshold_order, value).best();
            assert_eq!(Some(best.bounds.lower), scores.into_iter().max());
            assert_eq!(best.bounds.lower, scores[best.mv.index()]);
        }
        let all = search(
            list(7, None),
            plan(EVERY_MOVE, 0, Some(Goal::Score), 9999),
            threshold_order,
            value,
        );
        assert!(all.root().results().all(|it| it.bounds == Bounds::exact(scores[it.mv.index()])));
    }
}

#[test]
fn a_score_is_exact_only_if_no_unlisted_move_could_beat_it() {
    for (upper, is_exact) in [(Score(30), true), (Score(31), false)] {
        let list = list(3, Some(Bounds { upper, ..OPEN }));
        let value = |_, _| SCALE.value(Score(30));
        let worker =
            search(list, plan(1, 0, Some(Goal::Score), 9999), ThresholdOrder::NearValue, value);
        let result = worker.root().for_position(worker.best());
        assert_eq!((result.bounds.lower, result.bounds.is_exact()), (Score(30), is_exact));
    }
}
