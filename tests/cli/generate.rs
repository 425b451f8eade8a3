//! `generate`: seeds, the exercise file and its key.

use std::collections::HashSet;
use std::fs::{self, File};

use tempfile::tempdir;

use crate::{command, piped, run_in, slidelab, typed};

#[test]
fn any_text_is_a_seed_and_gives_the_boards_of_its_hash() {
    let boards = |seed: &str| slidelab(&["generate", "-n", "3", "--seed", seed]);
    let text = boards("foobar");
    assert_eq!((text.status, &text.out), (0, &boards(&0x8594_4171_f739_67e8_u64.to_string()).out));
    assert_ne!(boards("s1234567").out, boards("s1234568").out);
    assert_eq!([boards("-5").status, boards("").status], [0, 2]);
    assert_eq!(typed("generate --seed s1234567 --format json").records()[0]["seed"], "s1234567");
}

#[test]
fn a_saved_exercise_and_every_form_of_its_key_name_the_seed() {
    let folder = tempdir().unwrap();
    for (key, named) in [
        ("key.txt", "Seed: ann lee\n"),
        ("key.csv", ",ann lee,"),
        ("key.json", r#""seed":"ann lee""#),
        ("key.md", "**Seed:** ann lee"),
        ("key.tex", r"\item[Seed] ann lee"),
        ("key.html", "seed=ann%20lee"),
    ] {
        let flags = "--size|2x2|--seed|ann\nlee|--format|exercise|--output|boards.txt";
        assert_eq!(run_in(folder.path(), &format!("generate|{flags}|--key|{key}")).status, 0);
        let [boards, key] =
            ["boards.txt", key].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
        assert!(boards.ends_with("\n# seed: ann lee\n") && key.contains(named), "{boards}{key}");
    }
    let piped = run_in(folder.path(), "generate|--size|2x2|--seed|1042|--format|exercise");
    assert!(piped.err.contains("seed 1042") && !piped.out.contains('#'), "{piped:?}");
    let read = run_in(folder.path(), "check|boards.txt");
    assert!(read.status == 0 && !read.err.contains("warning"), "{read:?}");
}

#[test]
fn an_exercise_with_tile_costs_agrees_with_its_key() {
    let folder = tempdir().unwrap();
    for cost in ["tile", "3,1,4,1,5,9,2,6"] {
        let flags = format!("--size|3x3|--seed|1|--cost|{cost}|--format|exercise|--key|key.json");
        let exercise = run_in(folder.path(), &format!("generate|{flags}")).out;
        let key = fs::read_to_string(folder.path().join("key.json")).unwrap();
        let solved = piped(&["solve", "--format", "json"], &exercise).records().remove(0);
        assert!(key.contains(&format!(r#""cost":{},"#, solved["cost"])), "{solved} {key}");
    }
}

#[test]
fn a_key_overwrites_neither_the_goal_nor_the_boards() {
    let folder = tempdir().unwrap();
    let goal = folder.path().join("g.txt");
    fs::write(&goal, "1 2/3 0").unwrap();
    let ran = run_in(folder.path(), "generate|--goal|g.txt|--key|./g.txt");
    assert!(ran.status == 2 && ran.err.contains("give --key another name"), "{ran:?}");
    let mut redirected = command(&["generate", "--size", "2x2", "--key", "g.txt"]);
    redirected.current_dir(&folder).stdout(File::options().append(true).open(&goal).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(goal).unwrap(), "1 2/3 0");
}

/// A key that fails, as one mebibyte is too little for its method.
const FAILING: &str = "generate|--seed|1|--method|bfs|--memory-limit|1|--key|key.json";

#[test]
fn a_key_that_lacks_a_solution_says_so_unless_none_was_wanted() {
    let folder = tempdir().unwrap();
    let ran = run_in(folder.path(), FAILING);
    assert!(ran.status == 1 && ran.err.contains("key.json: some boards have no"), "{ran:?}");
    assert_eq!(run_in(folder.path(), &format!("{FAILING}|--unsolvable")).status, 0);
}

#[test]
fn the_key_is_written_and_judged_though_nobody_reads_the_boards() {
    let (folder, (reader, writer)) = (tempdir().unwrap(), std::io::pipe().unwrap());
    drop(reader);
    let mut unread = command(&FAILING.split('|').collect::<Vec<_>>());
    let status = unread.current_dir(&folder).stdout(writer).output().unwrap().status;
    let key = fs::read_to_string(folder.path().join("key.json")).unwrap();
    assert_eq!((status.code(), key.lines().count()), (Some(1), 1));
}

/// A class as a grade book exports it. A spreadsheet would take the last name for a formula.
const CLASS: &str = "ID,Student\n7,\"Lee, Ann\"\n8,José Díaz\n9,=Bo\n";

#[test]
fn each_name_gets_its_own_boards_and_keeps_them_when_another_joins() {
    let flags = "generate --size 2x2 --seed 4 -n 3 --roster - --format json";
    let dealt = |roster: &str| piped(&flags.split(' ').collect::<Vec<_>>(), roster);
    let (three, four) = (dealt(CLASS).records(), dealt(&format!("{CLASS}10,Cy")).records());
    let names: Vec<_> = three.iter().map(|it| it["student"].as_str().unwrap()).collect();
    assert_eq!(names, [["Lee, Ann"; 3], ["José Díaz"; 3], ["=Bo"; 3]].concat());
    assert_eq!(three, four[..9]);
    let boards: HashSet<_> = four.iter().map(|it| it["start"].to_string()).collect();
    assert_eq!(boards.len(), 12);
    for (late, message) in [("10,Cy\n11,Di", "only 12 boards"), ("10,=bo", "line 5: \"=bo\" is on")]
    {
        let ran = dealt(&format!("{CLASS}{late}"));
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(message), "{ran:?}");
    }
}

#[test]
fn every_format_and_every_key_of_a_class_has_the_names() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("class.csv"), CLASS).unwrap();
    let flags = "generate|--size|3x3|--seed|1|-n|2|--roster|class.csv";
    for (format, named, key, keyed) in [
        ("text", "\n# José Díaz\n", "key.txt", "\nJosé Díaz: "),
        ("exercise", "\n# José Díaz: lines 5-6\n", "key.md", "| José Díaz "),
        ("csv", ",1,'=Bo\n", "key.csv", ",1,'=Bo,"),
        ("json", r#""student":"=Bo"}"#, "key.json", r#""student":"=Bo","#),
        ("csv", ",seed,student\n", "key.tex", "Lee, Ann"),
        ("text", "# Lee, Ann\n", "key.html", "Lee, Ann"),
    ] {
        let ran = run_in(folder.path(), &format!("{flags}|--format|{format}|--key|{key}"));
        let key = fs::read_to_string(folder.path().join(key)).unwrap();
        assert!(ran.status == 0 && ran.out.contains(named) && key.contains(keyed), "{ran:?}{key}");
        let read = piped(&["check", "--format", "json"], &ran.out);
        assert!(read.records().len() == 6 && !read.err.contains("warning"), "{read:?}");
    }
    assert_eq!(run_in(folder.path(), &format!("{flags}|--key|class.csv")).status, 2);
}

#[test]
fn the_key_of_an_effort_shows_pops_within_its_range() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("class.csv"), CLASS).unwrap();
    let flags =
        "generate|--goal|snail|--size|3x3|--cost|tile|--depth|14|--seed|1|--effort|3000-4000";
    let class = "--roster|class.csv|--method|astar:manhattan|--key|key.json";
    assert_eq!(run_in(folder.path(), &format!("{flags}|{class}")).status, 0);
    let key = fs::read_to_string(folder.path().join("key.json")).unwrap();
    let runs = key.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let fair = runs.filter(|run| (3000..=4000).contains(&run["popped"].as_u64().unwrap()));
    assert_eq!(fair.count(), 3, "{key}");
    for methods in ["", "|--method|auto", "|--method|bfs|--method|ucs"] {
        let ran = run_in(folder.path(), &format!("{flags}{methods}"));
        assert!(ran.status == 2 && ran.err.contains("such as astar:manhattan"), "{ran:?}");
    }
}
