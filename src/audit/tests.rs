//! The studies against known figures, and against plain Dijkstra.

use super::depths::branching_factor;
use super::*;
use crate::heuristic::Heuristic;
use crate::job::{Service, Solver, Task};
use crate::puzzle::oracle::{puzzle, true_costs};
use crate::puzzle::{Board, Puzzle};
use crate::search::Method;

/// Runs a study to its end.
fn conclude<S: Study>(question: S::Question) -> Result<S::Found, String> {
    let mut service = StudyService::<S>::default();
    service.ask(question);
    let update = service.work(&|| 0.0).unwrap();
    update.found.ok_or_else(|| update.fault.unwrap())
}

/// A heuristic with its usual rivals.
fn subject(heuristic: &str, puzzle: Puzzle) -> Subject {
    Subject::new(puzzle, heuristic.parse().unwrap(), Vec::new(), 1)
}

/// The audit of a heuristic.
fn audit(heuristic: &str, size: &str, goal: &str, cost: &str) -> AuditResult {
    conclude::<AuditRun>(subject(heuristic, puzzle(size, goal, cost))).unwrap()
}

/// Whether it is admissible, and consistent.
fn holds(result: &AuditResult) -> [Option<bool>; 2] {
    result.verdicts().map(|verdict| verdict.holds)
}

/// The cost of A*'s solution.
fn astar(heuristic: &str, puzzle: &Puzzle, start: &Board) -> u64 {
    let task = Task::on(puzzle, start.clone(), Method::AStar(heuristic.parse().unwrap()));
    Solver::new().solve(&task).cost.unwrap()
}

#[test]
fn the_snail_goal_has_its_known_figures_under_unit_costs() {
    let manhattan = audit("manhattan", "3x3", "snail", "unit");
    assert_eq!((manhattan.states, holds(&manhattan)), (181_440, [Some(true); 2]));
    assert_eq!(manhattan.means(), "Mean h is 14.667 against a mean true cost of 21.503.");
    let relations: Vec<_> = manhattan.rivals.iter().map(|r| manhattan.dominance(r).0).collect();
    assert_eq!(relations, ["dominates", "is dominated by"]);
    assert_eq!(manhattan.plot.boxes.iter().map(|bin| bin.states).sum::<u32>(), 181_440);
    assert_eq!(audit("2*manhattan", "3x3", "snail", "unit").overestimates, 167_080);
    assert_eq!(audit("manhattan+misplaced", "3x3", "snail", "unit").overestimates, 86_503);
}

#[test]
fn the_snail_goal_has_its_known_figures_under_tile_costs() {
    let doubled = audit("2*manhattan", "3x3", "snail", "tile");
    assert_eq!((doubled.overestimates, doubled.costlier_start), (1, CostlierStart::Impossible));
    let conflict = audit("weighted_linear_conflict", "3x3", "snail", "tile");
    assert_eq!(holds(&conflict), [Some(true); 2]);
    assert_eq!(conflict.means(), "Mean h is 68.976 against a mean true cost of 94.271.");
}

#[test]
fn admissible_and_consistent_are_judged_apart_and_rounding_refutes_nothing() {
    for (heuristic, expected) in [
        ("sum(sqrt(dx*dx+dy*dy))", [true, true]),
        ("sqrt(manhattan)*sqrt(manhattan)", [true, true]),
        ("max(pdb,walking_distance)", [true, true]),
        ("manhattan*(inversions>9)", [true, false]),
        ("1.00000001*manhattan", [false, false]),
        ("manhattan+1", [false, false]),
    ] {
        let result = audit(heuristic, "4x2", "last", "unit");
        assert_eq!(holds(&result), expected.map(Some), "{heuristic}");
    }
}

#[test]
fn a_costlier_start_is_found_exactly_where_one_exists() {
    let puzzle = puzzle("3x2", "last", "tile");
    let (costs, mut kinds) = (true_costs(&puzzle), [0, 0]);
    for heuristic in
        ["2*weighted_manhattan", "9*weighted_manhattan", "manhattan+5", "99*inversions"]
    {
        let misleads = costs.iter().any(|(board, &cost)| astar(heuristic, &puzzle, board) > cost);
        match conclude::<AuditRun>(subject(heuristic, puzzle.clone())).unwrap().costlier_start {
            CostlierStart::Found { board, cost, true_cost } => {
                assert_eq!((cost, true_cost), (astar(heuristic, &puzzle, &board), costs[&board]));
                assert!(cost > true_cost);
            }
            other => {
                assert_eq!((other, misleads), (CostlierStart::Impossible, false), "{heuristic}")
            }
        }
        kinds[usize::from(misleads)] += 1;
    }
    assert!(!kinds.contains(&0));
}

