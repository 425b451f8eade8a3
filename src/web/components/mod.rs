//! The parts that several pages draw. Each has its style sheet in `www/styles/components`.

mod board;
mod boards_input;
mod download;
mod field;
mod forward;
mod icon;
mod method;
mod notice;
mod pager;
mod result;
mod rules;
mod run_card;
mod settings;
mod solvability;
mod term;

pub(crate) use board::{BoardView, arrow};
pub(crate) use boards_input::BoardsInput;
pub(crate) use download::{save, save_png};
pub(crate) use field::{Menu, Segments, TextField};
pub(crate) use forward::Forward;
pub(crate) use icon::Icon;
pub(crate) use method::{MethodPicker, colour, method_name};
pub(crate) use notice::{messages, sentence};
pub(crate) use pager::Paging;
pub(crate) use result::{Figure, remedy, result_element, status_badge};
pub(crate) use rules::{Rules, SizeMenu};
pub(crate) use run_card::RunCard;
pub(crate) use settings::Settings;
pub(crate) use solvability::{Working, verdict};
pub(crate) use term::Term;
