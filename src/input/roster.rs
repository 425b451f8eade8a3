//! The names of a class: one a line, or a grade book's export.

use rustc_hash::FxHashMap;

use super::error::{InputError, InputFault};
use super::limits::{MAX_NAME_CHARS, MAX_STUDENTS};
use super::sheet::{self, Sheet, cell, column};
use super::vocabulary::lost_value;
use crate::notation::{counted, excerpt, join, list};

/// The headings of a whole name, of its two parts, and of what may stand for one. The best is first.
const WHOLE: &[&str] = &["student", "students", "studentname", "fullname", "name", "names"];
const GIVEN: &[&str] = &["firstname", "givenname", "forename", "first"];
const FAMILY: &[&str] = &["lastname", "familyname", "surname", "last"];
const ID: &[&str] =
    &["studentid", "studentnumber", "username", "login", "email", "emailaddress", "id"];
/// Canvas puts this among the students of its grade book.
const NO_STUDENT: &str = "Points Possible";

/// The students of a class, all different, in their file's order.
#[derive(Debug, PartialEq)]
pub(crate) struct Roster {
    pub names: Vec<String>,
    /// How the file was read, in one sentence.
    pub summary: String,
}

/// The columns that make up a student's name, if a header has them.
fn name_columns(header: &[String]) -> Option<Vec<usize>> {
    let one = |keys| column(header, keys).map(|found| vec![found]);
    let both = |given, family| Some(vec![column(header, given)?, column(header, family)?]);
    // Beside a surname, "Name" is only the given name.
    (one(&WHOLE[..4]).or_else(|| both(GIVEN, FAMILY)).or_else(|| both(&["name"], FAMILY)))
        .or_else(|| one(WHOLE))
        .or_else(|| one(ID))
}

impl Roster {
    /// Reads a file or a pasted list. Any fault refuses it all, or a student would go without boards.
    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        let text = sheet::text(bytes)?;
        let (entries, form) = match Sheet::find(&text, name_columns) {
            Some(sheet) => {
                let headings = sheet.columns.iter().map(|&it| excerpt(&sheet.header[it]));
                let headings = list(headings.map(|it| format!("\"{it}\"")), "and");
                (in_table(&sheet)?, format!(" under {headings} on line {}", sheet.line))
            }
            None => (in_list(&text)?, String::new()),
        };
        let names = checked(entries)?;
        let span = match &names[..] {
            [first, .., last] => format!("from {} to {}", excerpt(first), excerpt(last)),
            [only] => excerpt(only),
            [] => return Err(InputError::whole(InputFault::NoStudents)),
        };
        let summary = format!("Read {}{form}: {span}.", counted(names.len(), "name"));
        Ok(Self { names, summary })
    }
}

/// The line and the name of each row.
fn in_table(sheet: &Sheet<Vec<usize>>) -> Result<Vec<(usize, String)>, InputError> {
    let entry = |(line, cells): &(usize, Vec<String>)| {
        sheet.check_width(cells).map_err(|cause| InputError::at(*line, cause))?;
        Ok((*line, join(sheet.columns.iter().map(|&it| cell(cells, it)), " ")))
    };
    sheet.rows.iter().map(entry).collect()
}

/// Each line as a name. One comma is part of it, as in `Lee, Ann`, but a table is refused.
fn in_list(text: &str) -> Result<Vec<(usize, String)>, InputError> {
    let rows = sheet::lines(text).map(|(line, cells)| (line, cells.join("\t")));
    let entries: Vec<_> =
        rows.map(|(line, name)| (line, name.trim_matches([',', ';', '\t']).to_owned())).collect();
    let has_columns = |name: &str| name.contains(['\t', ';']) || name.matches(',').count() > 1;
    let tabular: Vec<_> = entries.iter().filter(|(_, name)| has_columns(name)).collect();
    match tabular.first() {
        Some((line, _)) if 2 * tabular.len() > entries.len() => {
            Err(InputError::at(*line, InputFault::NoNameColumn))
        }
        _ => Ok(entries),
    }
}

/// The names with single spaces, unless one is unusable or comes twice, in whatever case.
fn checked(entries: Vec<(usize, String)>) -> Result<Vec<String>, InputError> {
    let (mut names, mut lines) = (Vec::new(), FxHashMap::default());
    for (line, name) in entries.into_iter().filter(|(_, name)| name != NO_STUDENT) {
        let name = join(name.split_whitespace(), " ");
        let cause = match lines.insert(name.to_lowercase(), line) {
            _ if name.is_empty() || name.starts_with('#') && lost_value(&name).is_some() => {
                InputFault::NoName
            }
            _ if name.contains(|c: char| c == '\u{fffd}' || c.is_control()) => {
                InputFault::GarbledName(excerpt(&name))
            }
            _ if name.chars().count() > MAX_NAME_CHARS => InputFault::LongName(excerpt(&name)),
            _ if names.len() == MAX_STUDENTS => InputFault::TooManyStudents,
            Some(first) => InputFault::RepeatedName { name: excerpt(&name), first },
            None => {
                names.push(name);
                continue;
            }
        };
        return Err(InputError::at(line, cause));
    }
    Ok(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_and_grade_books_give_the_same_class() {
        for text in [
            "Ann Lee\n\n# late\n  José   Díaz \n",
            "\u{feff}Name\r\nAnn Lee\r\nJosé Díaz\r\n",
            "Student,ID,Section\n    Points Possible,,\nAnn Lee,7,A\n\"José Díaz\",8,B\n,,\n",
            "CS 101\n\nID;Last name;First name\n7;Lee;Ann\n8;Díaz;José\n",
            "#,Name\n#1,Ann Lee\n#2,José Díaz\n",
            "Surname\tName\nLee\tAnn\nDíaz\tJosé\n",
            "| id | student_name |\n|---|---|\n| 7 | Ann Lee |\n| 8 | José Díaz |\n",
        ] {
            assert_eq!(Roster::read(text.as_bytes()).unwrap().names, ["Ann Lee", "José Díaz"]);
        }
    }

    #[test]
    fn a_comma_may_be_part_of_a_name() {
        for text in ["Lee, Ann", "\"Lee, Ann\"", "name\nLee, Ann", "id,name\n7,\"Lee, Ann\""] {
            assert_eq!(Roster::read(text.as_bytes()).unwrap().names, ["Lee, Ann"], "{text}");
        }
    }

    #[test]
    fn a_fault_names_its_line() {
        let crowd = join(0..=MAX_STUDENTS, "\n");
        for (bytes, message) in [
            (&b"Ann Lee\nBo\nann  lee"[..], "line 3: \"ann lee\" is on line 1 too"),
            (b"id,name\n7,Ann\n8,", "line 3: this row has no name"),
            (b"id,name\n7,Lee, Ann", "line 2: this row has 3 cells"),
            (b"Nom;Groupe\nAnn;A", "line 1: this is a table, but"),
            (b"Ann\nJos\xe9", "line 2: \"Jos\u{fffd}\" has"),
            (crowd.as_bytes(), "line 10001: a roster may hold 10,000 names"),
            (b"student\n", "there is no name here"),
            (b"PK\x03\x04", "this is a workbook"),
        ] {
            let error = Roster::read(bytes).unwrap_err().to_string();
            assert!(error.starts_with(message), "{error}");
        }
    }
}
