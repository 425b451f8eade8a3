//! Text and files to boards.