#[test]
fn a_large_board_is_refuted_or_left_open_but_never_passed() {
    let open = audit("manhattan", "4x3", "last", "unit");
    assert_eq!((open.exhaustive, holds(&open)), (false, [None, None]));
    assert!(open.verdicts().iter().all(|verdict| verdict.reason.ends_with("rules one out.")));
    // The same values, in a form that gives no argument.
    let disguised = audit("sqrt(manhattan*manhattan)", "4x3", "last", "unit");
    assert!(disguised.verdicts().iter().all(|it| it.reason.ends_with("nothing of the rest.")));
    // This one goes wrong only far from the goal.
    let far = audit("manhattan+40*(manhattan>27)", "4x3", "last", "unit");
    assert_eq!(holds(&far), [Some(false); 2]);
}

#[test]
fn a_negative_value_ends_the_audit_with_the_nearest_board() {
    let fault = conclude::<AuditRun>(subject("manhattan-1", puzzle("2x2", "last", "unit")));
    assert!(fault.unwrap_err().contains("negative (-1) on the board 1 2/3 0"));
}

#[test]
fn the_table_of_depths_is_seeded_and_favours_the_dominant_heuristic() {
    let table = |seed| {
        let subject = Subject { seed, ..subject("manhattan", puzzle("3x3", "last", "unit")) };
        conclude::<DepthStudy>(DepthRequest::new(&subject, &[], 12, 10)).unwrap()
    };
    let (first, other) = (table(1), table(2));
    assert!(first == table(1) && first.rows != other.rows);
    let boards: Vec<u32> = first.rows.iter().map(|row| row.boards).collect();
    assert_eq!(boards, [2, 4, 8, 10, 10, 10, 10, 10, 10, 10, 10, 10]);
    assert_eq!(first.request.methods[1], Method::AStar(Heuristic::Misplaced));
    let expanded =
        |depth: usize, method| first.rows[depth - 1].value(method, Quantity::Expanded).unwrap();
    assert_eq!(expanded(2, 0), 2.0);
    assert!(expanded(12, 0) < expanded(12, 1));
}

/// The table of some methods, with up to 1,000 boards of each depth.
fn by_depth(puzzle: &Puzzle, methods: &str, deepest: u32) -> Result<DepthTable, String> {
    let methods: Vec<Method> = methods.split(' ').map(|text| text.parse().unwrap()).collect();
    let subject = subject("manhattan", puzzle.clone());
    conclude::<DepthStudy>(DepthRequest::new(&subject, &methods, deepest, 1000))
}

#[test]
fn a_methods_means_are_those_of_its_runs_on_the_boards_of_each_depth_that_it_solves() {
    let puzzle = puzzle("3x2", "first", "tile");
    let table = by_depth(&puzzle, "bfs ids astar:h2 bfs hill:h2 dls:9 mm:pdb", 21).unwrap();
    assert_eq!((table.request.methods.len(), table.rows.len()), (6, 21));
    let depths = true_costs(&puzzle.by_moves());
    for (row, (index, method)) in (table.rows.iter())
        .flat_map(|row| table.request.methods.iter().enumerate().map(move |it| (row, it)))
    {
        let boards = depths.iter().filter(|(_, depth)| **depth == u64::from(row.depth));
        let solve = |(board, _): (&Board, _)| {
            Solver::default().solve(&Task::on(&puzzle, board.clone(), method.clone()))
        };
        let solved = boards.map(solve).filter(|outcome| outcome.moves.is_some());
        let generated: Vec<u64> = solved.map(|outcome| outcome.counters.generated).collect();
        let (sum, count) = (generated.iter().sum::<u64>() as f64, generated.len() as f64);
        assert_eq!(row.value(index, Quantity::Solved), Some(count), "{method} at {}", row.depth);
        assert_eq!(row.value(index, Quantity::Generated), (count > 0.0).then(|| sum / count));
    }
}

#[test]
fn the_seed_of_a_table_by_depth_is_that_of_its_random_methods() {
    // Every board of these depths is drawn, whatever the seed.
    let totals = |seed| {
        let subject = Subject { seed, ..subject("manhattan", puzzle("3x2", "last", "unit")) };
        let methods = ["bfs", "annealing:h2"].map(|text| text.parse().unwrap());
        let table = conclude::<DepthStudy>(DepthRequest::new(&subject, &methods, 4, 1000)).unwrap();
        [0, 1].map(|method| table.rows[3].value(method, Quantity::Generated))
    };
    let (first, other) = (totals(1), totals(2));
    assert!(first == totals(1) && first[0] == other[0] && first[1] != other[1]);
}

