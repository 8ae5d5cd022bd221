//! The queue of all that the host has yet to handle, in the order in which it happened.

use std::cell::OnceCell;

use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use mikla_core::app::{Event, Now, Part, Report};

pub enum Input {
    Event(Event),
    Report(Report),
    /// It was fetched in the background.
    Part(Part),
    /// Another tab has taken the save over.
    SaveTaken,
}

pub type Inputs = UnboundedReceiver<(Input, Now)>;

thread_local! {
    static INBOX: OnceCell<UnboundedSender<(Input, Now)>> = const { OnceCell::new() };
}

pub fn open() -> Inputs {
    let (sender, receiver) = unbounded();
    INBOX.with(|inbox| drop(inbox.set(sender)));
    receiver
}

pub fn send(event: Event, now: Now) {
    push_at(Input::Event(event), now);
}

pub fn report(report: impl Into<Report>) {
    push(Input::Report(report.into()));
}

pub fn push(input: Input) {
    push_at(input, mikla_ui::now());
}

/// Once the host has stopped, inputs are dropped.
fn push_at(input: Input, now: Now) {
    INBOX.with(|inbox| drop(inbox.get().map(|inbox| inbox.unbounded_send((input, now)))));
}
