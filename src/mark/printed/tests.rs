//! The kinds of printing that are read.

use super::*;
use crate::mark::answer::Label;
use crate::notation::join;
use crate::puzzle::letters;

fn answers(text: &str) -> Vec<Answer> {
    Printout::read(text, &Assignment::default()).answers
}

fn boards(text: &str) -> Vec<String> {
    let parts = Printout::read(text, &Assignment::default()).parts;
    let board =
        |part: Part| if let Item::Board(it, _) = part.item { Some(it.to_string()) } else { None };
    parts.into_iter().filter_map(board).collect()
}

fn moves(text: &str) -> String {
    let all = answers(text).into_iter().flat_map(|answer| answer.lists).flatten();
    let word = |it: crate::mark::answer::WrittenMove| {
        it.tile.map_or(String::new(), |tile| tile.to_string()) + &letters(it.direction.as_slice())
    };
    join(all.map(word), " ")
}

fn figures(text: &str) -> Vec<(Label, f64)> {
    answers(text)
        .into_iter()
        .flat_map(|answer| answer.figures)
        .map(|it| (it.label, it.value))
        .collect()
}

#[test]
fn a_board_is_found_however_it_is_drawn() {
    for text in [
        "Step 7: (1, 3, 4, 8, 0, 2, 7, 6, 5) g=1",
        "5 [1, 3, 4, 8, 0, 2, 7, 6, 5]",
        "6  5  [1, 3, 4, 8, 0, 2, 7, 6, 5]  6  4  10",
        "1 3 4/8 0 2/7 6 5  1 3 4",
        "state=1348_2765",
        "134 802 765",
        "[[1, 3, 4], [8, None, 2], [7, 6, 5]]",
        "['1', '3', '4', '8', ' ', '2', '7', '6', '5']",
        "[[1. 3. 4.]\n [8. 0. 2.]\n [7. 6. 5.]]",
        "1 3 4\n8 -1 2\n7 6 5",
        "1 3 4\n8 9 2\n7 6 5",
        "1 3 4\n\n8   2\n\n7 6 5",
        "1\t3\t4\n8\t\t2\n7\t6\t5",
        "134\n8b2\n765",
        "+---+---+---+\n| 1 | 3 | 4 |\n+---+---+---+\n| 8 |   | 2 |\n+---+---+---+\n| 7 | 6 | 5 |",
        "┌─┬─┬─┐\n│1│3│4│\n│8│*│2│\n│7│6│5│\n└─┴─┴─┘",
        "\u{1b}[1;32m1\u{1b}[0m 3 4\n8 \u{1b}[41m \u{1b}[0m 2\n7 6 5",
    ] {
        assert_eq!(boards(text), ["1 3 4/8 0 2/7 6 5"], "{text}");
    }
}

#[test]
fn boards_may_stand_side_by_side_and_have_any_shape() {
    assert_eq!(
        boards("1 2 3     1 2 3\n4 5 6  => 4 5 6\n7 _ 8     7 8 _"),
        ["1 2 3/4 5 6/7 0 8", "1 2 3/4 5 6/7 8 0"]
    );
    assert_eq!(boards("1 2 3 4\n5 6 0 7"), ["1 2 3 4/5 6 0 7"]);
    assert_eq!(
        boards("1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15"),
        ["1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"]
    );
}

#[test]
fn two_columns_of_a_table_are_not_a_board() {
    let rows = ["6 3", "7 4", "8 5", "9 2", "10 1"].map(|it| format!("{it} 134802765 1 4 5\n"));
    assert_eq!(boards(&rows.concat()), ["1 3 4/8 0 2/7 6 5"; 5]);
}

#[test]
fn moves_are_found_in_each_notation() {
    for (text, expected) in [
        ("path_to_goal: ['Left', 'Up']", "L U"),
        ("RIGHT, cost = 7, total cost = 59", "R"),
        ("\tMove 7 Left\n\tMove 1 Up", "7L 1U"),
        ("6R-7D", "6R 7D"),
        ("Moves: 1. up 2. left", "U L"),
        ("Step 1: move the blank down", "D"),
        ("Solution: RDLL (4 moves)", "R D L L"),
        ("UP → LEFT → DOWN", "U L D"),
        ("↑ ← ↓", "U L D"),
        ("Tiles moved: [6, 8, 1]", "6 8 1"),
        ("Slide tile 5\nSlide tile 2", "5 2"),
    ] {
        assert_eq!(moves(text), expected, "{text}");
    }
}

#[test]
fn directions_in_prose_are_no_moves() {
    for text in [
        "All right!",
        "Setting up",
        "3 nodes left",
        "Moves left: 3",
        "d = 5",
        "Operators: up, left",
        "up, down, left, right",
    ] {
        assert_eq!(moves(text), "", "{text}");
    }
}

