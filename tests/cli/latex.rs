//! What is exported as LaTeX compiles. `make test-native` installs `pdflatex` and `lualatex`.

use std::fs;
use std::process::Command;

use crate::piped;

/// Runs a command on some input, and has `pdflatex` make a PDF of its output with nothing left out.
fn assert_compiles(arguments: &str, input: &str) {
    assert_compiles_with("pdflatex", arguments, input);
}

/// The same, with any engine. Returns its log.
fn assert_compiles_with(engine: &str, arguments: &str, input: &str) -> String {
    let ran = piped(&arguments.split(' ').collect::<Vec<_>>(), input);
    assert_eq!(ran.status, 0, "{arguments}: {}", ran.err);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("export.tex"), ran.out).unwrap();
    let compiled = Command::new(engine)
        .args(["-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "export.tex"])
        .current_dir(&folder)
        .output()
        .expect("LaTeX is needed: make test-native installs it");
    let printed = String::from_utf8_lossy(&compiled.stdout);
    assert!(compiled.status.success(), "{arguments}\n{printed}");
    assert!(fs::read(folder.path().join("export.pdf")).unwrap().starts_with(b"%PDF"));
    let log = fs::read(folder.path().join("export.log")).unwrap();
    let log = String::from_utf8_lossy(&log).into_owned();
    assert!(!log.contains("Missing character"), "{arguments}");
    log
}

#[test]
fn a_report_compiles_with_its_findings_and_with_tables_of_several_pages() {
    assert_compiles("compare --preset weighted-8 --node-limit 5000 --format latex", "");
    let boards = "134862705\n281043765\n213456780\n".repeat(20);
    let methods = "--method bfs --method astar:max(manhattan,sum(cost*(dx+dy)))/2";
    let flags = "--goal snail --node-limit 500 --solutions cheapest --format latex";
    assert_compiles(&format!("compare - {methods} {flags}"), &boards);
}

#[test]
fn a_report_compiles_whatever_its_labels_hold() {
    let labels = [r"*[a] \x{$%&#_^~<>|`--", "Zoë Łódź × 中 … “quoted” – ÿ", r"\end{document}"];
    let boards = labels.map(|label| serde_json::json!({"label": label, "start": "1 2/0 3"}));
    for command in ["solve", "check"] {
        let input = serde_json::to_string(&boards).unwrap();
        assert_compiles(&format!("{command} - --format latex"), &input);
    }
}

#[test]
fn a_table_by_depth_compiles_with_many_methods_and_long_formulas() {
    let long = format!("--by astar:sum((dx<dy)*dy){}", "+0*linear_conflict".repeat(25));
    let methods = "--by bfs --by ids --by astar:h1 --by astar:h2 --by beam:h1:1 --by auto";
    assert_compiles(&format!("audit --depths 9 --boards 3 {methods} {long} --format latex"), "");
    assert_compiles("audit pdb(1,2) --size 3x2 --depths 21 --cost tile --format latex", "");
}

#[test]
fn a_tikz_tree_compiles() {
    for method in ["astar:misplaced", "idastar:1.5*weighted_manhattan", "bfs"] {
        let flags = "--goal snail --steps 12 --format tikz";
        assert_compiles(&format!("trace 283164705 --method {method} {flags}"), "");
    }
}

#[test]
fn a_tikz_tree_compiles_under_lualatex_too() {
    assert_compiles_with("lualatex", "trace 283164705 --goal snail --format tikz", "");
}

#[test]
fn a_deck_compiles_to_a_page_for_each_step_with_nothing_over_the_edge() {
    let long = format!("idastar:sum((dx<dy)*dy){}", "+0*linear_conflict".repeat(25));
    for (engine, method, steps) in [
        ("pdflatex", &*long, 4),
        ("pdflatex", "bidirectional:h2", 3),
        ("pdflatex", "smastar:h2:5", 6),
        ("pdflatex", "annealing:h2", 3),
        ("pdflatex", "dfs", 16),
        ("lualatex", "rbfs:h2", 5),
    ] {
        let command = format!("trace 867254301 --method {method} --steps {steps} --format beamer");
        let log = assert_compiles_with(engine, &command, "");
        assert!(log.contains(&format!("export.pdf ({} pages", steps + 1)), "{method}\n{log}");
        assert!(!log.contains("Overfull"), "{method}\n{log}");
    }
}
