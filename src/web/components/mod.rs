//! The parts that several pages draw, and their hooks. The style sheets are in `www/styles/components`.

pub(crate) mod axis;
mod board;
mod boards_input;
mod canvas;
mod card;
mod download;
mod field;
mod file_picker;
mod forward;
mod hand_in;
mod icon;
mod jump;
mod listener;
mod local;
mod method;
mod notice;
mod pager;
mod props;
mod result;
mod rules;
mod run_card;
mod settings;
mod solvability;
mod term;
mod transport;

pub(crate) use board::{LargeBoard, arrow, picture_part, small_board};
pub(crate) use boards_input::{BoardsInput, file_notice};
pub(crate) use canvas::{new_canvas, png_of};
pub(crate) use card::Card;
pub(crate) use download::{csv, save, save_experiment, save_frames, site_address};
pub(crate) use field::{
    NumberError, TextField, menu, optional, parsed, segments, several, text_of,
};
pub(crate) use file_picker::{file_button, load, picked_file};
pub(crate) use forward::Forward;
pub(crate) use hand_in::{hand_in_button, hand_in_dropped};
pub(crate) use icon::Icon;
pub(crate) use jump::{focus, go_to, jump, reveal};
pub(crate) use listener::use_window_listener;
pub(crate) use local::use_local;
pub(crate) use method::{colour, method_name, method_picker, optional_method_picker};
pub(crate) use notice::{messages, offer, sentence};
pub(crate) use pager::use_pages;
pub(crate) use props::{FormProps, PageProps, SharedState};
pub(crate) use result::{figure_term, next_try, remedy, result_element, status_badge};
pub(crate) use rules::{goal_label, goal_offer, rules, size_menu};
pub(crate) use run_card::RunCard;
pub(crate) use settings::settings;
pub(crate) use solvability::{verdict, working};
pub(crate) use term::{Explanation, term};
pub(crate) use transport::Transport;
