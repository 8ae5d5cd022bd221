//! Refusals in words.

use mikla_core::{app::together::Done, online::Refusal, texts};

use crate::text::t;

pub fn refusal(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::BadName => t(texts::REFUSED_NAME),
        Refusal::NameTaken => t(texts::REFUSED_NAME_TAKEN),
        Refusal::RudeName => t(texts::REFUSED_NAME_RUDE),
        Refusal::Locked => t(texts::REFUSED_LOCKED),
        Refusal::UnknownCode => t(texts::REFUSED_CODE),
        Refusal::Full => t(texts::REFUSED_FULL),
        Refusal::TooManyJoined => t(texts::REFUSED_TOO_MANY),
        Refusal::NotOwner => t(texts::REFUSED_NOT_OWNER),
        Refusal::Banned => t(texts::REFUSED_REMOVED),
        Refusal::Stale => t(texts::REFUSED_LATE),
        Refusal::TooManyRequests | Refusal::ServerFull => t(texts::REFUSED_BUSY),
        Refusal::Unavailable => t(texts::REFUSED_OFFLINE),
        _ => t(texts::REFUSED_OTHER),
    }
}

pub fn done(done: Done) -> &'static str {
    match done {
        Done::Renamed => t(texts::RENAMED),
        Done::ScoringSet => t(texts::DONE_DAILIES),
        Done::Removed => t(texts::DONE_REMOVED),
        Done::LinkRenewed => t(texts::DONE_LINK_RENEWED),
        Done::HandedOver => t(texts::DONE_HANDED_OVER),
        Done::DeviceHandedOver => t(texts::DONE_DEVICE_HANDED_OVER),
        Done::ReportDeleted => t(texts::DONE_REPORT_DELETED),
        Done::Left => t(texts::DONE_LEFT),
        Done::Deleted => t(texts::DONE_DELETED),
    }
}
