//! `mark`, and the same reading in `verify` and `trace --against`.

use std::fs;

use super::*;

const OUTPUTS: &str = "tests/cli/fixtures/outputs";

/// Runs a command whose arguments spaces part, with a text on its standard input.
fn given(line: &str, input: &str) -> Ran {
    piped(&line.split(' ').collect::<Vec<_>>(), input)
}

#[test]
fn the_outputs_of_a_simulated_student_get_their_verdicts_and_causes() {
    let table = fs::read_to_string(format!("{OUTPUTS}/expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let cells: Vec<&str> = row.split('\t').collect();
        let [file, cost_model, start, verdict, fault, cause, cost, least] = cells[..] else {
            panic!("{row}")
        };
        let ran = typed(&format!(
            "mark {OUTPUTS}/{file} --goal snail --method astar:manhattan --cost {cost_model} --format json"
        ));
        let [record] = &ran.records()[..] else { panic!("{file}: {ran:?}") };
        let found = ["start", "verdict", "cost", "optimal_cost"]
            .map(|name| record[name].to_string().replace('"', ""));
        assert_eq!(found, [start, verdict, cost, least], "{record}");
        let firsts = ["faults", "causes"].map(|name| record[name][0].as_str().unwrap_or_default());
        assert_eq!(firsts, [fault, cause], "{record}");
        assert_eq!(ran.status, i32::from(verdict != "right"));
    }
}

#[test]
fn what_slidelab_prints_is_marked_right() {
    let methods =
        "--method bfs --method ids --method ucs --method greedy:misplaced --method astar:manhattan";
    for command in ["solve", "solve --moves blank", "solve --format json", "compare --format csv"] {
        let printed =
            typed(&format!("{command} 134862705 281043765 --goal snail --cost tile {methods}"));
        let marked = given("mark - --goal snail --cost tile --format json", &printed.out);
        assert_eq!((marked.status, marked.records().len()), (0, 10), "{command}: {}", marked.out);
    }
}

#[test]
fn no_verdict_depends_on_the_number_of_threads() {
    let solved = typed("solve 867254301 --format json");
    let moves = solved.records()[0]["moves"].as_str().unwrap().to_owned();
    let rows = (1..=64).map(|student| format!("{student},867254301,{moves},500\n"));
    let text = "student,board,moves,expanded\n".to_owned() + &rows.collect::<String>();
    let marked = |flags| given(&format!("mark - --method bfs {flags}"), &text).out;
    let alone = marked("--memory-limit 64 --jobs 1");
    assert!(alone.contains("64 wrong"), "{alone}");
    assert_eq!(marked("--memory-limit 64 --jobs 64"), alone);
    assert_ne!(marked("--memory-limit 1 --jobs 1"), alone);
}

#[test]
fn a_folder_makes_a_grade_book_in_which_a_bad_file_spoils_only_its_row() {
    let folder = tempfile::tempdir().unwrap();
    for student in ["class/José", "class/zed"] {
        fs::create_dir_all(folder.path().join(student)).unwrap();
    }
    for (name, bytes) in [
        ("=1+1.txt", &b"134862705\r\nDLDRU\r\n"[..]),
        ("José/bfs.txt", b"134862705\nDLDRU"),
        ("José/ucs.txt", b"134862705\nDLDRU\ncost: 5"),
        ("José/solver.py", b"start = 134862705\nmoves = ['up', 'left']"),
        ("report.pdf", b"%PDF-1.7"),
        (".DS_Store", b"\0"),
    ] {
        fs::write(folder.path().join("class").join(name), bytes).unwrap();
    }
    let ran = run_in(folder.path(), "mark|class|--preset|weighted-8|-o|grades.csv");
    let book = fs::read_to_string(folder.path().join("grades.csv")).unwrap();
    let rows: Vec<String> =
        book.lines().map(|row| row.split(',').take(3).collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(
        rows,
        [
            "\u{feff}student verdict answers",
            "'=1+1 right 1",
            "José wrong 2",
            "report unclear 1",
            "zed unclear 1"
        ]
    );
    assert!(
        ran.status == 1 && book.contains("ignores-tile-costs") && book.contains("This is a PDF"),
        "{book}"
    );
    assert_eq!(run_in(folder.path(), "mark|missing").status, 2);
}

#[test]
fn a_start_that_is_not_printed_can_be_given() {
    assert_eq!(given("mark - --goal snail", "down left down right up").status, 1);
    assert_eq!(given("mark - --goal snail --board 134862705", "down left down right up").status, 0);
}

#[test]
fn verify_reads_a_programs_output_and_checks_its_totals() {
    let verify = |start: &str, file: &str| {
        typed(&format!(
            "verify {start} {OUTPUTS}/{file}.txt --goal snail --cost tile --format json"
        ))
    };
    for (start, file) in [
        ("142806753", "steps-with-totals"),
        ("841203765", "boards-only"),
        ("013874625", "tile-and-direction"),
    ] {
        assert_eq!(verify(start, file).status, 0, "{file}");
    }
    let false_total = verify("134860752", "false-running-total");
    assert_eq!((false_total.status, &false_total.records()[0]["solved"]), (1, &true.into()));
    assert_eq!(verify("182734650", "bug-row-wraps").records()[0]["legal"], false);
    let own = typed("solve 134862705 --goal snail --cost tile");
    assert_eq!(given("verify 134862705 - --goal snail --cost tile", &own.out).status, 0);
    let bare = "DOWN, cost = 6, total cost = 6\nLEFT, cost = 2, total cost = 9\nDOWN\nRIGHT\nUP";
    assert_eq!(given("verify 134862705 - --goal snail --cost tile", bare).status, 1);
}

#[test]
fn against_checks_the_numbers_of_a_log_and_what_it_pays() {
    let log = fs::read_to_string(format!("{OUTPUTS}/pop-log.txt")).unwrap();
    let against = |log: &str| given("trace 812763054 --goal snail --against -", log);
    assert_eq!(against(&log).status, 0);
    let false_h = against(&log.replacen("h(n) = 7", "h(n) = 99", 1));
    assert!(
        false_h.status == 1 && false_h.out.contains("h is printed as 99, but is 7"),
        "{false_h:?}"
    );

    let puzzle = "trace 613802754 --goal snail --cost tile";
    let steps = typed(&format!("{puzzle} --goal-test generated --format json")).records();
    let pops: String = steps
        .iter()
        .filter_map(|step| Some(format!("popped {}\n", step["board"].as_str()?)))
        .collect();
    let early = given(&format!("{puzzle} --against -"), &format!("{pops}Cost = 62"));
    assert!(early.status == 1 && early.out.contains("goal-test-at-generation"), "{early:?}");
}
