//! The native half of the Python package. Every argument comes as the text of its flag, and every
//! record goes back as the command line's JSON. `slidelab/_native.pyi` has the types.

mod call;

use pyo3::prelude::*;

/// What the package `slidelab` is built on. Call that instead.
#[pymodule]
mod _native {
    use std::collections::BTreeMap;
    use std::ffi::OsString;

    use pyo3::prelude::*;
    use serde_json::json;
    use slidelab::Task;
    use slidelab::bindings::{self, Options, Scope};

    use crate::call::{Call, refusal};

    /// Options by name.
    type Given = BTreeMap<String, String>;

    /// Reads them.
    fn read(options: Given, scope: Scope) -> PyResult<Options> {
        Options::read(options, scope).map_err(refusal)
    }

    /// The task of solving a board under them.
    fn task(board: &str, options: Given, scope: Scope) -> PyResult<Task> {
        read(options, scope)?.task(board).map_err(refusal)
    }

    /// The package's version.
    #[pyfunction]
    fn version() -> &'static str {
        env!("CARGO_PKG_VERSION")
    }

    /// A board in our notation.
    #[pyfunction]
    fn board(text: &str, options: Given) -> PyResult<String> {
        Ok(read(options, Scope::Puzzle)?.board(text).map_err(refusal)?.to_string())
    }

    /// The record of a search.
    #[pyfunction]
    fn solve(
        py: Python<'_>,
        board: &str,
        method: Option<&str>,
        heuristic: Option<&Bound<'_, PyAny>>,
        options: Given,
    ) -> PyResult<String> {
        let (mut call, mut task) = (Call::new(py), task(board, options, Scope::Search)?);
        let heuristic = heuristic.map(|given| call.heuristic(given)).transpose()?;
        task.method = bindings::method(method, heuristic).map_err(refusal)?;
        let outcome = call.run(|lab| lab.solve(&task))?;
        Ok(bindings::run_record(&task, &outcome).to_string())
    }

    /// A board's least cost.
    #[pyfunction]
    fn distance(py: Python<'_>, board: &str, options: Given) -> PyResult<Option<u64>> {
        let task = task(board, options, Scope::Proof)?;
        Call::new(py).run(|lab| lab.distance(&task))
    }

    /// A heuristic's value on a board.
    #[pyfunction]
    fn estimate(board: &str, heuristic: &Bound<'_, PyAny>, options: Given) -> PyResult<f64> {
        let (mut call, task) = (Call::new(heuristic.py()), task(board, options, Scope::Puzzle)?);
        let heuristic = call.heuristic(heuristic)?;
        call.run(|lab| lab.estimate(&task, &heuristic))
    }

    /// An audit's record, and its text.
    #[pyfunction]
    fn audit(
        heuristic: &Bound<'_, PyAny>,
        against: Vec<Bound<'_, PyAny>>,
        options: Given,
    ) -> PyResult<(String, String)> {
        let (mut call, options) = (Call::new(heuristic.py()), read(options, Scope::Seeded)?);
        let (puzzle, heuristic) = (options.puzzle(3).map_err(refusal)?, call.heuristic(heuristic)?);
        let rivals = against.iter().map(|it| call.heuristic(it)).collect::<PyResult<Vec<_>>>()?;
        let audit = call.run(|lab| lab.audit(&puzzle, &heuristic, &rivals, options.seed()))?;
        Ok((json!(audit).to_string(), audit.to_string()))
    }

    /// Seeded boards.
    #[pyfunction]
    fn generate(
        py: Python<'_>,
        count: &str,
        depth: Option<&str>,
        unsolvable: bool,
        options: Given,
    ) -> PyResult<Vec<String>> {
        let (options, count) =
            (read(options, Scope::Seeded)?, bindings::whole("count", count).map_err(refusal)?);
        let kind = bindings::board_kind(depth, unsolvable).map_err(refusal)?;
        let (puzzle, seed) = (options.puzzle(4).map_err(refusal)?, options.seed());
        let boards = Call::new(py).run(|lab| lab.generate(&puzzle, kind, count as usize, seed))?;
        Ok(boards.iter().map(ToString::to_string).collect())
    }

    /// The record of each answer in a text.
    #[pyfunction]
    fn mark(
        py: Python<'_>,
        printed: &str,
        method: Option<&str>,
        board: Option<&str>,
        options: Given,
    ) -> PyResult<Vec<String>> {
        let assignment =
            read(options, Scope::Marking)?.assignment(method, board).map_err(refusal)?;
        let marks = Call::new(py).run(|lab| lab.mark(printed, &assignment))?;
        Ok(marks.iter().map(|mark| json!(mark).to_string()).collect())
    }

    /// A board, and those that some moves lead to, as SVG.
    #[pyfunction]
    fn picture(board: &str, moves: &str, options: Given) -> PyResult<String> {
        bindings::picture(&task(board, options, Scope::Proof)?, moves).map_err(refusal)
    }

    /// A recorded search.
    #[pyclass(frozen, module = "slidelab._native")]
    struct Recording {
        task: Task,
        trace: slidelab::Trace,
    }

    #[pymethods]
    impl Recording {
        /// A line of JSON for each step.
        fn steps(&self, py: Python<'_>) -> PyResult<String> {
            py.detach(|| bindings::step_records(&self.trace)).map_err(refusal)
        }

        /// The record of the search, if it ended within those steps.
        fn run(&self) -> Option<String> {
            let outcome = self.trace.outcome()?;
            Some(bindings::run_record(&self.task, outcome).to_string())
        }

        /// The steps in words.
        fn text(&self, py: Python<'_>) -> String {
            py.detach(|| self.trace.to_string())
        }

        /// The tree after some steps, or after all.
        fn svg(&self, steps: Option<&str>) -> PyResult<String> {
            let steps = steps.map_or(Ok(u32::MAX), |text| bindings::whole("steps", text));
            self.trace.svg(steps.map_err(refusal)?).map_err(refusal)
        }
    }

    /// Records a search.
    #[pyfunction]
    fn trace(
        py: Python<'_>,
        board: &str,
        method: Option<&str>,
        heuristic: Option<&Bound<'_, PyAny>>,
        steps: &str,
        options: Given,
    ) -> PyResult<Recording> {
        let (mut call, mut task) = (Call::new(py), task(board, options, Scope::Search)?);
        let heuristic = heuristic.map(|given| call.heuristic(given)).transpose()?;
        task.method = bindings::traced_method(method, heuristic).map_err(refusal)?;
        let steps = bindings::whole("steps", steps).map_err(refusal)?;
        Ok(Recording { trace: call.run(|lab| lab.trace(&task, steps))?, task })
    }

    /// Runs the command line, and gives its exit status.
    #[pyfunction]
    fn command_line(py: Python<'_>, words: Vec<OsString>) -> u8 {
        py.detach(|| slidelab::cli::run(&words))
    }
}
