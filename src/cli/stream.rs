//! `--stream`: each line of standard input is answered as it arrives, so that another program can
//! keep one process open.

use std::io::{self, BufRead, Read, Write};
use std::ops::ControlFlow;

use serde_json::json;

use super::console::{Ending, ExitStatus, Failure, tell};
use super::flags::TableFormat;
use super::table_folder::TableFolder;
use crate::input;
use crate::job::Solver;
use crate::lab::Lab;
use crate::report::RecordWriter;

/// The most bytes of one line.
const LONGEST_LINE: usize = 1 << 20;

/// One line of the input.
pub(super) struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
}

/// The writer of a format's records, or none for text. A document has to wait for all of its results.
pub(super) fn writer_of(format: TableFormat) -> Result<Option<RecordWriter>, Failure> {
    let writer = format.writer();
    if writer.is_some() || format == TableFormat::Text {
        Ok(writer)
    } else {
        Err(Failure::NoStream)
    }
}

/// A lab that keeps its large tables on disk, as the searches of a batch do.
pub(super) fn lab() -> Lab {
    let solver = Solver::new();
    let (tables, lab) = (solver.tables(), Lab::with(solver));
    let Some(folder) = TableFolder::find() else { return lab };
    folder.announce(&tables);
    lab.watched(move |_| {
        folder.exchange(&tables);
        ControlFlow::Continue(())
    })
}

/// Has `answer` write what there is to say of each line, and sends that on at once. A bad line is
/// reported. In JSON its report is a record, so that no program is left waiting for an answer.
pub(super) fn answer_lines(
    out: &mut dyn Write,
    mut writer: Option<RecordWriter>,
    mut answer: impl FnMut(Line, &mut dyn Write, &mut Option<RecordWriter>) -> Ending,
) -> Ending {
    let (mut input, mut exit) = (io::stdin().lock(), ExitStatus::Done);
    let unreadable = |error| Failure::Unreadable("standard input".to_owned(), error);
    for number in 1.. {
        let Some(bytes) = next_line(&mut input).map_err(unreadable)? else { break };
        let ending = match bytes.len() > LONGEST_LINE {
            true => Err(Failure::LongLine(LONGEST_LINE >> 20)),
            false => answer(Line { number, text: input::decode(&bytes).trim() }, out, &mut writer),
        };
        exit = exit.max(match ending {
            Ok(status) => status,
            Err(failure @ Failure::Output(_)) => return Err(failure),
            Err(failure) => {
                match &mut writer {
                    Some(json @ RecordWriter::Json) => {
                        json.write(out, &json!({"line": number, "error": failure.to_string()}))?;
                    }
                    _ => tell(format_args!("error: line {number}: {failure}")),
                }
                ExitStatus::BadInput
            }
        });
        out.flush()?;
    }
    Ok(exit)
}

/// The next line, if there is one. Of one that is too long, only enough is kept to show that.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.pop_if(|last| *last == b'\n').is_none() && bytes.len() > LONGEST_LINE {
        input.skip_until(b'\n')?;
    }
    Ok(Some(bytes))
}
