//! Par programmu: the version, and whose work Lingo is built on.

use sycamore::prelude::*;

use super::{
    art::{self, Picture},
    chrome::{Dialog, Sections},
};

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

#[component(inline_props)]
pub fn AboutDialog(open: Signal<bool>) -> View {
    let version = env!("CARGO_PKG_VERSION");
    let content = move || {
        view! {
            div(class="w-legend") {
                Picture(drawing=art::PROGRAM)
                p { b { "Lingo" } " · Mikla " (version) }
            }
            Sections(label="Licences", sections=&CREDITS)
        }
    };
    view! { Dialog(open=open, title="Par programmu", content=content) }
}
