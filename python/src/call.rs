//! One call from Python into the lab: the interpreter's lock, Ctrl-C, and the caller's own functions.

use std::ops::ControlFlow;
use std::sync::{Arc, LazyLock, OnceLock};

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use slidelab::{Heuristic, Lab, LabError};

/// The tables, which last as long as the process.
static LAB: LazyLock<Lab> = LazyLock::new(Lab::new);

/// One of our errors, as a `ValueError` with its message.
pub fn refusal(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// What the caller's function, which has a `name`, returns for some tiles.
fn ask(function: &Bound<'_, PyAny>, name: &str, tiles: &[u8]) -> PyResult<f64> {
    let value = function.call1((PyTuple::new(function.py(), tiles)?,))?;
    value.extract().map_err(|cause: PyErr| {
        PyTypeError::new_err(format!("{name} must return a number, but for {tiles:?}: {cause}"))
    })
}

/// A call that is being set up.
pub struct Call<'py> {
    py: Python<'py>,
    /// The first exception of a heuristic or of a signal's handler. It ends the call, and is raised as it is.
    raised: Arc<OnceLock<PyErr>>,
    /// Whether a heuristic is a Python function.
    calls_back: bool,
}

impl<'py> Call<'py> {
    /// A call with no heuristic yet.
    pub fn new(py: Python<'py>) -> Self {
        Self { py, raised: Arc::default(), calls_back: false }
    }

    /// Takes a heuristic's name, a formula, or a function of a flat tuple of tiles.
    pub fn heuristic(&mut self, given: &Bound<'_, PyAny>) -> PyResult<Heuristic> {
        if let Ok(text) = given.cast::<PyString>() {
            return text.to_cow()?.parse().map_err(refusal);
        } else if !given.is_callable() {
            return Err(PyTypeError::new_err("a heuristic is a name, a formula or a function"));
        }
        let name = match given.getattr_opt("__name__")? {
            Some(name) => name.to_string(),
            None => given.get_type().name()?.to_string(),
        };
        let (function, raised) = (given.clone().unbind(), Arc::clone(&self.raised));
        self.calls_back = true;
        Ok(Heuristic::from_fn(&name.clone(), move |tiles| {
            let value = Python::attach(|py| ask(function.bind(py), &name, tiles));
            // No search can use that value, so it calls the function no more, and ends.
            value.map_err(|exception| raised.set(exception)).unwrap_or(f64::NAN)
        }))
    }

    /// Does some work, which a signal can stop. Other threads run meanwhile.
    pub fn run<T: Send>(
        self,
        work: impl FnOnce(&Lab) -> Result<T, LabError> + Send,
    ) -> PyResult<T> {
        let raised = Arc::clone(&self.raised);
        let lab = LAB.watched(move |_| {
            if let Err(exception) = Python::attach(|py| py.check_signals()) {
                raised.get_or_init(|| exception);
            }
            if raised.get().is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        // To win the lock back for each board would take far longer than the function does. While that
        // runs, the interpreter gives other threads their turns anyway.
        let result = if self.calls_back { work(&lab) } else { self.py.detach(|| work(&lab)) };
        match self.raised.get() {
            Some(exception) => Err(exception.clone_ref(self.py)),
            None => result.map_err(refusal),
        }
    }
}