#[test]
fn figures_are_found_under_their_many_names() {
    use Label::*;
    for (text, expected) in [
        ("The best state to expand with g(n) = 2 and h(n) = 6 is...", &[(G, 2.0), (H, 6.0)][..]),
        ("f = 3 + 5 = 8", &[(G, 3.0), (H, 5.0)]),
        ("f(n) = g(n) + h(n) = 8", &[(F, 8.0)]),
        ("Solution Found at depth 11 with cost of 60.", &[(Length, 11.0), (Cost, 60.0)]),
        ("Solved in 8 moves (0.004 s)", &[(Moves, 8.0)]),
        ("the search expanded a total of 1,006 nodes.", &[(Work, 1006.0)]),
        ("The maximum number of nodes in the queue at any one time was 7", &[(Frontier, 7.0)]),
        ("Depth: 7 Nodes expanded: 207", &[(Length, 7.0), (Work, 207.0)]),
        ("nodesVisited=12; max_fringe_size=9", &[(Work, 12.0), (Frontier, 9.0)]),
        ("step  state  g  h\n0  (1,2,3,4,5,6,7,0,8)  0  1", &[(G, 0.0), (H, 1.0)]),
        ("States explored:\n45", &[(Work, 45.0)]),
        ("Method  Length  Cost  Time (ms)\nBFS  5  17  0.4", &[(Length, 5.0), (Cost, 17.0)]),
        ("max_search_depth: 9\nrunning_time: 3\nTime: 12 ms\ndepth limit 30", &[]),
        ("Shuffled with 50 moves to make an 8-puzzle", &[]),
    ] {
        assert_eq!(figures(text), expected, "{text}");
    }
}

#[test]
fn methods_are_named_but_a_menu_names_none() {
    let name = |text: &str| {
        let method = answers(&format!("{text}\n123456708\nLeft")).remove(0).method;
        join(
            [method.family.map(str::to_owned), method.heuristic.map(|it| it.to_string())]
                .into_iter()
                .flatten(),
            ":",
        )
    };
    assert_eq!(name("=== Iterative-Deepening Depth-First Search ==="), "ids");
    assert_eq!(name("Greedy best-first search (Hamming)"), "greedy:misplaced");
    assert_eq!(name("A* search\nHeuristic: Manhattan distance"), "astar:manhattan");
    assert_eq!(name("astar:2*manhattan"), "astar:2*manhattan");
    assert_eq!(name("Bidirectional BFS"), "bidirectional");
    assert_eq!(
        name("1. Uniform Cost Search\n2. A* with misplaced tiles\n3. A* with Manhattan distance"),
        ""
    );
    assert_eq!(name("Choose BFS or DFS"), "");
    assert_eq!(name("(1) uniform cost, (2) misplaced tiles or (3) Manhattan distance"), "");
}

#[test]
fn several_boards_and_methods_share_a_text() {
    let summary = |text: &str| -> Vec<String> {
        let line = |it: Answer| {
            format!("{} {}", it.start.unwrap().blank(), it.method.family.unwrap_or("-"))
        };
        answers(text).into_iter().map(line).collect()
    };
    let by_board =
        "Easy 123456708\nBFS\nRight\nDFS\nRight\nHard 123405786\nBFS\nRight Down\nDFS\nRight Down";
    assert_eq!(summary(by_board), ["7 bfs", "7 dfs", "4 bfs", "4 dfs"]);
    let by_method = "BFS\n123456708\nRight\n123456078\nRight Right\nDFS\n123456708\nRight";
    assert_eq!(summary(by_method), ["7 bfs", "6 bfs", "7 dfs"]);
    let summed_up_first =
        "moves = 1\n123456708\n123456780\nmoves = 2\n123456078\n123456708\n123456780";
    assert_eq!(summary(summed_up_first), ["7 -", "6 -"]);
    assert_eq!(answers(summed_up_first)[1].figures[0].value, 2.0);
}

#[test]
fn each_highlight_is_a_piece_of_its_line() {
    let printout =
        Printout::read("é A*\n1 2 3\n4 5 6\n7 _ 8\nLeft, cost = 8", &Assignment::default());
    let lines: Vec<&str> = printout.text.lines().collect();
    let pieces: Vec<&str> = printout
        .highlights(9)
        .into_iter()
        .map(|it| &lines[it.line as usize - 1][it.span])
        .collect();
    assert_eq!(pieces, ["A*", "1 2 3", "4 5 6", "7 _ 8", "Left", "cost = 8"]);
}
