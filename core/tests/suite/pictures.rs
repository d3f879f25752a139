//! Positions as SVG.

use crate::refusals::assert_refused;
use crate::support::*;
use gridrules_core::ErrorKind::*;

fn svg(rules: &str, moves: &str, numbers: bool, marks: &[usize]) -> String {
    played(rules, moves).write_svg(numbers, marks.iter().copied()).unwrap().to_string()
}

/// The value of an attribute in each element that has all of the `parts`.
fn values<'a>(svg: &'a str, parts: &[&str], attribute: &str) -> Vec<&'a str> {
    let elements = svg.split('<').filter(|it| parts.iter().all(|part| it.contains(part)));
    elements.map(|it| it.split(attribute).nth(1).unwrap().split('"').next().unwrap()).collect()
}

/// Each move number, from the top left.
fn numbers(svg: &str) -> Vec<&str> {
    values(svg, &["text ", "font-size=", "fill="], ">")
        .into_iter()
        .filter(|it| it.trim() != "")
        .collect()
}

#[test]
fn pieces_walls_marks_and_the_last_move_are_drawn() {
    let picture = svg("gomoku:rows=2,cols=3,k=3,walls=b2", "a1 c2", false, &[4]);
    assert_eq!(values(&picture, &["circle"], "cx=\""), ["80", "16"]);
    assert_eq!(values(&picture, &["circle", "stroke"], "fill=\""), ["#fff"]);
    assert_eq!(values(&picture, &["rect x"], "x=\""), ["32"]);
    assert_eq!(values(&picture, &["path d"], "d=\""), ["M34 34h28v28h-28z"]);
    assert!(numbers(&picture).is_empty());
    assert_eq!(
        values(&svg("connect4", "1212121", false, &[]), &["circle", "stroke"], "cx=\""),
        ["16"; 4]
    );
}

#[test]
fn a_number_stays_with_its_piece() {
    assert_eq!(numbers(&svg("tictactoe", "b2 a3 c1", true, &[])), ["2", "1", "3"]);
    assert_eq!(numbers(&svg("popout", "4 4 4 1 p4", true, &[])), ["3", "4", "2"]);
    assert_eq!(numbers(&svg("pente", "a1 b1 k10 c1 d1", true, &[])), ["3", "1", "5"]);
}

#[test]
fn ultimate_shows_who_has_a_block_and_which_is_next() {
    let picture = svg("ultimate", "e5 d6 b8 e6 e8 f6", false, &[]);
    assert_eq!(values(&picture, &["fill=\"#fff\" fill-opacity"], "x=\""), ["96"]);
    assert_eq!(values(&picture, &["rect x", "#3fd5ff"], "x=\""), ["192"]);
}

#[test]
fn a_huge_board_or_a_mark_off_the_board_is_refused() {
    assert_refused(
        game("tictactoe:n=101").write_svg(false, []).map(drop),
        BadSize,
        "at most 10000",
    );
    assert_refused(game("tictactoe").write_svg(false, [9]).map(drop), OffBoard, "mark 9");
}
