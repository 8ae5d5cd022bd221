//! Mikla in a real browser, from the real server. Each test has a profile of its own.

mod accessibility;
mod addresses;
mod daily;
mod firefox;
mod first_load;
mod first_screen;
mod friends;
mod interruptions;
mod lessons;
mod morning;
mod notifications;
mod offline;
mod old_browsers;
mod online;
mod phone;
mod rooms;
mod storage;
mod surprises;
mod together;
mod twice;
mod visitor;
mod webkit;
