//! Par programmu: the version, and whose work Lingo is built on.

use super::{
    art,
    chrome::{dialog, ok_button, pane},
};
use crate::{prelude::*, reactive::each};

const CREDITS: [(&str, &str); 6] = [
    (
        "Vārdi",
        "Latviešu valodas pareizrakstības vārdnīca hunspell-lv 1.4.0, © 2002–2020 Janis Eisaks, \
         dict.dv.lv. Licence: GNU LGPL 2.1 vai jaunāka. Vārdnīca pateicas Dr. Andrejam Spektoram \
         un Latvijas Universitātes Mākslīgā intelekta laboratorijai.",
    ),
    (
        "Vārdu biežums",
        "wordfreq 3.1.1, © 2022 Robyn Speer. Datu licence: CC BY-SA 4.0. Avoti: Vikipēdija, \
         OpenSubtitles (OPUS), tīmekļa teksti un Twitter. wordfreq izmanto arī Google Books \
         Ngrams, Leeds Internet Corpus, ParaCrawl un brīvi pieejamos SUBTLEX sarakstus \
         (Marc Brysbaert u. c.).",
    ),
    (
        "Izmaiņas",
        "Mikla no šiem darbiem atlasīja biežākos vārdus pamatformā. Darbiem nav garantijas, un to \
         autori nav saistīti ar Miklu. Atlasi un spēles tekstus veidojis valodas modelis.",
    ),
    ("Izskats", "98.css, © 2020 Jordan Scales. Licence: MIT."),
    (
        "Fonts",
        "Autors: lou, FontStruct, 2017. Licence: CC BY-SA 3.0. Mikla to papildināja ar latviešu \
         burtiem.",
    ),
    ("Licenču teksti", "Miklas pirmkodā, mapēs core/data/lv un src-ui/static."),
];

fn content() -> View {
    let credits = each(CREDITS, |(title, text)| view! { h3 { (title) } p { (text) } });
    let credits = pane("Licences", credits);
    view! {
        div(class="w-legend") {
            (art::program_icon())
            p { b { "Lingo" } " · Mikla " (env!("CARGO_PKG_VERSION")) }
        }
        (credits)
    }
}

pub fn about(open: Signal<bool>) -> View {
    dialog(open, "Par programmu", content, move || ok_button(open))
}
