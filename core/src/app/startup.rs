//! How far the app has got in starting.

/// Start-up waits for the first paint, and for a save that the host could not read at once. They
/// come in either order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Startup {
    AwaitingPaintAndSave,
    AwaitingPaint,
    AwaitingSave,
    Done,
}

impl Startup {
    pub fn after_paint(self) -> Self {
        match self {
            Self::AwaitingPaintAndSave | Self::AwaitingSave => Self::AwaitingSave,
            Self::AwaitingPaint | Self::Done => Self::Done,
        }
    }

    pub fn after_save_read(self) -> Self {
        if self.is_painted() { Self::Done } else { Self::AwaitingPaint }
    }

    pub fn is_painted(self) -> bool {
        matches!(self, Self::AwaitingSave | Self::Done)
    }
}
