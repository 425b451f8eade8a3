//! `--stream`: an answer for each line, before the next is sent.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::Value;

use super::{command, piped, slidelab};

/// Sends each line only once the last is answered, and gives the answers and the exit status.
fn converse(arguments: &[&str], lines: &[&str]) -> (Vec<Value>, i32) {
    let mut child =
        command(&[arguments, &["--stream", "--format", "json"]].concat()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    std::thread::spawn(move || BufReader::new(output).lines().try_for_each(|it| sender.send(it)));
    let ask = |line: &&str| {
        writeln!(input, "{line}").unwrap();
        let answer = answers.recv_timeout(Duration::from_secs(120)).expect("no answer came");
        serde_json::from_str(&answer.unwrap()).unwrap()
    };
    let records = lines.iter().map(ask).collect();
    drop(input);
    assert!(answers.recv().is_err(), "an answer came unasked");
    (records, child.wait().unwrap().code().unwrap())
}

/// The one record of a command that is not streamed.
fn record(arguments: &[&str]) -> Value {
    slidelab(&[arguments, &["--format", "json"]].concat()).records().remove(0)
}

#[test]
fn solve_and_check_answer_each_line_as_they_answer_an_argument() {
    let boards = ["134862705", "[[2,8,1],[0,4,3],[7,6,5]]", "1 2/0 3", "1 2 3/4 5 6/7 8 0"];
    let solve = ["solve", "--goal", "snail", "--cost", "tile", "--method", "ucs"];
    for (arguments, status) in [(&solve[..], 1), (&["check", "--goal", "snail"], 0)] {
        let (answers, exit) = converse(arguments, &boards);
        for (mut answer, board) in answers.into_iter().zip(boards) {
            let mut expected = record(&[arguments, &[board]].concat());
            (answer["seconds"], expected["seconds"]) = (Value::Null, Value::Null);
            assert_eq!(answer, expected);
        }
        assert_eq!(exit, status);
    }
}

#[test]
fn verify_takes_a_board_on_each_line_or_one_for_all() {
    let expected = ["LL", "LRLL", "U"].map(|list| record(&["verify", "123456078", list]));
    let lines = ["123456078;LL", "1 2 3/4 5 6/0 7 8 ; LRLL\r", "123456078; U"];
    assert_eq!(converse(&["verify"], &lines), (expected.to_vec(), 1));
    assert_eq!(converse(&["verify", "123456078"], &["LL", "LRLL"]), (expected[..2].to_vec(), 0));
    let (answers, exit) = converse(&["verify"], &["123456078 LL"]);
    assert!(exit == 2 && answers[0]["error"].as_str().unwrap().contains("semicolon"));
}

#[test]
fn a_bad_line_gets_an_answer_too_and_the_stream_goes_on() {
    let long = "1 ".repeat(1 << 20);
    let (answers, exit) =
        converse(&["solve"], &["1 2 3/4 5 5/7 8 0", "", &long, "Cargo.toml", "123456078"]);
    for (answer, line) in answers[..4].iter().zip(1..) {
        assert!(answer["line"] == line && answer["error"].is_string(), "{answer}");
    }
    assert!(answers[2]["error"].as_str().unwrap().contains("1 MiB"));
    assert_eq!((&answers[4]["moves"], exit), (&"LL".into(), 2));
}

#[test]
fn a_stream_heeds_letters_sizes_and_the_metric() {
    let cost = |arguments: &[&str], line| converse(arguments, &[line]).0[0]["cost"].clone();
    assert_eq!(cost(&["solve", "--goal", "ABC/DE_"], "ABC/_DE"), 2);
    assert_eq!(cost(&["solve", "--size", "3x2", "--metric", "slides"], "1 2 3 0 4 5"), 1);
}

#[test]
fn text_and_csv_stream_but_a_document_does_not() {
    let lines = "123456078\nnone\n123456708";
    let csv = piped(&["solve", "--stream", "--format", "csv"], lines);
    assert_eq!(csv.out.lines().count(), 3, "{csv:?}");
    assert!(csv.status == 2 && csv.err.starts_with("error: line 2: "), "{csv:?}");
    for name in ["solve", "check"] {
        assert!(piped(&[name, "--stream"], lines).out.contains("Board 3: 1 2 3/4 5 6/7 0 8"));
        assert!(slidelab(&[name, "--stream", "--format", "html"]).err.contains("line by line"));
        assert_eq!(slidelab(&[name, "--stream", "123456078"]).status, 2);
    }
}

#[test]
fn a_board_may_hold_semicolons_and_a_flat_goal_takes_the_size() {
    let (answers, exit) = converse(&["verify"], &["1 2 3;4 5 6;0 7 8; LL"]);
    assert_eq!((&answers[0]["cost"], exit), (&2.into(), 0), "{answers:?}");
    let flat = ["solve", "--size", "3x2", "--goal", "1 2 3 4 0 5"];
    assert_eq!(converse(&flat, &["1 2 3 0 4 5"]).0[0]["moves"], "L");
}