#[test]
fn a_table_by_depth_refuses_too_many_methods_and_a_heuristic_for_another_puzzle() {
    let puzzle = puzzle("2x2", "last", "unit");
    let beams =
        |count| crate::notation::join((1..=count).map(|width| format!("beam:h2:{width}")), " ");
    assert!(by_depth(&puzzle, &beams(12), 2).is_ok());
    assert!(by_depth(&puzzle, &beams(13), 2).unwrap_err().contains("at most 12 methods"));
    assert!(by_depth(&puzzle, "bfs greedy:nilsson", 2).unwrap_err().contains("defined only"));
}

#[test]
fn the_branching_factor_is_that_of_a_uniform_tree_of_the_same_size() {
    assert!((branching_factor(2 + 4 + 8, 3) - 2.0).abs() < 1e-9);
    assert_eq!(branching_factor(5, 5), 1.0);
}

/// The audit of a table, with the usual rivals.
fn audit_values(puzzle: &Puzzle, table: &str) -> Result<AuditResult, String> {
    let (rivals, file) = (Subject::rivals(puzzle, Vec::new()), table.as_bytes().into());
    conclude::<ValuesAudit>(ValuesRequest { puzzle: puzzle.clone(), rivals, file })
}

/// A puzzle's worksheet, filled in with a heuristic's values.
fn filled(puzzle: &Puzzle, heuristic: &str) -> String {
    let request = WorksheetRequest { puzzle: puzzle.clone(), seed: 1, as_json: false };
    let sheet = conclude::<Worksheet>(request).unwrap();
    let mut estimator = heuristic.parse::<Heuristic>().unwrap().estimator(puzzle).unwrap();
    let mut fill = |row: &str| match row.split(',').next().unwrap().parse::<Board>() {
        Ok(board) => format!("{row}{}\n", estimator.assess(board.tiles())),
        Err(_) => format!("{row}\n"),
    };
    sheet.lines().map(&mut fill).collect()
}

#[test]
fn a_whole_table_has_the_findings_of_the_formula_that_filled_it() {
    let puzzle = puzzle("4x2", "last", "tile");
    for heuristic in ["weighted_manhattan", "manhattan_with_blank", "sum(cost*sqrt(dx+dy))*1.5"] {
        let table = audit_values(&puzzle, &filled(&puzzle, heuristic)).unwrap();
        let formula = conclude::<AuditRun>(subject(heuristic, puzzle.clone())).unwrap();
        let figures = |it: &AuditResult| {
            (it.states, it.exhaustive, holds(it), it.overestimates, it.inconsistencies, it.means())
        };
        assert_eq!(figures(&table), figures(&formula));
        assert_eq!(
            (table.overestimate, table.inconsistency),
            (formula.overestimate, formula.inconsistency)
        );
    }
}

#[test]
fn a_large_puzzle_s_worksheet_tells_the_classic_mistakes_from_what_they_mistake() {
    let puzzle = puzzle("4x4", "last", "unit");
    for name in ["linear_conflict", "pair_conflict", "manhattan_with_blank"] {
        let result = audit_values(&puzzle, &filled(&puzzle, name)).unwrap();
        assert!(!result.exhaustive && result.priced == result.states);
        assert!(!holds(&result).contains(&Some(true)));
        assert_eq!(result.table.unwrap().equals, [name.parse().unwrap()]);
    }
}

#[test]
fn a_sample_is_judged_only_on_what_it_has() {
    let audit = |table| audit_values(&puzzle("2x2", "last", "unit"), table).unwrap();
    // These are 3, 2 and 1 moves from the goal, and the last can't reach it.
    let apart = audit("2013 3\n1203 0\n2130 9");
    assert_eq!((holds(&apart), apart.states), ([None, None], 2));
    assert!(apart.verdicts()[1].reason.contains("0 pairs"));
    assert!(
        apart.remarks().concat().contains("lacks the goal, where h must be 0.Left out: 1 board")
    );
    let steep = audit("2013 3\n0213 2\n1203 0");
    assert_eq!(holds(&steep), [None, Some(false)]);
    assert_eq!(steep.inconsistency.unwrap().board.to_string(), "0 2/1 3");
    assert_eq!(holds(&audit("2013 4")), [Some(false); 2]);
}

#[test]
fn a_table_for_another_puzzle_is_refused() {
    let table = filled(&puzzle("3x2", "last", "tile"), "manhattan");
    let error = audit_values(&puzzle("3x2", "last", "unit"), &table).unwrap_err();
    assert!(error.starts_with("line 3: true_cost is 3, but with this goal"), "{error}");
    let error = audit_values(&puzzle("3x2", "2 1 3/4 5 0", "tile"), &table).unwrap_err();
    assert!(error.starts_with("none of these boards"), "{error}");
}
