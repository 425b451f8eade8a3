//! Every [`Service`], behind one interface of bytes.

use super::exercise::{BoardMaker, Marker};
use super::marking::{BugBoards, Examiner, Highlighter};
use super::play::Coach;
use super::reader::TextReader;
use super::reporter::Reporter;
use super::routes::{OptimaLister, Stager};
use super::scanner::Scanner;
use crate::audit::{AuditRun, DepthStudy, Inspection, StudyService, ValuesAudit, Worksheet};
use crate::job::{Clock, Service};
use crate::trace::TraceService;
use crate::web::protocol::{from_bytes, to_bytes};

/// A service whose questions and answers are postcard bytes.
pub(in crate::web) trait Hosted {
    /// See [`Service::ask`].
    fn ask(&mut self, question: &[u8]);
    /// See [`Service::work`].
    fn work(&mut self, clock: Clock) -> Option<Vec<u8>>;
}

impl<S: Service> Hosted for S {
    fn ask(&mut self, question: &[u8]) {
        Service::ask(self, from_bytes(question));
    }

    fn work(&mut self, clock: Clock) -> Option<Vec<u8>> {
        Service::work(self, clock).map(|answer| to_bytes(&answer))
    }
}

/// A new `S`, if `name` is its name.
fn named<S: Service>(name: &str) -> Option<Box<dyn Hosted>> {
    (name == S::NAME).then(|| Box::new(S::default()) as _)
}

/// Starts the service of this name.
pub(in crate::web) fn open(name: &str) -> Option<Box<dyn Hosted>> {
    let files = [named::<TextReader>, named::<Reporter>, named::<BoardMaker>, named::<Marker>];
    let studies = [
        named::<StudyService<AuditRun>>,
        named::<StudyService<Inspection>>,
        named::<StudyService<DepthStudy>>,
        named::<StudyService<ValuesAudit>>,
        named::<StudyService<Worksheet>>,
    ];
    let marking = [named::<Examiner>, named::<Highlighter>, named::<BugBoards>];
    let others = [
        named::<Coach>,
        named::<Scanner>,
        named::<Stager>,
        named::<OptimaLister>,
        named::<TraceService>,
    ];
    [&files[..], &studies, &marking, &others].concat().into_iter().find_map(|named| named(name))
}
