//! What the page and a worker say to each other.
//!
//! 1. The page sends a compiled wasm module, which `www/worker-loader.js` starts.
//! 2. The worker greets it with `null`, if the two are of one build.
//! 3. [`Request`]s and [`Reply`]s pass as postcard bytes. Requests need not wait for the greeting.
//!
//! At any time a worker may send a JavaScript string instead: the reason why it is dying.

use js_sys::Uint8Array;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};

use crate::job::{Order, Report};

/// From the page to a worker.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Request {
    /// An order of the scheduler's.
    Run(Order),
    /// A question for the named service, which the worker starts if it is the first.
    Ask { service: String, number: u64, question: Vec<u8> },
    /// It is to do no more work until the next request.
    Pause,
    /// It is to go on with the same work.
    Resume,
}

/// From a worker to the page.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Reply {
    /// How its run stands after a slice.
    Run(Report),
    /// What its service says, and the number of the latest question that it had taken.
    Answer { number: u64, answer: Vec<u8> },
    /// It has nothing left to do, or is paused, and its wasm memory has grown to this many bytes.
    Idle { memory: u64 },
}

/// A message as bytes to post.
pub(super) fn encode(message: &impl Serialize) -> JsValue {
    Uint8Array::from(to_bytes(message).as_slice()).into()
}

/// A message as postcard bytes.
pub(super) fn to_bytes(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every message can be serialised")
}

/// The message in what was posted.
pub(super) fn decode<T: DeserializeOwned>(data: JsValue) -> T {
    from_bytes(&data.unchecked_into::<Uint8Array>().to_vec())
}

/// The message in postcard bytes.
pub(super) fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("both ends are of one build")
}
