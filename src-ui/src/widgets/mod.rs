//! The parts that screens are built from.

pub mod achievement;
pub mod callback;
pub mod card;
pub mod controls;
pub mod dialog;
pub mod friends;
pub mod icons;
pub mod input;
pub mod marks;
pub mod messages;
pub mod notices;
pub mod onward;
pub mod qr;
pub mod sharing;
pub mod show_let;
