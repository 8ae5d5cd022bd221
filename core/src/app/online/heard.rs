use super::Context;
use crate::{app, online::Report};

/// A report of the transport's, with the code that reads it. So a page that has heard nothing need
/// not load that code.
#[derive(Clone, Debug)]
pub struct Heard {
    report: Report,
    read: fn(Report, &mut Context),
}

impl From<Report> for app::Report {
    fn from(report: Report) -> Self {
        let read = |report, context: &mut Context| {
            let output = context.online.session.report(report, context.now.steady_ms);
            context.take_output(output);
        };
        Self::Online(Heard { report, read })
    }
}

impl Heard {
    pub(in crate::app) fn deliver(self, context: &mut Context) {
        (self.read)(self.report, context);
    }
}
