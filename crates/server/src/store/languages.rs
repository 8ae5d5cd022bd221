//! What a player has in Lingo's other languages. Their account holds all that is Latvian.

use std::collections::BTreeMap;

use mikla_core::{lingo::WordLanguage, online::Profile};
use serde::{Deserialize, Serialize};

use super::saves::Save;

#[derive(Default, Serialize, Deserialize)]
pub struct Languages {
    /// Of their place in the queue, or of their invitation.
    pub sought: WordLanguage,
    /// Without names, so that renaming and erasing need not reach them.
    pub ratings: BTreeMap<WordLanguage, Profile>,
}

impl Languages {
    pub fn rating(&self, language: WordLanguage) -> i32 {
        self.ratings.get(&language).unwrap_or(&Profile::newcomer(String::new())).rating
    }
}

impl Save for Languages {
    const KINDS: [&str; 2] = ["languages", "languages+"];
    const IS_PER_DEVICE: bool = false;
}
